import { setTimeout as sleep } from "node:timers/promises";
import { call } from "../support/client.js";
import { figure, inTurn, median, megabytes, ms, range } from "../support/figures.js";
import { type Findings, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { startTongdai } from "../support/servers.js";

const STARTS = 5;
const REST_MS = 1000;
const TARGET = { readyMs: 1500, megabytes: 150 };

async function startOnce(scope: Scope): Promise<{ readyMs: number; cpuMs: number; resident: number }> {
  const start = performance.now();
  const bot = await startTongdai(scope);
  await call("GET", `${bot.url}/readyz`);
  const readyMs = performance.now() - start;
  await sleep(REST_MS);
  const { rss, cpuMs } = await bot.usage();
  await bot.stop();
  return { readyMs, cpuMs, resident: megabytes(rss) };
}

export async function measure(scope: Scope): Promise<Findings> {
  const starts = await inTurn(range(STARTS), () => startOnce(scope));
  const typical = (key: keyof (typeof starts)[number]): number => median(starts.map((each) => each[key]));
  const [readyMs, resident] = [typical("readyMs"), typical("resident")];
  return {
    details: [
      `\`tongdai serve\` on the demo shop answers \`/readyz\` ${ms(readyMs)} after it is spawned. A second later it has used
${ms(typical("cpuMs"))} of CPU and holds ${figure(resident)} MB, before any traffic. These are medians of ${STARTS} starts, each with a new store.`,
    ],
    targets: [
      {
        measure: "Start to ready, demo shop",
        ours: ms(readyMs),
        target: `under ${ms(TARGET.readyMs)}`,
        result: verdict(readyMs < TARGET.readyMs),
      },
      {
        measure: "Memory before any traffic, demo shop",
        ours: `${figure(resident)} MB`,
        target: `under ${TARGET.megabytes} MB`,
        result: verdict(resident < TARGET.megabytes),
      },
    ],
  };
}
