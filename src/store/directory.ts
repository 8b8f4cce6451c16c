import type { Ticket } from "../domain/ticket.js";

/** A figure is listed as a phone number is, under a key that no number has. */
export const figureKey = (figure: string): string => `#${figure}`;

/** Finds customers in the store, and removes them from it. */
export interface DirectoryStore {
  /** The conversations that were last written in, latest first. */
  recent(count: number): Promise<string[]>;
  /** Conversations in which a turn was posted with this number, latest first. */
  withPhone(phone: string, count: number): Promise<string[]>;
  /** The same for a figure of the reports. */
  withFigure(figure: string, count: number): Promise<string[]>;
  /** Tickets, closed ones too, that have this number or are of these conversations. It may read every ticket. */
  tickets(of: { phone?: string; conversations: string[] }): Promise<Ticket[]>;
  /** The keys of the values that begin with any of these. It may read every key. */
  valueKeys(prefixes: string[]): Promise<string[]>;
  /** Removes these conversations' memory, turns, addresses, numbers, queues and tickets, and the feeds named as they are. */
  erase(conversations: string[]): Promise<void>;
}
