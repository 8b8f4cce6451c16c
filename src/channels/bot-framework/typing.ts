import type { Store } from "../../store/ports.js";
import type { BotFrameworkAddress } from "./address.js";
import type { Connector } from "./connector.js";

/** Most turns are over long before this, and Teams counts every activity against a conversation's rate limit. */
const SLOW_MS = 800;
/** How long clients show the sign. */
const SHOWN_MS = 3000;
const MOST_SIGNS = 3;

/** Shows that the bot is typing while a slow turn is under way. */
export class Typing {
  readonly #timers = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly connector: Connector,
    private readonly inbox: Store["inbox"],
  ) {}

  start(conversation: string, to: BotFrameworkAddress): void {
    if (!this.#timers.has(conversation)) this.#schedule(conversation, to, 0);
  }

  stop(conversation: string): void {
    clearTimeout(this.#timers.get(conversation));
    this.#timers.delete(conversation);
  }

  #schedule(conversation: string, to: BotFrameworkAddress, shown: number): void {
    const tick = (): void => {
      if (shown + 1 < MOST_SIGNS) this.#schedule(conversation, to, shown + 1);
      else this.stop(conversation);
      this.#show(conversation, to).catch(() => this.stop(conversation));
    };
    this.#timers.set(conversation, setTimeout(tick, shown === 0 ? SLOW_MS : SHOWN_MS).unref());
  }

  /** The store is asked, since another instance may have replied, or staff may have the conversation. */
  async #show(conversation: string, to: BotFrameworkAddress): Promise<void> {
    const [waiting] = await this.inbox.peek(conversation, 1);
    if (waiting) await this.connector.showTyping(to, AbortSignal.timeout(SHOWN_MS));
    else this.stop(conversation);
  }
}
