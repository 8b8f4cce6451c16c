import { once } from "node:events";
import { connect } from "node:net";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { conversationKey } from "../../src/channels/web-chat/direct-line/activity-feed.js";
import { DAY_MS, dayOf } from "../../src/domain/time.js";
import { MOST_BYTES_HELD } from "../../src/server/body-room.js";
import { BODY_STALL_MS, readJson, sendJson } from "../../src/server/http.js";
import { SHUTDOWN_MS, start } from "../../src/start.js";
import { startServer } from "../../src/wiring/server.js";
import { serveBot, startBot } from "../support/bot.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { until } from "../support/until.js";
import { call, PNG, visit } from "../web-chat/visitor.js";

const PUBLIC = { SHOP_DIR: DEMO_SHOP, WEB_CHAT_ORIGINS: "https://shop.example" };
const photoOf = (bytes: number) => Buffer.concat([PNG], bytes);
const LARGE = photoOf(4_900_000);
const ROOM_FOR = Math.floor(MOST_BYTES_HELD / LARGE.length);

/** A connection that sends these bytes and then nothing. */
function send(url: string, ...parts: (string | Buffer)[]) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => undefined);
  onTestFinished(() => void socket.destroy());
  for (const part of parts) socket.write(part);
  return socket;
}
const head = (line: string, headers = {}) =>
  [`${line} HTTP/1.1`, "host: localhost", ...Object.entries(headers).map((pair) => pair.join(": ")), "\r\n"].join(
    "\r\n",
  );
const jsonHead = (path: string, length: number) =>
  head(`POST ${path}`, { "content-type": "application/json", "content-length": length });

/** The bot with one more route, which says when it has been entered and answers when it is told to. */
async function serveWithRoute(variables = {}) {
  const route = { entered: 0, answer: () => undefined };
  const mayAnswer = new Promise((resolve) => Object.assign(route, { answer: resolve }));
  const server = await startServer(await startBot(variables), (routes) =>
    routes.add("post", "/own", async (request, response) => {
      route.entered += 1;
      await readJson(request, 1000);
      await mayAnswer;
      sendJson(response, 200, {});
    }),
  );
  onTestFinished(() => server.close());
  return { ...server, route };
}

afterEach(() => vi.useRealTimers());

describe("bytes in flight", () => {
  it("are bounded, and the network that holds them makes way for a customer's photo", async () => {
    const { url } = await serveBot(PUBLIC);
    const [stranger, customer] = [await visit(url), await visit(url)];
    const upload = head(`POST /v3/directline${stranger.path}/upload`, {
      authorization: `Bearer ${stranger.token}`,
      "content-length": LARGE.length + 1,
      "x-forwarded-for": "203.0.113.1",
    });
    const stalled = Array.from({ length: 20 }, () => send(url, upload, LARGE).resume());

    await until(() => expect(stalled.filter(({ closed }) => !closed).length).toBeLessThanOrEqual(ROOM_FOR));

    const sent = await call(url, "POST", `${customer.path}/upload`, { token: customer.token, body: LARGE });
    expect(sent.status).toBe(200);
  });

  it("include answers that are not read", async () => {
    const { url, app } = await serveBot();
    const { token, path, history } = await visit(url);
    await call(url, "POST", `${path}/upload`, { token, body: LARGE });
    const { contentUrl } = (await history())[1].attachments[0];
    const asking = head(`GET ${contentUrl}`, { authorization: `Bearer ${token}` });
    const reads = vi.spyOn(app.store.values, "get");
    const socket = send(url, asking.repeat(20));
    await until(() => expect(reads.mock.calls.filter(([key]) => key.endsWith(contentUrl))).toHaveLength(20));

    await until(() => expect(socket.resume().closed).toBe(true));

    expect(socket.bytesRead).toBeLessThan(MOST_BYTES_HELD);
  });

  it("include streams that are not read", async () => {
    const { url, app } = await serveBot();
    const { conversationId, streamUrl } = await visit(url);
    // More than the system's own buffers take.
    const long = { type: "message", id: "long", text: "x".repeat(8_000_000) };
    await app.store.feeds.append(conversationKey(conversationId), long.id, JSON.stringify(long));
    const streams = [];
    for (let count = 0; count < 16; count++) {
      const stream = new WebSocket(streamUrl);
      onTestFinished(() => stream.terminate());
      streams.push(stream.on("open", () => stream.pause()));
      await once(stream, "open");
    }

    const ends = streams.map((stream) =>
      Promise.race(["close", "message"].map((event) => once(stream, event).then(() => event))),
    );
    for (const stream of streams) stream.resume();

    expect(await Promise.all(ends)).toContain("close");
  });
});

it("refuses a body that stalls, on any route", async () => {
  const { url, route } = await serveWithRoute();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const socket = send(url, jsonHead("/own", 10));
  await until(() => expect(route.entered).toBe(1));

  vi.advanceTimersByTime(BODY_STALL_MS);

  expect((await socket.toArray()).join("")).toMatch(/^HTTP\/1.1 408/);
});

describe("shutdown", () => {
  it("cuts off what has not arrived, and still answers what has", async () => {
    const { url, route, close } = await serveWithRoute();
    const unfinished = [send(url), send(url, "POST /own HT"), send(url, jsonHead("/own", 10), "{")];
    const whole = send(url, jsonHead("/own", 2), "{}");
    await until(() => expect(route.entered).toBe(2));

    const closing = close();
    await until(() => expect(unfinished.map((socket) => socket.resume().closed)).toEqual([true, true, true]));
    route.answer();

    expect((await whole.toArray()).join("")).toMatch(/^HTTP\/1.1 200/);
    await closing;
  });

  it("does not wait for a route that never answers", async () => {
    const { url, route, close } = await serveWithRoute({ TURN_DEADLINE_MS: "100" });
    const socket = send(url, jsonHead("/own", 2), "{}").resume();
    await until(() => expect(route.entered).toBe(1));

    await Promise.all([close(), once(socket, "close")]);

    expect(socket.bytesRead).toBe(0);
  });

  it("ends in its stated time when a part hangs", async () => {
    const { app, close } = await start({ settings: { PORT: "0", DATA_DIR: scratchDir(), LOG_LEVEL: "silent" } });
    const hanging = vi.spyOn(app.backEnd, "close").mockReturnValueOnce(new Promise(() => undefined));
    onTestFinished(() => app.close());
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });

    const closing = close();
    await until(() => expect(hanging).toHaveBeenCalled());
    vi.advanceTimersByTime(SHUTDOWN_MS);

    await expect(closing).resolves.toBeUndefined();
  });
});

it("keeps room for a customer's photo after a few networks have uploaded all that they may", async () => {
  // At noon, so that the day cannot end meanwhile.
  vi.setSystemTime(Date.parse(`${dayOf(Date.now() + DAY_MS)}T12:00+07:00`));
  const { url } = await serveBot(PUBLIC);
  async function upload(address: string) {
    const { token, path } = await visit(url);
    const headers = { "x-forwarded-for": address };
    return (await call(url, "POST", `${path}/upload`, { token, body: LARGE, headers })).status;
  }

  for (const site of [1, 2, 3, 4, 5, 6]) {
    const statuses = [];
    for (const subnet of [1, 2, 3, 4]) statuses.push(await upload(`2001:db8:${site}:${subnet}::1`));
    expect([statuses[0], statuses[3]]).toEqual([200, 429]);
  }

  expect(await upload("198.51.100.7")).toBe(200);
});
