import { Redis } from "ioredis";
import { launchRedis } from "../../test/support/redis-server.js";
import { MIDDLING_SHOP } from "../large-shop.js";
import { Mix } from "../mix/mix.js";
import { Crowd, requireWholeTurns } from "../support/crowd.js";
import { figure, inTurn, range } from "../support/figures.js";
import { type Findings, table } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { hasRedis, startTongdai } from "../support/servers.js";

const METHOD = `The load of "Turns a second" goes to each instance in turn, and Redis flushes its append-only file on every
write. The ceiling is the rate at which Redis would fill one core. All share one machine, so a second instance helps only
where a core is free.`;

async function usageOf(client: Redis): Promise<{ commands: number; cpuMs: number }> {
  const info = await client.info();
  const field = (name: string): number => Number(new RegExp(`^${name}:(.+)`, "m").exec(info)?.[1]);
  return {
    commands: field("total_commands_processed"),
    cpuMs: 1000 * (field("used_cpu_sys") + field("used_cpu_user")),
  };
}

async function loadOn(scope: Scope, instances: number) {
  const { seconds, warmUp } = scope.options;
  const redis = await launchRedis(scope.folder());
  scope.defer(() => redis.kill());
  const client = new Redis(redis.url);
  scope.defer(() => client.disconnect());
  const variables = { SHOP_DIR: scope.shop(MIDDLING_SHOP), REDIS_URL: redis.url };
  const bots = await inTurn(range(instances), () => startTongdai(scope, variables));
  const crowd = new Crowd(new Mix(MIDDLING_SHOP), bots);
  await crowd.warmUp(warmUp);
  const before = await usageOf(client);
  const { turns, perSecond, cpuMs } = await crowd.pressFor(seconds);
  const after = await usageOf(client);
  await inTurn(bots, requireWholeTurns);
  await scope.close();
  const redisMs = (after.cpuMs - before.cpuMs) / turns;
  return { instances, perSecond, cpuMs, redisMs, commands: (after.commands - before.commands) / turns };
}

export async function measure(scope: Scope): Promise<Findings> {
  const row = { measure: "Turns a second on two instances with Redis", target: "none" };
  if (!hasRedis()) return { details: [], targets: [{ ...row, ours: "needs `redis-server`", result: "skipped" }] };
  const one = await loadOn(scope, 1);
  const two = await loadOn(scope, 2);
  const rows = [one, two].map(({ instances, perSecond, cpuMs, redisMs, commands }) => ({
    Instances: instances,
    "Turns a second": perSecond,
    "Bot CPU a turn, ms": cpuMs,
    "Redis commands a turn": commands,
    "Redis CPU a turn, ms": redisMs,
    "Ceiling, turns a second": 1000 / redisMs,
  }));
  const ours = `${figure(two.perSecond)}; ${figure(two.commands)} commands a turn; ceiling ${figure(1000 / two.redisMs)}`;
  const against = `one instance: ${figure(one.perSecond)}`;
  return { details: [METHOD, table(rows)], targets: [{ ...row, ours, against, result: "reported" }] };
}
