/** Totals by name. They hold nothing personal. */
export type Tally = Record<string, number>;

export type Grain = "hour" | "day";

/** What something counts for, at a moment in epoch milliseconds. */
export interface TimedTally {
  at: number;
  tally: Tally;
}

export interface PeriodTally {
  period: string;
  tally: Tally;
  /** When the period is forgotten, in epoch milliseconds. */
  expiresAt: number;
}

export interface StatisticsStore {
  /** Adds to each period's totals, in one write. Instances may add to the same period at once. */
  add(entries: PeriodTally[]): Promise<void>;
  /** A tally for each period, empty where nothing was added. */
  read(periods: string[]): Promise<Tally[]>;
}

export function addTo(total: Tally, more: Tally): Tally {
  for (const [name, amount] of Object.entries(more)) total[name] = (total[name] ?? 0) + amount;
  return total;
}
