import { type Ticket, ticketSchema } from "../../domain/ticket.js";
import type { TicketStore } from "../ports.js";
import type { Database } from "./database.js";

type Row = { ticket: string };

const parse = ({ ticket }: Row): Ticket => ticketSchema.parse(JSON.parse(ticket));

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
    const row = this.database.first<Row>("SELECT ticket FROM tickets WHERE id = ?", id);
    return row && parse(row);
  }

  async openAbout(subjects: string[]): Promise<Ticket[]> {
    return this.#about(subjects, null);
  }

  async closedAbout(subjects: string[], since: number): Promise<Ticket[]> {
    return this.#about(subjects, since);
  }

  #about(subjects: string[], closedSince: number | null): Ticket[] {
    // One aggregated row, since libsql's `all` costs several times its `get`.
    const row = this.database.first<{ tickets: string }>(
      `SELECT json_group_array(json(ticket)) AS tickets FROM tickets
       WHERE id IN (SELECT ticket_id FROM ticket_subjects WHERE subject IN (SELECT value FROM json_each(?1)))
       AND iif(?2 IS NULL, closed_at IS NULL, closed_at > ?2)`,
      JSON.stringify(subjects),
      closedSince,
    );
    const tickets: unknown[] = JSON.parse(row?.tickets ?? "[]");
    return tickets.map((ticket) => ticketSchema.parse(ticket)).sort((a, b) => a.openedAt - b.openedAt);
  }

  async open(count: number): Promise<Ticket[]> {
    const sql = "SELECT ticket FROM tickets WHERE closed_at IS NULL ORDER BY urgent DESC, opened_at LIMIT ?";
    return this.database.all<Row>(sql, count).map(parse);
  }
}
