import type { Request, Response } from "restify";
import type { ZodType } from "zod";
import { Refusal, readJson } from "../../server/http.js";
import type { Routes } from "../../server/routes.js";
import { isSameSecret } from "../../settings/secrets.js";
import type { Shop } from "../../shop/shop.js";
import { SESSION_MS, type Session, type Sessions } from "../access/sessions.js";
import type { StaffConsole } from "../console.js";

type ApiMethod = "get" | "post";

const COOKIE = "tongdai_staff";
const COOKIE_VALUE = new RegExp(`(?:^|; *)${COOKIE}=([\\w-]+)`);
const LARGEST_BODY = 64_000;
const HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
};

/** The query of a GET or an upload, or else the body, checked. */
export async function readInput<Input>(request: Request, schema: ZodType<Input>, isUpload = false): Promise<Input> {
  const given =
    request.method === "GET" || isUpload
      ? Object.fromEntries(new URLSearchParams(request.getQuery()))
      : await readJson(request, LARGEST_BODY);
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new Refusal(400, problems.join("; "), "bad-input");
}

/** With no session it clears the cookie. A browser's `Origin` shows whether it came by HTTPS, through any proxy. */
export function setSessionCookie({ headers }: Request, response: Response, session?: Session): void {
  const life = `Max-Age=${session ? SESSION_MS / 1000 : 0}`;
  const secure = headers.origin?.startsWith("https:") ? "; Secure" : "";
  const cookie = `${COOKIE}=${session?.token ?? ""}; ${life}; Path=/console; HttpOnly; SameSite=Strict${secure}`;
  response.setHeader("set-cookie", cookie);
}

export interface ConsoleParts {
  staff: StaffConsole;
  shop: Shop;
}

/** The only way in which routes are added under `/console/api/`. */
export class ConsoleGate {
  constructor(
    private readonly routes: Routes,
    private readonly sessions: Sessions,
  ) {}

  /** For signing in, which comes before there is a session. */
  addOpen(method: ApiMethod, path: string, handle: (request: Request, response: Response) => Promise<void>): void {
    this.routes.add(method, `/console/api/${path}`, async (request, response) => {
      response.set(HEADERS);
      // The shop's own site is often the same site as the bot, and runs other people's scripts.
      if (["cross-site", "same-site"].includes(request.header("sec-fetch-site")))
        throw new Refusal(403, "Only the console's own page may call this.", "forged");
      await handle(request, response);
    });
  }

  add(
    method: ApiMethod,
    path: string,
    handle: (session: Session, request: Request, response: Response) => Promise<void>,
  ): void {
    this.addOpen(method, path, async (request, response) => {
      const [, token] = COOKIE_VALUE.exec(request.header("cookie", "")) ?? [];
      const session = token && (await this.sessions.find(token));
      if (!session) throw new Refusal(401, "Sign in at /console.", "signed-out");
      if (method === "post" && !isSameSecret(request.header("x-csrf-token", ""), session.csrf))
        throw new Refusal(403, "The x-csrf-token header is missing or wrong.", "forged");
      await handle(session, request, response);
    });
  }
}
