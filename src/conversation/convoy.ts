import { setImmediate as afterArrivals } from "node:timers/promises";

/** Under a specialist's usual concurrency, and few enough that timers and other requests are not kept waiting. */
const MOST_TURNS = 32;

/**
 * Starts the turns that arrive together at the same moment, so that they take each step one after another. A whole
 * turn's code and tables overflow the processor's cache, and one step's do not. A turn that comes alone waits for none.
 */
export class Convoy {
  #start: Promise<void> = Promise.resolve();
  #room = 0;

  /** Callers go on in the order in which they joined. */
  join(): Promise<void> {
    if (this.#room === 0) this.#gather();
    this.#room -= 1;
    return this.#start;
  }

  #gather(): void {
    const start = afterArrivals().then(() => {
      if (this.#start === start) this.#room = 0;
    });
    this.#start = start;
    this.#room = MOST_TURNS;
  }
}

/** Awaited between two long steps of a turn, it lets the rest of its convoy finish the first. */
export const keepInStep = (): Promise<void> => Promise.resolve();
