import type { ArchiveRecord } from "./archive.js";
import type { Store } from "./ports.js";

/** A store that has this value is not the shop's: it must not be used, and a move may write over it. */
export const RETIRED_KEY = "store:retired";

const WHY_RETIRED = {
  left: "The shop's data was moved out of this store, or given up",
  unfinished: "A move into this store did not finish",
};
type Retirement = keyof typeof WHY_RETIRED;

export const retire = ({ values }: Store, why: Retirement): Promise<void> => values.set(RETIRED_KEY, why);
export const reinstate = ({ values }: Store): Promise<void> => values.delete(RETIRED_KEY);

export async function whyRetired({ values }: Store): Promise<string | undefined> {
  return WHY_RETIRED[(await values.get(RETIRED_KEY)) as Retirement];
}

/** Every start makes this if it is missing. */
const WEB_CHAT_SECRET = "direct-line:secret";

/** A bot that only starts and stops leaves counts, short-lived values and that secret, which are no loss. */
function matters(record: ArchiveRecord): boolean {
  if (record.kind === "value") return record.expiresAt === null && record.key !== WEB_CHAT_SECRET;
  return !["counter", "statistics"].includes(record.kind);
}

/** Whether leaving this store, or writing over it, would lose something. */
export async function holdsData(store: Store): Promise<boolean> {
  if (await whyRetired(store)) return false;
  if ((await store.directory.recent(1)).length > 0) return true;
  for await (const record of store.archive.read()) if (matters(record)) return true;
  return false;
}
