import type { Request, Response } from "restify";
import { z } from "zod";
import { sendJson } from "../../server/http.js";
import { networkOf } from "../../server/network.js";
import { type Account, nameSchema, passwordSchema } from "../access/accounts.js";
import { hashPassword } from "../access/secrets.js";
import type { Session } from "../access/sessions.js";
import { LONGEST_NAME, PASSWORD_LENGTH, type SignedIn } from "../wire.js";
import type { ConsoleParts } from "./gate.js";
import { type ConsoleGate, readInput, setSessionCookie } from "./gate.js";

const triedPassword = z.string().max(PASSWORD_LENGTH.most);
const signInSchema = z.object({ name: z.string().max(2 * LONGEST_NAME), password: triedPassword });
const linkSchema = z.object({ token: z.string().max(100) });
const joinSchema = linkSchema.extend({ name: nameSchema, password: passwordSchema });
const changeSchema = z.object({ current: triedPassword, password: passwordSchema });

/** The routes that begin and end sessions. */
export function addSignIn(gate: ConsoleGate, { staff, shop }: ConsoleParts): void {
  const { accounts, links, sessions, audit } = staff;
  const signedIn = ({ member, csrf }: Session): SignedIn => ({ member, csrf, shop: shop.profile.name });

  async function begin(account: Account, action: string, request: Request, response: Response): Promise<void> {
    const session = await sessions.open(account);
    await audit.record(account.name, action);
    setSessionCookie(request, response, session);
    sendJson(response, 200, signedIn(session));
  }

  gate.addOpen("post", "sign-in", async (request, response) => {
    const { name, password } = await readInput(request, signInSchema);
    await begin(await sessions.checkPassword(name, password, networkOf(request)), "sign-in", request, response);
  });

  gate.addOpen("post", "link", async (request, response) => {
    const { account } = await links.read((await readInput(request, linkSchema)).token);
    sendJson(response, 200, { name: account?.name });
  });

  gate.addOpen("post", "join", async (request, response) => {
    const { token, name, password } = await readInput(request, joinSchema);
    await begin(await links.use(token, name, password), "join", request, response);
  });

  gate.add("get", "session", async (session, _, response) => sendJson(response, 200, signedIn(session)));

  gate.add("post", "password", async ({ member }, request, response) => {
    const { current, password } = await readInput(request, changeSchema);
    const account = await sessions.checkPassword(member.name, current, networkOf(request));
    await begin(await accounts.setPassword(account, await hashPassword(password)), "password", request, response);
  });

  gate.add("post", "sign-out", async (session, request, response) => {
    await sessions.close(session);
    await audit.record(session.member.name, "sign-out");
    setSessionCookie(request, response);
    sendJson(response, 200, {});
  });
}
