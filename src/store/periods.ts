import { DAY_MS, HOUR_MS, startOfDay } from "../domain/time.js";
import type { Grain, PeriodTally, TimedTally } from "./statistics.js";

/** An hour, or a day in Vietnam. */
export interface Period {
  /** Its name in the store. */
  name: string;
  start: number;
  expiresAt: number;
}

const LENGTH_MS = { hour: HOUR_MS, day: DAY_MS };
const KEPT_MS = { hour: 3 * DAY_MS, day: 400 * DAY_MS };
const GRAINS: Grain[] = ["hour", "day"];

export function periodAt(grain: Grain, at: number): Period {
  const start = grain === "hour" ? Math.floor(at / HOUR_MS) * HOUR_MS : startOfDay(at);
  return { name: `${grain}:${start}`, start, expiresAt: start + KEPT_MS[grain] };
}

/** Oldest first, ending with the one that holds `at`. */
export function latestPeriods(grain: Grain, count: number, at: number): Period[] {
  return Array.from({ length: count }, (_, index) => periodAt(grain, at - (count - 1 - index) * LENGTH_MS[grain]));
}

/** What counts add to their hours and days. */
export function entriesOf(counts: TimedTally[]): PeriodTally[] {
  const entries = new Map<string, PeriodTally>();
  for (const { at, tally } of counts) {
    const amounts = Object.entries(tally).filter(([, amount]) => amount !== 0);
    for (const { name: period, expiresAt } of amounts.length > 0 ? GRAINS.map((grain) => periodAt(grain, at)) : []) {
      const entry = entries.get(period) ?? { period, tally: {}, expiresAt };
      for (const [name, amount] of amounts) entry.tally[name] = (entry.tally[name] ?? 0) + amount;
      entries.set(period, entry);
    }
  }
  return [...entries.values()];
}
