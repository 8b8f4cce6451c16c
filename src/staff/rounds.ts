import type { Store } from "../store/ports.js";

/** Does a round of work every so often while the store is up, one at a time. Gives what stops it and waits for it. */
export function keepDoingRounds(
  store: Store,
  everyMs: number,
  round: (at: number) => Promise<void>,
): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    if (!store.isUp) return;
    running ??= round(Date.now()).finally(() => {
      running = undefined;
    });
  }, everyMs).unref();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
