import { request } from "node:http";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { createApp } from "../../src/app.js";
import { parseSettings } from "../../src/settings/settings.js";
import { startServer } from "../../src/wiring/server.js";
import { activity, postActivity } from "../support/activities.js";
import { dialogsOf, serveBot } from "../support/bot.js";
import { sendJson, serveLoopback } from "../support/loopback.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { until } from "../support/until.js";

const HOURS = "shop mở cửa mấy giờ";
const joining = (id: string, extra = {}) =>
  activity(undefined, { type: "conversationUpdate", membersAdded: [{ id }], ...extra });

/** A connector that answers its first requests with these statuses, and then takes everything. */
async function startConnector(...statuses: number[]) {
  const taken = [];
  const times: number[] = [];
  const serviceUrl = await serveLoopback(({ url }, body, response) => {
    const status = statuses.shift() ?? 200;
    times.push(Date.now());
    if (status === 200) taken.push({ path: url, ...JSON.parse(body) });
    sendJson(response, status, { id: "1" }, status === 429 ? { "retry-after": "1" } : {});
  });
  return { taken, times, normal: { serviceUrl, deliveryMode: "normal", channelId: "msteams" } };
}

describe("expectReplies", () => {
  it("returns one reply, with a trace on the Emulator alone", async () => {
    const { url } = await serveBot();

    const emulator = await postActivity(url, activity(HOURS, { id: "asked" }));
    const teams = await postActivity(url, activity(HOURS, { channelId: "msteams" }));

    expect(emulator.messages).toMatchObject([{ replyToId: "asked", from: { id: "bot" }, textFormat: "plain" }]);
    expect(emulator.trace).toMatchObject({ agents: ["support"], level: "full", outcome: "answered", llmCalls: 0 });
    expect(teams.messages).toHaveLength(1);
    expect(teams.trace).toBeUndefined();
  });

  it("greets a customer who joins once, and the bot itself never", async () => {
    const { url } = await serveBot();
    const texts = [];

    for (const id of ["bot", "customer", "customer"]) texts.push((await postActivity(url, joining(id))).text);

    expect(texts).toEqual([undefined, expect.stringContaining("trợ lý tự động"), undefined]);
  });

  it("gives a repeated activity the turn that it already had", async () => {
    const { url } = await serveBot();
    const message = activity(HOURS);

    const [first, second] = await Promise.all([postActivity(url, message), postActivity(url, message)]);

    expect(second.trace.turnId).toBe(first.trace.turnId);
  });

  it("loses no turn when twenty come at once in a conversation", async () => {
    const { app, url } = await serveBot();
    const provinces = Object.keys(app.dialogs.lexicon.lists.places).slice(0, 20);

    const replies = await Promise.all(provinces.map((name) => postActivity(url, activity(`phí ship về ${name}`))));

    expect(replies.map(({ trace }) => trace.outcome)).toEqual(Array(20).fill("answered"));
    expect(replies.filter(({ text }) => text.includes("trợ lý tự động"))).toHaveLength(1);
  });

  it("carries a conversation over a restart", async () => {
    const variables = { DATA_DIR: scratchDir() };
    const before = await serveBot(variables);
    await postActivity(before.url, activity("đơn NM10255 của mình sao rồi"));
    await before.app.close();

    const { url } = await serveBot(variables);

    expect((await postActivity(url, activity("0888555598"))).text).toContain("chờ xác nhận");
  });
});

describe("normal delivery", () => {
  it("acknowledges, then posts the greeting and each reply once and in order", async () => {
    const { app, url } = await serveBot();
    const { taken, normal } = await startConnector();
    const asked = activity(HOURS, { ...normal, id: "asked" });

    for (const each of [joining("customer", { ...normal, id: null }), joining("customer", normal), asked, asked])
      expect(await postActivity(url, each)).toMatchObject({ status: 200, raw: "" });
    await app.switchboard.close();

    expect(taken).toMatchObject([
      { path: "/v3/conversations/conversation/activities", text: expect.stringContaining("xin chào") },
      { path: "/v3/conversations/conversation/activities/asked", type: "message", recipient: { id: "customer" } },
    ]);
  });

  it("posts the trace after the reply on the Emulator", async () => {
    const { url } = await serveBot();
    const { taken, normal } = await startConnector();

    await postActivity(url, activity(HOURS, { ...normal, channelId: "emulator" }));

    await until(() => expect(taken).toMatchObject([{ type: "message" }, { type: "trace", name: "tongdai.turn" }]));
  });

  it("waits as long as a 429 asks, and outlasts other passing failures", async () => {
    const { url } = await serveBot();
    const { taken, times, normal } = await startConnector(429, 502, 412);

    await postActivity(url, activity(HOURS, normal));

    await until(() => expect(taken).toHaveLength(1));
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
  });

  it("drops a reply that is forbidden, and goes on to the next", async () => {
    const { url } = await serveBot();
    const { taken, times, normal } = await startConnector(403);
    await postActivity(url, activity(HOURS, normal));
    await until(() => expect(times).toHaveLength(1));

    await postActivity(url, activity("cảm ơn", { ...normal, id: "next" }));

    await until(() => expect(taken).toMatchObject([{ replyToId: "next" }]));
  });
});

