import type { Intent, Intents } from "../dialogs/intents.js";
import { highest, sum, unique } from "../domain/lists.js";
import type { Reading, Span } from "../domain/reading.js";
import { SITUATIONS } from "../domain/situation.js";
import type { Lexicon } from "../language/lexicon.js";
import { isOnlySupposed, isQuestion } from "../language/questions.js";
import { hasEntity, hasMark, typedText } from "../language/spans.js";
import { featuresOf, type Surroundings } from "./classifier/features.js";
import { softmax } from "./classifier/model.js";
import { type Cut, cutsOffTail, weighCut } from "./cut-evidence.js";
import { type Certainty, certaintyOf, type Ranked, rank, winnerOf } from "./doubt.js";
import { hasStrangeWord, unexplainedIn } from "./familiar-words.js";
import { Keywords } from "./keywords.js";
import { mendedLabels } from "./mended-labels.js";
import { withMendedTags } from "./mended-tags.js";
import { withMissedTags } from "./missed-tags.js";
import type { Models } from "./models.js";
import { clauseAt, type Tagged, type TagSpan, withTags } from "./tagger/tagger.js";
import type { Setting } from "./tagger/word-features.js";

/** A part of a message that holds one command, and what it most likely means. */
export interface Clause {
  reading: Tagged;
  intent: Intent;
  /** The chance that it is this intent, or one of its kin. */
  chance: number;
  /** The chance of this very intent. */
  ownChance: number;
  certainty: Certainty;
  /** The likeliest intents, best first. */
  rivals: Ranked[];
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
const BARE_MENTION = 4;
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
    // A doubtful part that seems to ask what a clear one does only says it again.
    const isEcho = (clause: Clause): boolean =>
      isUnclear(clause) && clauses.some((other) => !isUnclear(other) && other.intent.kin === clause.intent.kin);
    return (isMuddled ? [whole] : clauses.filter((clause) => !isEcho(clause))).map((clause) =>
      this.#accountedFor(clause, setting),
    );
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
    const { familiar } = this.#models;
    const reading = withMendedTags(
      withMissedTags(clause.reading, intent.command, setting, this.lexicon),
      intent.command,
    );
    const doubt = unexplainedIn(reading, intent.name, familiar, this.lexicon);
    // A pleasantry that names goods or says something strange is likely more than one.
    const saysMore =
      !intent.agent && intent.kin === "pleasantry" && (doubt || reading.tags.some(({ tag }) => tag === "g"));
    const unexplained = doubt && typedText(reading, doubt);
    // So is a mere mention of goods with a word that mentions do not have, unless it answers the bot.
    const isUnasked = ["start", "product", "answered"].includes(setting.situation);
    const isRemark =
      intent.command === "refer" &&
      isUnasked &&
      reading.words.length > BARE_MENTION &&
      hasStrangeWord(reading, "mention", familiar, this.lexicon) &&
      !reading.tags.some(({ tag }) => tag !== "g");
    const isDoubted = (saysMore && certainty === "likely") || isRemark;
    return { ...clause, reading, unexplained, certainty: isDoubted ? "unclear" : certainty };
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
    const [best] = highest(
      this.#cutsIn(message, span, whole, previous).filter((cut) => !cutsOffTail(cut)),
      weightOf,
    );
    if (!best || weightOf(best) <= 0) return [whole];
    const [left, right] = best.parts;
    return [
      ...this.#split(message, { from: span.from, to: best.at }, left, previous),
      ...this.#split(message, { from: best.at, to: span.to }, right, left.intent.name),
    ];
  }

  #rank(reading: Tagged, surroundings: Surroundings): Ranked[] {
    const { classifier } = this.#models;
    const chances = softmax(classifier.scores(featuresOf(reading, surroundings)));
    const hasCode = hasEntity(reading, "orderCode");
    const isBuying = SITUATIONS[surroundings.situation] === "buying";
    return rank(classifier.data.labels, chances, this.intents).map(({ intent, chance }) => {
      const twin = hasCode ? intent.withOrder : isBuying && intent.withCart;
      return { intent: twin ? this.intents.get(twin) : intent, chance };
    });
  }

  #winner(reading: Tagged, ranked: Ranked[], keywords: Intent[], { situation }: Setting): Ranked {
    const { classifier, thresholds } = this.#models;
    const learnt = winnerOf(ranked, keywords) ?? { intent: this.intents.get("vague"), chance: 0 };
    // A keyword decides for an intent that has no examples, and for danger unless the classifier is sure that it is none.
    const mayBeDanger = ({ kin }: Intent): boolean =>
      learnt.chance < thresholds.act || (learnt.intent.command === "start" && learnt.intent.kin !== kin);
    const named = keywords.find(
      (each) => !classifier.data.labels.includes(each.name) || (each.urgent && mayBeDanger(each)),
    );
    if (named) return { intent: named, chance: 1 };
    // Someone who asks for a person in so many words is not asked what they mean.
    const wantsStaff = learnt.intent.command === "staff" && keywords.includes(learnt.intent);
    if (wantsStaff) return { ...learnt, chance: Math.max(learnt.chance, thresholds.answer) };
    // Torn between asking about goods and buying them, the bot can tell of them and ask, which serves both.
    const ofGoods = sum(
      ranked.filter(({ intent }) => intent.kin === "goods" || intent.command === "add").map(({ chance }) => chance),
    );
    const isTorn =
      certaintyOf(learnt, reading, thresholds) === "unclear" &&
      ofGoods >= thresholds.answer &&
      SITUATIONS[situation] !== "buying";
    return isTorn ? { intent: this.intents.get("mention"), chance: thresholds.answer } : learnt;
  }

  /** The twin of an intent whose words are there, and that is not what is wanted, or not surely. */
  #twinOf(intent: Intent, reading: Tagged, certainty: Certainty, { goods }: Setting): string | undefined {
    if (intent.negated && this.#keywords.negates(reading, intent)) return intent.negated;
    if (intent.general && isOnlySupposed(reading, this.#keywords.firstOf(reading, intent))) return intent.general;
    const isInCatalog = ({ tag, from, to }: TagSpan): boolean =>
      tag === "g" && to - from > 1 && goods.classesOf(reading.words.slice(from, to)).every(({ inName }) => inName);
    if (intent.withGoods && reading.tags.some(isInCatalog)) return intent.withGoods;
    // Nothing is put up for a yes that was only asked about.
    const onlyAsks = hasEntity(reading, "orderCode") && isQuestion(reading) && !hasMark(reading, "wish");
    return (onlyAsks && intent.ifAsked) || (certainty === "sure" ? undefined : intent.safer);
  }

  #classify(reading: Tagged, setting: Setting, previous?: string): Clause {
    const keywords = this.#keywords.find(reading);
    const ranked = this.#rank(reading, { situation: setting.situation, keywords, previous });
    const winner = this.#winner(reading, ranked, keywords, setting);
    const certainty = certaintyOf(winner, reading, this.#models.thresholds);
    return {
      reading,
      intent: this.intents.get(this.#twinOf(winner.intent, reading, certainty, setting) ?? winner.intent.name),
      chance: winner.chance,
      ownChance: sum(ranked.filter(({ intent }) => intent === winner.intent).map(({ chance }) => chance)),
      certainty,
      rivals: ranked.slice(0, MOST_RIVALS),
      keywords,
    };
  }
}
