import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { plainTurn } from "../../src/conversation/turn/turn-result.js";
import { emptyMemory } from "../../src/domain/memory.js";
import { DAY_MS, now } from "../../src/domain/time.js";
import { openRedisStore } from "../../src/store/redis/store.js";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";
import { until } from "../support/until.js";

const { said, reply, trace: plain } = plainTurn("chào shop", "Dạ em đây ạ", { outcome: "answered" });
const trace = { ...plain, turnId: "t", level: "full" as const, ms: 1 };
const commit = ({ conversations }, key: string, turns: number, posting = {}) =>
  conversations.commit(
    key,
    { ...emptyMemory(), turns },
    { messageId: `m${turns}`, at: now(), said, reply, trace },
    posting,
  );
const ticket = (id: string, conversation: string, rest = {}) => ({
  id,
  conversation,
  reason: "complaint",
  urgent: false,
  notes: [],
  photos: [],
  openedAt: 1,
  ...rest,
});
const incoming = (id: string) => ({ id, conversation: "", customer: "", text: "ơi", receivedAt: 1, address: {} });
const ids = async (items: Promise<{ id: string }[]>) => (await items).map(({ id }) => id).sort();

describe.each([
  { name: "SQLite", isHere: true, open: async (options) => openSqliteStore(scratchDir(), options) },
  { name: "Redis", isHere: hasRedis, open: async (options) => openRedisStore((await startRedis()).url, options) },
])("the directory on $name", ({ isHere, open }) => {
  const test = it.skipIf(!isHere);
  async function start(retentionMs = DAY_MS) {
    const store = await open({ retentionMs, log: pino({ level: "silent" }) });
    onTestFinished(() => store.close());
    return store;
  }

  test("lists conversations latest first, and by any number that they ever had", async () => {
    const store = await start();
    await commit(store, "a", 1, { phones: ["01"] });
    await commit(store, "b", 1, { phones: ["01", "02"] });
    await commit(store, "c", 1);
    await commit(store, "a", 2, { phones: ["03"] });
    await commit(store, "c", 1, { phones: ["02"] });

    expect(await store.directory.recent(2)).toEqual(["a", "c"]);
    expect((await store.directory.withPhone("01", 9)).sort()).toEqual(["a", "b"]);
    expect(await store.directory.withPhone("02", 9)).toEqual(["b"]);
  });

  test("forgets a conversation and its numbers with the retention period", async () => {
    const store = await start(200);
    await commit(store, "a", 1, { phones: ["01"] });
    await until(async () =>
      expect([...(await store.directory.recent(9)), ...(await store.directory.withPhone("01", 9))]).toEqual([]),
    );
  });

  test("finds tickets, open or closed, and values by how their keys begin", async () => {
    const { tickets, values, directory } = await start();
    await tickets.save(ticket("1", "a", { closedAt: Date.now() }), []);
    await tickets.save(ticket("2", "b", { phone: "01" }), []);
    await tickets.save(ticket("3", "c"), []);
    for (const key of ["p/*/1", "p/a/1", "p/ab/1"]) await values.set(key, "");

    expect(await ids(directory.tickets({ conversations: ["a"] }))).toEqual(["1"]);
    expect(await ids(directory.tickets({ conversations: ["a"], phone: "01" }))).toEqual(["1", "2"]);
    expect((await directory.valueKeys(["p/*/", "p/a/"])).sort()).toEqual(["p/*/1", "p/a/1"]);
  });

  test("erases all of a conversation, and nothing of one whose key begins alike", async () => {
    const store = await start();
    for (const key of ["a", "a:1"]) {
      const outgoing = { id: "o", at: 1, address: {}, reply, trace };
      await commit(store, key, 1, { phones: ["01"], answers: ["m1", "merged"], address: {}, outgoing });
      await store.conversations.receive(key, incoming("waits"), 9);
      await store.feeds.append(key, "1", "ơi");
      await store.tickets.save(ticket(key, key), ["subject"]);
    }
    const sizes = async (key: string) => [
      (await store.conversations.transcript(key, 9)).length,
      (await store.inbox.peek(key, 9)).length,
      (await store.outbox.peek(key, 9)).length,
      (await store.feeds.after(key, 0, 9)).length,
      (await store.directory.tickets({ conversations: [key] })).length,
    ];

    await store.directory.erase(["a", "never was"]);

    expect(await sizes("a")).toEqual([0, 0, 0, 0, 0]);
    expect(await sizes("a:1")).toEqual([1, 1, 1, 1, 1]);
    expect(await store.directory.withPhone("01", 9)).toEqual(["a:1"]);
    expect(await ids(store.tickets.openAbout(["subject"]))).toEqual(["a:1"]);
    expect(await store.conversations.receive("a", incoming("merged"), 9)).toBe("stored");
    expect(await commit(store, "a", 1)).toBe(true);
  });
});
