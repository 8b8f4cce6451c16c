import { setTimeout as sleep } from "node:timers/promises";
import { Breaker } from "./breaker.js";
import { Deadline } from "./deadline.js";
import { Limiter, type Rate } from "./limiter.js";
import { type Fault, UpstreamError } from "./upstream-error.js";

type Call<Result> = (signal: AbortSignal) => Promise<Result>;

export interface GuardOptions {
  /** Calls at once. No cap by default. */
  concurrency?: number;
  rate?: Rate;
  /** Further tries after a failure that may pass. None by default, since a call may be a write. */
  retries?: number;
  /** A call that takes this long counts against the breaker, though its result is still used. */
  slowMs?: number;
  /** Failures in a row that open the breaker; 3 by default. More than half of the last 20 calls do too. */
  failuresToOpen?: number;
  /** How long the breaker stays open before a probe or a trial call; 5 s by default. */
  openMs?: number;
  /** A harmless call that resolves when the upstream is well. With one, no customer's call is ever the trial. */
  probe?: Call<unknown>;
}

export interface CallLimits {
  signal: AbortSignal;
  /** For the whole run: the wait for a place, every try, and the pauses between them. */
  timeoutMs: number;
  /** Higher goes first when calls wait. */
  priority?: number;
  /** For a write with no idempotency key: it is sent at most once, whatever `retries` says. */
  once?: boolean;
}

export interface GuardStatus {
  /** From the breaker opening until a probe or a trial call has succeeded. */
  isOpen: boolean;
  running: number;
  queued: number;
  /** Tries since the start, by how they ended. */
  tries: Partial<Record<Fault | "ok" | "slow" | "cancelled", number>>;
}

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;
/** A retry with less time than this left would only be cut short. */
const SHORTEST_TRY_MS = 100;
const PROBE_TIMEOUT_MS = 5000;

/** Random, so that calls that failed together do not come back together. */
const pauseAfter = (retries: number): number =>
  Math.random() * Math.min(FIRST_PAUSE_MS * 2 ** retries, LONGEST_PAUSE_MS);

/** An error that is not an `UpstreamError`, such as a broken connection, is taken to be the upstream's fault. */
function asUpstream(error: unknown): UpstreamError {
  return error instanceof UpstreamError ? error : new UpstreamError("unavailable", "The call failed.");
}

/** Wraps the calls to one upstream in limits, a timeout, retries and a breaker. Nothing above or below it retries. */
export class Guard {
  readonly #breaker: Breaker;
  readonly #limiter: Limiter;
  readonly #tries: GuardStatus["tries"] = {};

  constructor(private readonly options: GuardOptions = {}) {
    const { concurrency = Infinity, rate, failuresToOpen = 3, openMs = 5000, probe } = options;
    this.#limiter = new Limiter(concurrency, rate);
    this.#breaker = new Breaker({ failuresToOpen, openMs, probe: probe && (() => this.#passes(probe)) });
  }

  /** Whether a call would be let through. */
  get isClosed(): boolean {
    return this.#breaker.admits;
  }

  get status(): GuardStatus {
    const { running, queued } = this.#limiter;
    return { isOpen: this.#breaker.isOpen, running, queued, tries: { ...this.#tries } };
  }

  /**
   * Settles within `timeoutMs`, even if the call ignores its signal. It rejects with what the call last threw, with the
   * reason of an aborted `signal`, or with an `UpstreamError` whose fault is `timeout`, `open` or `busy`.
   */
  async run<Result>(limits: CallLimits, call: Call<Result>): Promise<Result> {
    const deadline = new Deadline(limits.timeoutMs, limits.signal);
    const mostRetries = limits.once ? 0 : (this.options.retries ?? 0);
    try {
      for (let retries = 0; ; retries++) {
        try {
          return await this.#tryInTurn(limits, deadline, call);
        } catch (error) {
          const { fault, retryAfterMs = 0 } = asUpstream(error);
          const pauseMs = retryAfterMs + pauseAfter(retries);
          const mayPass = (fault === "unavailable" || fault === "throttled") && !deadline.signal.aborted;
          const hasTime = pauseMs + SHORTEST_TRY_MS < deadline.remainingMs;
          if (retries >= mostRetries || !mayPass || !hasTime || !this.isClosed) throw error;
          await sleep(pauseMs, undefined, { signal: limits.signal }).catch(() => limits.signal.throwIfAborted());
        }
      }
    } finally {
      deadline.clear();
    }
  }

  /** Ends the probes. */
  close(): void {
    this.#breaker.stop();
  }

  async #tryInTurn<Result>(limits: CallLimits, deadline: Deadline, call: Call<Result>): Promise<Result> {
    const { signal, priority = 0 } = limits;
    this.#refuseIfOpen();
    // Half of the time is kept for the call, so that a long queue is never mistaken for a slow upstream.
    const leave = await this.#limiter.enter(priority, deadline.remainingMs / 2, signal).catch((error) => {
      this.#count(signal.aborted ? "cancelled" : "busy");
      throw error;
    });
    try {
      signal.throwIfAborted();
      this.#refuseIfOpen();
      return await this.#try(limits, deadline, call);
    } finally {
      leave();
    }
  }

  async #try<Result>({ signal, timeoutMs }: CallLimits, deadline: Deadline, call: Call<Result>): Promise<Result> {
    const { slowMs = Infinity } = this.options;
    const tell = this.#breaker.begin();
    const began = performance.now();
    try {
      const result = await deadline.race(call(deadline.signal));
      const isSlow = performance.now() - began >= slowMs;
      this.#count(isSlow ? "slow" : "ok");
      tell(isSlow ? "failed" : "well");
      return result;
    } catch (error) {
      if (deadline.signal.aborted) {
        const hadItsChance = performance.now() - began >= Math.min(slowMs, timeoutMs / 2);
        this.#count(hadItsChance ? "timeout" : "cancelled");
        tell(hadItsChance ? "failed" : "unknown");
        throw signal.aborted ? signal.reason : new UpstreamError("timeout", "It did not answer in time.");
      }
      const { fault, retryAfterMs } = asUpstream(error);
      this.#count(fault);
      tell(fault === "rejected" ? "well" : "failed", retryAfterMs);
      throw error;
    }
  }

  #refuseIfOpen(): void {
    if (this.isClosed) return;
    this.#count("open");
    throw new UpstreamError("open", "It has been failing, so it is not being called.");
  }

  async #passes(probe: Call<unknown>): Promise<boolean> {
    const deadline = new Deadline(this.options.slowMs ?? PROBE_TIMEOUT_MS);
    try {
      await deadline.race(probe(deadline.signal));
      return true;
    } catch {
      return false;
    } finally {
      deadline.clear();
    }
  }

  #count(ending: keyof GuardStatus["tries"]): void {
    this.#tries[ending] = (this.#tries[ending] ?? 0) + 1;
  }
}
