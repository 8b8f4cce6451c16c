import { sum } from "../domain/lists.js";

export interface Percentiles {
  p50: number;
  p95: number;
  p99: number;
}

/** Each bucket's bound is this many times the last, so a percentile is at most a tenth too high. */
const GROWTH = 1.1;

export function bucketOf(ms: number): number {
  return Math.ceil(Math.log(Math.max(ms, 1)) / Math.log(GROWTH));
}

/** In milliseconds, from counts by bucket. Unlike percentiles, those can be added across hours and instances. */
export function percentilesOf(counts: Record<string, number>): Percentiles | undefined {
  const buckets = Object.entries(counts).sort(([a], [b]) => Number(a) - Number(b));
  const total = sum(Object.values(counts));
  const at = (share: number): number => {
    let seen = 0;
    const reached = buckets.find(([, count]) => {
      seen += count;
      return seen >= total * share;
    });
    return Math.floor(GROWTH ** Number(reached?.[0]));
  };
  return total > 0 ? { p50: at(0.5), p95: at(0.95), p99: at(0.99) } : undefined;
}
