import Libsql from "libsql";

/** botbuilder's `Storage` on the SQLite engine and settings that tongdai uses. A write is on disk when it returns. */
export class SqliteStorage {
  #select;
  #save;
  #remove;

  constructor(path) {
    const database = new Libsql(path);
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
      CREATE TABLE IF NOT EXISTS state (key TEXT PRIMARY KEY, version INTEGER NOT NULL, value TEXT NOT NULL)`);
    this.#select = database.prepare("SELECT version, value FROM state WHERE key = ?");
    this.#save = database.prepare(`INSERT INTO state VALUES (?1, 1, ?2)
      ON CONFLICT (key) DO UPDATE SET version = version + 1, value = ?2 WHERE ?3 IN ('*', CAST(version AS TEXT))`);
    this.#remove = database.prepare("DELETE FROM state WHERE key = ?");
  }

  async read(keys) {
    const items = {};
    for (const key of keys) {
      const row = this.#select.get([key]);
      if (row) items[key] = { ...JSON.parse(row.value), eTag: String(row.version) };
    }
    return items;
  }

  async write(changes) {
    for (const [key, { eTag = "*", ...value }] of Object.entries(changes)) {
      if (this.#save.run([key, JSON.stringify(value), eTag]).changes === 0) throw new Error(`${key} has changed.`);
    }
  }

  async delete(keys) {
    for (const key of keys) this.#remove.run([key]);
  }
}
