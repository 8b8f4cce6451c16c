import { z } from "zod";
import { sum } from "../../domain/lists.js";
import { type Level, levelSchema } from "../../domain/turn.js";
import { RATINGS, type Standing, standingSchema } from "../../domain/visit.js";
import { addTo, type StatisticsStore, type Tally } from "../../store/statistics.js";
import { type Grain, latestPeriods } from "./periods.js";
import { type Percentiles, percentilesOf } from "./reply-times.js";

export const rangeSchema = z.enum(["24h", "7d", "30d", "90d"]);
export type Range = z.infer<typeof rangeSchema>;

const RANGES: Record<Range, [Grain, number]> = {
  "24h": ["hour", 24],
  "7d": ["day", 7],
  "30d": ["day", 30],
  "90d": ["day", 90],
};

export interface Figures {
  conversations: number;
  messages: number;
  standings: Record<Standing, number>;
  ratings: { good: number; bad: number };
  replyMs?: Percentiles;
  /** `cost` is in US dollars. */
  model: { calls: number; tokens: number; cost: number };
  /** Milliseconds at each level, added over the instances. */
  levels: Record<Level, number>;
}

export interface Topic {
  intent: string;
  asked: number;
  declined: number;
  handoff: number;
}

export interface Report {
  grain: Grain;
  total: Figures;
  periods: (Figures & { start: number })[];
  /** Most asked first. */
  topics: Topic[];
}

/** The totals whose names begin with `kind:`, by the rest of their names. */
function ofKind(tally: Tally, kind: string): Tally {
  const named = Object.entries(tally).filter(([name]) => name.startsWith(`${kind}:`));
  return Object.fromEntries(named.map(([name, total]) => [name.slice(kind.length + 1), total]));
}

function figuresOf(tally: Tally): Figures {
  const total = (name: string): number => tally[name] ?? 0;
  // An instance that is killed loses its last seconds, and may leave a visit's later move with nothing to take from.
  const each = <Name extends string>(kind: string, names: Name[]): Record<Name, number> =>
    Object.fromEntries(names.map((name) => [name, Math.max(total(`${kind}:${name}`), 0)])) as Record<Name, number>;
  const standings = each("visits", standingSchema.options);
  return {
    conversations: sum(Object.values(standings)),
    messages: total("messages"),
    standings,
    ratings: { good: total(`asked:${RATINGS.good}`), bad: total(`asked:${RATINGS.bad}`) },
    replyMs: percentilesOf(ofKind(tally, "ms")),
    model: { calls: total("calls"), tokens: total("tokens"), cost: total("cost") },
    levels: each("level", levelSchema.options),
  };
}

function topicsOf(tally: Tally): Topic[] {
  return Object.entries(ofKind(tally, "asked"))
    .map(([intent, asked]) => ({
      intent,
      asked,
      declined: tally[`declined:${intent}`] ?? 0,
      handoff: tally[`handoff:${intent}`] ?? 0,
    }))
    .sort((a, b) => b.asked - a.asked);
}

/** Reads one tally for each hour or day, however many conversations there were. */
export async function readReport(store: StatisticsStore, range: Range, at = Date.now()): Promise<Report> {
  const [grain, count] = RANGES[range];
  const periods = latestPeriods(grain, count, at);
  const tallies = await store.read(periods.map(({ name }) => name));
  const total = tallies.reduce(addTo, {});
  return {
    grain,
    total: figuresOf(total),
    periods: periods.map(({ start }, index) => ({ start, ...figuresOf(tallies[index] ?? {}) })),
    topics: topicsOf(total),
  };
}
