import { existsSync } from "node:fs";
import { SetupError } from "../domain/setup-error.js";
import type { Settings } from "../settings/settings.js";
import type { Log } from "../telemetry/log.js";
import { withStore } from "./open.js";
import { notedRedis, noteRedis, redisName } from "./redis-note.js";
import { lockFolder, storeFileIn } from "./sqlite/folder.js";
import { holdsData, whyRetired } from "./standing.js";

const OR_ACCEPT = 'To leave that data behind, run "tongdai store accept".';

function claimEmbedded({ DATA_DIR }: Settings): () => void {
  const redis = notedRedis(DATA_DIR);
  if (!redis) return lockFolder(DATA_DIR);
  throw new SetupError([
    `REDIS_URL is not set, but the shop's data is in Redis at ${redis}: set it again. To stop using Redis, first run "tongdai store move embedded" with it set. ${OR_ACCEPT}`,
  ]);
}

/** Where the shop has data other than in this Redis, and how to bring it. */
async function dataElsewhere(url: string, settings: Settings, log: Log): Promise<string | undefined> {
  const file = storeFileIn(settings.DATA_DIR);
  // A file that cannot be read is not known to be empty.
  if (existsSync(file) && (await withStore("embedded", settings, log, holdsData).catch(() => true)))
    return `${file} holds the shop's data`;
  const earlier = notedRedis(settings.DATA_DIR);
  return earlier && earlier !== redisName(url) ? `the shop's data was last in Redis at ${earlier}` : undefined;
}

async function claimRedis(url: string, settings: Settings, log: Log): Promise<void> {
  const elsewhere = await dataElsewhere(url, settings, log);
  const { isRetired, isEmpty } = await withStore("redis", settings, log, async (store) => ({
    isRetired: await whyRetired(store),
    isEmpty: elsewhere && !(await holdsData(store)),
  }));
  // Opening it for use says why not.
  if (isRetired) return;
  if (isEmpty) {
    throw new SetupError([
      `REDIS_URL names an empty store, while ${elsewhere}. "tongdai store move" takes it along, to redis from the embedded store or back. ${OR_ACCEPT}`,
    ]);
  }
  // Both are in use already, and stopping the shop would bring nothing back.
  if (elsewhere) log.warn(`Redis is in use, but ${elsewhere}, where it is not read. ${OR_ACCEPT}`);
  try {
    noteRedis(settings.DATA_DIR, url);
  } catch (error) {
    log.warn({ err: error }, "DATA_DIR cannot be written to, so a start without REDIS_URL would not be stopped");
  }
}

/**
 * Makes sure that this process may serve: no other serves the embedded store, and the settings leave no data behind.
 * Gives the function that lets the next process in.
 */
export async function claimStore(settings: Settings, log: Log): Promise<() => void> {
  if (!settings.REDIS_URL) return claimEmbedded(settings);
  await claimRedis(settings.REDIS_URL, settings, log);
  return () => undefined;
}
