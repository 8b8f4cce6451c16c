import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { conversationKey } from "../../src/channels/web-chat/direct-line/activity-feed.js";
import { dayOf } from "../../src/domain/time.js";
import { serveBot } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";
import { until } from "../support/until.js";
import { call, MINE, PNG, THEIRS, visit } from "../web-chat/visitor.js";

/** Each gives a store's settings, and a way to read every byte that it has. */
async function onSqlite() {
  const DATA_DIR = scratchDir();
  const files = () => readdirSync(DATA_DIR).filter((name) => name.startsWith("tongdai.db"));
  return {
    variables: { DATA_DIR },
    dump: async () =>
      files()
        .map((name) => readFileSync(join(DATA_DIR, name), "utf8"))
        .join(),
  };
}

async function onRedis() {
  const REDIS_URL = (await startRedis()).url;
  const redis = new Redis(REDIS_URL);
  onTestFinished(() => redis.disconnect());
  const readers = {
    string: (key) => redis.get(key),
    hash: (key) => redis.hgetall(key),
    list: (key) => redis.lrange(key, 0, -1),
    set: (key) => redis.smembers(key),
    zset: (key) => redis.zrangebyscore(key, "-inf", "+inf"),
  };
  const read = async (key: string) => [key, await readers[await redis.type(key)]?.(key)];
  return {
    variables: { REDIS_URL },
    dump: async () => JSON.stringify(await Promise.all((await redis.keys("*")).map(read))),
  };
}

describe.each([
  { name: "SQLite", isHere: true, open: onSqlite },
  { name: "Redis", isHere: hasRedis, open: onRedis },
])("a customer's data on $name", ({ isHere, open }) => {
  it.skipIf(!isHere)("is found by phone, exported, and erased without a trace", async () => {
    const { variables, dump } = await open();
    const bot = await serveBot(variables);
    const lan = await signIn(bot);
    const [one, again, other] = [await visit(bot.url), await visit(bot.url), await visit(bot.url)];
    const conversations = [again, one].map(({ conversationId }) => conversationKey(conversationId));
    await other.say(`đơn ${THEIRS.code} ${THEIRS.phone} sao rồi`);
    for (const text of [`hủy đơn ${MINE.code} ${MINE.phone}`, "đồng ý", "khiếu nại zanzibar", "quokka xylo wombat"])
      await one.say(text);
    await call(bot.url, "POST", `${one.path}/upload`, { token: one.token, body: PNG });
    await one.reply();
    await lan.post("conversation/close", { conversation: conversations[1] });
    // This number reaches only staff, and never the bot.
    await lan.post("conversation/take", { conversation: conversations[0] });
    await again.post({ type: "message", text: `số của mình là ${MINE.phone}` });

    await until(async () =>
      expect((await lan.get("customer/find", { find: MINE.phone })).body).toMatchObject(
        conversations.map((conversation) => ({ conversation, openTickets: 1 })),
      ),
    );
    const traces = [MINE.phone, MINE.code, "zanzibar", "quokka", PNG.toString("base64").slice(100, 140)];
    const exported = JSON.stringify((await lan.post("customer/export", { conversations })).body);
    const before = await dump();
    expect(traces.filter((trace) => exported.includes(trace) && before.includes(trace))).toEqual(traces);
    expect(exported).not.toContain(THEIRS.phone);

    expect((await lan.post("customer/erase", { conversations })).status).toBe(200);

    const after = await dump();
    expect(traces.filter((trace) => after.includes(trace))).toEqual([]);
    expect((await lan.get("conversations")).body).toMatchObject([{ phone: THEIRS.phone }]);
    expect((await lan.get("inbox")).body.counts).toEqual({ waiting: 0, requests: 0 });
    expect((await lan.get("audit", { day: dayOf(Date.now()) })).body[0]).toMatchObject({ did: "customer/erase" });
    expect(await one.history()).toEqual([]);
    expect((await one.say("chào shop")).text).toContain("trợ lý tự động");
  });
});
