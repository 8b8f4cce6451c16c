import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { enterTurn } from "../../src/conversation/counts.js";
import { plainTurn } from "../../src/conversation/turn/turn-result.js";
import { emptyMemory } from "../../src/domain/memory.js";
import { DAY_MS, MINUTE_MS } from "../../src/domain/time.js";
import { readReport } from "../../src/staff/reports/report.js";
import { Statistics } from "../../src/staff/reports/statistics.js";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { bucketOf, percentilesOf } from "../../src/telemetry/reply-times.js";
import { customerOf, dialogsOf, serveBot, startBot } from "../support/bot.js";
import { browserForSuite, PHONE } from "../support/browser.js";
import { openConsole, signIn } from "../support/console.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { until } from "../support/until.js";

const HOURS = "shop mở cửa mấy giờ";
const browser = browserForSuite();

async function talk(app, ...texts: string[]) {
  const customer = customerOf(app);
  let last: Awaited<ReturnType<typeof customer.say>>;
  for (const text of texts) last = await customer.say(text);
  return { ...last, tap: ({ label, payload }) => customer.say(label, payload), say: customer.say };
}

function turnAt(at: number, more = {}) {
  const { trace, ...turn } = plainTurn("hỏi", "Dạ", { outcome: "answered", agents: ["support"], ...more });
  return { ...turn, messageId: "m", at, trace: { ...trace, turnId: "t", level: "full" as const, ms: 3 } };
}

describe("the rating", () => {
  it("is offered once, as buttons, to someone who has asked for something", async () => {
    const app = await startBot();
    expect((await talk(app, "cảm ơn")).choices).toEqual([]);

    const thanks = await talk(app, HOURS, "cảm ơn shop");
    expect(thanks).toMatchObject({ outcome: "answered", agents: [] });
    expect(thanks.choices.map(({ label }) => label)).toEqual(["👍 Hài lòng", "👎 Chưa hài lòng"]);
    expect((await thanks.tap(thanks.choices[0])).text).toContain("đã đánh giá");
    expect((await thanks.tap(thanks.choices[0])).intents).not.toContain("rate_good");
    expect((await thanks.say("tạm biệt")).choices).toEqual([]);
  });
});

