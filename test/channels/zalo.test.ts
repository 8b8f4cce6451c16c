import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { channelKey } from "../../src/channels/channel.js";
import { ZaloTokens } from "../../src/channels/social/zalo/tokens.js";
import { zaloChannel } from "../../src/channels/social/zalo/zalo.js";
import { checkZalo } from "../../src/cli/doctor/channels.js";
import { parseSettings } from "../../src/settings/settings.js";
import { openStore } from "../../src/store/open.js";
import { serveBot } from "../support/bot.js";
import { sendJson, serveLoopback } from "../support/loopback.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { DEMO_SHOP, demoShopWith, scratchDir } from "../support/scratch.js";
import { ZALO, zaloAnonymous, zaloAttachment, zaloForm, zaloStandIn, zaloWebhook } from "../support/stand-ins/zalo.js";
import { CANCEL, openChannel, USER } from "./open-channel.js";

const log = pino({ level: "silent" });
const settingsOf = (variables) => parseSettings({ SHOP_DIR: DEMO_SHOP, DATA_DIR: scratchDir(), ...variables });

async function instanceOf(settings) {
  const store = await openStore(settings, log);
  onTestFinished(() => store.close());
  return { store, tokens: new ZaloTokens(settings, store, log) };
}

describe("Zalo", () => {
  it("greets a new follower, whose every button can be typed instead", async () => {
    const { app, exchange, platform, say } = await openChannel(await zaloStandIn());
    const lastTrace = async (user: string) =>
      (await app.store.conversations.transcript(channelKey("zalo", ZALO.ZALO_OA_ID, user), 9)).at(-1).trace;

    const { buttons } = await exchange(
      zaloWebhook({ event_name: "follow", oa_id: ZALO.ZALO_OA_ID, follower: { id: USER } }),
    );

    expect(buttons).toHaveLength(5);
    for (const [at, button] of buttons.entries()) {
      const [typist, tapper] = [`1${at}`, `2${at}`];
      for (const user of [typist, tapper]) await say("chào shop", user);
      await exchange(platform.tap(tapper, button), tapper);
      await say(button.title, typist);
      const { intents, outcome } = await lastTrace(tapper);
      expect(await lastTrace(typist)).toMatchObject({ intents, outcome });
    }
  });

  it("gets the text alone when it refuses buttons", async () => {
    const { platform, say } = await openChannel(await zaloStandIn());
    platform.plan.takesButtons = false;

    expect((await say(CANCEL)).buttons).toEqual([]);
    expect((await say("đồng ý")).text).toMatch(/hủy đơn NM10257.*(rồi|nhân viên)/);
  });

  it("gets a reply through when the access token has died early", async () => {
    const { platform, say } = await openChannel(await zaloStandIn());
    await say("chào shop");
    platform.grants.access = "revoked";

    await say("cảm ơn");

    expect(platform.grants).toMatchObject({ count: 2, refused: 0 });
  });

  it("has an anonymous customer answered in their thread", async () => {
    const { exchange } = await openChannel(await zaloStandIn());
    const say = (text: string) => exchange(zaloAnonymous("1ffedc467f", text), "1ffedc467f");

    expect((await say(CANCEL)).text).toContain("NM10257");
    expect((await say("đồng ý")).text).toMatch(/hủy đơn NM10257.*(rồi|nhân viên)/);
  });

  it("has a form read as typed, and staff told of it even when its fields are withheld", async () => {
    const { app, exchange, post, say } = await openChannel(await zaloStandIn());
    const full_address = { user_address: "12 Lê Lợi", user_ward: "Phường Sài Gòn", user_city: "Hồ Chí Minh" };
    await say("đơn NM10257 tới đâu rồi");

    const reply = await exchange(zaloForm(USER, { name: "Trần Lan", phone: 84866555973, gender: "Nữ", full_address }));
    await post(zaloForm("5"));

    expect(reply.text).toMatch(/NM10257.*xác nhận/);
    const tickets = await app.desk.open(5);
    expect(tickets).toMatchObject([{ reason: "shared_details" }, { reason: "shared_details" }]);
    expect((await app.store.conversations.transcript(tickets[0].conversation, 1))[0].said).toBe(
      "Tên: Trần Lan\nSĐT: 0866555973\nĐịa chỉ: 12 Lê Lợi, Phường Sài Gòn, Hồ Chí Minh",
    );
  });

  it("has a location handed to staff as a map", async () => {
    const { app, exchange } = await openChannel(await zaloStandIn());

    await exchange(zaloAttachment(USER, "location", { coordinates: { latitude: "10.76", longitude: "106.65" } }));

    expect((await app.desk.open(5))[0].photos[0].url).toBe("https://www.google.com/maps?q=10.76,106.65");
  });

  it.each([
    ["denied", [-204, -209, -212, -216, -219, -220, -221, -223, -242]],
    ["rejected", [-210, -227, -244, -248]],
    ["unavailable", [-200]],
  ])("has its errors known as %s: %j", async (fault, codes) => {
    const zalo = await zaloStandIn();
    const settings = settingsOf(zalo.variables);
    const { tokens } = await instanceOf(settings);

    for (const code of codes) {
      zalo.trouble = () => zalo.failure(code);
      const sent = zaloChannel(settings, tokens).send(
        { user: USER },
        { text: "Dạ", choices: [] },
        new AbortController().signal,
      );
      await expect(sent, String(code)).rejects.toMatchObject({ fault });
    }
    await tokens.close();
  });

  it("finds its verification file before it is set up, and no other file of the shop's", async () => {
    const page = '<meta property="zalo-platform-site-verification" content="Mj_Cg-75" />';
    const { url } = await serveBot({ SHOP_DIR: demoShopWith({ "zalo_verifierMj_Cg-75.html": page }) });

    expect(await (await fetch(`${url}/zalo_verifierMj_Cg-75.html`)).text()).toBe(page);
    for (const rest of ["Other.html", "%2F..%2Fshop.yaml"])
      expect((await fetch(`${url}/zalo_verifier${rest}`)).status).toBe(404);
  });

  it("makes the bot public, and needs all of its variables", () => {
    expect(settingsOf(ZALO).isPublic).toBe(true);
    expect(() => settingsOf({ ...ZALO, ZALO_OA_SECRET_KEY: "" })).toThrow(/ZALO_OA_SECRET_KEY is not set/);
  });
});

