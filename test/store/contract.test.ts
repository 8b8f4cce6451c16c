import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { plainTurn } from "../../src/conversation/turn/turn-result.js";
import { emptyMemory } from "../../src/domain/memory.js";
import { DAY_MS } from "../../src/domain/time.js";
import { STORES } from "../support/stores.js";
import { until } from "../support/until.js";

const memoryAt = (turns: number) => ({ ...emptyMemory(), turns });
function turnFor(messageId: string) {
  const { said, reply, trace } = plainTurn("chào shop", "Dạ em đây ạ", { outcome: "answered" });
  return { messageId, at: Date.now(), said, reply, trace: { ...trace, turnId: "t", level: "full" as const, ms: 1 } };
}
const incoming = (id: string) => ({
  id,
  conversation: "c",
  customer: "k",
  text: "ơi",
  receivedAt: 1,
  address: { to: id },
});
const outgoing = (id: string) => ({ id, at: 1, address: {}, reply: turnFor(id).reply, trace: turnFor(id).trace });
const ticket = (id: string, rest = {}) => ({
  id,
  reason: "complaint",
  urgent: false,
  conversation: "c",
  notes: ["hàng lỗi"],
  photos: [],
  openedAt: 1,
  ...rest,
});
const ids = async (items: Promise<{ id: string }[]>) => (await items).map(({ id }) => id);
const never = new AbortController().signal;

