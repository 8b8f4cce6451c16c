/**
 * Each entry brings the file from one format version to the next, and `PRAGMA user_version` says how many have run.
 * A released entry never changes.
 */
export const MIGRATIONS = [
  `CREATE TABLE conversations (key TEXT PRIMARY KEY, version INTEGER NOT NULL, memory TEXT NOT NULL, updated_at REAL NOT NULL, address TEXT);
   CREATE INDEX conversations_by_age ON conversations (updated_at);
   CREATE TABLE turns (
     conversation TEXT NOT NULL, number INTEGER NOT NULL, message_id TEXT NOT NULL, record TEXT NOT NULL, at REAL NOT NULL,
     UNIQUE (conversation, number), UNIQUE (conversation, message_id)
   );
   CREATE INDEX turns_by_age ON turns (at);
   CREATE TABLE merged_messages (
     conversation TEXT NOT NULL, message_id TEXT NOT NULL, number INTEGER NOT NULL, PRIMARY KEY (conversation, message_id),
     FOREIGN KEY (conversation, number) REFERENCES turns (conversation, number) ON DELETE CASCADE
   ) WITHOUT ROWID;
   CREATE TABLE phones (
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE, phone TEXT NOT NULL, PRIMARY KEY (conversation, phone)
   ) WITHOUT ROWID;
   CREATE INDEX conversations_by_phone ON phones (phone);
   CREATE TABLE queue_items (
     position INTEGER PRIMARY KEY, queue TEXT NOT NULL, conversation TEXT NOT NULL, id TEXT NOT NULL, item TEXT NOT NULL,
     UNIQUE (queue, conversation, id)
   );
   CREATE TABLE queues (queue TEXT NOT NULL, conversation TEXT NOT NULL, due_at REAL NOT NULL, PRIMARY KEY (queue, conversation)) WITHOUT ROWID;
   CREATE INDEX queues_by_due ON queues (queue, due_at);
   CREATE TABLE tickets (id TEXT PRIMARY KEY, urgent INTEGER NOT NULL, opened_at REAL NOT NULL, closed_at REAL, ticket TEXT NOT NULL);
   CREATE INDEX open_tickets ON tickets (urgent DESC, opened_at) WHERE closed_at IS NULL;
   CREATE INDEX closed_tickets ON tickets (closed_at) WHERE closed_at IS NOT NULL;
   CREATE TABLE ticket_subjects (subject TEXT NOT NULL, ticket_id TEXT NOT NULL, PRIMARY KEY (subject, ticket_id)) WITHOUT ROWID;
   CREATE INDEX subjects_of_ticket ON ticket_subjects (ticket_id);
   CREATE TABLE counters (key TEXT PRIMARY KEY, total REAL NOT NULL, expires_at REAL NOT NULL) WITHOUT ROWID;
   CREATE INDEX counters_by_expiry ON counters (expires_at);
   CREATE TABLE "values" (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires_at REAL);
   CREATE INDEX values_by_expiry ON "values" (expires_at) WHERE expires_at IS NOT NULL;
   CREATE TABLE misses (id TEXT PRIMARY KEY, at REAL NOT NULL, miss TEXT NOT NULL);
   CREATE INDEX misses_by_age ON misses (at);
   CREATE TABLE lessons (id TEXT PRIMARY KEY, at REAL NOT NULL, lesson TEXT NOT NULL);
   CREATE TABLE statistics (period TEXT PRIMARY KEY, tally TEXT NOT NULL, expires_at REAL NOT NULL);
   CREATE TABLE feeds (
     feed TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, entry TEXT NOT NULL, added_at REAL NOT NULL,
     UNIQUE (feed, position), UNIQUE (feed, id)
   );
   CREATE INDEX feeds_by_age ON feeds (added_at) WHERE position = 1;`,
  "CREATE TABLE additions (period TEXT NOT NULL, tally TEXT NOT NULL, expires_at REAL NOT NULL);",
  `CREATE TABLE search (
     conversation TEXT NOT NULL UNIQUE REFERENCES conversations ON DELETE CASCADE, at REAL NOT NULL, words TEXT NOT NULL
   );`,
];
