import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Problem } from "../domain/health.js";
import { atMost } from "../domain/remembered.js";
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
/** A reply that has waited this long needs a person, whatever the channel says. */
const HELD_AFTER_MS = 2 * MINUTE_MS;

const droppedKey = (conversation: string): string => `outbox:dropped:${conversation}`;
const notBeforeKey = (conversation: string): string => `outbox:not-before:${conversation}`;

/** A stored reply that was given up, that is not getting through, or that has got through on a later try. */
export interface DeliveryProblem {
  conversation: string;
  id: string;
  fate: "dropped" | "held" | "late";
}

/** How a try ended. With no `retryAt` it was the last. */
interface Tried {
  retryAt?: number;
  fate?: DeliveryProblem["fate"];
}

interface Finished {
  conversation: string;
  /** When the reply was made, if it was dropped. */
  droppedAt?: number;
  fate?: DeliveryProblem["fate"];
}

/** Delivers each conversation's committed replies in order, at least once. */
export class Outbox {
  readonly #senders: Senders;
  readonly #worker: QueueWorker;
  /** Replies that this instance has committed and not yet tried, so that losing the store does not hold them up. */
  readonly #untried = new Map<string, Outgoing[]>();
  /** Replies that have gone out or been dropped but are still in the store, by id. */
  readonly #unrecorded = new Map<string, Finished>();
  /** Until when each conversation's channel has asked, by `Retry-After`, to be left alone. */
  readonly #notBefore = new LRUCache<string, number>(atMost(50_000));
  readonly #direct = new Set<Promise<unknown>>();
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly store: Store,
    private readonly log: Log,
    /** It may hear of the same mishap twice. */
    private readonly onMishap: (mishap: DeliveryProblem) => Promise<void>,
  ) {
    this.#senders = new Senders(store);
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

  get problems(): Problem[] {
    return this.#senders.health.problems;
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

  /** Whether the customer has yet to get something that was said to them, or never will get one said from `since` on. */
  async hasMissed(conversation: string, since: number): Promise<boolean> {
    const isWaiting = async (): Promise<boolean> => (await this.store.outbox.peek(conversation, 1)).length > 0;
    if ((await isWaiting()) && (await sleep(RECEIPT_GRACE_MS).then(isWaiting))) return true;
    return Number((await this.store.values.get(droppedKey(conversation))) ?? -Infinity) >= since;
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
    const untried = this.#untried.get(conversation) ?? [];
    this.#untried.set(conversation, outgoing ? untried.filter(({ id }) => id !== outgoing.id) : []);
    if (!outgoing) return false;
    const isFinished = this.#unrecorded.has(outgoing.id);
    const isRetry = !untried.some(({ id }) => id === outgoing.id);
    if (!isFinished && isRetry) await this.#learnNotBefore(conversation);
    const { retryAt, fate }: Tried = isFinished ? {} : await this.#attemptStored(conversation, outgoing, isRetry);
    if (retryAt) {
      await this.#postpone(conversation, retryAt);
      if (fate) await this.#tell({ conversation, id: outgoing.id, fate });
      return false;
    }
    await this.#record(outgoing.id);
    return next !== undefined;
  }

  /** Another instance may have tried the reply, and been told to wait. */
  async #learnNotBefore(conversation: string): Promise<void> {
    const shared = Number((await this.store.values.get(notBeforeKey(conversation))) ?? 0);
    if (shared > (this.#notBefore.get(conversation) ?? 0)) this.#notBefore.set(conversation, shared);
  }

  async #postpone(conversation: string, retryAt: number): Promise<void> {
    const notBefore = this.#notBefore.get(conversation) ?? 0;
    const leftMs = notBefore - Date.now();
    if (leftMs > 0) await this.store.values.set(notBeforeKey(conversation), String(notBefore), leftMs);
    await this.store.outbox.postpone(conversation, retryAt);
  }

  async #attemptStored(conversation: string, outgoing: Outgoing, isRetry: boolean): Promise<Tried> {
    const tried = await this.#attempt(conversation, outgoing);
    if (tried.retryAt) return tried;
    const { fate = isRetry ? "late" : undefined } = tried;
    this.#unrecorded.set(outgoing.id, { conversation, fate, droppedAt: fate === "dropped" ? outgoing.at : undefined });
    return tried;
  }

  async #attempt(conversation: string, outgoing: Outgoing): Promise<Tried> {
    const notBefore = this.#notBefore.get(conversation) ?? 0;
    if (Date.now() < notBefore) return { retryAt: notBefore };
    const { turnId } = outgoing.trace;
    const ageMs = Date.now() - outgoing.at;
    try {
      if (ageMs > GIVE_UP_AFTER_MS) throw new UpstreamError("rejected", "It has waited for a day.");
      await this.#senders.send({ ...outgoing, conversation });
      return {};
    } catch (error) {
      const failure = error instanceof UpstreamError ? error : undefined;
      if (failure?.fault === "rejected") {
        this.log.error({ turnId, err: error }, "a reply cannot be delivered, and is dropped");
        return { fate: "dropped" };
      }
      this.log.warn({ turnId, err: error }, "a reply was not delivered, and will be tried again");
      // The pause grows with the reply's age, which needs no count of tries.
      const pauseMs = Math.min(Math.max(ageMs / 2, PAUSE.leastMs), PAUSE.mostMs) * (1 - Math.random() / 2);
      const askedMs = Math.min(failure?.retryAfterMs ?? 0, GIVE_UP_AFTER_MS);
      if (askedMs > 0) this.#notBefore.set(conversation, Date.now() + askedMs);
      const isHeld = failure?.fault === "denied" || ageMs + askedMs > HELD_AFTER_MS;
      return { retryAt: Date.now() + Math.max(pauseMs, askedMs), fate: isHeld ? "held" : undefined };
    }
  }

  async #deliverUntried(conversation: string): Promise<void> {
    const untried = this.#untried.get(conversation) ?? [];
    this.#untried.delete(conversation);
    for (const outgoing of untried) {
      if ((await this.#attemptStored(conversation, outgoing, false)).retryAt) return;
    }
  }

  async #keepTrying(conversation: string, outgoing: Outgoing): Promise<void> {
    let { retryAt } = await this.#attempt(conversation, outgoing);
    while (retryAt && retryAt < outgoing.at + UNSTORED.triedForMs && this.#direct.size <= UNSTORED.mostRetried) {
      await sleep(Math.max(retryAt - Date.now(), 0), undefined, { ref: false });
      ({ retryAt } = await this.#attempt(conversation, outgoing));
    }
    if (retryAt) this.log.error({ turnId: outgoing.trace.turnId }, "a canned reply was not delivered, and is dropped");
  }

  async #record(id: string): Promise<void> {
    const finished = this.#unrecorded.get(id);
    if (!finished) return;
    const { conversation, droppedAt, fate } = finished;
    // Written first, so that at no moment does a dropped reply look delivered.
    if (droppedAt) await this.store.values.set(droppedKey(conversation), String(droppedAt), DAY_MS);
    if (fate) await this.#tell({ conversation, id, fate });
    await this.store.outbox.remove(conversation, id);
    this.#unrecorded.delete(id);
  }

  /** Only the store's being down may keep a reply at the head of its queue, where it holds up the rest. */
  async #tell(mishap: DeliveryProblem): Promise<void> {
    await this.onMishap(mishap).catch((error) => {
      if (!this.store.isUp) throw error;
      this.log.error({ err: error }, "staff could not be told of an undelivered reply");
    });
  }

  #recordLate(): void {
    if (!this.store.isUp) return;
    // One that fails stays listed, and has its next try in a moment.
    for (const id of this.#unrecorded.keys()) this.#record(id).catch(() => undefined);
  }
}
