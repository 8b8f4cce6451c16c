import type { Outage } from "../ports.js";
import type { Database } from "./database.js";

/** A quota or a limit on a file's size shows as a failed write, and a disk with no room for the index as `SHMSIZE`. */
const NO_ROOM = /^SQLITE_(FULL|IOERR_WRITE|IOERR_SHMSIZE)/;
const UNUSABLE = /^SQLITE_(IOERR|READONLY|CANTOPEN|CORRUPT|NOTADB|BUSY)/;

/** Gives nothing for an error that is the fault of one write alone. */
export function outageOf(error: unknown): Outage | undefined {
  const code = String((error as { code?: unknown }).code);
  const detail = `SQLite answered ${code}.`;
  if (NO_ROOM.test(code)) return { kind: "store-full", detail };
  return UNUSABLE.test(code) ? { kind: "store-down", detail } : undefined;
}

/** With no filler it does nothing, since a flush each second would wear the disk and the next real write will tell. */
export async function probe(database: Database, filler: string): Promise<void> {
  if (!filler) return;
  await database.write(() => {
    database.run(`INSERT OR REPLACE INTO "values" VALUES ('probe', ?, NULL)`, filler);
    database.run(`DELETE FROM "values" WHERE key = 'probe'`);
  });
}
