import { scryptSync } from "node:crypto";
import type { Page } from "playwright-core";
import type { App } from "../../src/app.js";
import type { Role } from "../../src/staff/wire.js";

interface Served {
  app: App;
  url: string;
}

export const PASSWORD = "một mật khẩu dài";

/** Calls the console's API with these headers, and gives the status and the body, parsed if it is JSON. */
export function consoleClient(url: string, headers: Record<string, string> = {}) {
  async function call(path: string, init: RequestInit = {}) {
    const response = await fetch(`${url}/console/api/${path}`, {
      ...init,
      headers: { "content-type": "application/json", ...headers },
    });
    const isJson = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  }
  return {
    headers,
    get: (path: string, query: Record<string, string> = {}) => call(`${path}?${new URLSearchParams(query)}`),
    post: (path: string, body: unknown = {}) => call(path, { method: "POST", body: JSON.stringify(body) }),
  };
}

/** The client of whoever a successful sign-in, or use of a link, answered. */
export function clientAfter(url: string, { headers, body }: { headers: Headers; body: { csrf: string } }) {
  return consoleClient(url, { cookie: headers.get("set-cookie").split(";")[0], "x-csrf-token": body.csrf });
}

/** Hashing a password takes a third of a second on purpose. A stored hash names its own cost, and this one's is small. */
const CHEAP_HASH = [
  "salt",
  scryptSync(PASSWORD, "salt", 32, { N: 16, r: 8, p: 1 }).toString("base64url"),
  16,
  8,
  1,
].join("$");

/** A new member of staff who has signed in. Give it what `serveBot` gave. */
export async function signIn({ app, url }: Served, name = "Lan", role: Role = "owner") {
  await app.staff.accounts.setPassword(await app.staff.accounts.add(name, role), CHEAP_HASH);
  return clientAfter(url, await consoleClient(url).post("sign-in", { name, password: PASSWORD }));
}

/** The same, but by the link with which they choose a password, as a real one does. */
export async function joinByLink({ app, url }: Served, name = "Lan", role: Role = "owner") {
  const link = await app.staff.links.issue(await app.staff.accounts.add(name, role));
  const joined = await consoleClient(url).post("join", { token: link.split("/").at(-1), name, password: PASSWORD });
  return clientAfter(url, joined);
}

/** Signs a new member of staff in on this page, and opens the console at `#/<at>`. */
export async function openConsole(page: Page, bot: Served, { at = "", name = "Lan", role = "owner" as Role } = {}) {
  const client = await signIn(bot, name, role);
  const [cookie, value] = client.headers.cookie.split("=");
  await page.context().addCookies([{ name: cookie, value, domain: new URL(bot.url).hostname, path: "/console" }]);
  await page.goto(`${bot.url}/console#/${at}`);
  return client;
}
