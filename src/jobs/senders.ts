import { setMaxListeners } from "node:events";
import { channelOf } from "../domain/message.js";
import { Guard } from "../resilience/guard.js";
import type { Address, Outgoing } from "../store/mail.js";
import type { Store } from "../store/ports.js";
import { ChannelHealth } from "./channel-health.js";

export type Delivery<To = Address> = Omit<Outgoing, "address"> & { conversation: string; address: To };

/**
 * Puts one reply in front of a customer, in one try. An `UpstreamError` whose fault is `rejected` drops the reply, as
 * when the customer has blocked the shop; after any other failure it is tried again, obeying `retryAfterMs`. The same
 * delivery may come twice, so a channel that can drop a repeated `id` should.
 */
export type Sender<To = Address> = (delivery: Delivery<To>, signal: AbortSignal) => Promise<void>;

const TIMEOUT_MS = 10_000;
/** A few conversations in trouble must not stop a whole channel, so its breaker is slow to open and quick to close. */
const GUARDING = { retries: 2, failuresToOpen: 25, openMs: 1000 };

/** Each channel's way of sending, behind a guard of its own. */
export class Senders {
  readonly health = new ChannelHealth();
  readonly #channels = new Map<string, { send: Sender; guard: Guard }>();
  readonly #stopped = new AbortController();

  constructor(private readonly store: Pick<Store, "isUp">) {
    // Every send under way listens to it.
    setMaxListeners(0, this.#stopped.signal);
  }

  add(channel: string, send: Sender): void {
    this.#channels.set(channel, { send, guard: new Guard(GUARDING) });
  }

  /** A conversation's key begins with its channel's name. */
  async send(delivery: Delivery): Promise<void> {
    const name = channelOf(delivery.conversation);
    const channel = this.#channels.get(name);
    if (!channel) throw new Error(`The channel ${name} is not set up on this instance.`);
    const bounds = { signal: this.#stopped.signal, timeoutMs: TIMEOUT_MS };
    try {
      await channel.guard.run(bounds, (signal) => channel.send(delivery, signal));
      this.health.delivered(name);
    } catch (error) {
      // Some channels need the store to send, and are not to blame for it.
      if (this.store.isUp) this.health.failed(name, delivery.conversation, error);
      throw error;
    }
  }

  /** Cancels the sends under way. */
  stop(): void {
    this.#stopped.abort();
  }
}
