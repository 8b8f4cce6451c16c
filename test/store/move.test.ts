import { join } from "node:path";
import { Redis } from "ioredis";
import Libsql from "libsql";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { plainTurn } from "../../src/conversation/turn/turn-result.js";
import { emptyMemory } from "../../src/domain/memory.js";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/domain/time.js";
import { parseSettings } from "../../src/settings/settings.js";
import { moveStore } from "../../src/store/move.js";
import { openStore, withStore } from "../../src/store/open.js";
import type { Store } from "../../src/store/ports.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";

const log = pino({ level: "silent" });
const NOW = Date.now();
const RETENTION_MS = 90 * DAY_MS;
const KEYS = ["web:lan:1", "zalo:Đức [2]*"];
const PHONE = "0900000001";

function turnOf(messageId: string, at: number) {
  const { said, reply, trace } = plainTurn("chào shop", "Dạ em đây ạ", { outcome: "answered" });
  return { messageId, at, said, reply, trace: { ...trace, turnId: "t", level: "full" as const, ms: 1 } };
}

/** Something of every kind that a store keeps. */
async function fill(store: Store) {
  for (const [index, conversation] of KEYS.entries()) {
    const address = { to: conversation };
    for (const id of ["merged", "z", "a"])
      await store.conversations.receive(
        conversation,
        { id, conversation, customer: "k", text: id, receivedAt: 1, address },
        9,
      );
    for (const turns of [1, 2]) {
      const turn = turnOf(`m${turns}`, NOW - index * HOUR_MS);
      const outgoing = { id: `r${3 - turns}`, at: 1, address, reply: turn.reply, trace: turn.trace };
      const posting = { address, outgoing, phones: [PHONE], answers: turns === 1 ? ["merged"] : [] };
      await store.conversations.commit(conversation, { ...emptyMemory(), turns }, turn, posting);
    }
    await store.inbox.postpone(conversation, index === 0 ? 1 : NOW + DAY_MS);
    await store.outbox.postpone(conversation, index === 1 ? 1 : NOW + DAY_MS);
  }
  const ticket = { reason: "complaint", urgent: false, conversation: KEYS[0], notes: ["hàng lỗi"], photos: [] };
  await store.tickets.save({ ...ticket, id: "open", openedAt: 1 }, ["order:1", "sku:A"]);
  await store.tickets.save({ ...ticket, id: "urgent", openedAt: 2, urgent: true }, []);
  await store.tickets.save({ ...ticket, id: "closed", openedAt: 3, closedAt: NOW - DAY_MS }, ["order:1"]);
  await Promise.all(
    Array.from({ length: 600 }, (_, at) => store.feeds.append("feed", `e\0${999 - at}`, `entry ${at}`)),
  );
  await store.counters.add(["tries"], 2.5, HOUR_MS);
  await store.values.set("staff:accounts", "[Lan]");
  await store.values.set("photo", "x".repeat(5_000_000), 2 * HOUR_MS);
  await store.lessons.save({ id: "l", at: 1, by: "Lan", intent: "hours", examples: [] });
  const guess = { intent: "hours", byModel: false };
  await store.misses.add([{ id: "m", at: NOW, conversation: KEYS[0], text: "ơ", terms: [], why: "unsure", guess }]);
  await store.statistics.add([{ period: "day", tally: { turns: 4, cost: 0.25 }, expiresAt: NOW + 3 * HOUR_MS }]);
  await store.statistics.add([{ period: "hour", tally: { turns: 1 }, expiresAt: NOW + 3 * HOUR_MS }]);
}

/** All that the ports tell. */
async function view(store: Store) {
  const { conversations, inbox, outbox, tickets, directory, values } = store;
  const conversationOf = (key: string) =>
    Promise.all([
      ...["m1", "m2", "merged", "z"].map((id) => conversations.load(key, id)),
      ...[conversations.address(key), conversations.transcript(key, 9), inbox.peek(key, 9), outbox.peek(key, 9)],
    ]);
  return {
    conversations: await Promise.all(KEYS.map(conversationOf)),
    listed: [await directory.recent(9), await directory.withPhone(PHONE, 9)],
    tickets: [await tickets.open(9), await tickets.openAbout(["sku:A"]), await tickets.get("closed")],
    feed: [await store.feeds.after("feed", 0, 999), await store.feeds.append("feed", "e\u0000990", "again")],
    values: [
      (await directory.valueKeys([""])).sort(),
      await values.get("staff:accounts"),
      (await values.get("photo"))?.length,
    ],
    counts: [await store.counters.add(["tries"], 0, 1), await store.statistics.read(["day", "hour"])],
    teaching: [await store.lessons.all(), await store.misses.all()],
  };
}

