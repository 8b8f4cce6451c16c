import type { Memory } from "../domain/memory.js";
import { DAY_MS } from "../domain/time.js";
import type { Trace, TurnRecord } from "../domain/turn.js";
import { RATINGS, type Standing, type Visit } from "../domain/visit.js";

/** A turn, for whoever keeps count. One that was not stored has no memory. */
export interface TurnNews {
  conversation: string;
  turn: TurnRecord;
  memory?: Memory;
  /** The visit as it stood before the turn. */
  earlier?: Visit;
}

/** Whether a customer's words or photos led to the turn, and not staff, a greeting or the bot speaking unasked. */
export const isCustomers = ({ said, photos }: TurnRecord): boolean => Boolean(said || photos?.length);

function standingAfter(standing: Standing, { outcome, agents, intents }: Trace): Standing {
  if (standing === "handoff" || outcome === "handoff") return "handoff";
  if (outcome !== "answered" || intents.includes(RATINGS.bad)) return "unresolved";
  if (agents.length > 0) return "answered";
  const isPleased = intents.includes("thanks") || intents.includes(RATINGS.good);
  return isPleased && standing === "answered" ? "confirmed" : standing;
}

/** The visit once a turn is part of it. Call it before `lastTurnAt` moves. */
export function visitAfter({ visit, lastTurnAt = 0, last: { offer } }: Memory, turn: TurnRecord): Visit | undefined {
  const goesOn = visit && (!isCustomers(turn) || turn.at - lastTurnAt < DAY_MS);
  if (!goesOn && !isCustomers(turn)) return visit;
  const current: Visit = goesOn ? visit : { beganAt: turn.at, standing: "idle", wasAskedToRate: false };
  return {
    beganAt: current.beganAt,
    standing: standingAfter(current.standing, turn.trace),
    wasAskedToRate: current.wasAskedToRate || Boolean(offer?.intents.includes(RATINGS.good)),
  };
}