describe("the report", () => {
  it("tells confirmed from merely answered, and counts each conversation once", async () => {
    const bot = await serveBot();
    const { app } = bot;
    await app.switchboard.welcome({ conversation: "terminal:silent", customer: "terminal:silent" });
    await talk(app, "xin chào");
    await talk(app, HOURS);
    await talk(app, HOURS, "cảm ơn shop");
    await talk(app, "dắt chó vào tiệm được không", "cảm ơn shop");
    await talk(app, "cho gặp nhân viên", HOURS, "cảm ơn shop");
    const leaving = await talk(app, HOURS, "tạm biệt");
    await leaving.tap(leaving.choices[1]);

    const staff = await signIn(bot, "Minh", "staff");
    const { body } = await staff.get("reports", { range: "24h" });
    expect(body.total).toMatchObject({
      conversations: 6,
      messages: 12,
      standings: { idle: 1, answered: 1, confirmed: 1, unresolved: 2, handoff: 1 },
      ratings: { good: 0, bad: 1 },
    });
    expect(body.topics[0]).toMatchObject({ intent: "store_hours", asked: 4, declined: 0 });
    expect(body.topics.map(({ intent }) => intent)).not.toContain("thanks");
    expect((await staff.get("reports/export", { range: "7d" })).body.split("\n")).toHaveLength(8);
    expect((await staff.get("reports", { range: "1y" })).status).toBe(400);
  });

  it("keeps a visit on the day that it began in Vietnam, and begins another after a day of silence", async () => {
    const { statistics: store } = openSqliteStore();
    const midnight = Math.floor(Date.now() / DAY_MS) * DAY_MS + 17 * 60 * MINUTE_MS - 3 * DAY_MS;
    const memory = emptyMemory();
    const thanks = { agents: [], intents: ["thanks"], cost: 0.25 };
    for (const turn of [
      turnAt(midnight - MINUTE_MS),
      turnAt(midnight + MINUTE_MS, thanks),
      turnAt(midnight + 1.5 * DAY_MS),
    ])
      await store.add(enterTurn(turn, memory).counts);

    const { periods } = await readReport(store, dialogsOf().intents, "7d", midnight + DAY_MS);
    expect(periods.slice(-3)).toMatchObject([
      { conversations: 1, messages: 1, standings: { confirmed: 1, answered: 0 } },
      { conversations: 0, messages: 1, model: { cost: 0.25 } },
      { conversations: 1, messages: 1, standings: { answered: 1 } },
    ]);
  });

  it("counts the conversations of an emergency once the store is back, and each message once", async () => {
    const { store, shop } = await startBot();
    const statistics = new Statistics(store, shop);
    const { trace, ...turn } = turnAt(Date.now(), { outcome: "canned", intents: ["store_hours"] });
    for (const messageId of ["1", "2", "2"])
      statistics.note({
        conversation: "c",
        turn: { ...turn, said: "gọi 0912345678", messageId, trace: { ...trace, level: "emergency" } },
      });
    vi.spyOn(store.conversations, "commit").mockRejectedValueOnce(new Error("down"));
    await expect(statistics.flush()).rejects.toThrow("down");
    await statistics.flush();
    const { total } = await readReport(store.statistics, dialogsOf().intents, "7d");
    expect(total).toMatchObject({ conversations: 1, messages: 2, standings: { unresolved: 1 } });
    expect(await store.directory.withPhone("0912345678", 9)).toEqual(["c"]);
  });

  it("gives percentiles that are at most a tenth too high", () => {
    const times = fc.array(fc.integer({ min: 1, max: 20_000 }), { minLength: 1, maxLength: 300 });
    const holds = fc.property(times, (all) => {
      const counts = {};
      for (const ms of all) counts[bucketOf(ms)] = (counts[bucketOf(ms)] ?? 0) + 1;
      const exact = all.toSorted((a, b) => a - b)[Math.ceil(all.length * 0.95) - 1];
      expect(percentilesOf(counts).p95).toBeGreaterThanOrEqual(exact);
      expect(percentilesOf(counts).p95).toBeLessThanOrEqual(exact * 1.1);
    });
    fc.assert(holds, { seed: 1 });
  });

  it.skipIf(!hasRedis)("adds up the instances, and lets only an owner pin them all", async () => {
    const { url: REDIS_URL } = await startRedis();
    const [one, other] = [await serveBot({ REDIS_URL }), await serveBot({ REDIS_URL })];
    const [owner, staff] = [await signIn(one), await signIn(one, "Minh", "staff")];
    await Promise.all([talk(one.app, HOURS), talk(other.app, HOURS)]);
    await until(async () => expect((await staff.get("reports")).body.total.conversations).toBe(2));

    expect((await staff.post("level/pin", { level: "fallback" })).status).toBe(403);
    expect((await owner.post("level/pin", { level: "fallback", minutes: 5 })).body.current).toBe("fallback");
    await until(() => expect(other.app.level.current).toBe("fallback"));
    await until(async () => expect((await staff.get("reports")).body.total.levels.fallback).toBeGreaterThan(0));
  });

  it.skipIf(!browser.isInstalled)("fills in live on a phone, where the level can be pinned", async () => {
    const bot = await serveBot();
    const page = await browser.newPage(PHONE);
    await openConsole(page, bot, { at: "reports" });
    await page.getByText("Chưa có cuộc trò chuyện nào").waitFor();
    await talk(bot.app, HOURS, "cảm ơn shop");
    await page.getByText("100% được khách xác nhận").waitFor();
    await page.getByRole("img", { name: "Cuộc trò chuyện" }).locator("canvas").waitFor();

    await page.getByRole("button", { name: "Ghim mức" }).click();
    await page.getByLabel("Dự phòng").check();
    await page.getByRole("dialog").getByRole("button", { name: "Ghim mức" }).click();
    await until(() => expect(bot.app.level.current).toBe("fallback"));
    await page.getByRole("button", { name: "Bỏ ghim" }).click();
    await until(() => expect(bot.app.level.current).toBe("full"));
  });
});
