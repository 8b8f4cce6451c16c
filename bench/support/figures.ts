export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

/** The least value that this share of all does not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

/** Three significant digits, but a whole number is never rounded further. */
export function figure(value: number): string {
  return value.toLocaleString(
    "en",
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const ms = (value: number): string => `${figure(value)} ms`;
export const megabytes = (bytes: number): number => bytes / 1e6;

/** How long the work takes, in milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Works on the items one after another. */
export async function inTurn<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

export const range = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