describe("refusals", () => {
  it.each([
    ["broken JSON", '{"type": ', {}, 400],
    ["no conversation", activity(HOURS, { conversation: undefined }), {}, 400],
    ["no serviceUrl", activity(HOURS, { serviceUrl: undefined }), {}, 400],
    ["a form", activity(HOURS), { "content-type": "text/plain" }, 415],
    ["a proxied request", activity(HOURS), { "x-forwarded-for": "127.0.0.2" }, 403],
    ["a request via a gateway", activity(HOURS), { via: "1.1 gateway" }, 403],
    ["a serviceUrl off this machine", activity(HOURS, { serviceUrl: "https://connector.invalid" }), {}, 403],
  ])("meet %s", async (_, body, headers, status) => {
    const { url } = await serveBot();

    expect(await postActivity(url, body, headers)).toMatchObject({ status, messages: [] });
  });

  it.each([
    ["a foreign Host", { host: "shop.invalid" }, 403],
    ["a body declared too large", { "content-length": "5000000" }, 413],
  ])("meet %s before the body is read", async (_, headers, status) => {
    const { url } = await serveBot();
    const options = { method: "POST", headers: { "content-type": "application/json", ...headers } };

    const posted = request(`${url}/api/messages`, options);
    const answered = new Promise((resolve) =>
      posted.on("error", resolve).on("response", ({ statusCode }) => resolve(statusCode)),
    );
    posted.flushHeaders();

    expect(await answered).toBe(status);
    posted.destroy();
  });

  it("meet everyone when the bot is public with no app id", async () => {
    const { url } = await serveBot({ SHOP_DIR: DEMO_SHOP, PUBLIC_URL: "https://shop.invalid" });

    expect((await postActivity(url, activity(HOURS))).status).toBe(403);
  });

  it("meet a request with no token when there is an app id", async () => {
    const { url } = await serveBot({ SHOP_DIR: DEMO_SHOP, MicrosoftAppId: "id", MicrosoftAppPassword: "secret" });

    expect((await postActivity(url, activity(HOURS))).status).toBe(401);
  });
});

describe("health", () => {
  const statuses = (url: string) =>
    Promise.all(["healthz", "readyz"].map(async (path) => (await fetch(`${url}/${path}`)).status));

  it("is alive and ready", async () => {
    expect(await statuses((await serveBot()).url)).toEqual([200, 200]);
  });

  it.skipIf(!hasRedis)("is alive but not ready without its store", async () => {
    const redis = await startRedis();
    const { url } = await serveBot({ REDIS_URL: redis.url });

    await redis.kill();

    expect(await statuses(url)).toEqual([200, 503]);
  });
});

it("logs each turn by its id, and nothing that the customer wrote", async () => {
  const lines: string[] = [];
  const log = pino({ level: "debug" }, { write: (line) => lines.push(line) });
  const app = await createApp(parseSettings({ PORT: "0", DATA_DIR: scratchDir() }), log, { dialogs: dialogsOf() });
  const server = await startServer(app);
  onTestFinished(() => server.close().then(app.close));
  const { normal } = await startConnector(403);

  const { trace } = await postActivity(server.url, activity("đơn NM10255, sđt 0888555598"));
  await postActivity(server.url, activity("thẻ 4111 1111 1111 1111 của Thiên Kim bị lỗi", normal));

  await until(() => expect(lines.join()).toContain("dropped"));
  expect(lines.join()).toContain(trace.turnId);
  expect(lines.join()).not.toMatch(/NM10255|0888555598|4111 1111|Thiên Kim/);
});
