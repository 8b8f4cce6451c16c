import type { CounterStore } from "../ports.js";
import type { Database } from "./database.js";

export class SqliteCounters implements CounterStore {
  constructor(private readonly database: Database) {}

  add(keys: string[], amount: number, lifeMs: number): Promise<number[]> {
    const { database } = this;
    return database.write(() =>
      keys.map((key) => {
        const at = Date.now();
        const live = database.first<{ total: number; expires_at: number }>(
          "SELECT total, expires_at FROM counters WHERE key = ? AND expires_at > ?",
          key,
          at,
        );
        const total = (live?.total ?? 0) + amount;
        if (amount !== 0)
          database.run("INSERT OR REPLACE INTO counters VALUES (?, ?, ?)", key, total, live?.expires_at ?? at + lifeMs);
        return total;
      }),
    );
  }
}
