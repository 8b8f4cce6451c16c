import { MIDDLING_SHOP } from "../large-shop.js";
import { Mix } from "../mix/mix.js";
import { Crowd, requireWholeTurns, type Throughput } from "../support/crowd.js";
import { figure, inTurn, mean, ms, percentile, range } from "../support/figures.js";
import { type Findings, table, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { startPeer, startTongdai } from "../support/servers.js";

const ROUNDS = 4;
const P99_TARGET_MS = 25;

async function report(name: string, crowd: Crowd, rounds: Throughput[], seconds: number) {
  const rates = rounds.map(({ perSecond }) => perSecond);
  const perSecond = mean(rates);
  const waits = await crowd.pace(perSecond / 2, seconds);
  const p99 = percentile(waits, 0.99);
  const row = {
    Bot: name,
    "Turns a second": perSecond,
    "Slowest and fastest round": `${figure(Math.min(...rates))} to ${figure(Math.max(...rates))}`,
    "CPU a turn, ms": mean(rounds.map(({ cpuMs }) => cpuMs)),
    "p50 at half load, ms": percentile(waits, 0.5),
    "p99 at half load, ms": p99,
  };
  return { perSecond, p99, row };
}

export async function measure(scope: Scope): Promise<Findings> {
  const { seconds } = scope.options;
  const bot = await startTongdai(scope, { SHOP_DIR: scope.shop(MIDDLING_SHOP) });
  const ourCrowd = new Crowd(new Mix(MIDDLING_SHOP), [bot]);
  const echoCrowd = new Crowd(new Mix(MIDDLING_SHOP), [await startPeer(scope, "echo-bot.mjs")]);
  await ourCrowd.warmUp();
  await echoCrowd.warmUp();
  // They alternate, so that whatever else the machine does falls on both.
  const rounds = await inTurn(range(ROUNDS), async () => ({
    ours: await ourCrowd.pressFor(seconds / ROUNDS),
    echo: await echoCrowd.pressFor(seconds / ROUNDS),
  }));
  const ours = await report(
    "tongdai",
    ourCrowd,
    rounds.map((round) => round.ours),
    seconds,
  );
  const echo = await report(
    "botbuilder echo",
    echoCrowd,
    rounds.map((round) => round.echo),
    seconds,
  );
  await requireWholeTurns(bot);
  return {
    details: [table([ours.row, echo.row])],
    targets: [
      {
        measure: "Durable turns a second over HTTP",
        ours: `${figure(ours.perSecond)} (${figure(ours.perSecond / echo.perSecond)}x)`,
        against: `botbuilder echo: ${figure(echo.perSecond)}`,
        target: "at least 1x",
        result: verdict(ours.perSecond >= echo.perSecond),
      },
      {
        measure: "p99 reply time at half that load",
        ours: ms(ours.p99),
        against: `botbuilder echo: ${ms(echo.p99)}`,
        target: `under ${ms(P99_TARGET_MS)}`,
        result: verdict(ours.p99 < P99_TARGET_MS),
      },
    ],
  };
}
