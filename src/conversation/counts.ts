import { unique } from "../domain/lists.js";
import type { Memory } from "../domain/memory.js";
import { extended } from "../domain/objects.js";
import type { RequestResult } from "../domain/review.js";
import type { TurnRecord } from "../domain/turn.js";
import { shortfallOf, type Visit } from "../domain/visit.js";
import { entriesOf } from "../store/periods.js";
import type { QueueChanges } from "../store/ports.js";
import { addTo, type Tally, type TimedTally } from "../store/statistics.js";
import { bucketOf } from "../telemetry/reply-times.js";
import { isCustomers, requestsOf, visitAfter } from "./visit.js";

/** The results that count against a topic, each under its own name. */
const TOPIC_FIGURES: Partial<Record<RequestResult, string>> = {
  unanswered: "declined",
  unclear: "declined",
  "off-topic": "declined",
  handoff: "handoff",
};
/** The figures that are amounts, and have no conversations of their own behind them. */
const AMOUNT = /^(messages|calls|tokens|cost|ms:.*)$/;

const each = (names: (string | false | undefined)[], amount: number): Tally =>
  Object.fromEntries(names.filter(Boolean).map((name) => [name, amount]));

function figuresOf(visit: Visit, amount: number): Tally {
  const { standing, rating, hasCart, lacks = [] } = visit;
  const why = standing === "unresolved" && shortfallOf(visit);
  const goods = lacks.map((key) => `lacks:${key}`);
  return each(
    [`visits:${standing}`, why && `why:${why}`, rating && `rated:${rating}`, hasCart && "carts", ...goods],
    amount,
  );
}

/** What a customer's message counts for by itself, stored or not. */
export function countOfMessage(turn: TurnRecord): TimedTally {
  const { at, reply, trace } = turn;
  const topics = requestsOf(turn).flatMap(({ intent, result }) => {
    const figure = TOPIC_FIGURES[result];
    return intent && result !== "remark" ? [`asked:${intent}`, figure && `${figure}:${intent}`] : [];
  });
  // While staff hold a conversation the bot says nothing, and takes no time to say it.
  const time = reply.text && `ms:${bucketOf(trace.ms)}`;
  return {
    at,
    tally: extended(each(["messages", time, ...topics], 1), {
      calls: trace.llmCalls,
      tokens: trace.tokens,
      cost: trace.cost,
    }),
  };
}

/** A visit counts once, in the hour that it began, as it stands now. So a turn takes back what the visit counted for. */
export function countsOf(turn: TurnRecord, earlier?: Visit, visit?: Visit): TimedTally[] {
  const counted = earlier && earlier.beganAt === visit?.beganAt ? figuresOf(earlier, -1) : {};
  return [
    ...(visit ? [{ at: visit.beganAt, tally: addTo(counted, figuresOf(visit, 1)) }] : []),
    ...(isCustomers(turn) ? [countOfMessage(turn)] : []),
  ];
}

/** Makes a turn the latest of a memory, and gives what its write adds to the reports. */
export function enterTurn(turn: TurnRecord, memory: Memory): Pick<QueueChanges, "counts" | "figures"> {
  const earlier = memory.visit;
  memory.visit = visitAfter(memory, turn);
  memory.turns += 1;
  memory.lastTurnAt = Math.max(turn.at, memory.lastTurnAt ?? 0);
  const counts = countsOf(turn, earlier, memory.visit);
  const risen = counts.flatMap(({ tally }) => Object.keys(tally).filter((name) => (tally[name] ?? 0) > 0));
  return { counts: entriesOf(counts), figures: unique(risen).filter((name) => !AMOUNT.test(name)) };
}
