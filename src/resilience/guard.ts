import { CircuitState, ConsecutiveBreaker, circuitBreaker, handleAll, TimeoutStrategy, timeout } from "cockatiel";

export interface Bounds {
  signal: AbortSignal;
  timeoutMs: number;
}

const FAILURES_TO_OPEN = 3;
const RETRY_AFTER_MS = 10_000;

/** Wraps the calls to one upstream in a timeout and a breaker. */
export class Guard {
  readonly #breaker = circuitBreaker(handleAll, {
    halfOpenAfter: RETRY_AFTER_MS,
    breaker: new ConsecutiveBreaker(FAILURES_TO_OPEN),
  });
  #openedAt = 0;

  constructor() {
    this.#breaker.onBreak(() => {
      this.#openedAt = Date.now();
    });
  }

  /** Whether a call would be let through. */
  get isClosed(): boolean {
    return (
      this.#breaker.state === CircuitState.Closed ||
      (this.#breaker.state === CircuitState.Open && Date.now() - this.#openedAt > RETRY_AFTER_MS)
    );
  }

  run<Result>({ signal, timeoutMs }: Bounds, call: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    return this.#breaker.execute(() =>
      timeout(timeoutMs, TimeoutStrategy.Aggressive).execute((context) => call(context.signal), signal),
    );
  }
}
