import { existsSync } from "node:fs";
import { SetupError } from "../domain/setup-error.js";
import type { Settings } from "../settings/settings.js";
import type { Log } from "../telemetry/log.js";
import { type CopyCounts, copyStore } from "./copy.js";
import { chosenStore, type StoreName, withStore } from "./open.js";
import type { Store } from "./ports.js";
import { noteRedis } from "./redis-note.js";
import { lockFolder, storeFileIn } from "./sqlite/folder.js";
import { holdsData, RETIRED_KEY, reinstate, retire } from "./standing.js";

async function insistOnQuiet(...stores: Store[]): Promise<void> {
  for (const { archive } of stores) {
    if (await archive.hasOtherUsers())
      throw new SetupError(["Another tongdai is connected to Redis: stop every instance, and run this again."]);
  }
}

/** In such an order that, wherever it is cut short, a whole store is in use and no partial one can be. */
async function moveBetween(from: Store, to: Store): Promise<CopyCounts> {
  await insistOnQuiet(from, to);
  if (!(await holdsData(from)))
    throw new SetupError(["There is nothing to move: the other store is empty, or has been moved already."]);
  if (await holdsData(to)) {
    throw new SetupError([
      "Both stores hold data, and a move does not merge them: name an unused Redis database or DATA_DIR to move to.",
    ]);
  }
  await retire(to, "unfinished");
  await to.archive.clear(RETIRED_KEY);
  const counts = await copyStore(from, to).catch((error: Error) => {
    throw new SetupError([
      `The move failed (${error.message}). The data is where it was: mend that, and run this again.`,
    ]);
  });
  await insistOnQuiet(from);
  await reinstate(to);
  await retire(from, "left");
  return counts;
}

/** Moves everything between the embedded store and Redis. The one that is left keeps its records, unused. */
export async function moveStore(to: StoreName, settings: Settings, log: Log): Promise<CopyCounts> {
  const unlock = lockFolder(settings.DATA_DIR);
  try {
    const counts = await withStore("redis", settings, log, (redis) =>
      withStore("embedded", settings, log, (embedded) =>
        to === "redis" ? moveBetween(embedded, redis) : moveBetween(redis, embedded),
      ),
    );
    noteRedis(settings.DATA_DIR, to === "redis" ? settings.REDIS_URL : undefined);
    return counts;
  } finally {
    unlock();
  }
}

/** Makes the store that the settings name the shop's, as it is. Nothing is copied or deleted. */
export async function acceptStore(settings: Settings, log: Log): Promise<void> {
  const { DATA_DIR, REDIS_URL } = settings;
  const unlock = lockFolder(DATA_DIR);
  try {
    await withStore(chosenStore(settings), settings, log, reinstate);
    if (REDIS_URL && existsSync(storeFileIn(DATA_DIR)))
      await withStore("embedded", settings, log, (store) => retire(store, "left"));
    noteRedis(DATA_DIR, REDIS_URL);
  } finally {
    unlock();
  }
}
