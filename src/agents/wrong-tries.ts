import { createHash } from "node:crypto";
import { HOUR_MS } from "../domain/time.js";
import type { CounterStore } from "../store/ports.js";

/** Wrong tries in an hour, by one customer, or by everybody on one code or phone. */
const IN_ALL = 5;
/** What one customer, and one network, may use of a code's or a phone's tries. Some are always left for its owner. */
const SHARES = [3, 4];

const counterKey = (subject: string): string =>
  `tries:${createHash("sha256").update(subject).digest("base64url").slice(0, 22)}`;

/** Counts a try at these subjects by these `sourcesOf`, and says whether its result may be told. */
export async function admitTry(
  counters: CounterStore,
  sources: string[],
  subjects: string[],
  isWrong: boolean,
): Promise<boolean> {
  const limits = [
    ...[`customer ${sources[0]}`, ...subjects].map((name) => ({ name, most: IN_ALL })),
    ...sources.flatMap((source, at) =>
      subjects.map((subject) => ({ name: `${source} ${subject}`, most: SHARES[at] ?? 0 })),
    ),
  ];
  const keys = limits.map(({ name }) => counterKey(name));
  const add = (amount: number): Promise<number[]> => counters.add(keys, amount, HOUR_MS);
  const isSpent = (totals: number[], own = 0): boolean =>
    limits.some(({ most }, at) => (totals[at] ?? 0) - own >= most);

  if (isSpent(await add(0))) return false;
  // Counting and reading are one step, so a burst of guesses cannot slip in before the count rises.
  const amount = Number(isWrong);
  const totals = await add(amount);
  // A try that is refused tells nothing, so it counts against nobody.
  if (isWrong && isSpent(totals, amount)) await add(-amount);
  return !isSpent(totals);
}
