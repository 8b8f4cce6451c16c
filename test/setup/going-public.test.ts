import { describe, expect, it, vi } from "vitest";
import { environmentSchema } from "../../src/settings/environment.js";
import { parseSettings } from "../../src/settings/settings.js";
import { SECRETS } from "../../src/staff/setup/wire.js";
import { start } from "../../src/start.js";
import { serveBot } from "../support/bot.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";
import { codeOf, serveToOwner, smallShop } from "./support.js";

const BOT = "https://chat.example.com";

const statusOf = async (url: string, init?: RequestInit) => (await fetch(url, init)).status;
const chatsFrom = async ({ url }: { url: string }, origin: string) =>
  (await statusOf(`${url}/v3/directline/tokens/generate`, { method: "POST", headers: { origin } })) === 200;
/** The routes that trust whoever seems to be on this machine, as a plain proxy does. */
const trusting = async ({ url }: { url: string }) => [
  await statusOf(`${url}/metrics`),
  await statusOf(`${url}/api/messages`, { method: "POST" }),
];

describe("the addresses that an owner saves", () => {
  it("let the shop's site in at once, close what is only for this machine, and outlast a restart", async () => {
    const variables = { SHOP_DIR: smallShop(), DATA_DIR: scratchDir() };
    const owner = await serveToOwner(variables);
    expect([await chatsFrom(owner, "https://example.com"), await trusting(owner)]).toEqual([false, [200, 415]]);

    await owner.post("addresses", { sites: ["Example.com/san-pham?a=1"] });
    const origins = ["https://example.com", "https://www.example.com", "https://x.example.com", "http://example.com"];
    expect(await Promise.all(origins.map((origin) => chatsFrom(owner, origin)))).toEqual([true, true, false, false]);
    expect(await trusting(owner)).toEqual([403, 403]);
    expect((await owner.read("/checklist")).channels.web).toBe("local");
    await owner.post("addresses", { publicUrl: BOT });
    expect((await owner.read("/checklist")).channels.web).toBe("quiet");

    const again = await serveBot(variables);
    expect([await chatsFrom(again, "https://example.com"), await trusting(again)]).toEqual([true, [403, 403]]);
    expect(again.app.settings.PUBLIC_URL).toBe(BOT);

    await owner.post("addresses", { sites: [], publicUrl: null });
    expect([await chatsFrom(owner, "https://example.com"), await trusting(owner)]).toEqual([false, [200, 415]]);
  });

  it("must be addresses, and give way to the server's settings", async () => {
    const variables = { SHOP_DIR: smallShop(), DATA_DIR: scratchDir() };
    const owner = await serveToOwner(variables);
    for (const site of ["*", "*.example.com", "null", "tiệm gió", "lan@example.com", "ftp://example.com", ""])
      expect([site, codeOf(await owner.post("addresses", { sites: [site] }))]).toEqual([site, "not-a-site"]);
    for (const publicUrl of ["http://chat.example.com", "https://127.0.0.1:3978"])
      expect(codeOf(await owner.post("addresses", { publicUrl }))).toBe("not-public");
    await owner.post("addresses", { sites: ["example.com"], publicUrl: "https://old.example.com" });

    const given = { ...variables, WEB_CHAT_ORIGINS: "https://example.org", PUBLIC_URL: BOT };
    const set = await serveToOwner(given, { name: "Minh" });
    expect(set.app.settings).toMatchObject({ WEB_CHAT_ORIGINS: ["https://example.org"], PUBLIC_URL: BOT });
    for (const change of [{ sites: [] }, { publicUrl: null }])
      expect(codeOf(await set.post("addresses", change))).toBe("set-on-server");
  });

  it("never show customers the demo shop, even if the bot is started without its own", async () => {
    const DATA_DIR = scratchDir();
    await (await serveToOwner({ SHOP_DIR: smallShop(), DATA_DIR })).post("addresses", { sites: ["example.com"] });
    const demo = await serveToOwner({ DATA_DIR }, { name: "Minh" });
    expect([await chatsFrom(demo, "https://example.com"), await trusting(demo)]).toEqual([false, [403, 403]]);
    expect(codeOf(await demo.post("addresses", { sites: ["example.org"] }))).toBe("not-open");
  });

  it.skipIf(!hasRedis)("reach the other instances", async () => {
    const shared = { REDIS_URL: (await startRedis()).url, SHOP_DIR: smallShop() };
    const [one, other] = [await serveToOwner(shared), await serveBot(shared)];
    await one.post("addresses", { sites: ["example.com"] });
    await vi.waitFor(async () => expect(await chatsFrom(other, "https://example.com")).toBe(true), 15_000);
  });
});

describe("a first run from another device", () => {
  it("serves the console, and no chat with the demo", async () => {
    const settings = { PORT: "0", DATA_DIR: scratchDir(), LOG_LEVEL: "silent", PUBLIC_URL: BOT };
    const bot = await start({ settings: { ...settings, WEB_CHAT_ORIGINS: "https://example.com" }, firstRun: true });
    try {
      expect([await statusOf(`${bot.url}/console`), await statusOf(`${bot.url}/demo`)]).toEqual([200, 403]);
      expect([await chatsFrom(bot, "https://example.com"), await trusting(bot)]).toEqual([false, [403, 403]]);
    } finally {
      await bot.close();
    }
  });

  it.each([
    [{ HOST: "0.0.0.0" }, /PUBLIC_URL is not an HTTPS/],
    [{ PUBLIC_URL: "http://chat.example.com" }, /PUBLIC_URL is not an HTTPS/],
    [{ PUBLIC_URL: BOT, MicrosoftAppId: "id", MicrosoftAppPassword: "secret" }, /SHOP_DIR is not set/],
  ])("is refused with %o", (variables, problem) => {
    expect(() => parseSettings({ DATA_DIR: scratchDir(), ...variables }, { isFirstRun: true })).toThrow(problem);
  });
});

it("names only secrets that the server reads", () => {
  const named = SECRETS.flatMap(({ variables }) => variables);
  expect(Object.keys(environmentSchema.shape)).toEqual(expect.arrayContaining(named));
});
