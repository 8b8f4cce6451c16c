import PQueue from "p-queue";
import type { CounterStore } from "../store/ports.js";
import { Deadline } from "./deadline.js";
import { UpstreamError } from "./upstream-error.js";

export interface Rate {
  calls: number;
  perMs: number;
  /** Makes it one limit for all instances, counted under this key. */
  shared?: { counters: CounterStore; key: string };
}

/** Each step of priority is a head start of this long, so an old call overtakes any new one and nobody starves. */
const HEAD_START_MS = 500;
const MOST_QUEUED = 1000;

const busy = (): UpstreamError => new UpstreamError("busy", "Too many calls are waiting for it.");

/** Caps the calls at once and the calls in a stretch of time. Those that must wait go by priority. */
export class Limiter {
  readonly #queue: PQueue;

  constructor(
    concurrency: number,
    private readonly rate?: Rate,
  ) {
    this.#queue = new PQueue({
      concurrency,
      ...(rate && { intervalCap: rate.calls, interval: rate.perMs, strict: true }),
    });
  }

  get running(): number {
    return this.#queue.pending;
  }

  get queued(): number {
    return this.#queue.size;
  }

  /** Resolves to the function that gives the place back. Rejects as `busy` when there is none within `waitMs`. */
  async enter(priority: number, waitMs: number, signal: AbortSignal): Promise<() => void> {
    if (this.queued >= MOST_QUEUED) throw busy();
    const wait = new Deadline(waitMs, signal);
    try {
      const leave = await this.#place(priority, wait.signal);
      // A store that is slow or down must not take the upstream with it: the local limit still holds.
      if (await wait.race(this.#hasSharedRoom()).catch(() => true)) return leave;
      leave();
      throw busy();
    } catch {
      throw signal.aborted ? signal.reason : busy();
    } finally {
      wait.clear();
    }
  }

  #place(priority: number, signal: AbortSignal): Promise<() => void> {
    return new Promise((entered, gaveUp) => {
      const hold = (): Promise<void> => new Promise((leave) => entered(leave));
      this.#queue.add(hold, { priority: priority * HEAD_START_MS - performance.now(), signal }).catch(gaveUp);
    });
  }

  async #hasSharedRoom(): Promise<boolean> {
    if (!this.rate?.shared) return true;
    const { calls, perMs, shared } = this.rate;
    const [total = 0] = await shared.counters.add([shared.key], 1, perMs);
    return total <= calls;
  }
}
