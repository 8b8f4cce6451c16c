/**
 * Each entry brings the file from one format version to the next, and `PRAGMA user_version` says how many have run.
 * A released entry never changes.
 */
export const MIGRATIONS = [
  `CREATE TABLE conversations (key TEXT PRIMARY KEY, version INTEGER NOT NULL, memory TEXT NOT NULL, updated_at REAL NOT NULL);
   CREATE TABLE turns (
     conversation TEXT NOT NULL, number INTEGER NOT NULL, message_id TEXT NOT NULL, record TEXT NOT NULL,
     UNIQUE (conversation, number), UNIQUE (conversation, message_id)
   );
   CREATE TABLE tickets (id TEXT PRIMARY KEY, urgent INTEGER NOT NULL, opened_at REAL NOT NULL, closed_at REAL, ticket TEXT NOT NULL);
   CREATE INDEX open_tickets ON tickets (urgent DESC, opened_at) WHERE closed_at IS NULL;
   CREATE TABLE ticket_subjects (subject TEXT NOT NULL, ticket_id TEXT NOT NULL, PRIMARY KEY (subject, ticket_id)) WITHOUT ROWID;
   CREATE INDEX subjects_of_ticket ON ticket_subjects (ticket_id);
   CREATE TABLE counters (key TEXT PRIMARY KEY, total REAL NOT NULL, expires_at REAL NOT NULL) WITHOUT ROWID;
   CREATE TABLE "values" (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires_at REAL);
   CREATE TABLE feeds (
     feed TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, entry TEXT NOT NULL, added_at REAL NOT NULL,
     UNIQUE (feed, position), UNIQUE (feed, id)
   );`,
];
