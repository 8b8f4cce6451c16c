// People wrap a question in their own story. The story asks nothing, and the goods in it are not the ones asked about.
import type { Situation } from "../domain/situation.js";
import { isQuestion } from "../language/questions.js";
import { hasEntity, hasMark, holds, isMarked, markBefore, marksOf } from "../language/spans.js";
import type { Clause } from "./intent-picker.js";
import { clauseAt, labelOf, type TaggedReading } from "./tagger/tagger.js";
import type { TaggingContext } from "./tagger/word-features.js";

/** Fewer words than this are more likely a detail of the question: "còn không, màu đỏ ấy". */
const SHORTEST_STORY = 5;
/** An answer depends on these, wherever they are said. */
const BINDING = ["body", "x", "place", "addr", "name", "phone", "orderCode", "money"];
/** These tell a fact of named goods, which no story changes. A search or advice may go by the story. */
const FACTUAL = ["tell_price", "tell_stock", "tell_variants", "tell_attribute"];

/** Whether words only tell of the customer: "mình đang xài máy cũ", "tại nhà không có wifi". */
function onlyTells(part: TaggedReading): boolean {
  const kinds = [...part.tags.map(({ tag }) => tag), ...part.entities.map(({ kind }) => kind)];
  // The "gì" of "chưa sửa gì" asks nothing.
  const isDenial = marksOf(part, "question").every(({ from }) => markBefore(part, from, ["negator"], 2));
  const asks = isQuestion(part) && !(hasMark(part, "question") && isDenial && !part.text.includes("?"));
  if (asks || hasMark(part, "asking", "wanting") || kinds.some((kind) => BINDING.includes(kind))) return false;
  return part.words.length >= SHORTEST_STORY && (hasMark(part, "ownStory") || isMarked(part, 0, "reasonCue"));
}

/** A clause of its own that only tells, beside one that asks. Trouble with an order or a wish to buy is never that. */
export function isBackground(clause: Clause, all: Clause[]): boolean {
  const isBesideQuestion = all.some((other) => other !== clause && isQuestion(other.reading));
  const mayOnlyTell = ["ask", "refer"].includes(clause.intent.command) || clause.certainty === "unclear";
  return isBesideQuestion && mayOnlyTell && !clause.intent.urgent && onlyTells(clause.reading);
}

/** Whether the one question that is left is on goods which only the story named, with none in view. */
export function losesItsGoods([only, other]: Clause[], whole: Clause, { situation, goods }: TaggingContext): boolean {
  if (!only || other || situation !== "start" || only.intent !== whole.intent) return false;
  const namesNone = FACTUAL.includes(only.intent.skill) && !only.reading.tags.some(({ tag }) => tag === "g");
  return namesNone && goods.namesIn(whole.reading.words).length > 0;
}

/** "có nhận sửa không, giá sao": the price of a service is part of the question on it. */
export function isPriceOfService(clause: Clause, all: Clause[], situation: Situation): boolean {
  const before = all[all.indexOf(clause) - 1];
  const isBare = clause.intent.skill === "tell_price" && clause.reading.tags.length === 0;
  if (!isBare || before?.intent.skill !== "pages" || hasMark(clause.reading, "thisOne")) return false;
  // With goods in view the price is theirs, unless the question was on something else that can be bought.
  const isBought =
    before.intent.agent === "support" &&
    (before.intent.topic.length === 0 || hasMark(before.reading, "place_order", "selling"));
  return situation === "start" ? before.intent.agent !== "payment" : isBought;
}

/** Beside a sure question, words that ask nothing, name nothing and are only guessed at give the reason for it. */
export function isRemark(clause: Clause, all: Clause[]): boolean {
  const { reading, intent, certainty, isHazy, keywords } = clause;
  const isBesideQuestion = all.some(
    (other) => other !== clause && other.certainty === "sure" && isQuestion(other.reading),
  );
  const isGuess = (certainty !== "sure" || isHazy) && !keywords.includes(intent);
  // "màn hình mấy inch, để mình còn mua cái túi" orders nothing.
  const isPurpose =
    intent.command === "add" && isMarked(reading, 0, "purpose") && !hasMark(reading, "forSomeone") && all[0] !== clause;
  // Nor does "vợ mình chỉ thích màu hồng", which has no word for taking.
  const isLiking =
    intent.command === "add" &&
    certainty !== "sure" &&
    !hasMark(reading, "place_order", "sendMe") &&
    !hasEntity(reading, "phone");
  if (isBesideQuestion && isLiking && reading.tags.every(({ tag }) => tag === "o")) return true;
  const isEmpty =
    reading.tags.filter(({ tag }) => tag !== "g" || !isHazy).length +
      reading.entities.filter(({ kind }) => kind !== "goods").length ===
    0;
  const tells = !isQuestion(reading) && !hasMark(reading, "asking", "wish") && reading.words.length >= SHORTEST_STORY;
  return isBesideQuestion && isEmpty && tells && (isPurpose || (intent.command === "ask" && isGuess === true));
}

/** A question on a fact of goods, without the story that follows it after a comma. Nothing, if none does. */
export function withoutTrailingStory({ reading, intent }: Clause): TaggedReading | undefined {
  if (!FACTUAL.includes(intent.skill) && intent.command !== "refer") return undefined;
  const labels = reading.words.map((_, at) => labelOf(reading.tags.find((span) => holds(span, at))?.tag));
  const part = (from: number, to = labels.length): TaggedReading => clauseAt(reading, labels, { from, to });
  const end = reading.words.findIndex(
    ({ afterBreak }, at) => at > 0 && afterBreak && isQuestion(part(0, at)) && onlyTells(part(at)),
  );
  return end > 0 ? part(0, end) : undefined;
}
