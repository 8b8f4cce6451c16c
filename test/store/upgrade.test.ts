import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import Database from "libsql";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Search } from "../../src/staff/search/search.js";
import { serveBot, teachableDialogs } from "../support/bot.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";

const A_MINUTE_AFTER_STORING = 1_798_900_890_000;
const fixture = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url), "utf8");

function releasedSqlite() {
  const DATA_DIR = scratchDir();
  const database = new Database(join(DATA_DIR, "tongdai.db"));
  database.exec(fixture("sqlite.sql"));
  database.close();
  return { DATA_DIR };
}

async function releasedRedis() {
  const { url } = await startRedis();
  const redis = new Redis(url);
  for (const line of fixture("redis.jsonl").trim().split("\n")) await redis.call(...JSON.parse(line));
  redis.disconnect();
  return { REDIS_URL: url };
}

describe.each([
  ["SQLite", releasedSqlite, true],
  ["Redis", releasedRedis, hasRedis],
])("what format 1 stored in %s", (_, restore, isHere) => {
  it.skipIf(!isHere)(
    "carries on: a cart, a read-back, a question, a product in view and a lesson",
    { timeout: 180_000 },
    async () => {
      vi.useFakeTimers({ toFake: ["Date"], now: A_MINUTE_AFTER_STORING, shouldAdvanceTime: true });
      onTestFinished(() => vi.useRealTimers());
      const { app } = await serveBot(await restore(), { dialogs: teachableDialogs() });
      const { switchboard } = app;
      await new Search(app).catchUp(Infinity);
      expect(await app.store.search.find([" dieu ", "5817"], 9)).toEqual(["buying"]);
      let sent = 0;
      const say = async (conversation, text) =>
        (await switchboard.handle({ id: `later-${sent++}`, conversation, customer: conversation, text })).turn;

      expect((await say("buying", "9 Hùng Vương, Huế")).progress).toMatchObject({
        awaits: "yes",
        cart: [{ product: "Áo polo nam cá sấu", options: ["Trắng", "M"], quantity: 2 }],
        recipient: { name: "Diệu", phone: "0935555817" },
      });
      expect((await say("cancelling", "đồng ý")).trace.actions).toEqual(["cancel_order"]);
      expect((await say("asking", "NM10258 0888555128")).reply.text).toContain("chờ xác nhận");
      expect((await say("looking", "lấy 1 cái")).progress.cart).toMatchObject([{ product: "Cà vạt lụa bản nhỏ" }]);
      await vi.waitFor(
        async () =>
          expect((await say(`new-${sent}`, "shop có cho thuê áo dài chụp kỷ yếu không")).reply.text).toContain(
            "90.000đ",
          ),
        { timeout: 100_000, interval: 500 },
      );
    },
  );
});
