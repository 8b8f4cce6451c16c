import { z } from "zod";
import { parseStored } from "../parse.js";
import { addTo, type PeriodTally, type StatisticsStore, type Tally } from "../statistics.js";
import type { Database } from "./database.js";

const tallySchema = z.record(z.string(), z.number());
const MOST_ADDITIONS = 200;

function byPeriod(entries: PeriodTally[]): Map<string, PeriodTally> {
  const sums = new Map<string, PeriodTally>();
  for (const { period, tally, expiresAt } of entries)
    sums.set(period, { period, expiresAt, tally: addTo(sums.get(period)?.tally ?? {}, tally) });
  return sums;
}

/** Rewriting a period's totals would cost each turn more than its own row does, so additions are summed in batches. */
export class SqliteStatistics implements StatisticsStore {
  /** The first write sums what an earlier process left. */
  #additions = MOST_ADDITIONS;

  constructor(private readonly database: Database) {}

  add(entries: PeriodTally[]): Promise<void> {
    return this.database.write(() => this.append(entries));
  }

  /** Call it inside a write. */
  append(entries: PeriodTally[]): void {
    for (const entry of entries) this.database.gather(this.#insert, entry);
  }

  async read(periods: string[]): Promise<Tally[]> {
    const added = this.#added();
    return periods.map((period) => addTo(this.#total(period), added.get(period)?.tally ?? {}));
  }

  readonly #insert = (entries: PeriodTally[]): void => {
    for (const { period, tally, expiresAt } of byPeriod(entries).values()) {
      this.database.run("INSERT INTO additions VALUES (?, ?, ?)", period, JSON.stringify(tally), expiresAt);
      this.#additions += 1;
    }
    if (this.#additions > MOST_ADDITIONS) this.#sumAdditions();
  };

  #sumAdditions(): void {
    for (const { period, tally, expiresAt } of this.#added().values()) {
      const total = JSON.stringify(addTo(this.#total(period), tally));
      this.database.run("INSERT OR REPLACE INTO statistics VALUES (?, ?, ?)", period, total, expiresAt);
    }
    this.database.run("DELETE FROM additions");
    this.#additions = 0;
  }

  #added(): Map<string, PeriodTally> {
    const sql = "SELECT period, tally, expires_at AS expiresAt FROM additions WHERE expires_at > ?";
    const rows = this.database.all<Omit<PeriodTally, "tally"> & { tally: string }>(sql, Date.now());
    return byPeriod(rows.map((row) => ({ ...row, tally: JSON.parse(row.tally) })));
  }

  #total(period: string): Tally {
    const sql = "SELECT tally FROM statistics WHERE period = ? AND expires_at > ?";
    const row = this.database.first<{ tally: string }>(sql, period, Date.now());
    return row ? parseStored(tallySchema, row.tally) : {};
  }
}
