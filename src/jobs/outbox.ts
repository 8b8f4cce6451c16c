import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, MINUTE_MS } from "../domain/time.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { Outgoing } from "../store/mail.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import { QueueWorker } from "./queue-worker.js";
import { type Sender, Senders } from "./senders.js";

/** Messenger takes no reply later than this, and a customer is no longer waiting for one. */
const GIVE_UP_AFTER_MS = DAY_MS;
const PAUSE = { leastMs: 1000, mostMs: 5 * MINUTE_MS };
/** A customer can answer a reply before the channel has told us that it arrived, but only just. */
const RECEIPT_GRACE_MS = 300;
const UNSTORED = { triedForMs: MINUTE_MS, mostRetried: 5000 };
const RECORD_EVERY_MS = 250;

/** Delivers each conversation's committed replies in order, at least once. */
export class Outbox {
  readonly #senders = new Senders();
  readonly #worker: QueueWorker;
  /** Replies that this instance has committed and not yet tried, so that losing the store does not hold them up. */
  readonly #untried = new Map<string, Outgoing[]>();
  /** The conversation of each reply that has gone out but is still in the store. */
  readonly #unrecorded = new Map<string, string>();
  readonly #direct = new Set<Promise<unknown>>();
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly store: Store,
    private readonly log: Log,
  ) {
    this.#worker = new QueueWorker({
      store,
      queue: store.outbox,
      log,
      lockOf: (conversation) => `outbox:${conversation}`,
      step: (conversation) => this.#deliverNext(conversation),
      onFailure: (conversation) => this.#deliverUntried(conversation),
      onEnd: (conversation) => this.#untried.delete(conversation),
    });
  }

  register(channel: string, sender: Sender): void {
    this.#senders.add(channel, sender);
    this.#worker.startSweeping();
    this.#timer ??= setInterval(() => this.#recordLate(), RECORD_EVERY_MS).unref();
  }

  /** Starts on a reply that has just been committed. */
  deliver(conversation: string, outgoing: Outgoing): void {
    this.#untried.set(conversation, [...(this.#untried.get(conversation) ?? []), outgoing]);
    this.#worker.wake(conversation);
  }

  /** Sends a reply that is stored nowhere, so a crash, or a channel that fails for a minute, loses it. */
  sendUnstored(conversation: string, outgoing: Outgoing): void {
    const sending = this.#keepTrying(conversation, outgoing).finally(() => this.#direct.delete(sending));
    this.#direct.add(sending);
  }

  /** Whether the customer has yet to get something that was said to them. */
  async isBehind(conversation: string): Promise<boolean> {
    const isWaiting = async (): Promise<boolean> => (await this.store.outbox.peek(conversation, 1)).length > 0;
    return (await isWaiting()) && sleep(RECEIPT_GRACE_MS).then(isWaiting);
  }

  /** What is not delivered within `ms` stays in the store for the next instance. */
  async close(ms: number): Promise<void> {
    await Promise.all([
      this.#worker.drain(ms),
      Promise.race([Promise.all(this.#direct), sleep(ms, 0, { ref: false })]),
    ]);
    clearInterval(this.#timer);
    this.#senders.stop();
  }

  async #deliverNext(conversation: string): Promise<boolean> {
    const [outgoing, next] = await this.store.outbox.peek(conversation, 2);
    const behind = this.#untried.get(conversation)?.filter(({ id }) => id !== outgoing?.id);
    this.#untried.set(conversation, (outgoing && behind) ?? []);
    if (!outgoing) return false;
    const retryAt = this.#unrecorded.has(outgoing.id) ? undefined : await this.#attempt(conversation, outgoing);
    if (retryAt) {
      await this.store.outbox.postpone(conversation, retryAt);
      return false;
    }
    this.#unrecorded.set(outgoing.id, conversation);
    await this.#record(conversation, outgoing.id);
    return next !== undefined;
  }

  /** Gives the time for another try, if there is to be one. */
  async #attempt(conversation: string, outgoing: Outgoing): Promise<number | undefined> {
    const { turnId } = outgoing.trace;
    const ageMs = Date.now() - outgoing.at;
    try {
      if (ageMs > GIVE_UP_AFTER_MS) throw new UpstreamError("rejected", "It has waited for a day.");
      await this.#senders.send({ ...outgoing, conversation });
      return undefined;
    } catch (error) {
      const failure = error instanceof UpstreamError ? error : undefined;
      if (failure?.fault === "rejected") {
        this.log.error({ turnId, err: error }, "a reply cannot be delivered, and is dropped");
        return undefined;
      }
      this.log.warn({ turnId, err: error }, "a reply was not delivered, and will be tried again");
      // The pause grows with the reply's age, which needs no count of tries.
      const pauseMs = Math.min(Math.max(ageMs / 2, PAUSE.leastMs), PAUSE.mostMs) * (1 - Math.random() / 2);
      return Date.now() + Math.max(pauseMs, failure?.retryAfterMs ?? 0);
    }
  }

  async #deliverUntried(conversation: string): Promise<void> {
    const untried = this.#untried.get(conversation) ?? [];
    this.#untried.delete(conversation);
    for (const outgoing of untried) {
      if (await this.#attempt(conversation, outgoing)) return;
      this.#unrecorded.set(outgoing.id, conversation);
    }
  }

  async #keepTrying(conversation: string, outgoing: Outgoing): Promise<void> {
    let retryAt = await this.#attempt(conversation, outgoing);
    while (retryAt && retryAt < outgoing.at + UNSTORED.triedForMs && this.#direct.size <= UNSTORED.mostRetried) {
      await sleep(Math.max(retryAt - Date.now(), 0), undefined, { ref: false });
      retryAt = await this.#attempt(conversation, outgoing);
    }
    if (retryAt) this.log.error({ turnId: outgoing.trace.turnId }, "a canned reply was not delivered, and is dropped");
  }

  async #record(conversation: string, id: string): Promise<void> {
    await this.store.outbox.remove(conversation, id);
    this.#unrecorded.delete(id);
  }

  #recordLate(): void {
    if (!this.store.isUp) return;
    // One that fails stays listed, and has its next try in a moment.
    for (const [id, conversation] of this.#unrecorded) this.#record(conversation, id).catch(() => undefined);
  }
}
