import type { Intent, Intents } from "../dialogs/intents.js";
import { unique } from "../domain/lists.js";
import { SITUATIONS } from "../domain/situation.js";
import type { Reading } from "../domain/reading.js";
import type { Lexicon } from "../language/lexicon.js";
import { hasEntity } from "../language/spans.js";
import { featuresOf } from "./classifier/features.js";
import { softmax } from "./classifier/model.js";
import { rank, winnerOf } from "./doubt.js";
import { Keywords } from "./keywords.js";
import type { Models } from "./models.js";
import { cutAt, type Tagged, withTags } from "./tagger/tagger.js";
import type { Setting } from "./tagger/word-features.js";

/** A part of a message that holds one command, and what it most likely means. */
export interface Clause {
  reading: Tagged;
  intent: Intent;
  /** The chance that it is this intent, or one of its kin. */
  chance: number;
  /** `sure` enough to act on, `likely` enough to answer, or `unclear`. */
  certainty: "sure" | "likely" | "unclear";
  /** The likeliest intents, best first. */
  rivals: Intent[];
  /** The intents that it has a keyword of. */
  keywords: Intent[];
  /** The position of another clause that must be answered first. Only a model says this. */
  after?: number;
}

const MOST_RIVALS = 6;
const MOST_CLAUSES = 12;

/** Reads a message against the conversation's situation, with what was learnt from examples and nothing else. */
export class Interpreter {
  #keywords!: Keywords;
  #models!: Models;

  constructor(
    private readonly intents: Intents,
    private readonly lexicon: Lexicon,
    models: Models,
  ) {
    this.use(models);
  }

  get models(): Models {
    return this.#models;
  }

  /** Takes up newer models, and the intents as they now are. */
  use(models: Models): void {
    this.#models = models;
    this.#keywords = new Keywords(this.intents.all, this.lexicon);
  }

  clausesOf(reading: Reading, setting: Setting): Clause[] {
    const { labels, starts } = this.#models.tagger.read(reading, setting);
    const clauses: Clause[] = [];
    for (const part of cutAt(reading, labels, starts.slice(0, MOST_CLAUSES)))
      clauses.push(this.#classify(part, setting, clauses.at(-1)?.intent.name));
    if (clauses.length === 1) return clauses;
    // A cut that leaves a piece with no clear meaning was likely none. An emergency is one thing, whatever it mentions.
    const whole = this.#classify(withTags(reading, labels), setting);
    const weakest = Math.min(...clauses.map(({ chance }) => chance));
    const isBadCut = clauses.some(({ certainty }) => certainty === "unclear") && whole.chance > weakest;
    return (isBadCut && whole.certainty === "sure") || (whole.intent.urgent && whole.certainty !== "unclear")
      ? [whole]
      : clauses;
  }

  /** A text taken as one clause. */
  wholeOf(reading: Reading, setting: Setting): Clause {
    return this.#classify(withTags(reading, this.#models.tagger.labelsOf(reading, setting)), setting);
  }

  /** The urgent matters in a text that is taken whole. A keyword is enough, since other talk may outweigh it. */
  urgentIn(reading: Reading, setting: Setting): Intent[] {
    const { intent, keywords } = this.wholeOf(reading, setting);
    return unique([intent, ...keywords]).filter(({ urgent }) => urgent);
  }

  #classify(reading: Tagged, { situation }: Setting, previous?: string): Clause {
    const { classifier, thresholds } = this.#models;
    const { labels } = classifier.data;
    const keywords = this.#keywords.find(reading);
    const chances = softmax(classifier.scores(featuresOf(reading, { situation, keywords, previous })));
    const hasCode = hasEntity(reading, "orderCode");
    const twinOf = (intent: Intent): Intent => {
      const twin = hasCode ? intent.withOrder : SITUATIONS[situation] === "buying" && intent.withCart;
      return twin ? this.intents.get(twin) : intent;
    };
    const ranked = rank(labels, chances, this.intents).map(({ intent, chance }) => ({ intent: twinOf(intent), chance }));
    const learnt = winnerOf(ranked) ?? { intent: this.intents.get("vague"), chance: 0 };
    // A keyword decides for an intent that has no examples, and for danger unless the classifier is sure that it is none.
    const named = keywords.find(({ name, urgent }) => !labels.includes(name) || (urgent && learnt.chance < thresholds.act));
    const { intent, chance } = named ? { intent: named, chance: 1 } : learnt;
    const certainty = chance >= thresholds.act ? "sure" : chance >= thresholds.answer ? "likely" : "unclear";
    const safer = certainty !== "sure" && intent.safer;
    const rivals = unique(ranked.map((each) => each.intent)).slice(0, MOST_RIVALS);
    return { reading, intent: safer ? this.intents.get(safer) : intent, chance, certainty, rivals, keywords };
  }
}
