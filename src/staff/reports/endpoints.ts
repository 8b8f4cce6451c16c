import { z } from "zod";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { HealthReport } from "../../domain/health.js";
import { dayOf, HOUR_MS, MINUTE_MS } from "../../domain/time.js";
import { levelSchema } from "../../domain/turn.js";
import { standingSchema } from "../../domain/visit.js";
import { readPin, writePin } from "../../resilience/level-pin.js";
import type { ServiceLevel } from "../../resilience/service-level.js";
import { periodAt } from "../../store/periods.js";
import type { Store } from "../../store/ports.js";
import { type Cell, csvFile } from "../csv.js";
import { type Endpoint, get, post } from "../endpoint.js";
import type { Live } from "../live.js";
import { readReport } from "./report.js";
import type { Statistics } from "./statistics.js";
import { type Figures, RANGES, type Range, type Report } from "./wire.js";

export interface ReportParts {
  store: Store;
  dialogs: Dialogs;
  level: ServiceLevel;
}

const byRange = z.object({ range: z.enum(RANGES).default("7d") });
const pinSchema = z.strictObject({ level: levelSchema.optional(), minutes: z.int().min(1).max(43_200).optional() });

const COLUMNS: [string, (figures: Figures) => Cell][] = [
  ["conversations", ({ conversations }) => conversations],
  ["messages", ({ messages }) => messages],
  ...standingSchema.options.map((name): (typeof COLUMNS)[number] => [name, ({ standings }) => standings[name]]),
  ["rated_good", ({ ratings }) => ratings.good],
  ["rated_bad", ({ ratings }) => ratings.bad],
  ["p50_ms", ({ replyMs }) => replyMs?.p50],
  ["p95_ms", ({ replyMs }) => replyMs?.p95],
  ["p99_ms", ({ replyMs }) => replyMs?.p99],
  ["model_calls", ({ model }) => model.calls],
  ["tokens", ({ model }) => model.tokens],
  ["cost_usd", ({ model }) => Number(model.cost.toFixed(6))],
];

function rowsOf({ periods }: Report): Cell[][] {
  const hourOf = (start: number): number => (start - periodAt("day", start).start) / HOUR_MS;
  return [
    ["day", "from_hour", ...COLUMNS.map(([name]) => name)],
    ...periods.map((period) => [dayOf(period.start), hourOf(period.start), ...COLUMNS.map(([, read]) => read(period))]),
  ];
}

export function reportEndpoints(
  { store, dialogs, level }: ReportParts,
  statistics: Statistics,
  live: Live,
): Endpoint[] {
  async function report({ range }: { range: Range }): Promise<Report> {
    await statistics.flush();
    return readReport(store.statistics, dialogs.intents, range);
  }
  async function levelState(): Promise<HealthReport> {
    // Instances follow the pin once a second, and whoever has just set it should not see the old one.
    level.pinned = await readPin(store.values);
    return level.report;
  }
  return [
    get({ path: "reports", input: byRange, handle: report }),
    get({
      path: "reports/export",
      input: byRange,
      handle: async (input) => csvFile(`report-${input.range}-${dayOf(Date.now())}.csv`, rowsOf(await report(input))),
    }),
    get({ path: "level", input: z.object({}), handle: levelState }),
    post({
      path: "level/pin",
      ownersOnly: true,
      input: pinSchema,
      subject: (pin) => pin.level ?? "auto",
      async handle(pin) {
        await writePin(store.values, pin.level, pin.minutes && pin.minutes * MINUTE_MS);
        live.announce("level");
        return levelState();
      },
    }),
  ];
}
