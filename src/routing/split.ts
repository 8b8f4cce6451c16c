import type { Intent } from "../dialogs/intents.js";
import { highest, sum, unique } from "../domain/lists.js";
import type { Reading } from "../domain/reading.js";
import {
  hasEntity,
  hasMark,
  holds,
  markAt,
  markBefore,
  marksOf,
  outermost,
  partOf,
  wordsBeyond,
} from "../language/spans.js";
import { isQuestion } from "./heard.js";
import type { Judge, Verdict } from "./judge.js";

export interface Part {
  reading: Reading;
  verdict: Verdict;
}

/** Where a request may begin. `mark`: at punctuation. `joiner`: at "và" or "tiện". `none`: after a word that ends questions. */
interface Cut {
  at: number;
  by: "mark" | "joiner" | "none";
}

const MOST_REQUESTS = 4;
const MOST_WORDS = 70;
const MOST_CUTS = 9;
/** The confidence at which a part stands as a request. */
const STANDS = { withKeyword: 0.55, afterMark: 0.75, runOn: 0.9 };
const CUT_WORTH = { mark: 0.4, joiner: 0.3, none: 0 };

/** Parts with one key are one request, since the same facts answer them. */
function answerKey({ name, skill, agent, withOrder, follows }: Intent): string {
  if (skill === "pages") return withOrder === "refund_status" ? "payment order" : name;
  if (agent === "catalog") return agent;
  if (skill === "delivery_coverage") return "delivery_quote";
  return follows.includes("orderCode") ? `${agent} order` : skill;
}

function cutsOf({ reading, verdict }: Part): Cut[] {
  const whole = [...reading.entities, ...verdict.hits];
  const cuts = reading.words.flatMap(({ afterBreak }, at): Cut | [] => {
    if (at === 0 || whole.some((span) => holds(span, at) && span.from < at)) return [];
    if (afterBreak || markAt(reading, at, "joiner")) return { at, by: afterBreak ? "mark" : "joiner" };
    return markBefore(reading, at, ["ender"]) && !markAt(reading, at, "ender") ? { at, by: "none" } : [];
  });
  return cuts.slice(0, MOST_CUTS);
}

/** Whether a part asks for something itself. "đặt nhầm size" in "đặt nhầm size, hủy giúp em" only explains. */
function stands({ reading, verdict }: Part, cut: Cut, isCoordinated: boolean): boolean {
  const { intent, confidence, chance, byKeyword } = verdict;
  // A number that the customer leaves belongs to their request, and is no request itself.
  if (!intent.agent || chance < 0.35 || (hasEntity(reading, "phone") && !byKeyword && !hasEntity(reading, "orderCode")))
    return false;
  const asks = isQuestion(reading) || hasMark(reading, "asking");
  // An action's verb may only tell what happened: "đơn hủy mấy hôm rồi".
  if (intent.negated)
    return (
      byKeyword && !markAt(reading, 0, "negator") && (hasMark(reading, "wish") || (!hasMark(reading, "past") && !asks))
    );
  const isOwnCase = intent.general !== undefined || intent.follows.includes("orderCode");
  if (isOwnCase && !(asks && (byKeyword || hasEntity(reading, "orderCode")))) return false;
  if (markAt(reading, 0, "hypothetical") && !asks) return false;
  const isOfGoods = intent.agent === "catalog" && intent.skill !== "pages";
  if (isOfGoods && !hasEntity(reading, "goods", "ordinal", "color", "size") && !hasMark(reading, "thisGoods"))
    return false;
  const isConcrete =
    byKeyword ||
    (chance > STANDS.runOn && isQuestion(reading)) ||
    hasEntity(reading, "goods", "place", "orderCode") ||
    wordsBeyond(reading, "common").length > 1;
  if (cut.by === "none" && !byKeyword && !hasEntity(reading, "goods", "place", "orderCode")) return false;
  const least = byKeyword ? STANDS.withKeyword : cut.by === "none" ? STANDS.runOn : STANDS.afterMark;
  return isConcrete && confidence >= least && (asks || (byKeyword && (isCoordinated || hasMark(reading, "wish"))));
}

function mayHoldSeveral({ reading, verdict: { hits } }: Part): boolean {
  if (reading.words.length < 4 || reading.words.length > MOST_WORDS) return false;
  const signs = outermost(marksOf(reading, "question", "closingQuestion", "asking", "wish")).length;
  return signs > 1 || unique(hits.map(({ intent }) => answerKey(intent))).length > 1;
}

/** Of all the ways to cut a message into parts that each stand and differ, the one with most parts, cut most plainly. */
function bestSplit(whole: Part, judge: Judge): Part[] {
  const { reading } = whole;
  const cuts = cutsOf(whole);
  const judged = new Map<string, Part>();
  const part = (from: number, to: number): Part => {
    const known = judged.get(`${from} ${to}`);
    if (known) return known;
    const piece = partOf(reading, { from, to });
    return judged.set(`${from} ${to}`, { reading: piece, verdict: judge.judge(piece) }).get(`${from} ${to}`) as Part;
  };
  const standsAt = (piece: Part, cut: Cut): boolean =>
    stands(piece, cut, markAt(reading, cut.at, "listJoiner") !== undefined);

  function* splitsFrom(
    begin: Cut | undefined,
    earlier: Part[],
    worth: number,
  ): Generator<{ parts: Part[]; worth: number }> {
    const from = begin?.at ?? 0;
    const isNew = ({ verdict }: Part): boolean =>
      earlier.every((other) => answerKey(other.verdict.intent) !== answerKey(verdict.intent));
    const rest = begin && part(from, reading.words.length);
    if (begin && rest && standsAt(rest, begin) && isNew(rest)) yield { parts: [...earlier, rest], worth };
    if (earlier.length + 2 > MOST_REQUESTS) return;
    for (const cut of cuts.filter(({ at }) => at > from)) {
      const next = part(from, cut.at);
      if (standsAt(next, begin ?? cut) && isNew(next))
        yield* splitsFrom(cut, [...earlier, next], worth + CUT_WORTH[cut.by]);
    }
  }
  const worthOf = ({ parts, worth }: { parts: Part[]; worth: number }): number =>
    worth + sum(parts.map(({ verdict }) => 1 + verdict.chance));
  return highest([...splitsFrom(undefined, [], 0)], worthOf)[0]?.parts ?? [whole];
}

/** Leaves out a clause that only says what is not wanted: "không cần gọi nhân viên đâu, …". */
function withoutNegated(whole: Part, judge: Judge): Part {
  const { reading, verdict } = whole;
  const negated = verdict.hits.find((hit) => hit.negated);
  const cut =
    negated &&
    cutsOf(whole).find(({ at, by }) => at >= negated.to && (by === "mark" || markBefore(reading, at, ["negationEnd"])));
  if (!cut) return whole;
  const piece = partOf(reading, { from: cut.at, to: reading.words.length });
  const rest = { reading: piece, verdict: judge.judge(piece) };
  return stands(rest, cut, true) ? rest : whole;
}

/** The requests in a message, punctuated or not. */
export function splitRequests(whole: Part, judge: Judge): Part[] {
  // An emergency or a complaint is answered as one thing, whatever else it mentions.
  if (whole.verdict.intent.urgent) return [whole];
  const meant = withoutNegated(whole, judge);
  return mayHoldSeveral(meant) ? bestSplit(meant, judge) : [meant];
}
