import { describe, expect, it } from "vitest";
import { checkRedis } from "../../src/store/redis/check.js";
import { customerOf, startBot } from "../support/bot.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { until } from "../support/until.js";

describe.skipIf(!hasRedis)("Redis", () => {
  it("passes the check when it is durable, and is told what to change when it is not", async () => {
    const [safe, unsafe] = [
      await startRedis(),
      await startRedis("--appendonly", "no", "--maxmemory-policy", "allkeys-lru"),
    ];

    expect(await checkRedis(safe.url)).toEqual([]);
    expect(await checkRedis(unsafe.url)).toEqual([
      expect.stringContaining("appendonly yes"),
      expect.stringContaining("noeviction"),
    ]);
  });

  it("stops the bot at start when it refuses, without showing the password", async () => {
    const { url } = await startRedis("--requirepass", "right");

    const error = await startBot({ REDIS_URL: url.replace("//", "//:hunter2@") }).catch((error) => error);

    expect(error.message).toMatch(/^REDIS_URL: .*WRONGPASS/);
    expect(error.message).not.toContain("hunter2");
  });

  it("runs one conversation's turns one at a time across instances, and carries events between them", async () => {
    const { url } = await startRedis();
    const [a, b] = [await startBot({ REDIS_URL: url }), await startBot({ REDIS_URL: url })];
    const heard: string[] = [];
    await b.store.events.subscribe("topic", (news) => heard.push(news));
    const message = (id: number) => ({ id: `${id}`, conversation: "t:c", customer: "t:k", text: "cảm ơn" });

    await Promise.all(Array.from({ length: 20 }, (_, id) => (id % 2 ? a : b).switchboard.handle(message(id))));
    await a.store.events.publish("topic", "news");

    expect(await a.store.conversations.transcript("t:c", 99)).toHaveLength(20);
    await until(() => expect(heard).toEqual(["news"]));
  });

  it("shares a customer's limit between instances", async () => {
    const variables = { REDIS_URL: (await startRedis()).url, MESSAGES_PER_MINUTE: "25" };
    const outcomes = [];

    for (const { switchboard } of [await startBot(variables), await startBot(variables)]) {
      for (let count = 0; count < 20; count++) {
        const { turn } = await switchboard.handle({
          id: `${outcomes.length}`,
          conversation: "t:c",
          customer: "t:k",
          text: "cảm ơn",
        });
        outcomes.push(turn.trace.outcome);
      }
    }

    expect(outcomes.indexOf("canned")).toBe(30);
  });

  it.each([
    ["killed", "kill", "start"],
    ["frozen", "freeze", "thaw"],
  ] as const)("gives emergency replies while %s, and carries on where it was afterwards", async (_, stop, resume) => {
    const redis = await startRedis();
    const app = await startBot({ REDIS_URL: redis.url });
    const customer = customerOf(app);
    await customer.say("đơn NM10255 của mình sao rồi");

    await redis[stop]();
    expect(await customer.say("phí ship bao nhiêu")).toMatchObject({ level: "emergency", outcome: "canned" });
    await until(() => expect(app.level.current).toBe("emergency"));
    await redis[resume]();
    await until(() => expect(app.level.current).toBe("full"));

    expect((await customer.say("0888555598")).text).toContain("chờ xác nhận");
  });
});
