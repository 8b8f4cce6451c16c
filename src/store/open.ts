import { DAY_MS } from "../domain/time.js";
import type { Settings } from "../settings/settings.js";
import type { Log } from "../telemetry/log.js";
import type { Store } from "./ports.js";
import { openSqliteStore } from "./sqlite/store.js";

/** The store that the settings name. The Redis client is loaded only for those who use it. */
export async function openStore({ REDIS_URL, DATA_DIR, RETENTION_DAYS }: Settings, log: Log): Promise<Store> {
  const options = { retentionMs: RETENTION_DAYS * DAY_MS, log };
  if (!REDIS_URL) return openSqliteStore(DATA_DIR, options);
  const { openRedisStore } = await import("./redis/store.js");
  return openRedisStore(REDIS_URL, options);
}
