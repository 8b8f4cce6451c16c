import { CircuitState, ConsecutiveBreaker, CountBreaker, type IBreaker } from "cockatiel";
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

/**
 * Stops calls to an upstream that keeps failing. cockatiel's rules decide when; its own breaker is not used, because
 * that one makes customers wait for the trial call.
 */
export class Breaker {
  #rules: IBreaker[];
  #open?: { until: number; isOnTrial: boolean };
  #closedAt = -Infinity;
  #patience = 1;
  #timer?: NodeJS.Timeout;
  #isStopped = false;

  constructor(private readonly options: BreakerOptions) {
    this.#rules = this.#newRules();
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  get admits(): boolean {
    if (!this.#open) return true;
    return !this.options.probe && !this.#open.isOnTrial && performance.now() >= this.#open.until;
  }

  /** Call it when `admits`. It gives the function to which the call's verdict must be told. */
  begin(): (verdict: CallOutcome, retryAfterMs?: number) => void {
    const trial = this.#open;
    if (trial) trial.isOnTrial = true;
    const rules = this.#rules;
    return (verdict, retryAfterMs) => {
      if (trial) trial.isOnTrial = false;
      if (verdict === "unknown") return;
      if (trial) return verdict === "well" ? this.#close() : this.#rest(retryAfterMs);
      // A call that began before the breaker last opened is old news.
      if (rules !== this.#rules) return;
      if (verdict === "well") for (const rule of rules) rule.success(CircuitState.Closed);
      else if (rules.map((rule) => rule.failure(CircuitState.Closed)).includes(true)) this.#trip(retryAfterMs);
    };
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  /** The second rule catches an upstream that fails most calls while a few quick ones break every run of failures. */
  #newRules(): IBreaker[] {
    const { failuresToOpen } = this.options;
    return [
      new ConsecutiveBreaker(failuresToOpen),
      new CountBreaker({ threshold: 0.5, size: Math.max(20, failuresToOpen * 2) }),
    ];
  }

  #trip(retryAfterMs?: number): void {
    const isRelapse = performance.now() - this.#closedAt < MINUTE_MS;
    this.#patience = isRelapse ? Math.min(this.#patience * 2, MOST_PATIENCE) : 1;
    this.#rules = this.#newRules();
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
