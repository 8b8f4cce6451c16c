import { setImmediate as yieldToTurns } from "node:timers/promises";
import { type LastWritten, type SearchStore, SLICE } from "../search.js";
import type { Database } from "./database.js";

const PUT = "INSERT OR REPLACE INTO search SELECT key, ?2, ?3 FROM conversations WHERE key = ?1 AND updated_at = ?2";
const SLICE_END = `SELECT rowid FROM search WHERE rowid < ? ORDER BY rowid DESC LIMIT 1 OFFSET ${SLICE - 1}`;

/** A replaced line gets a new row, so rows are in the order of time and a search reads them straight through. */
export class SqliteSearch implements SearchStore {
  constructor(private readonly database: Database) {}

  async reached(): Promise<number> {
    return this.database.first<{ at: number }>("SELECT at FROM search ORDER BY rowid DESC LIMIT 1")?.at ?? 0;
  }

  async writtenSince(at: number, count: number): Promise<LastWritten[]> {
    const sql = `SELECT key AS conversation, updated_at AS at FROM conversations
      WHERE updated_at >= ? ORDER BY updated_at LIMIT ?`;
    return this.database.all<LastWritten>(sql, at, count);
  }

  put(lines: (LastWritten & { words: string })[]): Promise<void> {
    return this.database.write(() => {
      for (const { conversation, at, words } of lines) this.database.run(PUT, conversation, at, words);
    });
  }

  async find(pieces: string[], count: number): Promise<string[]> {
    const { database } = this;
    const sql = `SELECT conversation FROM search WHERE rowid < ? AND rowid >= ?
      ${pieces.map(() => "AND instr(words, ?)").join(" ")} ORDER BY rowid DESC LIMIT ?`;
    const found: string[] = [];
    for (let below = Number.MAX_SAFE_INTEGER; below > 0 && found.length < count; await yieldToTurns()) {
      const from = database.first<{ rowid: number }>(SLICE_END, below)?.rowid ?? 0;
      const rows = database.all<{ conversation: string }>(sql, below, from, ...pieces, count - found.length);
      found.push(...rows.map(({ conversation }) => conversation));
      below = from;
    }
    return found;
  }
}
