import { MINUTE_MS } from "../domain/time.js";

export interface BreakerOptions {
  failuresToOpen: number;
  openMs: number;
  /** Says whether the upstream is well again. It never rejects. With none, the next real call is the trial. */
  probe?: () => Promise<boolean>;
}

/** How a call went. One that was cancelled early says nothing of the upstream. */
export type CallOutcome = "well" | "failed" | "unknown";

/** An upstream that fails again soon after it healed is left alone for twice as long, up to this many times `openMs`. */
const MOST_PATIENCE = 4;
/** The fewest calls over which the share of failures is judged. */
const SHORTEST_WINDOW = 20;

/** Stops calls to an upstream that keeps failing. While it is being tried again, other calls are refused and never wait. */
export class Breaker {
  /** Whether each of the latest calls failed, oldest first. It starts anew whenever the breaker opens. */
  #failures: boolean[] = [];
  #open?: { until: number; isOnTrial: boolean };
  #closedAt = -Infinity;
  #patience = 1;
  #timer?: NodeJS.Timeout;
  #isStopped = false;

  constructor(private readonly options: BreakerOptions) {}

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  get admits(): boolean {
    if (!this.#open) return true;
    return !this.options.probe && !this.#open.isOnTrial && performance.now() >= this.#open.until;
  }

  /** Call it when `admits`. It gives the function to which the call's outcome must be told. */
  begin(): (outcome: CallOutcome, retryAfterMs?: number) => void {
    const trial = this.#open;
    if (trial) trial.isOnTrial = true;
    const failures = this.#failures;
    return (outcome, retryAfterMs) => {
      if (trial) trial.isOnTrial = false;
      if (outcome === "unknown") return;
      if (trial) return outcome === "well" ? this.#close() : this.#rest(retryAfterMs);
      // A call that began before the breaker last opened is old news.
      if (failures !== this.#failures) return;
      this.#note(outcome === "failed");
      if (outcome === "failed" && this.#isFailing()) this.#trip(retryAfterMs);
    };
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  get #window(): number {
    return Math.max(SHORTEST_WINDOW, this.options.failuresToOpen * 2);
  }

  #note(hasFailed: boolean): void {
    if (this.#failures.push(hasFailed) > this.#window) this.#failures.shift();
  }

  /** The second test catches an upstream that fails most calls while a few quick ones break every run of failures. */
  #isFailing(): boolean {
    const failures = this.#failures;
    const inARow = failures.length - 1 - failures.lastIndexOf(false);
    const isMostly = failures.length === this.#window && failures.filter(Boolean).length > this.#window / 2;
    return inARow >= this.options.failuresToOpen || isMostly;
  }

  #trip(retryAfterMs?: number): void {
    const isRelapse = performance.now() - this.#closedAt < MINUTE_MS;
    this.#patience = isRelapse ? Math.min(this.#patience * 2, MOST_PATIENCE) : 1;
    this.#failures = [];
    this.#rest(retryAfterMs);
  }

  #rest(retryAfterMs = 0): void {
    const { openMs, probe } = this.options;
    const ms = Math.max(openMs * this.#patience, Math.min(retryAfterMs, MINUTE_MS));
    this.#open = { until: performance.now() + ms, isOnTrial: false };
    if (!probe || this.#isStopped) return;
    this.#timer = setTimeout(async () => ((await probe()) ? this.#close() : this.#rest()), ms).unref();
  }

  #close(): void {
    this.#open = undefined;
    this.#closedAt = performance.now();
  }
}
