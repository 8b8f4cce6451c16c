import { afterEach, describe, expect, it, vi } from "vitest";
import { LIMITS } from "../../src/channels/web-chat/direct-line/limits.js";
import { DAY_MS, HOUR_MS } from "../../src/domain/time.js";
import { parseSettings } from "../../src/settings/settings.js";
import { serveBot } from "../support/bot.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { call, listenTo, MINE, PNG, SECRET, signInToken, THEIRS, visit } from "./visitor.js";

const SITE = "https://shop.example";
const PUBLIC = { SHOP_DIR: DEMO_SHOP, WEB_CHAT_ORIGINS: SITE, WEB_CHAT_SECRET: SECRET };
const generate = async (url: string, options = {}) => (await call(url, "POST", "/tokens/generate", options)).status;

afterEach(() => vi.useRealTimers());

describe("a token", () => {
  it("opens its own conversation and no other", async () => {
    const { url } = await serveBot();
    const [an, binh] = [await visit(url), await visit(url)];
    await call(url, "POST", `${an.path}/upload`, { token: an.token, body: PNG });
    const photo = (await an.history())[1].attachments[0].contentUrl.replace("/v3/directline", "");
    const routes = [
      ["GET", an.path],
      ["GET", `${an.path}/activities`],
      ["GET", photo],
      ["POST", `${an.path}/activities`],
      ["POST", `${an.path}/upload`],
    ];

    for (const [method, path] of routes) {
      expect((await call(url, method, path)).status).toBe(401);
      expect((await call(url, method, path, { token: binh.token })).status).toBe(403);
    }
    expect((await call(url, "GET", photo.replace(an.path, binh.path), { token: binh.token })).status).toBe(404);
    expect((await call(url, "GET", photo, { token: an.token })).status).toBe(200);
    await expect(listenTo(binh.streamUrl.replace(binh.path, an.path))).rejects.toThrow("403");
  });

  it("is not to be had from a stream's address", async () => {
    const { url } = await serveBot();
    const { streamUrl, path } = await visit(url);
    const token = new URL(streamUrl).searchParams.get("t");

    expect((await call(url, "GET", path, { token })).status).toBe(403);
    vi.setSystemTime(Date.now() + 61_000);
    await expect(listenTo(streamUrl)).rejects.toThrow("403");
  });

  it("says who is writing, whatever the activity claims", async () => {
    const visitor = await visit((await serveBot()).url);

    const reply = await visitor.say(`đơn ${MINE.code} sao rồi`, {
      from: { id: "staff", role: "bot" },
      verifiedPhone: MINE.phone,
      channelData: { tongdai: { staff: true } },
    });

    const [, echo] = await visitor.history();
    expect(echo.from).toEqual({ id: expect.stringMatching(/^dl_/), role: "user" });
    expect(echo.channelData).toEqual({});
    expect(reply.text).toContain("số điện thoại");
  });

  it("expires unless it is renewed, and outlives a restart", async () => {
    const DATA_DIR = scratchDir();
    const { token } = await visit((await serveBot({ DATA_DIR })).url);
    const { url } = await serveBot({ DATA_DIR });
    const refresh = async (token: string) => (await call(url, "POST", "/tokens/refresh", { token })).json();

    vi.setSystemTime(Date.now() + 6 * DAY_MS);
    const renewed = await refresh(token);
    vi.setSystemTime(Date.now() + 2 * DAY_MS);

    expect(await refresh(token)).toMatchObject({ error: { code: "TokenExpired" } });
    expect(await refresh(renewed.token)).toHaveProperty("token");
  });
});

describe("who is served", () => {
  it("is listed sites and no others", async () => {
    const { url } = await serveBot(PUBLIC);
    const { streamUrl } = await visit(url);

    expect(await generate(url, { headers: { origin: SITE } })).toBe(200);
    for (const origin of [`${SITE}.other.example`, "http://shop.example", "null"]) {
      expect(await generate(url, { headers: { origin } })).toBe(403);
      await expect(listenTo(streamUrl, { origin })).rejects.toThrow("403");
    }
  });

  it("is nobody from afar until a site is listed", async () => {
    const local = await serveBot();
    const publicForAnotherChannel = await serveBot({ SHOP_DIR: DEMO_SHOP, PUBLIC_URL: "https://chat.example" });

    expect(await generate(local.url, { headers: { "x-forwarded-for": "203.0.113.7" } })).toBe(403);
    expect(await generate(publicForAnotherChannel.url)).toBe(403);
    expect((await fetch(`${publicForAnotherChannel.url}/demo`)).status).toBe(403);
  });

  it("is checked at start", () => {
    expect(parseSettings({ ...PUBLIC, WEB_CHAT_ORIGINS: "https://A.example/, http://b.example:81" })).toMatchObject({
      isPublic: true,
      WEB_CHAT_ORIGINS: ["https://a.example", "http://b.example:81"],
    });
    for (const WEB_CHAT_ORIGINS of ["*", "shop.example", "https://*.example", "https://shop.example/cart"])
      expect(() => parseSettings({ ...PUBLIC, WEB_CHAT_ORIGINS })).toThrow("WEB_CHAT_ORIGINS must list sites");
    expect(() => parseSettings({ WEB_CHAT_SECRET: "short" })).toThrow("WEB_CHAT_SECRET must be at least 32");
  });
});

