import Libsql from "libsql";
import { append } from "../../domain/lists.js";
import { SetupError } from "../../domain/setup-error.js";
import { MIGRATIONS } from "./schema.js";

type Parameter = string | number | null;

interface Write {
  work(): unknown;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** One SQLite file. Writes that arrive together share a transaction, and so one flush to disk. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  #writes: Write[] = [];
  readonly #gathered = new Map<(items: never[]) => void, unknown[]>();
  /** Hears why a write failed, before its caller does. */
  onFailure?: (error: unknown) => void;

  constructor(path: string) {
    this.#connection = new Libsql(path);
    this.#connection.exec("PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    // What has expired must not linger in the file's free pages.
    this.#connection.exec("PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON");
    this.#migrate(path);
  }

  first<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.#statement(sql).get(parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.#statement(sql).all(parameters) as Row[];
  }

  /** For more rows than fit in memory. */
  each<Row>(sql: string, ...parameters: Parameter[]): Iterable<Row> {
    return this.#connection.prepare(sql).iterate(parameters) as Iterable<Row>;
  }

  /** Returns how many rows changed. Call it inside `write`. */
  run(sql: string, ...parameters: Parameter[]): number {
    return this.#statement(sql).run(parameters).changes;
  }

  /** Runs the work whole or not at all, and resolves once it is on disk. */
  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#writes.push({ work, resolve, reject }) === 1) setImmediate(() => this.#flush());
    });
  }

  /** Call it inside `write`. `store` runs once, last in the transaction, with the items of all the writes that share it. */
  gather<Item>(store: (items: Item[]) => void, item: Item): void {
    append(this.#gathered, store, item);
  }

  close(): void {
    this.#flush();
    this.#statements.clear();
    if (this.#connection.open) this.#connection.close();
  }

  #flush(): void {
    const writes = this.#writes;
    this.#writes = [];
    if (writes.length > 0) this.#commit(writes);
  }

  #commit(writes: Write[]): void {
    try {
      const results = this.#transact(writes);
      for (const [index, { resolve }] of writes.entries()) resolve(results[index] as never);
    } catch (error) {
      this.onFailure?.(error);
      // One bad write must not fail those that happened to share its transaction.
      if (writes.length > 1) for (const write of writes) this.#commit([write]);
      else writes[0]?.reject(error);
    }
  }

  /** On a full disk SQLite rolls back by itself. libsql's own wrapper then fails to, and hides the cause. */
  #transact(writes: Write[]): unknown[] {
    this.#connection.exec("BEGIN IMMEDIATE");
    try {
      const results = writes.map(({ work }) => work());
      for (const [store, items] of this.#gathered) store(items as never[]);
      this.#connection.exec("COMMIT");
      return results;
    } finally {
      this.#gathered.clear();
      if (this.#connection.inTransaction) this.#connection.exec("ROLLBACK");
    }
  }

  #statement(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #migrate(path: string): void {
    const version = this.first<{ user_version: number }>("PRAGMA user_version")?.user_version ?? 0;
    if (version > MIGRATIONS.length) {
      throw new SetupError([
        `${path} was written by a newer tongdai (format ${version}): upgrade, or change DATA_DIR.`,
      ]);
    }
    MIGRATIONS.slice(version).forEach((sql, step) => {
      this.#connection.exec(`BEGIN IMMEDIATE; ${sql} PRAGMA user_version = ${version + step + 1}; COMMIT`);
    });
  }
}
