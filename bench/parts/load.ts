import { MIDDLING_SHOP } from "../large-shop.js";
import { Mix } from "../mix/mix.js";
import { Crowd, CUSTOMERS_AT_ONCE, requireWholeTurns, type Throughput } from "../support/crowd.js";
import { figure, inTurn, mean, megabytes, ms, percentile, range } from "../support/figures.js";
import { type Findings, type Target, table, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { type Server, startPeer, startTongdai } from "../support/servers.js";

interface Runner {
  name: string;
  server: Server;
  crowd: Crowd;
  rounds: Throughput[];
}

interface Result {
  name: string;
  perSecond: number;
  cpuMs: number;
  p99: number;
  resident: number;
}

const ROUNDS = 4;
const P99_TARGET_MS = 25;

function runnerOf(name: string, server: Server): Runner {
  return { name, server, crowd: new Crowd(new Mix(MIDDLING_SHOP), [server]), rounds: [] };
}

async function resultOf({ name, server, crowd, rounds }: Runner, seconds: number): Promise<Result> {
  const perSecond = mean(rounds.map((round) => round.perSecond));
  const p99 = percentile(await crowd.pace(perSecond / 2, seconds), 0.99);
  const { rss } = await server.usage();
  return { name, perSecond, cpuMs: mean(rounds.map(({ cpuMs }) => cpuMs)), p99, resident: megabytes(rss) };
}

function rateTarget(ours: Result, peer: Result, share: number): Target {
  return {
    measure: "Durable turns a second",
    ours: `${figure(ours.perSecond)} (${figure(ours.perSecond / peer.perSecond)}x)`,
    against: `${peer.name}: ${figure(peer.perSecond)}`,
    target: `at least ${share}x`,
    result: verdict(ours.perSecond >= share * peer.perSecond),
  };
}

export async function measure(scope: Scope): Promise<Findings> {
  const { seconds, warmUp } = scope.options;
  const bot = await startTongdai(scope, { SHOP_DIR: scope.shop(MIDDLING_SHOP) });
  const runners = [
    runnerOf("tongdai", bot),
    runnerOf("echo bot on SQLite", await startPeer(scope, "echo-bot.mjs", { STATE_FILE: "state.db" })),
    runnerOf("echo bot in memory", await startPeer(scope, "echo-bot.mjs")),
  ];
  await inTurn(runners, ({ crowd }) => crowd.warmUp(warmUp));
  // They alternate, so that whatever else the machine does falls on all.
  for (const _ of range(ROUNDS)) {
    for (const { crowd, rounds } of runners) rounds.push(await crowd.pressFor(seconds / ROUNDS));
  }
  const results = await inTurn(runners, (runner) => resultOf(runner, seconds));
  const [ours, durable, stock] = results as [Result, Result, Result];
  await requireWholeTurns(bot);
  const method = `${CUSTOMERS_AT_ONCE} customers post Bot Framework activities, each waiting for its reply. tongdai has no model
and ${figure(MIDDLING_SHOP.variants)} variants, and flushes each turn to SQLite before it replies. The peer is botbuilder's echo bot, once with
its state flushed to SQLite by each turn and once with it in memory. After ${figure(warmUp)} turns of warm-up the three take
turns, and each is then sent half of its own rate on a fixed schedule. Memory is read after all that, with no garbage
collection forced.`;
  const rows = results.map(({ name, perSecond, cpuMs, p99, resident }) => ({
    Bot: name,
    "Turns a second": perSecond,
    "CPU a turn, ms": cpuMs,
    "p99 at half load, ms": p99,
    "Resident memory, MB": resident,
  }));
  return {
    details: [method, table(rows)],
    targets: [
      rateTarget(ours, durable, 1),
      rateTarget(ours, stock, 0.4),
      {
        measure: "p99 reply time at half that load",
        ours: ms(ours.p99),
        against: `${durable.name}: ${ms(durable.p99)}`,
        target: `under ${ms(P99_TARGET_MS)}`,
        result: verdict(ours.p99 < P99_TARGET_MS),
      },
      {
        measure: "Memory after that traffic",
        ours: `${figure(ours.resident)} MB`,
        against: `${durable.name}: ${figure(durable.resident)} MB`,
        target: "none",
        result: "reported",
      },
    ],
  };
}
