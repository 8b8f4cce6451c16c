import { describe, expect, it, vi } from "vitest";
import { UpstreamError } from "../../src/resilience/upstream-error.js";
import { customerOf, startBot } from "../support/bot.js";
import { CONVERSATION, occupy, pushCustomer } from "../support/line.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";
import { until } from "../support/until.js";
import { CANCEL, HOURS, intentsOf, stallShop, transcript } from "./support.js";

describe("replies", () => {
  it("wait out a Retry-After though the customer writes again, even after a restart", async () => {
    const variables = { DATA_DIR: scratchDir() };
    const send = vi.fn(() =>
      Promise.reject(UpstreamError.of({ status: 429, headers: new Headers({ "retry-after": "600" }) })),
    );

    for (const texts of [["cảm ơn", HOURS], ["tạm biệt"]]) {
      const app = await startBot(variables);
      const customer = pushCustomer(app, send);
      const postpone = vi.spyOn(app.store.outbox, "postpone");
      for (const text of texts) {
        postpone.mockClear();
        await customer.write(text);
        await until(() => expect(postpone).toHaveBeenCalled());
      }
      await app.close();
    }

    expect(send).toHaveBeenCalledOnce();
  });

  it("keep their order when the first fails for longer than the quick retries last", async () => {
    const app = await startBot();
    let failures = 7;
    const customer = pushCustomer(app, () => failures-- > 0 && Promise.reject(UpstreamError.of({ status: 503 })));

    await customer.write("cảm ơn", { payload: "text" });
    await customer.write("tạm biệt");

    await customer.replies(2);
    expect(intentsOf(customer)).toEqual(["thanks", "goodbye"]);
  });

  it("are dropped after one try when the channel will never take them", async () => {
    const app = await startBot();
    const send = vi.fn().mockRejectedValueOnce(UpstreamError.of({ status: 403 }));
    const customer = pushCustomer(app, send);

    await customer.write("cảm ơn", { payload: "text" });
    await customer.write("tạm biệt");

    await customer.replies(1);
    expect(intentsOf(customer)).toEqual(["goodbye"]);
    expect(send).toHaveBeenCalledTimes(2);
  });
});

describe("callers that wait for the reply", () => {
  it("get a canned line when the conversation stays busy, and the message reaches the transcript", async () => {
    const app = await startBot({ TURN_DEADLINE_MS: "1000" });
    const release = await occupy(app);

    const { turn } = await app.switchboard.handle({
      id: "1",
      conversation: CONVERSATION,
      customer: "test:k",
      text: HOURS,
    });
    release();

    expect(turn.trace.outcome).toBe("canned");
    await until(async () => expect(await transcript(app)).toMatchObject([{ said: HOURS, reply: turn.reply }]));
  });

  it("are refused politely past the limit, each customer apart", async () => {
    const app = await startBot({ MESSAGES_PER_MINUTE: "1" });
    const customer = customerOf(app);
    await customer.say(HOURS);

    expect((await customer.say(HOURS)).text).toContain("nhanh quá");
    expect((await customerOf(app).say(HOURS)).outcome).toBe("answered");
  });

  it("are shed in overload, payment last", async () => {
    const app = await startBot({ TURNS_AT_ONCE: "10" });
    const ask = (text: string, count: number) => Array.from({ length: count }, () => customerOf(app).say(text));

    const replies = await Promise.all([
      ...ask("cảm ơn", 11),
      ...ask("áo thun giá bao nhiêu", 3),
      ...ask("cho mình số tài khoản để chuyển khoản", 4),
    ]);

    expect(replies.flatMap(({ level }, at) => (level === "emergency" ? at : []))).toEqual([10, 13, 17]);
  });
});

describe.skipIf(!hasRedis)("with Redis lost", () => {
  it("a customer on a push channel gets the emergency line, once", async () => {
    const redis = await startRedis();
    const app = await startBot({ REDIS_URL: redis.url });
    const customer = pushCustomer(app);
    await redis.kill();

    await customer.write(HOURS, { id: "same" });
    await customer.write(HOURS, { id: "same" });

    expect(await customer.replies(1)).toEqual([expect.stringContaining(app.shop.profile.hotline)]);
    expect(customer.delivered[0].trace.level).toBe("emergency");
  });

  it("a message in mid-turn gets the emergency line now and its answer when Redis is back", async () => {
    const redis = await startRedis();
    const app = await startBot({ REDIS_URL: redis.url });
    const customer = pushCustomer(app);
    const stalled = stallShop(app);
    await customer.write(CANCEL);
    const resume = await stalled;

    await redis.kill();
    await until(() => expect(app.store.isUp).toBe(false));
    resume();
    await customer.replies(1);
    await redis.start();

    await customer.replies(2);
    expect(customer.delivered.map(({ trace }) => trace.outcome)).toEqual(["canned", "asked"]);
  });

  it("a reply that went out meanwhile is not sent again", async () => {
    const redis = await startRedis();
    const app = await startBot({ REDIS_URL: redis.url });
    const customer = pushCustomer(app, () => redis.kill());
    await customer.write(HOURS);
    await customer.replies(1);

    await redis.start();

    await until(async () => expect(await app.store.outbox.peek(CONVERSATION, 9)).toEqual([]));
    expect(customer.delivered).toHaveLength(1);
  });
});
