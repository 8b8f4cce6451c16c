import { setImmediate as letOthersRun } from "node:timers/promises";

const SLICE_MS = 10;

/** A long loop that customers' turns can run in the middle of. */
export async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - since < SLICE_MS) continue;
    await letOthersRun();
    since = performance.now();
  }
}
