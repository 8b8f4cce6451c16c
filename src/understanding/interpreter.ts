import type { Intent, Intents } from "../dialogs/intents.js";
import { highest, sum, unique } from "../domain/lists.js";
import type { Reading, Span } from "../domain/reading.js";
import { SITUATIONS } from "../domain/situation.js";
import type { Lexicon } from "../language/lexicon.js";
import { isQuestion } from "../language/questions.js";
import { hasEntity, hasMark, typedText } from "../language/spans.js";
import { featuresOf } from "./classifier/features.js";
import { softmax } from "./classifier/model.js";
import { type Cut, weighCut } from "./cut-evidence.js";
import { rank, winnerOf } from "./doubt.js";
import { unexplainedIn } from "./familiar-words.js";
import { Keywords } from "./keywords.js";
import { mendedLabels, withMendedTags } from "./mended-tags.js";
import { withMissedTags } from "./missed-tags.js";
import type { Models } from "./models.js";
import { clauseAt, type Tagged, withTags } from "./tagger/tagger.js";
import type { Setting } from "./tagger/word-features.js";

/** A part of a message that holds one command, and what it most likely means. */
export interface Clause {
  reading: Tagged;
  intent: Intent;
  /** The chance that it is this intent, or one of its kin. */
  chance: number;
  /** The chance of this very intent. */
  ownChance: number;
  /** `sure` enough to act on, `likely` enough to answer, or `unclear`. */
  certainty: "sure" | "likely" | "unclear";
  /** The likeliest intents, best first. */
  rivals: Intent[];
  /** The intents that it has a keyword of. */
  keywords: Intent[];
  /** Words that neither a tag nor the intent explains. */
  unexplained?: string;
  /** The position of another clause that must be answered first. Only a model says this. */
  after?: number;
}

interface TaggedMessage {
  reading: Reading;
  setting: Setting;
  labels: number[];
  /** Where a clause may begin, the likeliest first. */
  places: Pick<Cut, "at" | "odds">[];
}

const isUnclear = ({ certainty }: Clause): boolean => certainty === "unclear";

