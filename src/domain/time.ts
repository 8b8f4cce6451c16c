export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
const VIETNAM_OFFSET_MS = 7 * HOUR_MS;

let latest = 0;

/** Epoch milliseconds that never repeat in this process, so that "which came first" always has an answer. */
export function now(): number {
  const wall = Date.now();
  latest = Math.floor(latest) === wall ? latest + 0.001 : wall;
  return latest;
}

/** The day in Vietnam, as `YYYY-MM-DD`. */
export function dayOf(at: number): string {
  return new Date(at + VIETNAM_OFFSET_MS).toISOString().slice(0, 10);
}

/** The midnight in Vietnam before a moment. */
export const startOfDay = (at: number): number =>
  Math.floor((at + VIETNAM_OFFSET_MS) / DAY_MS) * DAY_MS - VIETNAM_OFFSET_MS;

export function daysBetween(earlier: string, later: string): number {
  return Math.round((Date.parse(later) - Date.parse(earlier)) / DAY_MS);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}
