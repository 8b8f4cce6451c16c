import type { Archive, Archived, Native } from "../archive.js";
import type { Database } from "./database.js";

/** The columns are named as the records' fields. */
const READ_AS_THEY_ARE = [
  "SELECT 'conversation' AS kind, key, version, memory, address, updated_at AS at FROM conversations ORDER BY at",
  `SELECT 'phone' AS kind, conversation, phone, updated_at AS at FROM phones JOIN conversations ON key = conversation
   ORDER BY at`,
  "SELECT 'turn' AS kind, conversation, number, record, at FROM turns",
  "SELECT 'answer' AS kind, conversation, message_id AS messageId, number, at FROM turns",
  `SELECT 'answer' AS kind, conversation, merged.message_id AS messageId, number, at
   FROM merged_messages AS merged JOIN turns USING (conversation, number)`,
  `SELECT 'queued' AS kind, queue, conversation, id, item, due_at AS dueAt
   FROM queue_items JOIN queues USING (queue, conversation) ORDER BY position`,
  `SELECT 'entry' AS kind, feed, position, id, entry,
     (SELECT added_at FROM feeds WHERE feed = own.feed ORDER BY position DESC LIMIT 1) AS at
   FROM feeds AS own ORDER BY feed, position`,
  "SELECT 'lesson' AS kind, lesson FROM lessons",
  "SELECT 'miss' AS kind, miss FROM misses",
];
const TICKETS = `SELECT ticket, (SELECT json_group_array(subject) FROM ticket_subjects WHERE ticket_id = id) AS subjects
  FROM tickets`;
const STATISTICS = "SELECT period, tally, expires_at AS expiresAt FROM statistics WHERE expires_at > ?";
const COUNTERS = "SELECT 'counter' AS kind, key, total, expires_at AS expiresAt FROM counters WHERE expires_at > ?";
const VALUE_KEYS = 'SELECT key, expires_at AS expiresAt FROM "values" WHERE expires_at IS NULL OR expires_at > ?';
const TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'values'";

export class SqliteArchive implements Archive {
  constructor(private readonly database: Database) {}

  async *read(): AsyncIterable<Archived> {
    const { database } = this;
    for (const sql of READ_AS_THEY_ARE) yield* database.each<Archived>(sql);
    for (const { ticket, subjects } of database.each<{ ticket: string; subjects: string }>(TICKETS))
      yield { kind: "ticket", ticket, subjects: JSON.parse(subjects) };
    for (const row of database.each<{ period: string; tally: string; expiresAt: number }>(STATISTICS, Date.now()))
      yield { kind: "statistics", ...row, tally: JSON.parse(row.tally) };
    yield* database.each<Archived>(COUNTERS, Date.now());
    // One at a time, since a value may be a photo.
    for (const { key, expiresAt } of database.each<{ key: string; expiresAt: number | null }>(VALUE_KEYS, Date.now())) {
      const row = database.first<{ value: string }>('SELECT value FROM "values" WHERE key = ?', key);
      if (row) yield { kind: "value", key, value: row.value, expiresAt };
    }
  }

  write(record: Native): Promise<void> {
    return this.database.write(() => void this.#insert(record));
  }

  clear(keptKey: string): Promise<void> {
    const { database } = this;
    return database.write(() => {
      for (const { name } of database.all<{ name: string }>(TABLES)) database.run(`DELETE FROM "${name}"`);
      database.run('DELETE FROM "values" WHERE key != ?', keptKey);
    });
  }

  async hasOtherUsers(): Promise<boolean> {
    return false;
  }

  #insert(record: Native): number {
    const { database } = this;
    switch (record.kind) {
      case "conversation": {
        const { key, version, memory, at, address } = record;
        return database.run("INSERT INTO conversations VALUES (?, ?, ?, ?, ?)", key, version, memory, at, address);
      }
      case "phone": {
        // The conversation may have expired since it was written.
        const sql = "INSERT INTO phones SELECT key, ?2 FROM conversations WHERE key = ?1";
        return database.run(sql, record.conversation, record.phone);
      }
      case "turn": {
        const sql = "INSERT INTO turns VALUES (?1, ?2, ?3 ->> 'messageId', ?3, ?4)";
        return database.run(sql, record.conversation, record.number, record.record, record.at);
      }
      case "answer": {
        const sql = `INSERT INTO merged_messages
          SELECT conversation, ?3, number FROM turns WHERE conversation = ?1 AND number = ?2 AND message_id != ?3`;
        return database.run(sql, record.conversation, record.number, record.messageId);
      }
      case "queued": {
        const { queue, conversation, id, item, dueAt } = record;
        database.run("INSERT OR IGNORE INTO queues VALUES (?, ?, ?)", queue, conversation, dueAt);
        return database.run("INSERT INTO queue_items VALUES (NULL, ?, ?, ?, ?)", queue, conversation, id, item);
      }
      case "entry": {
        const { feed, position, id, entry, at } = record;
        return database.run("INSERT INTO feeds VALUES (?, ?, ?, ?, ?)", feed, position, id, entry, at);
      }
    }
  }
}
