import { DAY_MS, MINUTE_MS } from "../domain/time.js";
import type { Store } from "../store/ports.js";

/** After this a customer has bought elsewhere. */
export const WAIT_LASTS_MS = 30 * DAY_MS;
const PREFIX = "waitlist:";

/** One conversation's place on the list. */
export interface WaitlistEntry {
  /** For how long after the customer's last message their channel lets the shop write first. */
  windowMs: number;
  enter(): Promise<void>;
}

/** Finds the conversations that wait for sold-out goods. What they wait for is in their memory, and is erased with it. */
export class Waitlist {
  constructor(
    private readonly store: Pick<Store, "values" | "directory">,
    readonly windowOf: (conversation: string) => number,
  ) {}

  entryOf(conversation: string): WaitlistEntry {
    return {
      windowMs: this.windowOf(conversation),
      enter: () => this.store.values.set(PREFIX + conversation, String(Date.now()), WAIT_LASTS_MS),
    };
  }

  async conversations(): Promise<string[]> {
    return (await this.store.directory.valueKeys([PREFIX])).map((key) => key.slice(PREFIX.length));
  }

  /** One that has only just entered stays, since its turn may not be stored yet. */
  async strike(conversation: string, at: number): Promise<void> {
    const enteredAt = Number(await this.store.values.get(PREFIX + conversation));
    if (at - enteredAt > MINUTE_MS) await this.store.values.delete(PREFIX + conversation);
  }
}
