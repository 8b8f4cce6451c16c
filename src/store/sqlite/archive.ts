import type { Archive, ArchiveKind, ArchiveRecord, NativeRecord } from "../archive.js";
import type { Database } from "./database.js";

/** Each row comes as JSON, because the driver cuts plain text at a NUL, and a client can put one in a message's id. */
const recordsOf = (kind: ArchiveKind, fields: Record<string, string>, source: string): string => {
  const pairs = Object.entries(fields).map(([name, sql]) => `'${name}', ${sql}`);
  return `SELECT json_object('kind', '${kind}', ${pairs.join(", ")}) AS json FROM ${source}`;
};
const columns = (...names: string[]): Record<string, string> => Object.fromEntries(names.map((name) => [name, name]));

const LIVE = "WHERE coalesce(expires_at > unixepoch('subsec') * 1000, TRUE)";
const SUBJECTS = "json((SELECT json_group_array(subject) FROM ticket_subjects WHERE ticket_id = id))";
const LAST_ADDED = "(SELECT added_at FROM feeds WHERE feed = own.feed ORDER BY position DESC LIMIT 1)";
const ANSWER = columns("conversation", "number", "at");
const TOTALS = { period: "period", tally: "json(tally)", expiresAt: "expires_at" };

const QUERIES = [
  recordsOf(
    "conversation",
    { ...columns("key", "version", "memory", "address"), at: "updated_at" },
    "conversations ORDER BY updated_at",
  ),
  recordsOf(
    "phone",
    { ...columns("conversation", "phone"), at: "updated_at" },
    "phones JOIN conversations ON key = conversation ORDER BY updated_at",
  ),
  recordsOf("turn", columns("conversation", "number", "record", "at"), "turns"),
  recordsOf("answer", { ...ANSWER, messageId: "message_id" }, "turns"),
  recordsOf(
    "answer",
    { ...ANSWER, messageId: "merged.message_id" },
    "merged_messages AS merged JOIN turns USING (conversation, number)",
  ),
  recordsOf(
    "queued",
    { ...columns("queue", "conversation", "id", "item"), dueAt: "due_at" },
    "queue_items JOIN queues USING (queue, conversation) ORDER BY position",
  ),
  recordsOf(
    "entry",
    { ...columns("feed", "position", "id", "entry"), at: LAST_ADDED },
    "feeds AS own ORDER BY feed, position",
  ),
  recordsOf("ticket", { ticket: "ticket", subjects: SUBJECTS }, "tickets"),
  recordsOf("lesson", columns("lesson"), "lessons"),
  recordsOf("miss", columns("miss"), "misses"),
  ...["statistics", "additions"].map((table) => recordsOf("statistics", TOTALS, `${table} ${LIVE}`)),
  recordsOf("counter", { ...columns("key", "total"), expiresAt: "expires_at" }, `counters ${LIVE}`),
];
const VALUE = recordsOf("value", { ...columns("key", "value"), expiresAt: "expires_at" }, '"values" WHERE rowid = ?');
const TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'values'";

export class SqliteArchive implements Archive {
  constructor(private readonly database: Database) {}

  async *read(): AsyncIterable<ArchiveRecord> {
    const { database } = this;
    for (const sql of QUERIES) for (const { json } of database.each<{ json: string }>(sql)) yield JSON.parse(json);
    // One at a time, since a value may be a photo.
    for (const { rowid } of database.each<{ rowid: number }>(`SELECT rowid FROM "values" ${LIVE}`)) {
      const row = database.first<{ json: string }>(VALUE, rowid);
      if (row) yield JSON.parse(row.json);
    }
  }

  write(record: NativeRecord): Promise<void> {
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

  #insert(record: NativeRecord): number {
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
        const { conversation, number, record: json, at } = record;
        const { messageId } = JSON.parse(json);
        return database.run("INSERT INTO turns VALUES (?, ?, ?, ?, ?)", conversation, number, messageId, json, at);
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
