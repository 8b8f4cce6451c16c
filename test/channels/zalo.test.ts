import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ZaloTokens } from "../../src/channels/zalo/tokens.js";
import { checkZalo } from "../../src/cli/doctor-channels.js";
import { parseSettings } from "../../src/settings/settings.js";
import { openStore } from "../../src/store/open.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { ZALO, zaloStandIn, zaloWebhook } from "../support/stand-ins/zalo.js";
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
    const { exchange, platform, say } = await openChannel(await zaloStandIn());

    const { buttons } = await exchange(
      zaloWebhook({ event_name: "follow", oa_id: ZALO.ZALO_OA_ID, follower: { id: USER } }),
    );

    expect(buttons).toHaveLength(5);
    for (const [at, button] of buttons.entries()) {
      const [typist, tapper] = [`1${at}`, `2${at}`];
      for (const user of [typist, tapper]) await say("chào shop", user);
      const tapped = await exchange(platform.tap(tapper, button), tapper);
      expect((await say(button.title, typist)).text.slice(0, 40)).toBe(tapped.text.slice(0, 40));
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

  it("is tried by the doctor, who keeps what it is exchanged for", async () => {
    const zalo = await zaloStandIn();
    const settings = settingsOf(zalo.variables);

    expect(await checkZalo(settings, {})).toMatchObject([{ status: "ok" }]);
    expect(await checkZalo({ ...settings, ZALO_OA_ID: "5" }, {})).toMatchObject([{ status: "fail" }]);
    await expect(checkZalo({ ...settings, ZALO_REFRESH_TOKEN: "spent" }, {})).rejects.toThrow(/new ZALO_REFRESH_TOKEN/);
    expect(zalo.grants.count).toBe(1);
  });
});
