import type { Ticket } from "../../domain/ticket.js";
import { parseTickets } from "../parse.js";
import type { TicketStore } from "../ports.js";
import type { Database } from "./database.js";

export class SqliteTickets implements TicketStore {
  constructor(private readonly database: Database) {}

  save(ticket: Ticket, subjects: string[]): Promise<void> {
    const { database } = this;
    const { id, urgent, openedAt, closedAt = null } = ticket;
    return database.write(() => {
      database.run(
        "INSERT OR REPLACE INTO tickets VALUES (?, ?, ?, ?, ?)",
        id,
        Number(urgent),
        openedAt,
        closedAt,
        JSON.stringify(ticket),
      );
      database.run("DELETE FROM ticket_subjects WHERE ticket_id = ?", id);
      for (const subject of subjects) database.run("INSERT OR IGNORE INTO ticket_subjects VALUES (?, ?)", subject, id);
    });
  }

  async get(id: string): Promise<Ticket | undefined> {
    return this.#where("id = ?", id)[0];
  }

  async openAbout(subjects: string[]): Promise<Ticket[]> {
    return this.#about(subjects, null);
  }

  async closedAbout(subjects: string[], since: number): Promise<Ticket[]> {
    return this.#about(subjects, since);
  }

  async open(count: number): Promise<Ticket[]> {
    const tickets = this.#where("closed_at IS NULL ORDER BY urgent DESC, opened_at LIMIT ?", count);
    return tickets.sort((a, b) => Number(b.urgent) - Number(a.urgent) || a.openedAt - b.openedAt);
  }

  #about(subjects: string[], closedSince: number | null): Ticket[] {
    const condition = `id IN (SELECT ticket_id FROM ticket_subjects WHERE subject IN (SELECT value FROM json_each(?1)))
      AND iif(?2 IS NULL, closed_at IS NULL, closed_at > ?2)`;
    return this.#where(condition, JSON.stringify(subjects), closedSince).sort((a, b) => a.openedAt - b.openedAt);
  }

  /** In no order. They come as one row, since libsql's `all` costs several times its `get`. */
  #where(condition: string, ...parameters: (string | number | null)[]): Ticket[] {
    const sql = `SELECT group_concat(ticket) AS tickets FROM (SELECT ticket FROM tickets WHERE ${condition})`;
    const { tickets } = this.database.first<{ tickets: string | null }>(sql, ...parameters) ?? {};
    return tickets ? parseTickets(`[${tickets}]`) : [];
  }
}
