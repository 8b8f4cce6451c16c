import { describe, expect, it } from "vitest";
import { DAY_MS } from "../../src/domain/time.js";
import { MOST_MISSES } from "../../src/store/teaching.js";
import { STORES } from "../support/stores.js";
import { until } from "../support/until.js";

const guess = { intent: "shop_services", byModel: false };
const miss = (id: string, at: number) => ({
  id,
  at,
  conversation: "c",
  text: "hỏi",
  terms: ["hoi"],
  why: "unsure" as const,
  guess,
});
const lesson = (id: string, at: number, by = "Lan") => ({ id, at, by, intent: "invoice", examples: [] });

describe.each(STORES)("$name", ({ isHere, start }) => {
  const test = it.skipIf(!isHere);

  test("keeps only the latest misses, newest first, and removes them", async () => {
    const { misses } = await start();
    const began = Date.now() - 10_000;
    const all = Array.from({ length: MOST_MISSES + 2 }, (_, at) => miss(`m${at}`, began + at));
    await misses.add(all);
    await misses.remove([]);
    await misses.remove(["m5", "unknown"]);
    expect(await misses.all()).toEqual(
      all
        .slice(2)
        .filter(({ id }) => id !== "m5")
        .reverse(),
    );
  });

  test("forgets misses after the retention period, and never lessons", async () => {
    const { misses, lessons } = await start(100);
    await lessons.save(lesson("a", 1));
    await misses.add([miss("old", Date.now()), miss("new", Date.now() + DAY_MS)]);
    await until(async () => expect(await misses.all()).toMatchObject([{ id: "new" }]));
    expect(await lessons.all()).toHaveLength(1);
  });

  test("keeps lessons in order, replaces and removes them", async () => {
    const { lessons } = await start();
    for (const each of [lesson("c", 3), lesson("a", 1), lesson("b", 2), lesson("a", 1, "Minh")])
      await lessons.save(each);
    await lessons.remove([]);
    await lessons.remove(["b"]);
    expect(await lessons.all()).toEqual([lesson("a", 1, "Minh"), lesson("c", 3)]);
  });

  test("adds up statistics that arrive at once, fractions and subtractions too", async () => {
    const { statistics } = await start();
    const entry = { period: "day", tally: { messages: 2, cost: 0.000012, moved: -1 }, expiresAt: Date.now() + DAY_MS };
    await Promise.all(Array.from({ length: 10 }, () => statistics.add([entry, entry])));
    expect(await statistics.read(["none", "day"])).toEqual([
      {},
      { messages: 40, cost: expect.closeTo(0.00024, 10), moved: -20 },
    ]);
  });

  test("forgets a period when it expires", async () => {
    const { statistics } = await start();
    await statistics.add([{ period: "hour", tally: { messages: 1 }, expiresAt: Date.now() + 50 }]);
    await until(async () => expect(await statistics.read(["hour"])).toEqual([{}]));
  });
});