describe("Zalo's refresh token", () => {
  it.skipIf(!hasRedis)("is spent by one of several instances, each time", async () => {
    const zalo = await zaloStandIn();
    const settings = settingsOf({ ...zalo.variables, REDIS_URL: (await startRedis()).url });
    const instances = await Promise.all([1, 2, 3].map(() => instanceOf(settings)));
    const ask = (refused?: string) => Promise.all(instances.map(({ tokens }) => tokens.access(refused)));

    expect(await ask()).toEqual(["access-1", "access-1", "access-1"]);
    expect(await ask("access-1")).toEqual(["access-2", "access-2", "access-2"]);
    expect(zalo.grants).toMatchObject({ count: 2, refused: 0 });
    await Promise.all(instances.map(({ tokens }) => tokens.close()));
  });

  it("outlives a store that fails just after the exchange, and a restart", async () => {
    const zalo = await zaloStandIn();
    const settings = settingsOf(zalo.variables);
    const { store, tokens } = await instanceOf(settings);
    vi.spyOn(store.values, "set").mockRejectedValueOnce(new Error("full")).mockRejectedValueOnce(new Error("full"));

    expect(await tokens.access()).toBe("access-1");
    await tokens.close();

    expect(await new ZaloTokens(settings, store, log).access("access-1")).toBe("access-2");
  });

  it.each([
    [200, {}, "denied"],
    [400, { error: "invalid_grant" }, "denied"],
    [429, { error: -32 }, "throttled"],
  ])("that is met with HTTP %i and %j fails as %s", async (status, body, fault) => {
    const ZALO_OAUTH_URL = await serveLoopback((_, __, response) => sendJson(response, status, body));
    const { tokens } = await instanceOf(settingsOf({ ...ZALO, ZALO_OAUTH_URL }));

    await expect(tokens.access()).rejects.toMatchObject({ fault });
  });

  it("is tried by the doctor, who keeps what it is exchanged for", async () => {
    const zalo = await zaloStandIn();
    const settings = settingsOf(zalo.variables);

    expect(await checkZalo(settings, {})).toMatchObject([{ status: "ok" }]);
    expect(await checkZalo({ ...settings, ZALO_OA_ID: "5" }, {})).toMatchObject([{ status: "fail" }]);
    await expect(checkZalo({ ...settings, ZALO_REFRESH_TOKEN: "spent" }, {})).rejects.toThrow(/new ZALO_REFRESH_TOKEN/);
    expect(zalo.grants.count).toBe(1);
  });
});
