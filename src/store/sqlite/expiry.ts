import { MINUTE_MS } from "../../domain/time.js";
import type { StoreOptions } from "../ports.js";
import type { Database } from "./database.js";

/** Deleting blocks the process, so it is done in steps with turns in between. */
const ROWS_AT_ONCE = 200;

const deleting = (table: string, key: string, condition: string): string =>
  `DELETE FROM ${table} WHERE ${key} IN (SELECT ${key} FROM ${table} AS old WHERE ${condition} LIMIT ${ROWS_AT_ONCE})`;

const PAST_RETENTION = [
  deleting("turns", "rowid", "at < ?1"),
  deleting("conversations", "key", "updated_at < ?1 AND NOT EXISTS (SELECT 1 FROM turns WHERE conversation = old.key)"),
  deleting("ticket_subjects", "ticket_id", "ticket_id IN (SELECT id FROM tickets WHERE closed_at < ?1)"),
  deleting("tickets", "id", "closed_at < ?1"),
  deleting("misses", "id", "at < ?1"),
  // A feed goes whole, so that its positions never have gaps.
  deleting(
    "feeds",
    "feed",
    "position = 1 AND added_at < ?1 AND (SELECT added_at FROM feeds WHERE feed = old.feed ORDER BY position DESC LIMIT 1) < ?1",
  ),
];
const PAST_LIFE = [
  deleting("counters", "key", "expires_at <= ?1"),
  deleting('"values"', "key", "expires_at <= ?1"),
  deleting("statistics", "period", "expires_at <= ?1"),
];

/** Deletes what has expired, now and every minute. Gives the function that stops it. */
export function keepExpiring(database: Database, { retentionMs, log }: StoreOptions): () => Promise<void> {
  let isStopped = false;
  const deleteAll = async (sql: string, before: number): Promise<void> => {
    let deleted = Infinity;
    while (!isStopped && deleted >= ROWS_AT_ONCE) deleted = await database.write(() => database.run(sql, before));
  };
  const expire = async (): Promise<void> => {
    try {
      for (const sql of PAST_RETENTION) await deleteAll(sql, Date.now() - retentionMs);
      for (const sql of PAST_LIFE) await deleteAll(sql, Date.now());
    } catch (error) {
      log.error({ err: error }, "expired records could not be deleted");
    }
  };
  let running = expire();
  const timer = setInterval(
    () => {
      running = running.then(expire);
    },
    Math.min(retentionMs, MINUTE_MS),
  ).unref();
  return () => {
    isStopped = true;
    clearInterval(timer);
    return running;
  };
}
