import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../../domain/setup-error.js";
import { LocalEvents } from "../local-events.js";
import { LocalLocks } from "../local-locks.js";
import type { Store } from "../ports.js";
import { SqliteConversations } from "./conversations.js";
import { SqliteCounters } from "./counters.js";
import { Database } from "./database.js";
import { SqliteFeeds } from "./feeds.js";
import { SqliteTickets } from "./tickets.js";
import { SqliteValues } from "./values.js";

function openFileIn(dataDir: string): Database {
  try {
    // Conversations hold phone numbers and addresses.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return new Database(join(dataDir, "tongdai.db"));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError([
      `DATA_DIR: ${dataDir} cannot be used (${String(error)}); name a folder that can be written to.`,
    ]);
  }
}

/** The embedded store, for one process. With no folder it lives in memory and keeps nothing. */
export function openSqliteStore(dataDir?: string): Store {
  const database = dataDir ? openFileIn(dataDir) : new Database(":memory:");
  return {
    conversations: new SqliteConversations(database),
    tickets: new SqliteTickets(database),
    counters: new SqliteCounters(database),
    values: new SqliteValues(database),
    feeds: new SqliteFeeds(database),
    events: new LocalEvents(),
    locks: new LocalLocks(),
    ping: async () => void database.first("SELECT 1 FROM conversations LIMIT 1"),
    close: async () => database.close(),
  };
}
