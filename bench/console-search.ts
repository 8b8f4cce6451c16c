// Times the console's search over made-up conversations: `npx tsx bench/console-search.ts [count]`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { pino } from "pino";
import { plainTurn } from "../src/conversation/turn/turn-result.js";
import { loadDialogs } from "../src/dialogs/dialogs.js";
import { emptyMemory } from "../src/domain/memory.js";
import { DAY_MS, now } from "../src/domain/time.js";
import { Reader } from "../src/language/reader.js";
import type { Shop } from "../src/shop/shop.js";
import { Search } from "../src/staff/search/search.js";
import { lineOf } from "../src/staff/search/words.js";
import type { Store } from "../src/store/ports.js";
import { openRedisStore } from "../src/store/redis/store.js";
import { openSqliteStore } from "../src/store/sqlite/store.js";
import { launchRedis } from "../test/support/redis-server.js";

const COUNT = Number(process.argv[2] ?? 100_000);
/** These are stored turn by turn and left for search to catch up on. The rest are given their lines at once. */
const BEHIND = 2000;
const AT_ONCE = 1000;
const QUERIES = ["còn hàng", "DH5", "DH0000007", "0000007", "#0007", "ship vận đơn", "không ai viết câu 12 này"];

const log = pino({ level: "silent" });
const shop = { reader: new Reader(loadDialogs().lexicon) } as Shop;

function turnsOf(number: number) {
  const texts = [
    "shop ơi áo polo trắng này còn hàng không ạ",
    `mình cao 1m${50 + (number % 30)} nặng ${45 + (number % 40)} kg thì mặc size nào`,
    "phí ship về Cần Thơ bao nhiêu, mấy ngày thì nhận được",
    `kiểm tra giúp mình đơn DH${String(number).padStart(7, "0")} với`,
    "sao lâu vậy shop, cho mình xin mã vận đơn",
    "ok cảm ơn shop nhiều nha",
  ];
  return texts.map((text, at) => {
    const { said, reply, trace } = plainTurn(text, "Dạ vâng ạ", { outcome: "answered" });
    return {
      messageId: `m${at}`,
      at: now(),
      said,
      reply,
      trace: { ...trace, turnId: "t", level: "full" as const, ms: 1 },
    };
  });
}

async function add(store: Store, number: number) {
  const conversation = `direct-line:${String(number).padStart(22, "0")}`;
  const turns = turnsOf(number);
  const isBehind = number >= COUNT - BEHIND;
  for (const [at, turn] of (isBehind ? turns : turns.slice(-1)).entries())
    await store.conversations.commit(conversation, { ...emptyMemory(), turns: at + 1 }, turn);
  // Reading every code for a phone number would make filling the store take minutes.
  const reader = { read: (text: string) => ({ text, words: [], marks: [], entities: [] }) } as unknown as Reader;
  return isBehind ? [] : { conversation, at: turns.at(-1)?.at ?? 0, words: lineOf(conversation, { turns }, reader) };
}

async function timed(work: () => Promise<unknown>): Promise<string> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const began = performance.now();
  await work();
  delay.disable();
  return `${Math.round(performance.now() - began)} ms, longest pause ${Math.round(delay.max / 1e6)} ms`;
}

async function measure(name: string, store: Store): Promise<void> {
  for (let from = 0; from < COUNT; from += AT_ONCE) {
    const lines = await Promise.all(Array.from({ length: AT_ONCE }, (_, at) => add(store, from + at)));
    await store.search.put(lines.flat());
  }
  const search = new Search({ store, shop, log });
  console.log(`${name}: catching up on ${BEHIND}: ${await timed(() => search.catchUp(Infinity))}`);
  for (const query of QUERIES) {
    const found = (await search.find(query, 50)).length;
    console.log(`${name}: "${query}" finds ${found}: ${await timed(() => search.find(query, 50))}`);
  }
  await store.close();
}

const folder = mkdtempSync(join(tmpdir(), "tongdai-search-"));
const options = { retentionMs: DAY_MS, log };
const redis = await launchRedis(folder, []);
try {
  await measure("SQLite", openSqliteStore(folder, options));
  await measure("Redis", await openRedisStore(redis.url, options));
} finally {
  await redis.kill();
  rmSync(folder, { recursive: true });
}