describe("limits", () => {
  it("count new conversations by the network that the proxy saw", async () => {
    const { url } = await serveBot(PUBLIC);
    const from = (addresses: string, token = "") => generate(url, { token, headers: { "x-forwarded-for": addresses } });

    for (let count = 1; count <= LIMITS.conversations.most; count++)
      expect(await from(`198.51.100.${count}, 2001:db8::${count}`)).toBe(200);

    expect(await from("2001:db8:0:0:ffff::1")).toBe(429);
    expect(await from("2001:db8::1", SECRET)).toBe(200);
    expect(await from("2001:db8:0:1::1")).toBe(200);
  });

  it.each([
    ["203.0.113.9", (port) => `203.0.113.9:${port}, 10.0.0.4:${port}`],
    ["2001:db8::9", (port) => `[2001:db8::9]:${port}`],
    ["203.0.113.9", (port) => `[::ffff:203.0.113.9]:${port}`],
  ])("count %s as one network whatever port the proxy writes", async (plain, withPort) => {
    const { url } = await serveBot(PUBLIC);
    const from = (addresses: string) => generate(url, { headers: { "x-forwarded-for": addresses } });

    for (let count = 1; count <= LIMITS.conversations.most; count++) await from(withPort(4000 + count));

    expect(await from(plain)).toBe(429);
    expect(await from("198.51.100.9:4001")).toBe(200);
  });

  it("count a conversation's photos", async () => {
    const { url } = await serveBot();
    const { token, path } = await visit(url);
    const body = new FormData();
    for (let count = 0; count < LIMITS.photos.most; count++) body.append("file", new Blob([PNG]));

    expect((await call(url, "POST", `${path}/upload`, { token, body })).status).toBe(200);
    expect((await call(url, "POST", `${path}/upload`, { token, body: PNG })).status).toBe(429);
  });
});

describe("a signed-in customer", () => {
  it("opens their own order by its code alone", async () => {
    const visitor = await visit((await serveBot(PUBLIC)).url, await signInToken({ phone: "+84 888 555 598" }));

    expect((await visitor.say("đơn của mình tới đâu rồi")).text).not.toContain("số điện thoại");
    expect((await visitor.say(MINE.code)).text).toContain("chờ xác nhận");
  });

  it("cannot tell another's order from one that does not exist", async () => {
    const askAbout = async (code: string) =>
      (await visit((await serveBot(PUBLIC)).url, await signInToken())).say(`đơn ${code} sao rồi`);

    const theirs = await askAbout(THEIRS.code);
    const unknown = await askAbout("NM19999");

    expect(theirs.text).toContain("số điện thoại");
    expect(theirs.text).toBe(unknown.text);
    expect(theirs.attachments).toBeUndefined();
  });

  it("comes back to the same conversation, unless the account or its phone is another", async () => {
    const { url } = await serveBot(PUBLIC);
    const conversationOf = async (claims = {}) => (await visit(url, await signInToken(claims))).conversationId;
    const first = await conversationOf();

    expect(await conversationOf()).toBe(first);
    expect(await conversationOf({ sub: "customer-2" })).not.toBe(first);
    expect(await conversationOf({ phone: THEIRS.phone })).not.toBe(first);
  });

  it("cannot stay signed in by renewing", async () => {
    const { url } = await serveBot(PUBLIC);
    const visitor = await visit(url, await signInToken());

    vi.setSystemTime(Date.now() + 11 * HOUR_MS);
    const { token } = await (await call(url, "POST", "/tokens/refresh", { token: visitor.token })).json();
    vi.setSystemTime(Date.now() + 2 * HOUR_MS);

    expect(token).toBeDefined();
    expect((await call(url, "GET", visitor.path, { token })).status).toBe(403);
  });

  it("needs a short-lived token signed with the secret", async () => {
    const { url } = await serveBot(PUBLIC);
    const now = Math.floor(Date.now() / 1000);
    const wrongClaims = [{ exp: now - 1 }, { exp: now + 3600 }, { exp: undefined }, { aud: "other" }, { sub: "" }];
    const [, claims] = (await signInToken()).split(".");
    const tokens = [
      ...(await Promise.all(wrongClaims.map((wrong) => signInToken(wrong)))),
      await signInToken({}, `not ${SECRET}`),
      `${Buffer.from('{"alg":"none"}').toString("base64url")}.${claims}.`,
      (await visit(url)).token,
    ];

    for (const token of tokens) expect(await generate(url, { token })).toBe(401);
  });
});
