import { LocalEvents } from "../local-events.js";
import { LocalLocks } from "../local-locks.js";
import { incomingSchema, outgoingSchema } from "../mail.js";
import type { Store, StoreOptions } from "../ports.js";
import { WriteWatch } from "../write-watch.js";
import { SqliteArchive } from "./archive.js";
import { SqliteConversations } from "./conversations.js";
import { SqliteCounters } from "./counters.js";
import { Database } from "./database.js";
import { SqliteDirectory } from "./directory.js";
import { keepExpiring } from "./expiry.js";
import { SqliteFeeds } from "./feeds.js";
import { inFolder, storeFileIn } from "./folder.js";
import { outageOf, probe } from "./outage.js";
import { SqliteQueue } from "./queue.js";
import { SqliteSearch } from "./search.js";
import { SqliteStatistics } from "./statistics.js";
import { SqliteLessons, SqliteMisses } from "./teaching.js";
import { SqliteTickets } from "./tickets.js";
import { SqliteValues } from "./values.js";

/** The embedded store, for one process. With no folder it lives in memory and keeps nothing. */
export function openSqliteStore(dataDir?: string, options?: StoreOptions): Store {
  const database = dataDir ? inFolder(dataDir, () => new Database(storeFileIn(dataDir))) : new Database(":memory:");
  const inbox = new SqliteQueue(database, "inbox", incomingSchema);
  const outbox = new SqliteQueue(database, "outbox", outgoingSchema);
  const statistics = new SqliteStatistics(database);
  const stopExpiring = options && keepExpiring(database, options);
  const writes = new WriteWatch(outageOf, options?.log);
  database.onFailure = (error) => writes.failed(error);
  writes.start((filler) => probe(database, filler));
  return {
    conversations: new SqliteConversations(database, inbox, outbox, statistics),
    inbox,
    outbox,
    tickets: new SqliteTickets(database),
    directory: new SqliteDirectory(database),
    search: new SqliteSearch(database),
    counters: new SqliteCounters(database),
    values: new SqliteValues(database),
    feeds: new SqliteFeeds(database),
    misses: new SqliteMisses(database),
    lessons: new SqliteLessons(database),
    statistics,
    archive: new SqliteArchive(database),
    events: new LocalEvents(),
    locks: new LocalLocks(),
    get isUp() {
      return !writes.outage;
    },
    get outage() {
      return writes.outage;
    },
    ping: async () => void database.first("SELECT 1 FROM conversations LIMIT 1"),
    close: async () => {
      writes.stop();
      await stopExpiring?.();
      database.close();
    },
  };
}
