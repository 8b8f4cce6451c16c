import type { ChatActivity, TokenGrant } from "../../src/channels/web-chat/direct-line/wire.js";
import { generateToken, ServerRefusal } from "./client.js";
import { SavedValue } from "./saved.js";

/** What the page shows before the server has answered. */
interface Kept {
  owner: string;
  at: number;
  history?: ChatActivity[];
  typed?: string;
}

/** As long as a guest's token lasts. */
export const KEPT_MS = 7 * 24 * 3_600_000;

const GUEST = new SavedValue<TokenGrant>("localStorage", "guest");
const GUESTS_CHAT = new SavedValue<Kept>("localStorage", "chat");
const ACCOUNTS_CHAT = new SavedValue<Kept>("sessionStorage", "chat");

/** Only to keep accounts' things apart in this browser. It is the server that checks the token. */
function accountIn(token: string): string {
  try {
    return JSON.parse(atob((token.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"))).sub;
  } catch {
    return "";
  }
}

/**
 * Whose chat this is. A guest's token is kept in the browser, where all its tabs share it. A signed-in customer's never
 * is: each page proves who they are afresh, so signing out of the site closes their chat too.
 */
export class ChatSession {
  readonly owner: string;
  readonly #kept: SavedValue<Kept>;
  #grant?: TokenGrant;

  constructor(private signIn?: string) {
    this.owner = signIn ? `account ${accountIn(signIn)}` : "guest";
    this.#kept = signIn ? ACCOUNTS_CHAT : GUESTS_CHAT;
    this.#grant = signIn ? undefined : GUEST.read();
    if (Date.now() > (GUESTS_CHAT.read()?.at ?? Infinity) + KEPT_MS) GUESTS_CHAT.write(undefined);
  }

  get isGuest(): boolean {
    return !this.signIn;
  }

  /** Another tab has erased this chat. */
  get isReplaced(): boolean {
    return this.isGuest && this.#grant !== undefined && this.#grant.conversationId !== GUEST.read()?.conversationId;
  }

  get kept(): Partial<Kept> {
    const kept = this.#kept.read();
    return kept?.owner === this.owner && Date.now() < kept.at + KEPT_MS ? kept : {};
  }

  keep(change: Pick<Kept, "history" | "typed">): void {
    if (!this.isReplaced) this.#kept.write({ ...this.kept, ...change, owner: this.owner, at: Date.now() });
    // Whoever chats here as a guest has signed out.
    if (this.#kept !== ACCOUNTS_CHAT) ACCOUNTS_CHAT.write(undefined);
  }

  /** The conversation that there already is, without making a guest a new one. */
  async existing(): Promise<TokenGrant | undefined> {
    if (this.signIn && !this.#grant) this.#grant = await generateToken(this.signIn).catch(this.#becomeGuest);
    this.#grant ??= GUEST.read();
    return this.#grant;
  }

  async grant(): Promise<TokenGrant> {
    const existing = await this.existing();
    if (existing) return existing;
    const fresh = await generateToken();
    // Another tab may have been quicker.
    return this.renew(GUEST.read() ?? fresh);
  }

  renew({ conversationId, token, expires_in }: TokenGrant): TokenGrant {
    const grant = { conversationId, token, expires_in };
    if (this.isGuest && !this.isReplaced) GUEST.write(grant);
    this.#grant = grant;
    return grant;
  }

  /** The conversation is gone. What is being typed is not. */
  forget(): void {
    this.keep({ history: undefined });
    if (this.isGuest && !this.isReplaced) GUEST.write(undefined);
    this.#grant = undefined;
  }

  erase(): void {
    this.forget();
    this.#kept.write(undefined);
  }

  readonly #becomeGuest = (error: unknown): undefined => {
    if (!(error instanceof ServerRefusal && error.status === 401)) throw error;
    console.warn(`tongdai: ${error.message}`);
    this.signIn = undefined;
  };
}
