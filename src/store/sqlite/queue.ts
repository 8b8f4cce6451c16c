import type { ZodType } from "zod";
import { parseStored } from "../parse.js";
import { LEASE_MS, type QueueStore } from "../ports.js";
import type { Database } from "./database.js";

const ITEMS = "queue_items WHERE queue = ?1 AND conversation = ?2";

export class SqliteQueue<Item extends { id: string }> implements QueueStore<Item> {
  constructor(
    private readonly database: Database,
    private readonly name: string,
    private readonly schema: ZodType<Item>,
  ) {}

  async peek(conversation: string, count: number): Promise<Item[]> {
    return this.database
      .all<{ item: string }>(`SELECT item FROM ${ITEMS} ORDER BY position LIMIT ?3`, this.name, conversation, count)
      .map(({ item }) => parseStored(this.schema, item));
  }

  remove(conversation: string, id: string): Promise<void> {
    return this.database.write(() => this.drop(conversation, id));
  }

  async claimDue(count: number): Promise<string[]> {
    const sql = "SELECT conversation FROM queues WHERE queue = ? AND due_at <= ? ORDER BY due_at LIMIT ?";
    const due = this.database
      .all<{ conversation: string }>(sql, this.name, Date.now(), count)
      .map(({ conversation }) => conversation);
    await Promise.all(due.map((conversation) => this.postpone(conversation, Date.now() + LEASE_MS)));
    return due;
  }

  postpone(conversation: string, until: number): Promise<void> {
    const sql = "UPDATE queues SET due_at = ? WHERE queue = ? AND conversation = ?";
    return this.database.write(() => void this.database.run(sql, until, this.name, conversation));
  }

  ids(conversation: string): string[] {
    return this.database.all<{ id: string }>(`SELECT id FROM ${ITEMS}`, this.name, conversation).map(({ id }) => id);
  }

  /** Call it inside `write`. */
  push(conversation: string, item: Item): void {
    const { database, name } = this;
    database.run(
      "INSERT INTO queue_items VALUES (NULL, ?, ?, ?, ?)",
      name,
      conversation,
      item.id,
      JSON.stringify(item),
    );
    database.run("INSERT OR IGNORE INTO queues VALUES (?, ?, ?)", name, conversation, Date.now() + LEASE_MS);
  }

  /** Call it inside `write`. */
  drop(conversation: string, id: string): void {
    const { database, name } = this;
    database.run(`DELETE FROM ${ITEMS} AND id = ?3`, name, conversation, id);
    database.run(
      `DELETE FROM queues WHERE queue = ?1 AND conversation = ?2 AND NOT EXISTS (SELECT 1 FROM ${ITEMS})`,
      name,
      conversation,
    );
  }
}
