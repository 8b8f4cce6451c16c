import type { Grant } from "../../src/channels/direct-line/wire.js";
import { generateToken, Refused } from "./client.js";
import { Saved } from "./saved.js";

/**
 * Whose chat this is. A guest's token is kept in the browser. A signed-in customer's never is: each page proves who
 * they are afresh, so signing out of the site closes their chat too.
 */
export class Session {
  readonly #guest = new Saved<Grant>("localStorage", "guest");
  #grant?: Grant;

  constructor(private signIn?: string) {}

  get isGuest(): boolean {
    return !this.signIn;
  }

  /** The conversation that there already is, without making a guest a new one. */
  async existing(): Promise<Grant | undefined> {
    if (this.signIn && !this.#grant) this.#grant = await generateToken(this.signIn).catch(this.#becomeGuest);
    this.#grant ??= this.#guest.read();
    return this.#grant;
  }

  async grant(): Promise<Grant> {
    return (await this.existing()) ?? this.renew(await generateToken());
  }

  renew({ conversationId, token, expires_in }: Grant): Grant {
    this.#grant = { conversationId, token, expires_in };
    if (this.isGuest) this.#guest.write(this.#grant);
    return this.#grant;
  }

  forget(): void {
    this.#grant = undefined;
    if (this.isGuest) this.#guest.write(undefined);
  }

  readonly #becomeGuest = (error: unknown): undefined => {
    if (!(error instanceof Refused && error.status === 401)) throw error;
    console.warn(`tongdai: ${error.message}`);
    this.signIn = undefined;
  };
}
