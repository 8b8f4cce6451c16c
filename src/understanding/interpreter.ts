import type { Intent, Intents } from "../dialogs/intents.js";
import { highest, unique } from "../domain/lists.js";
import type { Reading, Span } from "../domain/reading.js";
import type { Lexicon } from "../language/lexicon.js";
import { isQuestion } from "../language/questions.js";
import { hasEntity, hasMark, indexesWhere, isMarked } from "../language/spans.js";
import { accountedFor } from "./accounting.js";
import { isBackground, isPriceOfService, isRemark, losesItsGoods, withoutTrailingStory } from "./background.js";
import {
  asksTwice,
  type Cut,
  callsStaffBeside,
  cutsKeyword,
  cutsOffObject,
  cutsOffTail,
  isPlainlyTwo,
  ordersAnew,
  weighCut,
} from "./cut-evidence.js";
import type { Thresholds } from "./doubt.js";
import { type Clause, IntentPicker } from "./intent-picker.js";
import { Keywords } from "./keywords.js";
import { mendedLabels } from "./mended-labels.js";
import { clauseAt, labelOf, type TaggedReading, withTags } from "./tagger/tagger.js";
import type { TaggingContext } from "./tagger/word-features.js";
import type { Models } from "./trained-models.js";

interface TaggedMessage {
  reading: Reading;
  setting: TaggingContext;
  labels: number[];
  /** Where a clause may begin, the likeliest first. */
  places: Pick<Cut, "at" | "odds">[];
}

/** Weighing a cut takes two more readings, so only the likelier places are tried. */
const LEAST_ODDS = -4;
const MOST_PLACES = 12;
const MOST_WEIGHED = 3;

const isUnclear = ({ certainty }: Clause): boolean => certainty === "unclear";

/** Beside a clear clause, a doubtful one that seems to ask the same only says it again, and one that asks nothing is talk. */
function isAside(clause: Clause, all: Clause[], { answer }: Thresholds): boolean {
  const { reading, intent, keywords, chance } = clause;
  const clear = all.filter((other) => other.chance >= answer);
  if (chance >= answer || clear.length === 0 || hasEntity(reading, "phone", "orderCode")) return false;
  const hasDetails = intent.command !== "ask" && reading.tags.length > 0;
  const mayAsk = isQuestion(reading) || hasMark(reading, "wish", "asking") || keywords.includes(intent) || hasDetails;
  const isSaidBy = (other: Clause): boolean =>
    [intent, ...keywords].some(({ kin }) => kin === other.intent.kin) || other.intent.name === intent.withOrder;
  return !mayAsk || (isUnclear(clause) && clear.some(isSaidBy));
}

/** Reads a message against the conversation's situation, by what was learnt from examples. */
export class Interpreter {
  #picker!: IntentPicker;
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
    this.#picker = new IntentPicker(this.intents, new Keywords(this.intents.all, this.lexicon), models);
  }

  clausesOf(reading: Reading, setting: TaggingContext): Clause[] {
    const message = this.#tag(reading, setting);
    const whole = this.#classify(withTags(reading, message.labels), setting);
    // An emergency is one thing, whatever else it mentions.
    const isOne = whole.intent.urgent && whole.certainty !== "unclear";
    const clauses = isOne ? [whole] : this.#split(message, { from: 0, to: reading.words.length }, whole);
    // Beside words that cannot be made out, a clause that is only likely is as likely a piece of them.
    const isMuddled = clauses.some(isUnclear) && clauses.every(({ certainty }) => certainty !== "sure");
    const isMeant = (clause: Clause): boolean =>
      !isAside(clause, clauses, this.#models.thresholds) &&
      !isBackground(clause, clauses) &&
      !isRemark(clause, clauses) &&
      !isPriceOfService(clause, clauses, setting.situation);
    const meant = clauses.filter(isMeant);
    const isWhole = isMuddled || (meant.length < clauses.length && losesItsGoods(meant, whole, setting));
    return (isWhole ? [whole] : meant).map((clause) => {
      const question = withoutTrailingStory(clause);
      return this.#accountedFor(question ? this.#classify(question, setting) : clause, setting);
    });
  }

  /** The cuts that would be weighed first. */
  likelyCuts(reading: Reading, setting: TaggingContext): Cut[] {
    const message = this.#tag(reading, setting);
    const whole = this.#classify(withTags(reading, message.labels), setting);
    return this.#cutsIn(message, { from: 0, to: reading.words.length }, whole);
  }

  /** A text taken as one clause. */
  wholeOf(reading: Reading, setting: TaggingContext): Clause {
    const whole = this.#classify(withTags(reading, this.#tag(reading, setting).labels), setting);
    return this.#accountedFor(whole, setting);
  }

  /** The urgent matters in a text that is taken whole. A keyword is enough, since other talk may outweigh it. */
  urgentIn(reading: Reading, setting: TaggingContext): Intent[] {
    // Earlier talk of trouble makes no story an emergency.
    const whole = this.wholeOf(reading, { ...setting, situation: "start" });
    return unique([...(isUnclear(whole) ? [] : [whole.intent]), ...whole.keywords]).filter(({ urgent }) => urgent);
  }

  #accountedFor(clause: Clause, setting: TaggingContext): Clause {
    return accountedFor(clause, setting, this.#models.familiar, this.lexicon);
  }

  #tag(reading: Reading, setting: TaggingContext): TaggedMessage {
    const { labels: guessed, odds } = this.#models.tagger.read(reading, setting);
    const labels = mendedLabels(reading, guessed, setting, this.lexicon);
    // No clause ends on "nào có", and a count with nothing after it is of the value before: "đen 2 cái".
    const isOpen = (at: number): boolean =>
      (isMarked(reading, at - 1, "asksWhether") && isMarked(reading, at - 2, "question")) ||
      (labels[at - 1] === labelOf("o") && labels[at] === labelOf("n") && labels.slice(at + 1).every((each) => !each));
    const isInName = (at: number): boolean =>
      labels[at - 1] === labelOf("g") &&
      setting.goods.classesOf(reading.words.slice(at - 1, at + 1))[0]?.joinsNext === true;
    const isWorthTrying = (each: number, at: number): boolean =>
      reading.words[at]?.afterBreak ? each > -Infinity : each > LEAST_ODDS && !isOpen(at) && !isInName(at);
    const places = indexesWhere(odds, isWorthTrying).map((at) => ({ at, odds: odds[at] as number }));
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
    const weightOf = (cut: Cut): number =>
      Math.max(
        weighCut(cut, this.#models.cutWeights),
        [isPlainlyTwo, asksTwice, ordersAnew, callsStaffBeside].some((isSure) => isSure(cut))
          ? Number.MIN_VALUE
          : -Infinity,
      );
    const [best] = highest(
      this.#cutsIn(message, span, whole, previous).filter(
        (cut) => !cutsOffTail(cut) && !cutsOffObject(cut) && !cutsKeyword(cut),
      ),
      weightOf,
    );
    if (!best || weightOf(best) <= 0) return [whole];
    const [left, right] = best.parts;
    return [
      ...this.#split(message, { from: span.from, to: best.at }, left, previous),
      ...this.#split(message, { from: best.at, to: span.to }, right, left.intent.name),
    ];
  }

  #classify(reading: TaggedReading, setting: TaggingContext, previous?: string): Clause {
    return { reading, ...this.#picker.pick(reading, setting, previous) };
  }
}
