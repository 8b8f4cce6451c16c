import type { Intents } from "../../dialogs/intents.js";
import { sum } from "../../domain/lists.js";
import { levelSchema } from "../../domain/turn.js";
import { RATINGS, shortfallSchema, visitStatusSchema } from "../../domain/visit.js";
import { latestPeriods, type Period } from "../../store/periods.js";
import { addTo, type Grain, type StatisticsStore, type Tally } from "../../store/statistics.js";
import { percentilesOf } from "../../telemetry/reply-times.js";
import type { Figures, Report, ReportRange, Topic } from "./wire.js";

const PERIODS: Record<ReportRange, [Grain, number]> = {
  "24h": ["hour", 24],
  "7d": ["day", 7],
  "30d": ["day", 30],
  "90d": ["day", 90],
};

const WITHOUT_SPECIALIST = ["out_of_scope", "unclear"];

export const periodsOf = (range: ReportRange, at = Date.now()): Period[] => latestPeriods(...PERIODS[range], at);

/** The totals above zero whose names begin with `kind:`, by the rest of their names. */
export function ofKind(tally: Tally, kind: string): Tally {
  const named = Object.entries(tally).filter(([name, total]) => total > 0 && name.startsWith(`${kind}:`));
  return Object.fromEntries(named.map(([name, total]) => [name.slice(kind.length + 1), total]));
}

function figuresOf(tally: Tally): Figures {
  const total = (name: string): number => tally[name] ?? 0;
  // A visit that began under an earlier version may take back what that never counted.
  const each = <Name extends string>(kind: string, names: Name[]): Record<Name, number> =>
    Object.fromEntries(names.map((name) => [name, Math.max(total(`${kind}:${name}`), 0)])) as Record<Name, number>;
  // Earlier versions counted a rating among the topics.
  const rated = (rating: "good" | "bad"): number => total(`rated:${rating}`) + total(`asked:${RATINGS[rating]}`);
  const standings = each("visits", visitStatusSchema.options);
  return {
    conversations: sum(Object.values(standings)),
    messages: total("messages"),
    standings,
    shortfalls: each("why", shortfallSchema.options),
    carts: Math.max(total("carts"), 0),
    ratings: { good: rated("good"), bad: rated("bad") },
    replyMs: percentilesOf(ofKind(tally, "ms")),
    model: { calls: total("calls"), tokens: total("tokens"), cost: total("cost") },
    levels: each("level", levelSchema.options),
  };
}

/** Small talk is no topic, and nor is an intent that has since been removed. */
function topicsOf(tally: Tally, intents: Intents): Topic[] {
  return Object.entries(ofKind(tally, "asked"))
    .filter(([intent]) => intents.get(intent).agent || WITHOUT_SPECIALIST.includes(intent))
    .map(([intent, asked]) => ({
      intent,
      about: intents.get(intent).about,
      asked,
      declined: tally[`declined:${intent}`] ?? 0,
      handoff: tally[`handoff:${intent}`] ?? 0,
    }))
    .sort((a, b) => b.asked - a.asked);
}

/** Reads one tally for each hour or day, however many conversations there were. */
export async function readReport(
  store: StatisticsStore,
  intents: Intents,
  range: ReportRange,
  at = Date.now(),
): Promise<Report> {
  const periods = periodsOf(range, at);
  const tallies = await store.read(periods.map(({ name }) => name));
  const total = tallies.reduce(addTo, {});
  return {
    grain: PERIODS[range][0],
    total: figuresOf(total),
    periods: periods.map(({ start }, index) => ({ start, ...figuresOf(tallies[index] ?? {}) })),
    topics: topicsOf(total, intents),
  };
}
