import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { pino } from "pino";
import { createApp } from "../src/app.js";
import { parseSettings } from "../src/settings/settings.js";
import { RANGES } from "../src/staff/reports/wire.js";
import { startServer } from "../src/wiring/server.js";
import { signIn } from "../test/support/console.js";
import { storeHistory } from "./reports-history.js";

// npx tsx bench/reports.ts [--conversations 100000] [--redis redis://127.0.0.1:6379]
// Stores made-up conversations over 90 days, and times the console's calls over HTTP. Name only a Redis that is empty.

const TRIES = 9;
const TARGET_MS = 300;

const { values } = parseArgs({
  options: { conversations: { type: "string", default: "100000" }, redis: { type: "string" } },
});
const DATA_DIR = mkdtempSync(join(tmpdir(), "tongdai-bench-"));
const settings = parseSettings({ PORT: "0", DATA_DIR, REDIS_URL: values.redis, RETENTION_DAYS: "120" });
const app = await createApp(settings, pino({ level: "silent" }));
await storeHistory(app, Number(values.conversations));
const server = await startServer(app);
const staff = await signIn({ app, url: server.url });

async function timed(path: string, query: Record<string, string> = {}): Promise<Record<string, unknown>> {
  const times: number[] = [];
  let shows = "";
  for (let count = 0; count < TRIES; count++) {
    const began = performance.now();
    const { status, body } = await staff.get(path, query);
    times.push(Math.round(performance.now() - began));
    if (status !== 200) throw new Error(`${path} answered ${status}.`);
    shows = body.total
      ? `${body.total.conversations} conversations`
      : body.rows
        ? `${body.rows.length} rows`
        : `${body.groupCount} groups`;
  }
  const [first] = times;
  times.sort((a, b) => a - b);
  if (Math.max(...times) >= TARGET_MS) process.exitCode = 1;
  return {
    page: `${path} ${Object.values(query).join(" ")}`,
    shows,
    "first ms": first,
    "median ms": times[TRIES >> 1],
    "worst ms": times.at(-1),
  };
}

const rows = [];
for (const range of RANGES) rows.push(await timed("reports", { range }));
for (const figure of ["resolved", "rated:bad"])
  rows.push(await timed("reports/conversations", { range: "90d", figure }));
rows.push(await timed("teaching"));
console.table(rows);
await server.close();
await app.close();
rmSync(DATA_DIR, { recursive: true });
