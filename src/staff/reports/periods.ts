import { DAY_MS, dayOf, HOUR_MS } from "../../domain/time.js";
import type { Grain } from "./wire.js";

/** An hour, or a day in Vietnam. */
export interface Period {
  /** Its name in the store. */
  name: string;
  start: number;
  expiresAt: number;
}

const LENGTH_MS = { hour: HOUR_MS, day: DAY_MS };
const KEPT_MS = { hour: 3 * DAY_MS, day: 400 * DAY_MS };

export function periodAt(grain: Grain, at: number): Period {
  const start = grain === "hour" ? Math.floor(at / HOUR_MS) * HOUR_MS : Date.parse(`${dayOf(at)}T00:00+07:00`);
  return { name: `${grain}:${start}`, start, expiresAt: start + KEPT_MS[grain] };
}

/** Oldest first, ending with the one that holds `at`. */
export function latestPeriods(grain: Grain, count: number, at: number): Period[] {
  return Array.from({ length: count }, (_, index) => periodAt(grain, at - (count - 1 - index) * LENGTH_MS[grain]));
}
