import { digestOf } from "../dialogue/settle.js";
import { unique } from "../domain/lists.js";
import type { Memory } from "../domain/memory.js";
import { extended } from "../domain/objects.js";
import type { MissingGoods, RequestResult, TurnReview } from "../domain/review.js";
import { DAY_MS } from "../domain/time.js";
import type { TurnRecord } from "../domain/turn.js";
import {
  RATINGS,
  type Shortfall,
  shortfallOf,
  shortfallSchema,
  type Visit,
  type VisitStatus,
} from "../domain/visit.js";
import { foldAccents } from "../language/accents.js";

/** A turn, for whoever keeps notes. One that was not stored has no memory. */
export interface TurnNews {
  conversation: string;
  turn: TurnRecord;
  memory?: Memory;
}

type Requests = TurnReview["requests"];

const MOST_LACKS = 8;
const RESULT_OF_OUTCOME = {
  answered: "answered",
  asked: "waiting",
  declined: "unanswered",
  handoff: "handoff",
  canned: "outage",
} as const;

/** Whether a customer's words or photos led to the turn, and not staff, a greeting or the bot speaking unasked. */
export const isCustomers = ({ said, photos }: TurnRecord): boolean => Boolean(said || photos?.length);

export const keyOfLack = ({ goods, why }: MissingGoods): string => digestOf(`${why} ${foldAccents(goods)}`);

/** A turn that no specialist saw through, such as a canned line or a late receipt, has only its trace to go by. */
export function requestsOf(turn: TurnRecord): Requests {
  const { intents, outcome, agents, actions } = turn.trace;
  if (turn.review) return turn.review.requests;
  if (!isCustomers(turn) || (outcome === "answered" && agents.length + actions.length === 0)) return [];
  return (intents.length > 0 ? intents : [""]).map((intent) => ({ intent, result: RESULT_OF_OUTCOME[outcome] }));
}

function ratingOf({ trace: { intents } }: TurnRecord): Visit["rating"] {
  return intents.includes(RATINGS.bad) ? "bad" : intents.includes(RATINGS.good) ? "good" : undefined;
}

const isPleased = (turn: TurnRecord): boolean => turn.trace.intents.includes("thanks") || ratingOf(turn) === "good";

/**
 * Thanks clear an unsure answer, and a request among the guesses clears an unclear one. Any other request means that the
 * customer has moved on without.
 */
function settleDoubt({ doubt }: Visit, turn: TurnRecord, asked: Requests): Pick<Visit, "doubt" | "failure"> {
  if (!doubt) return {};
  const isCleared =
    doubt.kind === "unsure" ? isPleased(turn) : asked.some(({ intent }) => doubt.guesses.includes(intent));
  if (isCleared) return {};
  return asked.length > 0 ? { failure: doubt.kind } : { doubt };
}

function withShortfalls(visit: Visit, turn: TurnRecord, asked: Requests): Visit {
  const first = (result: RequestResult): Requests[number] | undefined => asked.find((each) => each.result === result);
  const earlier = settleDoubt(visit, turn, asked);
  const isRejection = turn.review?.isRejection || ratingOf(turn) === "bad";
  const failures: (Shortfall | false | undefined)[] = [
    visit.failure,
    earlier.failure,
    isRejection && "rejected",
    first("outage") && "outage",
    first("unanswered") && "unanswered",
  ];
  const unclear = first("unclear");
  const doubt: Visit["doubt"] =
    (unclear && { kind: "unclear", guesses: unclear.guesses ?? [] }) ??
    (first("unsure") && { kind: "unsure", guesses: [] });
  const staysWaiting = visit.isWaiting && (asked.length === 0 || turn.review?.isOpen);
  return extended(visit, {
    failure: shortfallSchema.options.find((each) => failures.includes(each)),
    doubt: doubt ?? earlier.doubt,
    isWaiting: first("waiting") || staysWaiting ? true : undefined,
  });
}

function standingOf(visit: Visit, turn: TurnRecord, asked: Requests): VisitStatus {
  const { standing } = visit;
  if (standing === "handoff" || turn.trace.outcome === "handoff") return "handoff";
  if (shortfallOf(visit)) return "unresolved";
  if (standing === "idle" && asked.length === 0) return standing;
  return isPleased(turn) || (standing === "confirmed" && asked.length === 0) ? "confirmed" : "answered";
}

function goneOn(visit: Visit, turn: TurnRecord): Visit {
  const { review, trace } = turn;
  // A remark that was not made out is small talk after a request, and may have been the request if it comes first.
  const asked = requestsOf(turn).flatMap((request): Requests => {
    if (request.result === "remark") return visit.standing === "idle" ? [{ ...request, result: "unclear" }] : [];
    return request.result === "off-topic" ? [] : [request];
  });
  const judged = withShortfalls(visit, turn, asked);
  const lacks = unique([...(visit.lacks ?? []), ...(review?.lacks ?? []).map(keyOfLack)]).slice(0, MOST_LACKS);
  return extended(judged, {
    standing: standingOf(judged, turn, asked),
    rating: ratingOf(turn) ?? visit.rating,
    hasCart: trace.actions.includes("place_order") ? undefined : (visit.hasCart ?? review?.isOfCart),
    lacks: lacks.length > 0 ? lacks : undefined,
  });
}

/** A visit that an earlier version stored says that it is unresolved, and not why. */
const explained = (visit: Visit): Visit =>
  visit.standing === "unresolved" && !shortfallOf(visit) ? { ...visit, isWaiting: true } : visit;

/** The visit once a turn is part of it. Call it before `lastTurnAt` moves. */
export function visitAfter(
  { visit, lastTurnAt = 0, last }: Pick<Memory, "visit" | "lastTurnAt"> & Partial<Pick<Memory, "last">>,
  turn: TurnRecord,
): Visit | undefined {
  const goesOn = visit && (!isCustomers(turn) || turn.at - lastTurnAt < DAY_MS);
  if (!goesOn && !isCustomers(turn)) return visit;
  const current: Visit = goesOn ? explained(visit) : { beganAt: turn.at, standing: "idle", wasAskedToRate: false };
  const wasAskedToRate = current.wasAskedToRate || Boolean(last?.offer?.intents.includes(RATINGS.good));
  return goneOn({ ...current, wasAskedToRate }, turn);
}
