import type { Intent } from "../dialogs/intents.js";
import { highest, unique } from "../domain/lists.js";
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
import type { Judge, Verdict } from "./judge.js";

export interface Part {
  reading: Reading;
  verdict: Verdict;
}

const MOST_REQUESTS = 4;
const MOST_WORDS = 70;
/** A part stands as a request at this confidence with a keyword behind it, or at the higher one without. */
const STANDS = { withKeyword: 0.7, without: 0.9 };

/** Two parts are the same request if one skill would answer both from the same facts. */
const answerKey = ({ skill, name, agent }: Intent): string =>
  agent === "catalog" && skill !== "pages" ? agent : skill === "pages" ? name : skill;

/** Where a new request may begin: after punctuation, at "và" or "còn", or after a word that ends questions. */
function cutsOf(reading: Reading, { hits }: Verdict): number[] {
  const whole = [...reading.entities, ...hits];
  return reading.words
    .map((_, at) => at)
    .filter((at) => at > 0 && !whole.some((span) => holds(span, at) && span.from < at))
    .filter(
      (at) => reading.words[at]?.afterBreak || markAt(reading, at, "joiner") || markBefore(reading, at, ["ender"]),
    );
}

/** Whether a part asks for something itself. "đặt nhầm size" in "đặt nhầm size, hủy giúp em" only explains. */
function stands({ reading, verdict }: Part, isCoordinated: boolean): boolean {
  const { intent, confidence, chance, byKeyword } = verdict;
  const isDemand = byKeyword && intent.negated !== undefined;
  const asks =
    isDemand || hasMark(reading, "question", "asking") || reading.text.includes("?") || (isCoordinated && byKeyword);
  const supposesOnly = markAt(reading, 0, "hypothetical") !== undefined && !hasMark(reading, "question");
  const saysSomething = byKeyword || hasEntity(reading, "goods", "place") || wordsBeyond(reading, "common").length > 0;
  return (
    intent.agent !== undefined &&
    asks &&
    saysSomething &&
    !supposesOnly &&
    chance > 0.5 &&
    confidence >= (byKeyword ? STANDS.withKeyword : STANDS.without)
  );
}

function mayHoldSeveral(reading: Reading, { hits }: Verdict): boolean {
  if (reading.words.length < 4 || reading.words.length > MOST_WORDS) return false;
  const signs = outermost(marksOf(reading, "question", "asking")).length;
  return (
    unique(hits.map(({ intent }) => answerKey(intent))).length > 1 ||
    signs > 1 ||
    (signs > 0 && hits.length > 0 && hasMark(reading, "joiner"))
  );
}

function splitOnce(part: Part, judge: Judge, room: number): Part[] {
  const { reading, verdict } = part;
  if (room < 2 || !mayHoldSeveral(reading, verdict)) return [part];
  const side = (from: number, to: number): Part => {
    const piece = partOf(reading, { from, to });
    return { reading: piece, verdict: judge.judge(piece) };
  };
  const splits = cutsOf(reading, verdict).flatMap((cut) => {
    const isCoordinated = markAt(reading, cut, "listJoiner") !== undefined;
    const isMarkedCut = reading.words[cut]?.afterBreak || markAt(reading, cut, "joiner") !== undefined;
    const first = side(0, cut);
    if (!stands(first, isCoordinated) || (!isMarkedCut && !first.verdict.byKeyword)) return [];
    const rest = splitOnce(side(cut, reading.words.length), judge, room - 1);
    const parts = [first, ...rest];
    const isDistinct = unique(parts.map(({ verdict }) => answerKey(verdict.intent))).length === parts.length;
    const restStands = rest.every((each) => stands(each, isCoordinated) && (isMarkedCut || each.verdict.byKeyword));
    return isDistinct && restStands
      ? { parts, bonus: Number(reading.words[cut]?.afterBreak) + Number(isMarkedCut) }
      : [];
  });
  const [best] = highest(
    splits,
    ({ parts, bonus }) => parts.length * 10 + bonus * 0.2 + Math.min(...parts.map(({ verdict }) => verdict.chance)),
  );
  return best?.parts ?? [part];
}

/** Leaves out a clause that only says what is not wanted: "không cần gọi nhân viên đâu, …". */
function withoutNegated(part: Part, judge: Judge): Part {
  const { reading, verdict } = part;
  const negated = verdict.hits.find((hit) => hit.negated);
  const from =
    negated &&
    cutsOf(reading, verdict).find(
      (cut) => cut >= negated.to && (reading.words[cut]?.afterBreak || markBefore(reading, cut, ["negationEnd"])),
    );
  if (!from) return part;
  const rest = partOf(reading, { from, to: reading.words.length });
  const judged = judge.judge(rest);
  const asks = judged.byKeyword || hasMark(rest, "question", "asking");
  return judged.intent.agent && judged.confidence >= STANDS.withKeyword && asks
    ? { reading: rest, verdict: judged }
    : part;
}

/** The requests in a message, punctuated or not. */
export function splitRequests(whole: Part, judge: Judge): Part[] {
  // An emergency or a complaint is answered as one thing, whatever else it mentions.
  return whole.verdict.intent.urgent ? [whole] : splitOnce(withoutNegated(whole, judge), judge, MOST_REQUESTS);
}
