// Where the tagger's mistake would be costly and plain grammar or the shop's data shows it, code has the last word.
import type { IntentCommand } from "../domain/command.js";
import type { Reading, Span } from "../domain/reading.js";
import { SITUATIONS, type Tag } from "../domain/situation.js";
import type { Lexicon } from "../language/lexicon.js";
import { isRefused } from "../language/negation.js";
import { hasEntity, hasMark, indexesOf, isFree, isMarked, markBefore, marksOf, typedText } from "../language/spans.js";
import { labelOf, type Tagged, type TagSpan, withTags } from "./tagger/tagger.js";
import type { Setting } from "./tagger/word-features.js";

/** What follows a series in a model's name: "5t", "a31". */
const MODEL_SUFFIX = /^(\d{1,2}[a-fijr-z]|[a-z]\d{1,3}[a-z]?)$/;

/** A message's labels, without an address that nobody asked for and that is nowhere, and with names made whole. */
export function mendedLabels(
  reading: Reading,
  labels: number[],
  { situation, goods }: Setting,
  lexicon: Lexicon,
): number[] {
  const mended = [...labels];
  const isExpected =
    ["buying", "afterSale"].includes(SITUATIONS[situation]) || hasEntity(reading, "phone", "orderCode");
  for (const span of isExpected ? [] : withTags(reading, labels).tags.filter(({ tag }) => tag === "addr")) {
    const isAddress = lexicon.gazetteer.locate(typedText(reading, span)) ?? hasMark(reading, "addressPart");
    if (!isAddress) mended.fill(labelOf(), span.from, span.to);
  }
  const classes = goods.classesOf(reading.words);
  const isTalk = (at: number): boolean => !classes[at]?.inName && isMarked(reading, at, "polite", "opener");
  for (const span of withTags(reading, labels).tags)
    if (span.tag === "g" && indexesOf(span).every(isTalk)) mended.fill(labelOf(), span.from, span.to);
  // In "1 bao 2kg" the count ends with its counter.
  reading.words.forEach((_, at) => {
    const isPastCount = labels[at - 1] === labelOf("n") && isMarked(reading, at - 1, "counter");
    if (isPastCount && classes[at]?.isOption && labels[at] === labelOf("n")) mended[at] = labelOf("o");
  });
  const isName = (at: number): boolean => mended[at] === labelOf("g");
  reading.words.forEach((word, at) => {
    if (mended[at] !== labelOf() || !isName(at - 1) || word.afterBreak) return;
    const isModel = MODEL_SUFFIX.test(word.key) || (/^\d{1,2}$/.test(word.key) && isName(at + 1));
    const isSeries = !/\p{M}/u.test(reading.words[at - 1]?.text.normalize("NFD") ?? "");
    if ((isModel && isSeries && isFree(reading, at)) || (classes[at - 1]?.joinsNext && !lexicon.isCommon(word)))
      mended[at] = labelOf("g");
  });
  return mended;
}

/** "đổi áo thun thành áo polo": the first of the two goes. */
function isReplaced(clause: Tagged, span: TagSpan): boolean {
  const next = clause.tags.find(({ from }) => from >= span.to);
  const leadsOn = next?.tag === span.tag && next.from - span.to <= 3;
  return leadsOn && indexesOf({ from: span.to, to: next.from }).some((at) => isMarked(clause, at, "toward"));
}

/** "từ 9 Lê Lợi sang 20 Hùng Vương": only the second is the address. */
function newAddressIn(clause: Tagged, span: Span): number {
  const first = clause.tags.find(({ tag }) => tag === "addr")?.from ?? 0;
  const isMove = [first - 1, first].some((at) => isMarked(clause, at, "movingFrom"));
  const turn = marksOf(clause, "movingTo").findLast(({ from }) => from > first);
  return isMove && turn ? Math.max(span.from, turn.to) : span.from;
}

/** In "lấy cho m 1 cái", "m" is "mình". */
const isPronoun = (clause: Tagged, span: TagSpan): boolean =>
  span.tag === "o" && /^m$/.test(typedText(clause, span)) && isMarked(clause, span.from - 1, "beforePerson");

function tagOf(clause: Tagged, span: TagSpan, command: IntentCommand): Tag {
  const { tag } = span;
  const mayGo = tag === "o" || (tag === "g" && ["give", "start", "refer"].includes(command));
  if (mayGo && command !== "remove" && isRefused(clause, span)) return "x";
  if ((tag === "o" || tag === "g") && command === "change" && isReplaced(clause, span)) return "x";
  if (tag === "g" && command === "keep" && markBefore(clause, span.from, ["remove"], 1)) return "x";
  const isLater = clause.tags.some((other) => other.tag === "g" && other.to <= span.from);
  if (
    tag === "g" &&
    command === "remove" &&
    isLater &&
    markBefore(clause, span.from, ["keeping"], 1) &&
    !isRefused(clause, span)
  )
    return "x";
  // A count is turned down only by some word.
  const isPlainOrder = command === "add" && !hasMark(clause, "refusing", "past", "correction", "earlier");
  const isCount = /^\d{1,2}$/.test(typedText(clause, span)) && !clause.tags.some((other) => other.tag === "n");
  return tag === "x" && isPlainOrder && isCount ? "n" : tag;
}

export function withMendedTags(clause: Tagged, command: IntentCommand): Tagged {
  const tags = clause.tags
    .filter((span) => !isPronoun(clause, span))
    .map((span) => ({
      ...span,
      tag: tagOf(clause, span, command),
      from: span.tag === "addr" ? newAddressIn(clause, span) : span.from,
    }))
    .filter(({ from, to }) => from < to);
  return { ...clause, tags };
}