/** Each key, and the time at which it expires: -1 for never. */
async function expiries(url: string) {
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  const keys = await redis.keys("*");
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await redis.pexpiretime(key)])));
}

async function bothStores(...redisFlags: string[]) {
  const { url } = await startRedis(...redisFlags);
  const settings = parseSettings({ DATA_DIR: scratchDir(), REDIS_URL: url });
  return { url, settings, on: (name, work) => withStore(name, settings, log, work) };
}

describe.skipIf(!hasRedis)("moving a store", () => {
  it.each([
    ["embedded", "redis"],
    ["redis", "embedded"],
  ] as const)("from %s to %s changes nothing that the ports tell", async (from, to) => {
    const { settings, on } = await bothStores();
    await on(from, fill);
    const before = await on(from, view);

    await moveStore(to, settings, log);

    expect(await on(to, view)).toEqual(before);
    await on(to, async ({ inbox, outbox, conversations, directory }) => {
      expect([await inbox.claimDue(9), await outbox.claimDue(9)]).toEqual([[KEYS[0]], [KEYS[1]]]);
      expect(await conversations.commit(KEYS[0], { ...emptyMemory(), turns: 3 }, turnOf("m3", NOW))).toBe(true);
      await directory.erase([KEYS[0]]);
      expect(await directory.withPhone(PHONE, 9)).toEqual([KEYS[1]]);
    });
  });

  it("is tried here on every table", async () => {
    const { settings, on } = await bothStores();
    await on("redis", fill);

    await moveStore("embedded", settings, log);

    const file = new Libsql(join(settings.DATA_DIR, "tongdai.db"));
    // The words for search are not moved, since they are made again from the conversations. Counts that are
    // moved pass through `additions`, and are summed into `statistics` at once.
    const tables = file
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('search', 'additions')")
      .pluck()
      .all();
    expect(tables.filter((name) => !file.prepare(`SELECT 1 FROM "${name}"`).get())).toEqual([]);
  });

  it("there and back gives every key again, with the life that it had left", async () => {
    const { url, settings, on } = await bothStores();
    await on("redis", fill);
    const redis = new Redis(url);
    onTestFinished(() => redis.disconnect());
    // As if the second conversation and the feed had really been written an hour ago.
    for (const key of await redis.keys("*"))
      if (/^tongdai:(feed|(conversation|turn|answered):.*zalo)/.test(key))
        await redis.pexpireat(key, NOW - HOUR_MS + RETENTION_MS);
    const before = await expiries(url);

    await moveStore("embedded", settings, log);
    await redis.set("tongdai:value:stale", "1");
    await moveStore("redis", settings, log);

    const after = await expiries(url);
    expect(Object.keys(after).sort()).toEqual(Object.keys(before).sort());
    expect(Object.keys(before).filter((key) => Math.abs(after[key] - before[key]) > 10 * MINUTE_MS)).toEqual([]);
  });

  it("leaves the old store unusable, so that nobody works from stale data", async () => {
    const { settings, on } = await bothStores();
    await on("embedded", fill);

    await moveStore("redis", settings, log);

    await expect(openStore({ ...settings, REDIS_URL: undefined }, log)).rejects.toThrow("moved out of this store");
    await expect(moveStore("redis", settings, log)).rejects.toThrow("nothing to move");
  });

  it("is refused while an instance runs, and where it would write over data", async () => {
    const { settings, on } = await bothStores();
    await on("embedded", fill);

    await on("redis", async ({ values }) => {
      await expect(moveStore("redis", settings, log)).rejects.toThrow("stop every instance");
      await values.set("staff:accounts", "[Mai]");
    });

    await expect(moveStore("redis", settings, log)).rejects.toThrow("Both stores hold data");
    expect(await on("redis", ({ values }) => values.get("staff:accounts"))).toBe("[Mai]");
  });

  it("that fails half way leaves the old store in use, and can be run again", async () => {
    const { url, settings, on } = await bothStores("--maxmemory", "4mb");
    await on("embedded", fill);
    const before = await on("embedded", view);

    await expect(moveStore("redis", settings, log)).rejects.toThrow("The data is where it was");
    await expect(openStore(settings, log)).rejects.toThrow("did not finish");
    await (await openStore({ ...settings, REDIS_URL: undefined }, log)).close();

    const redis = new Redis(url);
    await redis.config("SET", "maxmemory", "0").finally(() => redis.disconnect());
    await moveStore("redis", settings, log);
    expect(await on("redis", view)).toEqual(before);
  });
});
