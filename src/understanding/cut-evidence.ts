import { endsClause, isQuestion } from "../language/questions.js";
import { hasMark, isMarked, marksOf } from "../language/spans.js";
import type { Vector } from "./classifier/model.js";
import type { Clause } from "./intent-picker.js";

/** A place where a clause may begin: the tagger's log odds of that, and how the words read with the cut and without. */
export interface Cut {
  at: number;
  odds: number;
  whole: Clause;
  parts: [Clause, Clause];
}

const LONGEST_TAIL = 5;
const ROUNDS = 1500;
const LEARNING_RATE = 0.5;
/** Few cuts are held out to fit on, so weights are kept small. */
const SHRINKAGE = 0.001;

function evidenceOf({ odds, whole, parts }: Cut): number[] {
  const [left, right] = parts;
  const isOwn = ({ intent, keywords }: Clause): boolean => keywords.includes(intent);
  const both = (test: (part: Clause) => boolean): boolean => parts.every(test);
  return [
    1,
    odds / 4,
    Math.min(left.ownChance, right.ownChance),
    Math.min(left.chance, right.chance),
    Math.max(left.ownChance, right.ownChance),
    whole.ownChance,
    whole.chance,
    left.intent === right.intent && left.intent.command !== "add",
    left.intent.kin === right.intent.kin,
    both(({ intent }) => intent.agent !== undefined),
    both(({ intent }) => intent.command === "ask"),
    both(({ intent }) => intent.command === "start"),
    parts.some(({ intent }) => intent.command === "refer"),
    parts.some(({ reading }) => reading.words.length < 2),
    both(isOwn),
    parts.some(isOwn),
    right.reading.words[0]?.afterBreak === true,
    /\?\s*$/.test(left.reading.text),
    both(({ reading }) => isQuestion(reading)),
    // "trả góp được không bạn": a part with no word of its own subject is the other's tail.
    !isOwn(right) && right.reading.tags.length === 0,
    left.intent.kin === "policy",
    // Taken whole, the message would leave one part's own request unanswered.
    Math.max(
      0,
      ...parts.filter((part) => isOwn(part) && part.intent.agent !== whole.intent.agent).map(({ chance }) => chance),
    ),
    parts.some(
      ({ intent, reading }) => intent.command === "add" && whole.intent.command !== "add" && reading.tags.length > 1,
    ),
    left.intent.kin !== right.intent.kin && left.chance * right.chance,
    both(({ certainty }) => certainty !== "sure") && whole.certainty === "sure",
  ].map(Number);
}

/** After a question on a rule or a service, "phí bao nhiêu" or "bao lâu" is about that, and not about delivery or another rule. */
export function cutsOffTail({ parts: [left, right] }: Cut): boolean {
  const hasNoSubject =
    right.reading.tags.length === 0 && !right.keywords.includes(right.intent) && !hasMark(right.reading, "delivering");
  const asksOnlyAmount =
    right.intent.kin === "policy" &&
    right.reading.tags.length === 0 &&
    right.reading.words.length <= LONGEST_TAIL &&
    hasMark(right.reading, "howMuch");
  const isTail =
    hasNoSubject && (right.intent.kin === "delivery" || (right.intent.kin === "goods" && right.certainty !== "sure"));
  return left.intent.kin === "policy" && (isTail || asksOnlyAmount);
}

/** What follows "máy nào…" is what it must have, and what follows a bare "mua thêm" is what is bought. */
export function cutsOffObject({ parts: [left, right] }: Cut): boolean {
  const { intent, reading } = left;
  const namesMore = right.reading.tags.some(({ tag }) => tag === "g") && isMarked(right.reading, 0, "joiner");
  if (["search_goods", "advise"].includes(intent.skill) && right.intent === intent && !namesMore) return true;
  if (right.reading.words[0]?.afterBreak) return false;
  const last = reading.words.length - 1;
  if (isMarked(reading, last, "selling")) return true;
  if (intent.command === "add") return reading.tags.length === 0 && isMarked(reading, last, "place_order", "puttingIn");
  const isClosed = marksOf(reading, "closingQuestion").some(({ to }) => endsClause(reading, to));
  return intent.skill === "search_goods" && right.intent.kin === "goods" && !isClosed;
}

