/** A time limit that cancels work through its signal. Call `clear` when the work ends, in a `finally`. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #timer: NodeJS.Timeout;
  readonly #endsAt: number;
  readonly #follow = (): void => this.#controller.abort(this.within?.reason);

  /** It also passes when `within` aborts, with that signal's reason. */
  constructor(
    ms: number,
    private readonly within?: AbortSignal,
  ) {
    this.#endsAt = performance.now() + ms;
    this.#timer = setTimeout(
      () => this.#controller.abort(new DOMException("The deadline passed.", "TimeoutError")),
      Math.max(ms, 0),
    );
    if (within?.aborted) this.#follow();
    within?.addEventListener("abort", this.#follow, { once: true });
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get remainingMs(): number {
    return Math.max(this.#endsAt - performance.now(), 0);
  }

  /** The work's result, or a rejection at the deadline, even if the work ignores its signal. */
  race<Result>(work: Promise<Result>): Promise<Result> {
    const { signal } = this;
    return new Promise((resolve, reject) => {
      if (signal.aborted) reject(signal.reason);
      signal.addEventListener("abort", () => reject(signal.reason), { once: true });
      work.then(resolve, reject);
    });
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.within?.removeEventListener("abort", this.#follow);
  }
}
