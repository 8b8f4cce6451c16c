import { setTimeout as sleep } from "node:timers/promises";
import { Deadline } from "../resilience/deadline.js";
import type { QueueStore, Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";

export interface QueueWork {
  store: Store;
  queue: QueueStore<unknown>;
  log: Log;
  lockOf(conversation: string): string;
  /** Works on the head of a conversation's queue, and says whether to go on. */
  step(conversation: string): Promise<boolean>;
  /** The store failed. What it holds is found again by a sweep. */
  onFailure(conversation: string): Promise<void>;
  /** This instance has done what it can, and leaves the rest to any other. */
  onEnd(conversation: string): void;
}

const SWEEP_EVERY_MS = 250;
const CLAIMED_AT_ONCE = 250;
/** A backlog is taken on no faster than it is finished. */
const MOST_ACTIVE = 2000;
/** Whoever holds the lock for longer empties the queue, or dies and leaves it to a sweep. */
const LOCK_WAIT_MS = 300;
/** After an outage, each instance has this long to record what it finished before others take over its work. */
const SETTLE_MS = 1500;

/** Works through each conversation's queue in order, on one instance at a time, and sweeps up what others left. */
export class QueueWorker {
  readonly #active = new Map<string, { isWanted: boolean; done?: Promise<void> }>();
  #timer?: NodeJS.Timeout;
  #sweep?: Promise<void>;
  #sweepsFrom = 0;
  #isStopped = false;

  constructor(private readonly work: QueueWork) {}

  /** How many conversations are being worked on. */
  get size(): number {
    return this.#active.size;
  }

  startSweeping(): void {
    this.#timer ??= setInterval(() => {
      this.#sweep ??= this.#claim().finally(() => {
        this.#sweep = undefined;
      });
    }, SWEEP_EVERY_MS).unref();
  }

  /** Says that a conversation's queue has something in it. */
  wake(conversation: string): void {
    if (this.#isStopped) return;
    const run = this.#active.get(conversation) ?? { isWanted: true };
    run.isWanted = true;
    this.#active.set(conversation, run);
    run.done ??= this.#run(conversation, run);
  }

  /** Takes on nothing new from the store, and waits up to `ms` for the work under way. */
  async drain(ms: number): Promise<void> {
    clearInterval(this.#timer);
    const giveUpAt = Date.now() + ms;
    await this.#sweep;
    while (this.size > 0 && Date.now() < giveUpAt) await sleep(5);
    this.#isStopped = true;
  }

  async #claim(): Promise<void> {
    const { store, queue, log } = this.work;
    if (!store.isUp) this.#sweepsFrom = Date.now() + SETTLE_MS;
    if (Date.now() < this.#sweepsFrom || this.size >= MOST_ACTIVE) return;
    try {
      const due = await queue.claimDue(CLAIMED_AT_ONCE);
      for (const conversation of due) if (!this.#active.has(conversation)) this.wake(conversation);
    } catch (error) {
      this.#sweepsFrom = Date.now() + SETTLE_MS;
      log.error({ err: error }, "waiting work could not be looked for");
    }
  }

  async #run(conversation: string, run: { isWanted: boolean }): Promise<void> {
    const { store, lockOf, onFailure, onEnd, log } = this.work;
    while (run.isWanted) {
      run.isWanted = false;
      const wait = new Deadline(LOCK_WAIT_MS);
      try {
        await store.locks.hold(lockOf(conversation), wait.signal, () => this.#empty(conversation));
      } catch (error) {
        if (error === wait.signal.reason) continue;
        if (store.isUp) log.error({ err: error }, "queued work failed, and will be tried again");
        await onFailure(conversation);
      } finally {
        wait.clear();
      }
    }
    this.#active.delete(conversation);
    onEnd(conversation);
  }

  async #empty(conversation: string): Promise<void> {
    let goesOn = true;
    while (goesOn && !this.#isStopped) goesOn = await this.work.step(conversation);
  }
}
