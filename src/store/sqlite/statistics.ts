import { z } from "zod";
import { parseStored } from "../parse.js";
import { addTo, type Entry, type StatisticsStore, type Tally } from "../statistics.js";
import type { Database } from "./database.js";

const tallySchema = z.record(z.string(), z.number());

export class SqliteStatistics implements StatisticsStore {
  constructor(private readonly database: Database) {}

  add(entries: Entry[]): Promise<void> {
    return this.database.write(() => {
      for (const { period, tally, expiresAt } of entries) {
        const total = JSON.stringify(addTo(this.#read(period), tally));
        this.database.run("INSERT OR REPLACE INTO statistics VALUES (?, ?, ?)", period, total, expiresAt);
      }
    });
  }

  async read(periods: string[]): Promise<Tally[]> {
    return periods.map((period) => this.#read(period));
  }

  #read(period: string): Tally {
    const sql = "SELECT tally FROM statistics WHERE period = ? AND expires_at > ?";
    const row = this.database.first<{ tally: string }>(sql, period, Date.now());
    return row ? parseStored(tallySchema, row.tally) : {};
  }
}
