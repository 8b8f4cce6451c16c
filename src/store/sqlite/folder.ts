import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { SetupError } from "../../domain/setup-error.js";

export const storeFileIn = (dataDir: string): string => join(dataDir, "tongdai.db");

/** A connection that is collected as garbage gives up its lock. */
const held = new Set<Libsql.Database>();

/** Makes the folder and opens something in it. A failure says what to mend. */
export function inFolder<Opened>(dataDir: string, open: () => Opened): Opened {
  try {
    // Conversations hold phone numbers and addresses.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return open();
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError([
      `DATA_DIR: ${dataDir} cannot be used (${String(error)}); name a folder that can be written to.`,
    ]);
  }
}

/**
 * Takes the sole right to serve or move the folder's store, and gives the function that gives it up. It is SQLite's
 * lock on an empty file, which the operating system releases however the process ends.
 */
export function lockFolder(dataDir: string): () => void {
  return inFolder(dataDir, () => {
    const lock = new Libsql(join(dataDir, "tongdai.lock"));
    try {
      lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    } catch (error) {
      lock.close();
      if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
      throw new SetupError([
        `DATA_DIR: another tongdai is using ${dataDir}; stop it first. Several instances need REDIS_URL, and each shop its own DATA_DIR.`,
      ]);
    }
    held.add(lock);
    return () => {
      if (held.delete(lock)) lock.close();
    };
  });
}