describe.each(STORES)("$name", ({ isHere, start }) => {
  const test = it.skipIf(!isHere);

  test("is up when it opens", async () => {
    const store = await start();

    await expect(store.ping()).resolves.toBeUndefined();
    expect(store.isUp).toBe(true);
  });

  test("gives back memory, the turn that answered a message, and the latest turns", async () => {
    const { conversations } = await start();
    const turns = ["a", "b", "c"].map(turnFor);
    expect(await conversations.load("c", "a")).toEqual({});

    for (const [at, turn] of turns.entries()) await conversations.commit("c", memoryAt(at + 1), turn);

    expect(await conversations.load("c", "b")).toEqual({ memory: memoryAt(3), answered: turns[1] });
    expect(await conversations.load("c", "new")).toEqual({ memory: memoryAt(3) });
    expect(await conversations.transcript("c", 2)).toEqual(turns.slice(1));
    expect(await conversations.transcript("another", 2)).toEqual([]);
  });

  test("lets one of two commits of a version win, and stores nothing of the other", async () => {
    const { conversations, outbox } = await start();
    const commit = (id: string, version: number) =>
      conversations.commit("c", memoryAt(version), turnFor(id), { outgoing: outgoing(id) });

    expect(await commit("early", 2)).toBe(false);
    expect(await Promise.all([commit("a", 1), commit("b", 1)])).toEqual([true, false]);
    expect(await commit("skips", 3)).toBe(false);
    expect(await ids(outbox.peek("c", 9))).toEqual(["a"]);
    expect((await conversations.load("c", "b")).answered).toBeUndefined();
  });

  test("receives messages in order, once each, up to a limit", async () => {
    const { conversations, inbox } = await start();
    const receipts = [];

    for (const id of ["b", "a", "b", "c"]) receipts.push(await conversations.receive("c", incoming(id), 2));

    expect(receipts).toEqual(["stored", "stored", "repeated", "full"]);
    expect(await inbox.peek("c", 9)).toEqual([incoming("b"), incoming("a")]);
    expect(await ids(inbox.peek("c", 1))).toEqual(["b"]);
  });

  test("moves a turn's messages out of the inbox and its reply into the outbox, and keeps the latest address", async () => {
    const { conversations, inbox, outbox } = await start();
    for (const id of ["a", "b", "c"]) await conversations.receive("c", incoming(id), 9);

    const posting = { answers: ["a", "b"], address: { to: "b" }, outgoing: outgoing("reply") };
    await conversations.commit("c", memoryAt(1), turnFor("a"), posting);
    await conversations.commit("c", memoryAt(2), turnFor("without an address"));

    expect(await ids(inbox.peek("c", 9))).toEqual(["c"]);
    expect(await outbox.peek("c", 9)).toEqual([outgoing("reply")]);
    expect(await conversations.receive("c", incoming("b"), 9)).toBe("repeated");
    expect((await conversations.load("c", "b")).answered?.messageId).toBe("a");
    expect(await conversations.address("c")).toEqual({ to: "b" });
    expect(await conversations.address("another")).toBeUndefined();
  });

  test("hands an overdue queue to one claimant at a time, until it is empty", async () => {
    const { conversations, inbox, outbox } = await start();
    for (const key of ["late", "later", "resting", "emptied"]) await conversations.receive(key, incoming("a"), 9);
    await inbox.remove("emptied", "a");
    const dueAt = { late: 2, later: 1, resting: Date.now() + DAY_MS, emptied: 1 };
    for (const [key, at] of Object.entries(dueAt)) await inbox.postpone(key, at);

    expect(await outbox.claimDue(9)).toEqual([]);
    expect(await inbox.claimDue(1)).toEqual(["later"]);
    expect(await inbox.claimDue(1)).toEqual(["late"]);
    await inbox.remove("late", "a");
    await until(async () => expect(await inbox.claimDue(9)).toEqual(["later"]));
  });

  test("finds open tickets by subject and by urgency, and closed ones only by id", async () => {
    const { tickets } = await start();
    await tickets.save(ticket("new", { openedAt: 3 }), ["x", "y"]);
    await tickets.save(ticket("old"), ["z"]);
    await tickets.save(ticket("old"), ["y"]);
    await tickets.save(ticket("urgent", { openedAt: Date.now(), urgent: true }), []);
    await tickets.save(ticket("closed"), ["x"]);
    await tickets.save(ticket("closed", { closedAt: Date.now() }), ["x"]);

    expect(await ids(tickets.openAbout(["x", "y"]))).toEqual(["old", "new"]);
    expect(await tickets.openAbout(["z"])).toEqual([]);
    expect(await tickets.openAbout([])).toEqual([]);
    expect(await ids(tickets.open(2))).toEqual(["urgent", "old"]);
    expect(await tickets.get("closed")).toMatchObject(ticket("closed"));
    expect(await tickets.get("none")).toBeUndefined();
  });

  test("counts at once, by fractions too, and forgets a counter whose life has passed", async () => {
    const { counters } = await start();

    await Promise.all(Array.from({ length: 20 }, () => counters.add(["a"], 1, DAY_MS)));
    expect(await counters.add(["a", "b"], 0.25, DAY_MS)).toEqual([20.25, 0.25]);
    expect(await counters.add(["a"], -1, DAY_MS)).toEqual([19.25]);
    await counters.add(["brief"], 1, 30);
    await until(async () => expect(await counters.add(["brief"], 0, DAY_MS)).toEqual([0]));
  });

  test("sets a value once, replaces it, deletes it, and lets it lapse", async () => {
    const { values } = await start();

    expect(await Promise.all([values.setIfAbsent("k", "một"), values.setIfAbsent("k", "hai")])).toEqual([true, false]);
    expect(await values.get("k")).toBe("một");
    await values.set("k", "ba", 20.5);
    await until(async () => expect(await values.get("k")).toBeUndefined());
    expect(await values.setIfAbsent("k", "bốn", DAY_MS)).toBe(true);
    await values.delete("k");
    expect(await values.get("k")).toBeUndefined();
  });

  test("numbers a feed's entries, adds none twice, and reads on from a position", async () => {
    const { feeds } = await start();
    for (const id of ["a", "b", "c"]) await feeds.append("f", id, `entry ${id}`);

    expect(await feeds.append("f", "b", "again")).toEqual({ position: 2, added: false });
    expect(await feeds.append("g", "b", "other")).toEqual({ position: 1, added: true });
    expect(await feeds.after("f", 1, 1)).toEqual([{ position: 2, entry: "entry b" }]);
    expect(await feeds.after("f", 3, 9)).toEqual([]);
    expect(await feeds.after("f", 0, 0)).toEqual([]);
  });

  test("tells a topic's listeners until they stop", async () => {
    const { events } = await start();
    const heard: string[] = [];
    const stop = await events.subscribe("a", (news) => heard.push(`first ${news}`));
    await events.subscribe("a", (news) => heard.push(`second ${news}`));

    await events.publish("b", "elsewhere");
    await events.publish("a", "một");
    await until(() => expect(heard).toHaveLength(2));
    stop();
    await events.publish("a", "hai");

    await until(() => expect(heard).toEqual(["first một", "second một", "second hai"]));
  });

  test("grants a lock in order, past a holder that fails and a waiter that gives up", async () => {
    const { locks } = await start();
    const steps: string[] = [];
    const work = (name: string) => async () => {
      steps.push(`${name} in`);
      await sleep(5);
      steps.push(`${name} out`);
      if (name === "a") throw new Error("failed");
    };
    const impatient = new AbortController();

    const holds = ["a", "b", "c"].map((name) => locks.hold("k", name === "b" ? impatient.signal : never, work(name)));
    impatient.abort();

    expect((await Promise.allSettled(holds)).map(({ status }) => status)).toEqual([
      "rejected",
      "rejected",
      "fulfilled",
    ]);
    expect(steps).toEqual(["a in", "a out", "c in", "c out"]);
  });

  test("forgets conversations, feeds and closed tickets, and keeps open tickets and lasting values", async () => {
    const { conversations, feeds, tickets, values } = await start(100);
    await tickets.save(ticket("open"), ["x"]);
    await values.set("secret", "kept");
    await conversations.commit("c", memoryAt(1), turnFor("a"), { answers: ["a", "b"], address: {} });
    await feeds.append("f", "a", "entry");
    await tickets.save(ticket("closed", { closedAt: Date.now() }), []);

    await until(async () => {
      expect(await conversations.load("c", "a")).toEqual({});
      expect(await feeds.after("f", 0, 9)).toEqual([]);
      expect(await tickets.get("closed")).toBeUndefined();
    });
    expect(await conversations.address("c")).toBeUndefined();
    expect(await conversations.receive("c", incoming("b"), 9)).toBe("stored");
    expect(await conversations.commit("c", memoryAt(1), turnFor("a"))).toBe(true);
    expect(await ids(tickets.openAbout(["x"]))).toEqual(["open"]);
    expect(await values.get("secret")).toBe("kept");
  });

  test("forgets the old turns of a conversation that goes on", async () => {
    const { conversations } = await start(1500);
    let turns = 0;

    await until(async () => {
      turns += 1;
      await conversations.commit("c", memoryAt(turns), turnFor(`m${turns}`));
      expect((await conversations.load("c", "m1")).answered).toBeUndefined();
    });

    expect((await conversations.transcript("c", 1))[0]?.messageId).toBe(`m${turns}`);
  });
});
