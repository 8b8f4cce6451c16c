import { channelOf } from "../domain/message.js";
import { DAY_MS, MINUTE_MS } from "../domain/time.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Desk } from "../tickets/desk.js";
import type { Audit } from "./access/audit.js";
import type { ConsoleFeature } from "./feature.js";
import { isRequest } from "./inbox/wire.js";
import type { Privacy } from "./privacy.js";

interface ErasureParts extends Pick<Privacy, "erase"> {
  store: Store;
  desk: Desk;
  audit: Audit;
  log: Log;
}

const ASKED = "erasure-asked:";
const LONGEST_WAIT_MS = 14 * DAY_MS;
const SWEEP_EVERY_MS = 10 * MINUTE_MS;

/** Erases the conversations of customers who ask for that through their platform. */
export class Erasures implements ConsoleFeature {
  readonly endpoints = [];
  #work: Promise<void> = Promise.resolve();

  constructor(private readonly parts: ErasureParts) {}

  /** Resolves once the request is stored. The erasure follows, on whichever instance is alive. */
  async ask(conversation: string): Promise<void> {
    const { store, audit } = this.parts;
    if (await store.values.setIfAbsent(ASKED + conversation, String(Date.now())))
      await audit.record(channelOf(conversation), "customer/withdraw", conversation);
    void this.#inTurn(() => this.#eraseIfDue(conversation));
  }

  /** Carries out the requests that have had to wait. Never rejects. */
  sweep(): Promise<void> {
    return this.#inTurn(async () => {
      for (const key of await this.parts.store.directory.valueKeys([ASKED]))
        await this.#eraseIfDue(key.slice(ASKED.length));
    });
  }

  readonly start = (): (() => Promise<void>) => {
    void this.sweep();
    const timer = setInterval(() => this.sweep(), SWEEP_EVERY_MS).unref();
    return () => {
      clearInterval(timer);
      return this.#work;
    };
  };

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#work = this.#work
      .then(work)
      .catch((error) => this.parts.log.error({ err: error }, "an erasure failed, and will be tried again"));
    return this.#work;
  }

  /** An open ticket may be the only record of an order, a cancellation or an injury, so staff get time to finish it. */
  async #eraseIfDue(conversation: string): Promise<void> {
    const { store, desk, audit, erase } = this.parts;
    const askedAt = await store.values.get(ASKED + conversation);
    if (!askedAt) return;
    const isNeeded = (await desk.openIn(conversation)).some((ticket) => isRequest(ticket) || ticket.urgent);
    if (isNeeded && Date.now() < Number(askedAt) + LONGEST_WAIT_MS) return;
    await erase({ conversations: [conversation] });
    await audit.record(channelOf(conversation), "customer/erase", conversation);
    await store.values.delete(ASKED + conversation);
  }
}
