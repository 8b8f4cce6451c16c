import { SetupError } from "../domain/setup-error.js";
import { DAY_MS } from "../domain/time.js";
import type { Settings } from "../settings/settings.js";
import type { Log } from "../telemetry/log.js";
import type { Store } from "./ports.js";
import { openSqliteStore } from "./sqlite/store.js";
import { whyRetired } from "./standing.js";

export type StoreName = "embedded" | "redis";

export const chosenStore = ({ REDIS_URL }: Settings): StoreName => (REDIS_URL ? "redis" : "embedded");

/** Whether or not it is in use. The Redis client is loaded only for those who use it. */
async function openNamed(name: StoreName, settings: Settings, log: Log): Promise<Store> {
  const options = { retentionMs: settings.RETENTION_DAYS * DAY_MS, log };
  if (name === "embedded") return openSqliteStore(settings.DATA_DIR, options);
  if (!settings.REDIS_URL) throw new SetupError(["REDIS_URL is not set: set it to the Redis to move to or from."]);
  const { openRedisStore } = await import("./redis/store.js");
  return openRedisStore(settings.REDIS_URL, options);
}

/** Opens either store for the length of some work. */
export async function withStore<Result>(
  name: StoreName,
  settings: Settings,
  log: Log,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = await openNamed(name, settings, log);
  return work(store).finally(() => store.close());
}

/** The store that the settings name, unless the shop's data is no longer in it. */
export async function openStore(settings: Settings, log: Log): Promise<Store> {
  const name = chosenStore(settings);
  const store = await openNamed(name, settings, log);
  try {
    const why = await whyRetired(store);
    if (!why) return store;
    throw new SetupError([
      `${why} (${name}). To go on with the other store, ${name === "redis" ? "unset" : "set"} REDIS_URL. To bring the data here, run "tongdai store move ${name}" with REDIS_URL set. "tongdai store accept" uses this store as it is.`,
    ]);
  } catch (error) {
    await store.close();
    throw error;
  }
}
