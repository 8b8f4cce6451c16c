import { setTimeout as sleep } from "node:timers/promises";

export interface RoutineOptions {
  everyMs: number;
  /** The pause after a first failure. It doubles with each further one, up to `LONGEST_RETRY_MS`. */
  retryMs: number;
  onFailure(error: unknown): void;
}

const LONGEST_RETRY_MS = 20_000;

/** Work that is done now and then again and again, in the background, one run at a time. */
export class Routine {
  /** Resolves when the first run has ended, well or badly. */
  readonly tried: Promise<void>;
  readonly #stop = new AbortController();
  #failures = 0;

  constructor(
    private readonly work: (signal: AbortSignal) => Promise<void>,
    private readonly options: RoutineOptions,
  ) {
    this.tried = this.#run();
  }

  get isFailing(): boolean {
    return this.#failures > 0;
  }

  stop(): void {
    this.#stop.abort();
  }

  async #run(): Promise<void> {
    const { signal } = this.#stop;
    const { everyMs, retryMs, onFailure } = this.options;
    try {
      await this.work(signal);
      this.#failures = 0;
    } catch (error) {
      if (!signal.aborted && !this.isFailing) onFailure(error);
      this.#failures += 1;
    }
    const pauseMs = this.isFailing ? Math.min(retryMs * 2 ** (this.#failures - 1), LONGEST_RETRY_MS) : everyMs;
    sleep(pauseMs, undefined, { signal, ref: false }).then(
      () => void this.#run(),
      () => undefined,
    );
  }
}
