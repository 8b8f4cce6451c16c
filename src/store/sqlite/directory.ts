import { type Ticket, ticketSchema } from "../../domain/ticket.js";
import { type DirectoryStore, figureKey } from "../directory.js";
import { parseStored } from "../parse.js";
import type { Database } from "./database.js";

const LISTED = "IN (SELECT value FROM json_each(?1))";
const THEIR_TICKETS = `tickets WHERE ticket ->> 'conversation' ${LISTED}`;

/** Merged messages go with their turns, and phone numbers with their conversation. */
const ERASED = [
  `ticket_subjects WHERE ticket_id IN (SELECT id FROM ${THEIR_TICKETS})`,
  THEIR_TICKETS,
  `turns WHERE conversation ${LISTED}`,
  `conversations WHERE key ${LISTED}`,
  `queue_items WHERE conversation ${LISTED}`,
  `queues WHERE conversation ${LISTED}`,
  `feeds WHERE feed ${LISTED}`,
];

export class SqliteDirectory implements DirectoryStore {
  constructor(private readonly database: Database) {}

  async recent(count: number): Promise<string[]> {
    return this.#keys("SELECT key FROM conversations ORDER BY updated_at DESC LIMIT ?", count);
  }

  async withPhone(phone: string, count: number): Promise<string[]> {
    const sql = `SELECT key FROM phones JOIN conversations ON key = conversation
      WHERE phone = ? ORDER BY updated_at DESC LIMIT ?`;
    return this.#keys(sql, phone, count);
  }

  withFigure(figure: string, count: number): Promise<string[]> {
    return this.withPhone(figureKey(figure), count);
  }

  async tickets({ phone, conversations }: { phone?: string; conversations: string[] }): Promise<Ticket[]> {
    const sql = `SELECT ticket FROM ${THEIR_TICKETS} OR ticket ->> 'phone' = ?2`;
    const rows = this.database.all<{ ticket: string }>(sql, JSON.stringify(conversations), phone ?? null);
    return rows.map(({ ticket }) => parseStored(ticketSchema, ticket));
  }

  async valueKeys(prefixes: string[]): Promise<string[]> {
    const sql = 'SELECT key FROM "values" WHERE key >= ?1 AND key < ?1 || char(1114111)';
    return prefixes.flatMap((prefix) => this.#keys(sql, prefix));
  }

  async erase(conversations: string[]): Promise<void> {
    const { database } = this;
    await database.write(() => {
      for (const rows of ERASED) database.run(`DELETE FROM ${rows}`, JSON.stringify(conversations));
    });
    // The write-ahead log still has the pages as they were.
    database.all("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  #keys(sql: string, ...parameters: (string | number)[]): string[] {
    return this.database.all<{ key: string }>(sql, ...parameters).map(({ key }) => key);
  }
}
