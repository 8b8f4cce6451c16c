// Where the tagger's mistake would be costly and plain grammar shows it, code has the last word.
import type { IntentCommand } from "../domain/command.js";
import type { Span } from "../domain/reading.js";
import type { Tag } from "../domain/situation.js";
import { isRefused } from "../language/negation.js";
import { hasMark, indexesOf, isMarked, markBefore, marksOf, typedText } from "../language/spans.js";
import type { TaggedReading, TagSpan } from "./tagger/tagger.js";

/** "cho em đổi lại thành" */
const LONGEST_LEAD = 5;

/** "đổi áo thun thành áo polo": the first of the two goes. */
function isReplaced(clause: TaggedReading, span: TagSpan): boolean {
  const next = clause.tags.find(({ from }) => from >= span.to);
  const leadsOn = next?.tag === span.tag && next.from - span.to <= LONGEST_LEAD;
  return leadsOn && indexesOf({ from: span.to, to: next.from }).some((at) => isMarked(clause, at, "toward"));
}

/** "từ 9 Lê Lợi sang 20 Hùng Vương": only the second is the address. */
function newAddressIn(clause: TaggedReading, span: Span): number {
  const first = clause.tags.find(({ tag }) => tag === "addr")?.from ?? 0;
  const isMove = [first - 1, first].some((at) => isMarked(clause, at, "origin"));
  const turn = marksOf(clause, "movingTo").findLast(({ from }) => from > first);
  return isMove && turn ? Math.max(span.from, turn.to) : span.from;
}

/** In "lấy cho m 1 cái", "m" is "mình". */
const isPronoun = (clause: TaggedReading, span: TagSpan): boolean =>
  span.tag === "o" && /^m$/.test(typedText(clause, span)) && isMarked(clause, span.from - 1, "beforePerson");

/** "1 trắng thôi, đen giữ nguyên" changes nothing of the black one. */
const isLeftAlone = (clause: TaggedReading, span: TagSpan): boolean =>
  ["g", "o", "x"].includes(span.tag) && isMarked(clause, span.to, "unchanged") && span !== clause.tags[0];

/** "bỏ áo trắng, lấy áo đen thôi", taken as one clause, removes only the first. */
function isSpared(clause: TaggedReading, span: TagSpan): boolean {
  const first = clause.tags.find(({ tag }) => tag === "g" || tag === "o");
  const verb = marksOf(clause, "keeping").findLast(({ from, to }) => first && from >= first.to && to <= span.from);
  const kept = verb && clause.tags.find(({ from }) => from >= verb.to);
  const isEnded = verb && marksOf(clause, "remove").some(({ from }) => from >= verb.to && from < span.from);
  return kept !== undefined && ["g", "o", "x"].includes(span.tag) && !isEnded && !isRefused(clause, kept);
}

/** "1 cái thôi, sao lại thành 2": the second count is the mistake. */
const isQueried = (clause: TaggedReading, span: TagSpan): boolean =>
  span.tag === "n" &&
  markBefore(clause, span.from, ["whyNot"], 2) !== undefined &&
  clause.tags.some(({ tag, to }) => tag === "n" && to <= span.from);

/** Whether goods or a value are not what their clause's command is for. */
function isAgainst(clause: TaggedReading, span: TagSpan, command: IntentCommand): boolean {
  const isName = span.tag === "g";
  const follows = (kind: string): boolean => markBefore(clause, span.from, [kind], 1) !== undefined;
  if (command === "remove") return false;
  if (command === "keep" && isName) return follows("remove");
  if (command === "change" && isReplaced(clause, span)) return true;
  return (!isName || command !== "drop") && isRefused(clause, span);
}

/** A count is turned down only by some word. Two figures that count nothing are a size: "lấy 37, 36 chật". */
function isWantedCount(clause: TaggedReading, span: Span, command: IntentCommand): boolean {
  const isPlainOrder =
    ["add", "ask"].includes(command) &&
    !hasMark(clause, "past", "correction", "earlier") &&
    !markBefore(clause, span.from, ["refusing"], 3);
  const countsSomething =
    isMarked(clause, span.to, "counter") || clause.tags.some(({ tag, from }) => tag === "g" && from === span.to);
  const isCount = (countsSomething ? /^\d{1,2}$/ : /^\d$/).test(typedText(clause, span));
  return isPlainOrder && isCount && !clause.tags.some(({ tag }) => tag === "n");
}

/** A second choice, or the only value of goods that are ordered or asked about, is not turned down, unless some word says so. */
function isWantedValue(clause: TaggedReading, span: TagSpan, command: IntentCommand): boolean {
  const before = clause.tags.findLast(({ to }) => to < span.from);
  if (before?.tag === "o" && before.to === span.from - 1 && isMarked(clause, before.to, "either")) return true;
  const isOnlyValue = clause.tags.every((other) => other === span || !["o", "x"].includes(other.tag));
  const mayRefuse = hasMark(
    clause,
    "refusing",
    "negator",
    "excepting",
    "remove",
    "correction",
    "toward",
    "past",
    "earlier",
  );
  // "giao size L" and "trắng lấy 1 thôi", but not "size L chật".
  const isAnswer =
    (command === "refer" && span.to === clause.words.length) ||
    (command === "change" && isMarked(clause, span.to, "keeping"));
  const isOfName = clause.tags.some(({ tag, to }) => tag === "g" && to === span.from);
  return (command === "add" || isAnswer || (command === "ask" && isOfName)) && isOnlyValue && !mayRefuse;
}

function tagOf(clause: TaggedReading, span: TagSpan, command: IntentCommand): Tag {
  const { tag } = span;
  if (tag === "x" && isWantedCount(clause, span, command)) return "n";
  if (tag === "x") return isWantedValue(clause, span, command) ? "o" : tag;
  return (tag === "o" || tag === "g") && isAgainst(clause, span, command) ? "x" : tag;
}

export function withMendedTags(clause: TaggedReading, command: IntentCommand): TaggedReading {
  const tags = clause.tags
    .filter((span) => !isPronoun(clause, span) && !isLeftAlone(clause, span) && !isQueried(clause, span))
    .filter((span) => command !== "remove" || !isSpared(clause, span))
    .map((span) => ({
      ...span,
      tag: tagOf(clause, span, command),
      from: span.tag === "addr" ? newAddressIn(clause, span) : span.from,
    }))
    .filter(({ from, to }) => from < to);
  return { ...clause, tags };
}