/** A keyword that neither part has was cut through. */
export const cutsKeyword = ({ whole, parts }: Cut): boolean =>
  whole.keywords.some((intent) => parts.every(({ keywords }) => !keywords.includes(intent)));

/** Two sure requests for different specialists, each in its own words. Taken whole, one would be lost. */
export function isPlainlyTwo({ whole, parts }: Cut): boolean {
  const [left, right] = parts;
  const isPlain = ({ intent, certainty, keywords, reading }: Clause): boolean =>
    certainty === "sure" &&
    keywords.some(({ kin }) => kin === intent.kin) &&
    (intent.agent === whole.intent.agent || isQuestion(reading) || hasMark(reading, "asking"));
  const isApart = right.reading.words[0]?.afterBreak === true || parts.every(({ reading }) => isQuestion(reading));
  return isApart && left.intent.agent !== right.intent.agent && parts.every(isPlain);
}

/** Two questions typed in one breath, each sure and whole by itself: "xin giá áo này ạ chất vải gì". */
export function asksTwice({ parts }: Cut): boolean {
  const [left, right] = parts;
  const isWholeQuestion = ({ intent, certainty, reading }: Clause): boolean =>
    intent.command === "ask" && certainty === "sure" && (isQuestion(reading) || hasMark(reading, "asking"));
  const isNamed = ({ intent, keywords, reading }: Clause): boolean =>
    keywords.includes(intent) || reading.tags.some(({ tag }) => tag === "a");
  // What is asked after a search is asked of what it finds.
  const isOwnMatter = left.intent !== right.intent && left.intent.skill !== "search_goods";
  return isOwnMatter && parts.every((part) => isWholeQuestion(part) && isNamed(part));
}

/** A call for staff in so many words, set apart from a question that would outweigh it. */
export function callsStaffBeside({ whole, parts }: Cut): boolean {
  const callsStaff = ({ intent, certainty, keywords }: Clause): boolean =>
    intent.command === "staff" && certainty !== "unclear" && keywords.includes(intent);
  return whole.intent.command !== "staff" && parts[1].reading.words[0]?.afterBreak === true && parts.some(callsStaff);
}

/** "hủy đơn DH12 xong lấy cho mình 1 cái nón": an order for goods after a cancellation is no part of it. */
export function ordersAnew({ parts: [left, right] }: Cut): boolean {
  const isCancelling = left.intent.skill === "cancel_order" && left.keywords.includes(left.intent);
  const isOrdering =
    right.intent.command === "add" && right.certainty === "sure" && hasMark(right.reading, "place_order");
  return isCancelling && isOrdering && right.reading.tags.some(({ tag }) => tag === "g");
}

/** The evidence that is not 0, which is under half of it. */
function vectorOf(cut: Cut): Vector {
  const evidence = evidenceOf(cut);
  const ids = [...evidence.keys()].filter((id) => evidence[id] !== 0);
  return { ids, values: ids.map((id) => evidence[id] as number) };
}

function logOdds({ ids, values }: Vector, weights: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < ids.length; at++) total += (values[at] as number) * (weights[ids[at] as number] ?? 0);
  return total;
}

/** The log odds that a cut is right. */
export const weighCut = (cut: Cut, weights: number[]): number => logOdds(vectorOf(cut), weights);

/** Logistic regression, on cuts in messages that the tagger and the classifier had not seen. */
export function fitCutWeights(trials: { cut: Cut; isRight: boolean }[]): number[] {
  const rows = trials.map(({ cut, isRight }) => ({ vector: vectorOf(cut), wanted: Number(isRight) }));
  let weights = new Float64Array(trials[0] ? evidenceOf(trials[0].cut).length : 0);
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = new Float64Array(weights.length);
    for (const { vector, wanted } of rows) {
      const { ids, values } = vector;
      const error = (wanted - 1 / (1 + Math.exp(-logOdds(vector, weights)))) / rows.length;
      for (let at = 0; at < ids.length; at++) (slopes[ids[at] as number] as number) += error * (values[at] as number);
    }
    weights = weights.map((weight, at) => weight + LEARNING_RATE * ((slopes[at] as number) - SHRINKAGE * weight));
  }
  return [...weights];
}
