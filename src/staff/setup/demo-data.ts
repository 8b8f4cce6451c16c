import { unique } from "../../domain/lists.js";
import { DAY_MS } from "../../domain/time.js";
import type { Settings } from "../../settings/settings.js";
import { hasServedAnother } from "../../shop/last-good.js";
import type { Store } from "../../store/ports.js";
import type { Entry } from "../../store/statistics.js";
import { Denial } from "../endpoint.js";

const SERVED_KEY = "setup:served-a-shop";
const SERVED_MS = 3650 * DAY_MS;
const EVERYTHING = 1_000_000;
const AT_ONCE = 100;

export type Erase = (chosen: { conversations: string[] }) => Promise<void>;

/** What trying the demo has left in the store, which the owner's own shop must not begin with. */
export class DemoData {
  constructor(
    private readonly store: Store,
    private readonly settings: Settings,
    private readonly erase: Erase,
  ) {}

  /** Instances on one Redis have data folders of their own, so the store itself must know that it is a real shop's. */
  async noteWhatIsServed(): Promise<void> {
    if (!this.settings.isDemo && this.settings.REDIS_URL) await this.store.values.set(SERVED_KEY, "yes", SERVED_MS);
  }

  /** Refuses where they may be a real shop's, as when the bot was started once without its `SHOP_DIR`. */
  async conversations(): Promise<string[]> {
    const { store, settings } = this;
    const [recent, open] = await Promise.all([store.directory.recent(EVERYTHING), store.tickets.open(EVERYTHING)]);
    const conversations = unique([...recent, ...open.map(({ conversation }) => conversation)]);
    const mayBeReal = hasServedAnother(settings.DATA_DIR, settings.SHOP_DIR) || (await store.values.get(SERVED_KEY));
    if (conversations.length > 0 && mayBeReal)
      throw new Denial(
        409,
        "store-in-use",
        "The store has another shop's data: set SHOP_DIR again, or use a new store.",
      );
    return conversations;
  }

  async clear(): Promise<void> {
    const conversations = await this.conversations();
    while (conversations.length > 0) await this.erase({ conversations: conversations.splice(0, AT_ONCE) });
    const undoings: Entry[] = [];
    for await (const record of this.store.archive.read()) {
      if (record.kind !== "statistics") continue;
      const tally = Object.fromEntries(Object.entries(record.tally).map(([name, total]) => [name, -total]));
      undoings.push({ ...record, tally });
    }
    if (undoings.length > 0) await this.store.statistics.add(undoings);
  }
}
