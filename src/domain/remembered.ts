/**
 * A pure function that keeps its latest results, which callers share and so must not change. It starts afresh when
 * full, since keeping an order of use would cost a hit more than most of these results do.
 */
export function remembered<Result extends NonNullable<unknown>>(
  most: number,
  work: (text: string) => Result,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      result = work(text);
      if (results.size >= most) results.clear();
      results.set(text, result);
    }
    return result;
  };
}

/** The bound of an `LRUCache` that is mostly empty. Given `max`, it would make room for all its entries at once. */
export const atMost = (entries: number): { maxSize: number; sizeCalculation: () => number } => ({
  maxSize: entries,
  sizeCalculation: () => 1,
});
