import { describe, expect, it, onTestFinished, vi } from "vitest";
import { staff } from "../../src/cli/staff.js";
import { dayOf } from "../../src/domain/time.js";
import { Routes } from "../../src/server/routes.js";
import { csvFile } from "../../src/staff/csv.js";
import { serveBot } from "../support/bot.js";
import { clientAfter, consoleClient, joinByLink, PASSWORD } from "../support/console.js";
import { scratchDir } from "../support/scratch.js";

const tokenOf = (link: string) => link.split("/").at(-1);
const PAGE = ["/console", "/console/", "/console/main.js", "/console/main.css"];
const WAYS_IN = ["sign-in", "link", "join"].map((path) => `/console/api/${path}`);

/** The bot, with every route under /console that its server has, whoever added it. */
async function withRoutes() {
  const adding = vi.spyOn(Routes.prototype, "add");
  const bot = await serveBot();
  const { server } = adding.mock.contexts[0] as Routes;
  adding.mockRestore();
  const routes = Object.values(server.router.getRoutes()).filter(({ path }) => String(path).startsWith("/console"));
  const guarded = routes.filter(({ path }) => ![...PAGE, ...WAYS_IN].includes(String(path)));
  expect(guarded.length).toBeGreaterThan(8);
  const statusOf = async ({ method, path }, headers = {}) =>
    (await fetch(bot.url + path, { method, headers: { "content-type": "application/json", ...headers } })).status;
  return { bot, guarded, statusOf };
}

describe("every route of the console", () => {
  it("refuses whoever has no session, or a made-up one", async () => {
    const { bot, guarded, statusOf } = await withRoutes();
    await joinByLink(bot);
    for (const route of guarded) {
      expect(await statusOf(route), String(route.path)).toBe(401);
      expect(await statusOf(route, { cookie: "tongdai_staff=made-up" }), String(route.path)).toBe(401);
    }
  });

  it("refuses a POST without the session's CSRF token, and anything from another site", async () => {
    const { bot, guarded, statusOf } = await withRoutes();
    const [{ headers }, other] = [await joinByLink(bot), await joinByLink(bot, "Minh")];
    for (const route of guarded) {
      expect(await statusOf(route, { ...headers, "sec-fetch-site": "same-site" })).toBe(403);
      if (route.method === "GET") continue;
      expect(await statusOf(route, { cookie: headers.cookie })).toBe(403);
      expect(await statusOf(route, { ...other.headers, cookie: headers.cookie })).toBe(403);
    }
  });

  it("keeps staff out of what is for owners", async () => {
    const bot = await serveBot();
    const minh = await joinByLink(bot, "Minh", "staff");
    const endpoints = bot.app.staff.features.flatMap(({ endpoints }) => endpoints);
    for (const { method, path } of endpoints.filter(({ path }) => /^(team|audit|customer)/.test(path)))
      expect((await minh[method](path)).body.error.code, path).toBe("owners-only");
  });
});

