import type { ValueStore } from "../ports.js";
import type { Database } from "./database.js";

export class SqliteValues implements ValueStore {
  constructor(private readonly database: Database) {}

  async get(key: string): Promise<string | undefined> {
    return this.#read(key);
  }

  set(key: string, value: string, lifeMs?: number): Promise<void> {
    return this.database.write(() => this.#write(key, value, lifeMs));
  }

  setIfAbsent(key: string, value: string, lifeMs?: number): Promise<boolean> {
    return this.database.write(() => {
      const isAbsent = this.#read(key) === undefined;
      if (isAbsent) this.#write(key, value, lifeMs);
      return isAbsent;
    });
  }

  delete(key: string): Promise<void> {
    return this.database.write(() => void this.database.run('DELETE FROM "values" WHERE key = ?', key));
  }

  #read(key: string): string | undefined {
    const sql = 'SELECT value FROM "values" WHERE key = ? AND (expires_at IS NULL OR expires_at > ?)';
    return this.database.first<{ value: string }>(sql, key, Date.now())?.value;
  }

  #write(key: string, value: string, lifeMs?: number): void {
    this.database.run(
      'INSERT OR REPLACE INTO "values" VALUES (?, ?, ?)',
      key,
      value,
      lifeMs === undefined ? null : Date.now() + lifeMs,
    );
  }
}
