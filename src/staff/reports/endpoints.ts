import { setTimeout as delay } from "node:timers/promises";
import { z } from "zod";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { HealthReport } from "../../domain/health.js";
import { languageSchema } from "../../domain/message.js";
import { dayOf, MINUTE_MS } from "../../domain/time.js";
import { levelSchema } from "../../domain/turn.js";
import { readPin, writePin } from "../../resilience/level-pin.js";
import type { ServiceLevel } from "../../resilience/service-level.js";
import { csvFile } from "../csv.js";
import { type Endpoint, get, post } from "../endpoint.js";
import type { LiveUpdates } from "../live-updates.js";
import { visitsBehind } from "./counted-conversations.js";
import { readReport } from "./report.js";
import { ordersBehind, readSales, type SalesParts } from "./sales.js";
import { rowsOf } from "./spreadsheet.js";
import type { Statistics } from "./statistics.js";
import { RANGES, type Report, type ReportRange } from "./wire.js";

export interface ReportParts extends SalesParts {
  dialogs: Dialogs;
  level: ServiceLevel;
}

const FLUSH_WAIT_MS = 1000;

const byRange = z.object({ range: z.enum(RANGES).default("7d") });
const pinSchema = z.strictObject({ level: levelSchema.optional(), minutes: z.int().min(1).max(43_200).optional() });

export function reportEndpoints(parts: ReportParts, statistics: Statistics, live: LiveUpdates): Endpoint[] {
  const { store, dialogs, level } = parts;
  async function report({ range }: { range: ReportRange }): Promise<Report> {
    // What cannot be stored now is kept for later, and is no reason to show nothing.
    await Promise.race([statistics.flush().catch(() => undefined), delay(FLUSH_WAIT_MS, undefined, { ref: false })]);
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
      input: byRange.extend({ language: languageSchema.optional() }),
      async handle({ range, language }) {
        const rows = rowsOf(await report({ range }), await readSales(parts, range), language);
        return csvFile(`report-${range}-${dayOf(Date.now())}.csv`, rows);
      },
    }),
    get({ path: "reports/sales", input: byRange, handle: ({ range }) => readSales(parts, range) }),
    get({
      path: "reports/conversations",
      input: byRange.extend({
        figure: z.string().min(1).max(500),
        from: z.coerce.number().int().min(0).max(1e6).default(0),
      }),
      handle: ({ range, figure, from }) =>
        ordersBehind(parts, figure, range, from) ?? visitsBehind(store, figure, range, from),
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