describe("signing in", () => {
  it("begins with a link that makes one owner", async () => {
    const { app, url } = await serveBot();
    const stranger = consoleClient(url);
    const [first, second] = [await app.staff.links.first(), await app.staff.links.first()];
    const join = (link: string, name: string, password = PASSWORD) =>
      stranger.post("join", { token: tokenOf(link), name, password });

    expect((await join("made-up", "Lan")).status).toBe(403);
    expect((await join(first, "Lan", "short")).status).toBe(400);
    const tries = await Promise.all([join(first, "Lan"), join(first, "Minh"), join(second, "Hoa")]);

    expect(tries.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
    const joined = tries.find(({ status }) => status === 200);
    expect(joined.body.member.role).toBe("owner");
    expect(joined.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Strict$/);
    expect(await app.staff.links.first()).toBeUndefined();
    expect(JSON.stringify(await app.staff.accounts.all())).not.toContain(PASSWORD);
  });

  it("takes a name in any case, and sets a Secure cookie over HTTPS", async () => {
    const bot = await serveBot();
    await joinByLink(bot, "Hồng");
    const browser = consoleClient(bot.url, { origin: "https://chat.example.com" });
    const answer = await browser.post("sign-in", { name: " HỒNG", password: PASSWORD.normalize("NFD") });
    expect(answer.body.member.name).toBe("Hồng");
    expect(answer.headers.get("set-cookie")).toContain("; Secure");
  });

  it("allows five wrong tries from a network, and answers an unknown name alike", async () => {
    const bot = await serveBot();
    await joinByLink(bot);
    const from = (address: string, name: string, password: string) =>
      consoleClient(bot.url, { "x-forwarded-for": address }).post("sign-in", { name, password });

    const tries = await Promise.all(Array.from({ length: 7 }, () => from("203.0.113.1", "Lan", "wrong")));

    expect(tries.map(({ status }) => status).sort()).toEqual([403, 403, 403, 403, 403, 429, 429]);
    expect((await from("203.0.113.1", "Lan", PASSWORD)).status).toBe(429);
    expect((await from("203.0.113.2", "Lan", PASSWORD)).status).toBe(200);
    expect((await from("203.0.113.2", "Nobody", "")).body).toEqual(tries.find(({ status }) => status === 403).body);
  });

  it("ends sessions on signing out, on a new password and on removal", async () => {
    const bot = await serveBot();
    const [lan, minh] = [await joinByLink(bot), await joinByLink(bot, "Minh", "staff")];
    const { link } = (await lan.post("team/link", { name: "Minh" })).body;
    const reset = { token: tokenOf(link), name: "Minh", password: `${PASSWORD} hơn` };
    const minhAgain = clientAfter(bot.url, await consoleClient(bot.url).post("join", reset));
    expect((await minh.get("session")).status).toBe(401);
    expect((await minhAgain.get("session")).body.member).toEqual({ name: "Minh", role: "staff" });
    expect((await consoleClient(bot.url).post("join", reset)).status).toBe(403);

    await lan.post("team/remove", { name: "Minh" });
    expect((await minhAgain.get("session")).status).toBe(401);
    expect((await lan.post("team/remove", { name: "Lan" })).body.error.code).toBe("last-owner");

    expect((await lan.post("password", { current: "wrong", password: reset.password })).status).toBe(403);
    const lanAgain = clientAfter(bot.url, await lan.post("password", { current: PASSWORD, password: reset.password }));
    expect((await lan.get("session")).status).toBe(401);
    await lanAgain.post("sign-out");
    expect((await lanAgain.get("session")).status).toBe(401);
  });
});

describe("tongdai staff", () => {
  it("prints a link that replaces a lost password while the bot runs", async () => {
    const DATA_DIR = scratchDir();
    const bot = await serveBot({ DATA_DIR });
    await joinByLink(bot);
    vi.stubEnv("DATA_DIR", DATA_DIR);
    const printing = vi.spyOn(console, "log").mockImplementation(() => {});
    onTestFinished(() => {
      vi.unstubAllEnvs();
      printing.mockRestore();
    });

    await expect(staff("Nobody")).rejects.toThrow("There is no account");
    await staff("lan");

    const reset = { token: tokenOf(printing.mock.lastCall[0]), name: "Lan", password: "một mật khẩu khác" };
    expect((await consoleClient(bot.url).post("join", reset)).body.member).toEqual({ name: "Lan", role: "owner" });
    expect((await consoleClient(bot.url).post("sign-in", { name: "Lan", password: PASSWORD })).status).toBe(403);
  });
});

describe("the record", () => {
  it("says who did what", async () => {
    const lan = await joinByLink(await serveBot());
    await lan.post("team/add", { name: "Minh", role: "staff" });
    const day = dayOf(Date.now());
    expect((await lan.get("audit", { day })).body).toMatchObject([
      { who: "Lan", did: "team/add", subject: "Minh" },
      { who: "Lan", did: "join" },
    ]);
    expect((await lan.get("audit/export", { day })).body).toContain("Lan,team/add,Minh");
  });

  it.each(["=1+1", "+1", "-1", "@A1", "\t=1", " =1", "=1\n+2"])("keeps %j as text in a spreadsheet", (text) => {
    expect(csvFile("a.csv", [[text, -5]]).content).toBe(`\ufeff"'${text}",-5`);
  });
});
