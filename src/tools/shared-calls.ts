interface Flight<Result> {
  result: Promise<Result>;
  controller: AbortController;
  waiting: number;
}

/** Makes identical calls in flight once. The work is cancelled only when its last caller has left. */
export class SharedCalls<Result> {
  readonly #flights = new Map<string, Flight<Result>>();

  has(key: string): boolean {
    return this.#flights.has(key);
  }

  async run(key: string, signal: AbortSignal, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    const flight = this.#flights.get(key) ?? this.#start(key, work);
    flight.waiting++;
    let leave = (): void => {};
    try {
      return await new Promise((resolve, reject) => {
        leave = () => reject(signal.reason);
        signal.addEventListener("abort", leave, { once: true });
        flight.result.then(resolve, reject);
      });
    } finally {
      signal.removeEventListener("abort", leave);
      if (--flight.waiting === 0) {
        this.#flights.delete(key);
        if (signal.aborted) flight.controller.abort(signal.reason);
      }
    }
  }

  #start(key: string, work: (signal: AbortSignal) => Promise<Result>): Flight<Result> {
    const controller = new AbortController();
    const flight = { result: work(controller.signal), controller, waiting: 0 };
    this.#flights.set(key, flight);
    return flight;
  }
}
