import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { plainTurn } from "../../src/conversation/turn/turn-result.js";
import { emptyMemory } from "../../src/domain/memory.js";
import { MINUTE_MS, now } from "../../src/domain/time.js";
import { Reader } from "../../src/language/reader.js";
import { Search } from "../../src/staff/search/search.js";
import { SLICE } from "../../src/store/search.js";
import { dialogsOf } from "../support/bot.js";
import { STORES } from "../support/stores.js";

/** Stores a turn as any version has: with no word of it given to search. */
async function write(store, conversation: string, said: string, remembered = {}, turn = {}) {
  const { memory = emptyMemory() } = await store.conversations.load(conversation, "");
  const { reply, trace } = plainTurn(said, said && "Dạ vâng ạ", { outcome: "answered" });
  const record = {
    messageId: `m${memory.turns}`,
    at: now(),
    said,
    reply,
    trace: { ...trace, turnId: "t", level: "full", ms: 1 },
  };
  await store.conversations.commit(
    conversation,
    { ...memory, ...remembered, turns: memory.turns + 1 },
    { ...record, ...turn },
  );
}

describe.each(STORES)("search on $name", ({ isHere, start }) => {
  async function open() {
    const store = await start();
    const shop = { reader: new Reader(dialogsOf().lexicon) };
    const search = new Search({ store, shop, log: pino({ level: "silent" }) } as never);
    const find = async (query: string) => (await search.find(query, 9)).map(({ conversation }) => conversation);
    return { store, search, find };
  }

  it.skipIf(!isHere)("finds by details and words, before and after it has caught up", async () => {
    const { store, search, find } = await open();
    const [lan, minh] = ["zalo:aB-3", "web:9f2c"];
    await write(store, lan, "Áo bị RÁCH đường may, số mình o912 555 o34", { contact: { name: "Nguyễn Thị Lan" } });
    await write(store, minh, "may quá, đường xa không", { verified: ["NM10255"] });
    await write(store, minh, "", {}, { staff: "console:Hoa", note: "khách sỉ" });

    for (const _ of ["fresh", "caught up"]) {
      const toLan = [
        "nguyen lan",
        "rach",
        "đường may",
        "0912555034",
        "+84 912 555 034",
        "5034",
        "555 034",
        "#AB-3",
        lan,
      ];
      for (const query of toLan) expect([query, await find(query)]).toEqual([query, [lan]]);
      for (const query of ["nm10255", "#NM-10255", "10255", "#9F2C", "khach si"])
        expect([query, await find(query)]).toEqual([query, [minh]]);
      expect(await find("may")).toEqual([minh, lan]);
      for (const query of ["ra", "vâng", "zalo", "%", "' OR 1 --", "(.*)"])
        expect([query, await find(query)]).toEqual([query, []]);
      expect((await search.find("duong xa", 9))[0].said).toBe("may quá, đường xa không");
      await write(store, `later:${now()}`, "xin chào");
      await search.catchUp(Infinity);
    }
    expect(await search.exactly("0912555034", 9)).toEqual([lan]);

    await write(store, lan, "còn cái quần nữa");
    await search.catchUp(Infinity);
    expect(await store.search.find([" rach "], 9)).toEqual([lan]);
    expect(await store.search.find([" quan ", " rach "], 9)).toEqual([lan]);
    const [written] = await store.search.writtenSince(await store.search.reached(), 1);
    await store.directory.erase([lan]);
    await store.search.put([{ ...written, words: " rach " }]);
    expect(await store.search.find([" rach "], 9)).toEqual([]);
  });

  it.skipIf(!isHere)("makes a line once its conversation is quiet, or sooner when many wait", async () => {
    const { store, search } = await open();
    const linesAfter = async (minutes: number) => {
      await search.round(Date.now() + minutes * MINUTE_MS);
      return (await store.search.find([" alo "], 200)).length;
    };
    await write(store, "web:first", "alo");
    expect([await linesAfter(1), await linesAfter(11)]).toEqual([0, 1]);
    for (let count = 0; count < 101; count++) await write(store, `web:${count}`, "alo");
    expect(await linesAfter(1)).toBe(102);
  });

  it.skipIf(!isHere)("reads past one slice, latest first, and says while it is behind", async () => {
    const { store, search } = await open();
    const keys = Array.from({ length: SLICE + 2 }, (_, at) => `web:${at}`);
    await Promise.all(keys.map((key) => write(store, key, "alo")));
    expect(await search.isBehind()).toBe(true);

    const written = await store.search.writtenSince(0, keys.length);
    await store.search.put(
      written.slice(0, 1000).map((each, at) => ({ ...each, words: at < 3 ? " alo old " : " alo " })),
    );
    await store.search.put(written.slice(1000).map((each) => ({ ...each, words: " alo " })));

    const latestFirst = written.map(({ conversation }) => conversation).reverse();
    expect(await search.isBehind()).toBe(false);
    expect(await store.search.find([" old "], 9)).toEqual(latestFirst.slice(-3));
    expect(await store.search.find([" alo "], 2)).toEqual(latestFirst.slice(0, 2));
  });
});