const MOST_RIVALS = 6;
/** Weighing a cut takes two more readings, so only the likelier places are tried. */
const LEAST_ODDS = -4;
const MOST_PLACES = 12;
const MOST_WEIGHED = 3;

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
    const message = this.#tag(reading, setting);
    const whole = this.#classify(withTags(reading, message.labels), setting);
    // An emergency is one thing, whatever else it mentions.
    const isOne = whole.intent.urgent && whole.certainty !== "unclear";
    const clauses = isOne ? [whole] : this.#split(message, { from: 0, to: reading.words.length }, whole);
    // Beside words that cannot be made out, a clause that is only likely is as likely a piece of them.
    const isMuddled = clauses.some(isUnclear) && clauses.every(({ certainty }) => certainty !== "sure");
    return (isMuddled ? [whole] : clauses).map((clause) => this.#accountedFor(clause, setting));
  }

  /** The cuts that would be weighed first. */
  likelyCuts(reading: Reading, setting: Setting): Cut[] {
    const message = this.#tag(reading, setting);
    const whole = this.#classify(withTags(reading, message.labels), setting);
    return this.#cutsIn(message, { from: 0, to: reading.words.length }, whole);
  }

  /** A text taken as one clause. */
  wholeOf(reading: Reading, setting: Setting): Clause {
    const whole = this.#classify(withTags(reading, this.#tag(reading, setting).labels), setting);
    return this.#accountedFor(whole, setting);
  }

  /** The urgent matters in a text that is taken whole. A keyword is enough, since other talk may outweigh it. */
  urgentIn(reading: Reading, setting: Setting): Intent[] {
    const { intent, keywords } = this.wholeOf(reading, setting);
    return unique([intent, ...keywords]).filter(({ urgent }) => urgent);
  }

  #accountedFor(clause: Clause, setting: Setting): Clause {
    const { intent, certainty } = clause;
    const reading = withMendedTags(
      withMissedTags(clause.reading, intent.command, setting, this.lexicon),
      intent.command,
    );
    const doubt = unexplainedIn(reading, intent.name, this.#models.familiar, this.lexicon);
    // A pleasantry that names goods or says something strange is likely more than one.
    const saysMore =
      !intent.agent && intent.kin === "pleasantry" && (doubt || reading.tags.some(({ tag }) => tag === "g"));
    const unexplained = doubt && typedText(reading, doubt);
    return { ...clause, reading, unexplained, certainty: saysMore && certainty === "likely" ? "unclear" : certainty };
  }

  #tag(reading: Reading, setting: Setting): TaggedMessage {
    const { labels: guessed, odds } = this.#models.tagger.read(reading, setting);
    const labels = mendedLabels(reading, guessed, setting, this.lexicon);
    const places = odds.flatMap((each, at) => (each > LEAST_ODDS ? { at, odds: each } : []));
    return { reading, setting, labels, places: places.sort((a, b) => b.odds - a.odds).slice(0, MOST_PLACES) };
  }

  #cutsIn(
    { reading, setting, labels, places }: TaggedMessage,
    { from, to }: Span,
    whole: Clause,
    previous?: string,
  ): Cut[] {
    return places
      .filter(({ at }) => at > from && at < to)
      .slice(0, MOST_WEIGHED)
      .map(({ at, odds }) => {
        const left = this.#classify(clauseAt(reading, labels, { from, to: at }), setting, previous);
        const right = this.#classify(clauseAt(reading, labels, { from: at, to }), setting, left.intent.name);
        return { at, odds, whole, parts: [left, right] };
      });
  }

  /** Makes the best cut that is likelier than not, and goes on in each part. */
  #split(message: TaggedMessage, span: Span, whole: Clause, previous?: string): Clause[] {
    const weightOf = (cut: Cut): number => weighCut(cut, this.#models.cutWeights);
    const [best] = highest(this.#cutsIn(message, span, whole, previous), weightOf);
    if (!best || weightOf(best) <= 0) return [whole];
    const [left, right] = best.parts;
    return [
      ...this.#split(message, { from: span.from, to: best.at }, left, previous),
      ...this.#split(message, { from: best.at, to: span.to }, right, left.intent.name),
    ];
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
    const ranked = rank(labels, chances, this.intents).map(({ intent, chance }) => ({
      intent: twinOf(intent),
      chance,
    }));
    const learnt = winnerOf(ranked) ?? { intent: this.intents.get("vague"), chance: 0 };
    // A keyword decides for an intent that has no examples, and for danger unless the classifier is sure that it is none.
    const mayBeDanger = ({ kin }: Intent): boolean =>
      learnt.chance < thresholds.act || (learnt.intent.command === "start" && learnt.intent.kin !== kin);
    const named = keywords.find((each) => !labels.includes(each.name) || (each.urgent && mayBeDanger(each)));
    const { intent, chance } = named ? { intent: named, chance: 1 } : learnt;
    const certainty = chance >= thresholds.act ? "sure" : chance >= thresholds.answer ? "likely" : "unclear";
    // Nothing is put up for a yes that was only asked about.
    const onlyAsks = hasCode && isQuestion(reading) && !hasMark(reading, "wish");
    const opposite = intent.negated && this.#keywords.negates(reading, intent) && intent.negated;
    const safer = opposite || (onlyAsks && intent.ifAsked) || (certainty !== "sure" && intent.safer);
    const ownChance = sum(ranked.filter((each) => each.intent === intent).map((each) => each.chance));
    const rivals = unique(ranked.map((each) => each.intent)).slice(0, MOST_RIVALS);
    return {
      reading,
      intent: safer ? this.intents.get(safer) : intent,
      chance,
      ownChance,
      certainty,
      rivals,
      keywords,
    };
  }
}
