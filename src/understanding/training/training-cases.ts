import type { Dialogs } from "../../dialogs/dialogs.js";
import { type Example, plainExample } from "../../dialogs/examples.js";
import { highest, sum } from "../../domain/lists.js";
import type { Reading, Word } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import { type Features, featuresOf } from "../classifier/features.js";
import type { Classifier } from "../classifier/model.js";
import type { FurtherCase } from "../classifier/refine.js";
import type { TrainingCase } from "../classifier/train.js";
import { Keywords } from "../keywords.js";
import { clauseAt, type Tagger } from "../tagger/tagger.js";
import { rehearsalOf } from "./rehearsal.js";
import { type TypedExample, TypedExamples } from "./typed-examples.js";

/** A lesson has few examples, so each is retyped many ways. */
const RETYPINGS = 8;

/**
 * A text with a gap for what it is about: "cho mang … vào cửa hàng không". A Vietnamese word is mostly two syllables,
 * so the subject is taken to be the two neighbours that the classifier has seen least.
 */
function withoutSubject({ text, words }: Reading, classifier: Classifier, lexicon: Lexicon): string {
  const rarityOf = (word: Word): number => (lexicon.isCommon(word) ? 0 : classifier.rarityOf(word.text));
  const pairs = words.map((_, at) => words.slice(at, at + 2));
  const [subject = []] = highest(pairs, (pair) => sum(pair.map(rarityOf)));
  return text.slice(0, subject[0]?.start) + text.slice(subject.at(-1)?.end);
}

/** Turns examples into what the classifier learns from. It sees the tagger's own tags, mistakes and all, as it will in use. */
export class TrainingCases {
  readonly #keywords: Keywords;
  readonly #typed: TypedExamples;
  /** Cases hold millions of features, of which few differ, so each is kept once. */
  readonly #features = new Map<string, string>();

  constructor(
    private readonly dialogs: Pick<Dialogs, "intents" | "lexicon">,
    private readonly tagger: Tagger,
  ) {
    this.#keywords = new Keywords(dialogs.intents.all, dialogs.lexicon);
    this.#typed = new TypedExamples(dialogs);
  }

  /** One for each clause. `tagged` has the tagger's labels of each typing, where they are already known. */
  of({ clauses }: Example, typings: TypedExample[], tagged?: number[][]): TrainingCase[] {
    const read = typings.map(({ reading, setting, starts }, way) => {
      const labels = tagged?.[way] ?? this.tagger.labelsOf(reading, setting);
      return starts.map((from, at) => {
        const clause = clauseAt(reading, labels, { from, to: starts[at + 1] ?? labels.length });
        const keywords = this.#keywords.find(clause);
        const groups = featuresOf(clause, {
          situation: setting.situation,
          keywords,
          previous: clauses[at - 1]?.intent,
        });
        return groups.map((group) => group.map((feature) => this.#once(feature)));
      });
    });
    return clauses.map(({ intent }, at) => ({ label: intent, spellings: read.map((each) => each[at] as Features) }));
  }

  /** A new intent has no examples of what it is not, so each of its own gives one: itself, without its subject. */
  further(example: Example, base: Classifier): FurtherCase[] {
    const typings = Array.from({ length: RETYPINGS }, () => this.#typed.of(example)).flat();
    return this.of(example, typings).map((trainingCase) => {
      if (base.data.labels.includes(trainingCase.label)) return { ...trainingCase, frames: [] };
      const frame = withoutSubject((typings[0] as TypedExample).reading, base, this.dialogs.lexicon);
      const hollow = plainExample(frame, trainingCase.label);
      return { ...trainingCase, frames: this.of(hollow, this.#typed.of(hollow)).flatMap(({ spellings }) => spellings) };
    });
  }

  rehearsal(examples: Example[]): Features[] {
    return rehearsalOf(examples, (example, way) =>
      this.of(example, this.#typed.of(example).slice(way, way + 1)).flatMap(({ spellings }) => spellings),
    );
  }

  #once(feature: string): string {
    const kept = this.#features.get(feature);
    if (!kept) this.#features.set(feature, feature);
    return kept ?? feature;
  }
}
