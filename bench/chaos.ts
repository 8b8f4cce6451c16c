// Customers talk to two instances while the model hangs, the shop errors, the connector throttles, one instance is
// killed, and Redis restarts and then fills up. With --full-disk they talk to one instance on the embedded store, whose
// disk fills up instead. All of it is on loopback, and the customers are made up.
// Usage: npx tsx bench/chaos.ts [--conversations 1000] [--full-disk]
import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Redis } from "ioredis";
import { fillDiskOf } from "../test/support/full-disk.js";
import { launchRedis } from "../test/support/redis-server.js";
import { World } from "./chaos-world.js";

const { values } = parseArgs({
  options: { conversations: { type: "string", default: "1000" }, "full-disk": { type: "boolean" } },
});
const CONVERSATIONS = Number(values.conversations);
if (!(Number.isInteger(CONVERSATIONS) && CONVERSATIONS > 0 && CONVERSATIONS <= 10_000))
  throw new Error("--conversations must be a whole number from 1 to 10000.");
const PATIENCE_MS = 45_000;
const LONGEST_PAUSE_MS = 6000;
const RECOVERY_MS = 30_000;
const VAGUE = "tuần sau thì thế nào";

const dir = mkdtempSync(join(tmpdir(), "tongdai-chaos-"));
const redis = values["full-disk"] ? undefined : await launchRedis(dir);
const world = new World();
const worldUrl = await world.listen();
const children: ChildProcess[] = [];
const waits: number[] = [];
let urls: string[] = [];
let levelWhileFull = "";

function startInstance(): Promise<string> {
  const env = {
    PORT: "0",
    DATA_DIR: dir,
    LOG_LEVEL: "silent",
    REDIS_URL: redis?.url,
    SHOP_URL: `${worldUrl}/shop`,
    OPENAI_BASE_URL: `${worldUrl}/model`,
    OPENAI_MODEL: "stand-in",
  };
  const child = fork(new URL("chaos-instance.ts", import.meta.url), { env });
  children.push(child);
  return new Promise((resolve, reject) => {
    child.once("message", resolve).once("exit", () => reject(new Error("An instance did not start.")));
  });
}

/** As a channel does, it delivers the same activity again until some instance acknowledges it. */
async function post(activity: object, signal: AbortSignal): Promise<void> {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(activity),
    signal,
  };
  for (;;) {
    const url = urls[Math.floor(Math.random() * urls.length)];
    if ((await fetch(`${url}/api/messages`, request).catch(() => undefined))?.ok) return;
    await sleep(100, undefined, { signal });
  }
}

async function say(customer: string, text: string): Promise<void> {
  const [id, began, signal] = [randomUUID(), performance.now(), AbortSignal.timeout(PATIENCE_MS)];
  const people = { conversation: { id: customer }, from: { id: customer }, recipient: { id: "bot" } };
  const activity = { type: "message", id, channelId: "msteams", serviceUrl: worldUrl, text, ...people };
  world.replies.set(id, []);
  await Promise.allSettled([once(world.arrivals, id, { signal }), post(activity, signal)]);
  waits.push(performance.now() - began);
}

async function converse(index: number): Promise<void> {
  for (const text of [VAGUE, `hủy đơn NM${20_000 + index}, sđt 0866555973`, "đồng ý", "đồng ý", "phí ship về Huế"]) {
    await sleep(Math.random() * LONGEST_PAUSE_MS);
    await say(`customer-${index}`, text);
  }
}

const levelNow = async (): Promise<string> => (await (await fetch(`${urls[0]}/readyz`)).json()).level;

async function stayFull(free: () => unknown): Promise<void> {
  await sleep(4000);
  levelWhileFull = await levelNow();
  await free();
}

async function batterRedis({ url, kill, start }: NonNullable<typeof redis>): Promise<void> {
  children[0]?.kill("SIGKILL");
  urls = urls.slice(1);
  await sleep(4000);
  await kill();
  await sleep(2000);
  await start();
  await sleep(3000);
  const client = new Redis(url);
  await client.config("SET", "maxmemory", 1);
  await stayFull(() => client.config("SET", "maxmemory", 0));
  client.disconnect();
}

async function storm(): Promise<void> {
  Object.assign(world.faults, { modelHangs: true, connectorThrottles: true });
  await sleep(5000);
  world.faults.shopErrors = true;
  await sleep(2000);
  world.faults.shopErrors = false;
  await sleep(2000);
  await (redis ? batterRedis(redis) : stayFull(fillDiskOf(Number(children[0]?.pid))));
  await sleep(2000);
  Object.assign(world.faults, { modelHangs: false, connectorThrottles: false });
}

async function msUntilFull(): Promise<number> {
  const began = performance.now();
  while (performance.now() - began < 2 * RECOVERY_MS) {
    if ((await levelNow()) === "full") return performance.now() - began;
    await sleep(250);
  }
  return Infinity;
}

function report(recoveryMs: number): boolean {
  const replies = [...world.replies.values()];
  const count = (test: (texts: string[]) => boolean): number => replies.filter(test).length;
  const harms = {
    unanswered: count((texts) => texts.length === 0),
    "answered twice": count((texts) => new Set(texts).size < texts.length),
    "actions repeated": world.actions.length - new Set(world.actions).size,
  };
  waits.sort((a, b) => a - b);
  console.table({
    conversations: CONVERSATIONS,
    messages: replies.length,
    "actions carried out": new Set(world.actions).size,
    ...harms,
    "emergency line, then the answer": count((texts) => new Set(texts).size > 1),
    "median reply, ms": Math.round(waits[Math.floor(waits.length / 2)] ?? 0),
    "slowest reply, ms": Math.round(waits.at(-1) ?? 0),
    "level while the store was full": levelWhileFull,
    "back to full, ms": Math.round(recoveryMs),
    "model calls hung": world.met.hangs,
    "shop errors": world.met.errors,
    "sends throttled": world.met.throttles,
  });
  return Object.values(harms).every((harm) => harm === 0) && levelWhileFull === "emergency" && recoveryMs < RECOVERY_MS;
}

try {
  urls = [await startInstance()];
  if (redis) urls.push(await startInstance());
  const customers = Array.from({ length: CONVERSATIONS }, (_, index) => converse(index));
  const [recoveryMs] = await Promise.all([storm().then(msUntilFull), ...customers]);
  // A repeat would come from a sweep, after the customers have finished.
  await sleep(6000);
  process.exitCode = report(recoveryMs) ? 0 : 1;
} finally {
  for (const child of children) child.kill("SIGKILL");
  await redis?.kill();
  world.close();
  rmSync(dir, { recursive: true, force: true });
}
