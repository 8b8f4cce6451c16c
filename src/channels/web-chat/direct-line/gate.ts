import type { IncomingMessage } from "node:http";
import { isLocal, Refusal } from "../../../server/http.js";
import { networkOf } from "../../../server/network.js";
import { isSameSecret } from "../../../settings/secrets.js";
import { hasWebChat, type Settings } from "../../../settings/settings.js";
import type { WebChatLimits } from "./limits.js";
import { newGuest, type TokenPurpose, type Visitor, type VisitorTokens } from "./tokens.js";

export const bearerOf = ({ headers }: IncomingMessage): string | undefined =>
  /^Bearer (.+)$/i.exec(headers.authorization ?? "")?.[1];

/** Decides who may use the web chat, and as whom. */
export class WebChatGate {
  constructor(
    private readonly settings: Settings,
    private readonly tokens: VisitorTokens,
    private readonly limits: WebChatLimits,
  ) {}

  /** Lets in listed sites, the bot's own pages, and callers that are no web page. */
  admit(request: IncomingMessage): void {
    const { isPublic, WEB_CHAT_ORIGINS, PUBLIC_URL } = this.settings;
    if (!hasWebChat(this.settings) || !(isPublic || isLocal(request)))
      throw new Refusal(
        403,
        "Web chat serves other machines only once the shop's site is listed: in the console under Shop, or in WEB_CHAT_ORIGINS.",
      );
    const { origin, host } = request.headers;
    const own = [`http://${host}`, `https://${host}`, PUBLIC_URL && new URL(PUBLIC_URL).origin];
    if (origin !== undefined && ![...WEB_CHAT_ORIGINS, ...own].includes(origin))
      throw new Refusal(403, "This site is not listed in WEB_CHAT_ORIGINS, or in the console under Shop.");
  }

  /** Someone asking for a token: a guest, a guest sent by the site's own server, or a signed-in customer. */
  async newcomer(request: IncomingMessage): Promise<Visitor> {
    const bearer = bearerOf(request);
    if (!bearer) await this.limits.spend("conversations", networkOf(request));
    if (!bearer || this.#isSecret(bearer)) return newGuest();
    const signIn = await this.tokens.signIn(bearer);
    if (signIn.kind === "valid") return signIn.visitor;
    throw new Refusal(
      401,
      signIn.kind === "expired"
        ? "The sign-in token has expired."
        : 'A sign-in token is an HS256 JWT signed with WEB_CHAT_SECRET, with "aud": "tongdai", a "sub" as text, and an "exp" within 15 minutes.',
    );
  }

  /** The holder of a token. Where the request names a conversation, it must be the token's own. */
  async holder(token: string | undefined, purpose: TokenPurpose, conversationId?: string): Promise<Visitor> {
    if (!token) throw new Refusal(401, "A token is needed: get one from /v3/directline/tokens/generate.");
    const checked = await this.tokens.check(token, purpose);
    // A token from before the secret changed is as dead as an expired one, and its client must likewise start over.
    if (checked.kind !== "valid") throw new Refusal(403, "The token is not valid, or has expired.", "TokenExpired");
    if (conversationId !== undefined && conversationId !== checked.visitor.conversationId)
      throw new Refusal(403, "The token is for another conversation.");
    return checked.visitor;
  }

  #isSecret(bearer: string): boolean {
    const secret = this.settings.WEB_CHAT_SECRET;
    return secret !== undefined && isSameSecret(bearer, secret);
  }
}
