import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { pino } from "pino";
import { type App, createApp } from "../src/app.js";
import { emptyMemory } from "../src/domain/memory.js";
import { parseSettings } from "../src/settings/settings.js";
import { startServer } from "../src/wiring/server.js";
import { signIn } from "../test/support/console.js";
import { launchRedis } from "../test/support/redis-server.js";

// npx tsx bench/console.ts [--conversations 100000] [--open 2000] [--redis]
// Fills a store with made-up conversations of three turns, and times the console's API over HTTP.

const TURNS = 3;
const AT_ONCE = 1000;
const READS = 30;

const { values } = parseArgs({
  options: {
    conversations: { type: "string", default: "100000" },
    open: { type: "string", default: "2000" },
    redis: { type: "boolean", default: false },
  },
});
const total = Number(values.conversations);
const keyAt = (at: number): string => `bench:${at}`;
const phoneAt = (at: number): string => `09${String(at).padStart(8, "0")}`;

/** Every turn is a copy of a real one. A tenth of the conversations called staff, and the latest calls are open. */
async function fill({ store, desk, switchboard }: App): Promise<void> {
  const text = "phí ship ra Hà Nội bao nhiêu";
  const { turn } = await switchboard.handle({ id: "1", conversation: "bench:sample", customer: "bench:sample", text });
  async function add(at: number): Promise<void> {
    const [conversation, phone] = [keyAt(at), phoneAt(at)];
    for (let turns = 1; turns <= TURNS; turns++) {
      const memory = { ...emptyMemory(), turns, claim: { phone } };
      const record = { ...turn, messageId: `${turns}`, at: Date.now() };
      await store.conversations.commit(conversation, memory, record, { phones: [phone] });
    }
    if (at % 10 > 0) return;
    const closedAt = (total - at) / 10 > Number(values.open) ? Date.now() : undefined;
    const call = { reason: "talk_to_human", urgent: at % 70 === 0, conversation, phone, notes: [text], photos: [] };
    await desk.save({ ...call, id: `${at}`, openedAt: Date.now(), closedAt });
  }
  for (let from = 0; from < total; from += AT_ONCE)
    await Promise.all(Array.from({ length: Math.min(AT_ONCE, total - from) }, (_, step) => add(from + step)));
}

async function time(count: number, request: () => Promise<{ status: number }>): Promise<Record<string, number>> {
  const times: number[] = [];
  while (times.length < count) {
    const start = performance.now();
    const { status } = await request();
    if (status !== 200) throw new Error(`The console answered ${status}.`);
    times.push(Math.round(performance.now() - start));
  }
  const [first = 0] = times;
  return {
    "first ms": first,
    "median ms": times.sort((a, b) => a - b)[count >> 1] ?? 0,
    "worst ms": Math.max(...times),
  };
}

const dir = mkdtempSync(join(tmpdir(), "tongdai-bench-"));
const redis = values.redis ? await launchRedis(dir) : undefined;
try {
  const settings = parseSettings({ PORT: "0", DATA_DIR: dir, REDIS_URL: redis?.url });
  const app = await createApp(settings, pino({ level: "error" }));
  await fill(app);
  const server = await startServer(app);
  const staff = await signIn({ app, url: server.url });
  const [conversation, find] = [keyAt(total >> 1), phoneAt(total >> 1)];
  const figures = {
    inbox: await time(READS, () => staff.get("inbox")),
    "all conversations": await time(READS, () => staff.get("conversations")),
    "search by phone": await time(READS, () => staff.get("conversations", { find })),
    "one conversation": await time(READS, () => staff.get("conversation", { conversation })),
    "find a customer's data": await time(3, () => staff.get("customer/find", { find })),
    "erase a customer": await time(1, () => staff.post("customer/erase", { conversations: [conversation] })),
  };
  const { waiting } = (await staff.get("inbox")).body.counts;
  console.log(`${total} conversations on ${redis ? "Redis" : "SQLite"}, ${waiting} of them waiting`);
  console.table(figures);
  await server.close();
  await app.close();
} finally {
  await redis?.kill();
  rmSync(dir, { recursive: true, force: true });
}
