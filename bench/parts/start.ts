import { setTimeout as sleep } from "node:timers/promises";
import { call } from "../support/client.js";
import { figure, inTurn, megabytes, ms, percentile, range } from "../support/figures.js";
import { type Findings, table, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { startTongdai } from "../support/servers.js";

const STARTS = 5;
const REST_MS = 1000;
const TARGET = { readyMs: 1500, megabytes: 150 };

async function startOnce(scope: Scope) {
  const start = performance.now();
  const bot = await startTongdai(scope);
  await call("GET", `${bot.url}/readyz`);
  const readyMs = performance.now() - start;
  await sleep(REST_MS);
  const { rss, cpuMs } = await bot.usage();
  await bot.stop();
  return { "Ready, ms": readyMs, "CPU, ms": cpuMs, "Resident, MB": megabytes(rss) };
}

export async function measure(scope: Scope): Promise<Findings> {
  const starts = await inTurn(range(STARTS), () => startOnce(scope));
  const median = (column: keyof (typeof starts)[number]): number =>
    percentile(
      starts.map((each) => each[column]),
      0.5,
    );
  const [readyMs, resident] = [median("Ready, ms"), median("Resident, MB")];
  return {
    details: [table(starts)],
    targets: [
      {
        measure: "Start to ready, demo shop",
        ours: ms(readyMs),
        target: `under ${ms(TARGET.readyMs)}`,
        result: verdict(readyMs < TARGET.readyMs),
      },
      {
        measure: "Memory at rest, demo shop",
        ours: `${figure(resident)} MB`,
        target: `under ${TARGET.megabytes} MB`,
        result: verdict(resident < TARGET.megabytes),
      },
    ],
  };
}
