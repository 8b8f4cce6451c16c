import { unique } from "../../domain/lists.js";
import { DAY_MS } from "../../domain/time.js";
import type { Settings } from "../../settings/settings.js";
import { hasServedAnother } from "../../shop/folder/last-good.js";
import type { Store } from "../../store/ports.js";
import type { PeriodTally } from "../../store/statistics.js";
import { Denial } from "../endpoint.js";

const SERVED_KEY = "setup:served";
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

  /** A store is known for the demo's only if the demo found it unused, and no shop has been served from it since. */
  async noteWhatIsServed(): Promise<void> {
    const { values } = this.store;
    if (!this.settings.isDemo) await values.set(SERVED_KEY, "shop", SERVED_MS);
    else if (await this.#isUnused()) await values.setIfAbsent(SERVED_KEY, "demo", SERVED_MS);
  }

  /** Refuses where they may be a real shop's, as when the bot was started once without its `SHOP_DIR`. */
  async conversations(): Promise<string[]> {
    const conversations = await this.#conversations(EVERYTHING);
    if (conversations.length === 0 || (await this.#isDemos())) return conversations;
    throw new Denial(409, "store-in-use", "The store may have another shop's data: set SHOP_DIR, or use a new store.");
  }

  async clear(): Promise<void> {
    const conversations = await this.conversations();
    while (conversations.length > 0) await this.erase({ conversations: conversations.splice(0, AT_ONCE) });
    // A shop's figures outlast its conversations.
    if (!(await this.#isDemos())) return;
    const undoings: PeriodTally[] = [];
    for await (const record of this.store.archive.read()) {
      if (record.kind !== "statistics") continue;
      const tally = Object.fromEntries(Object.entries(record.tally).map(([name, total]) => [name, -total]));
      undoings.push({ ...record, tally });
    }
    if (undoings.length > 0) await this.store.statistics.add(undoings);
  }

  async #isDemos(): Promise<boolean> {
    const { DATA_DIR, SHOP_DIR } = this.settings;
    return (await this.store.values.get(SERVED_KEY)) === "demo" && !hasServedAnother(DATA_DIR, SHOP_DIR);
  }

  async #isUnused(): Promise<boolean> {
    if ((await this.#conversations(1)).length > 0) return false;
    for await (const record of this.store.archive.read())
      if (record.kind === "statistics" && record.tally.messages) return false;
    return true;
  }

  async #conversations(most: number): Promise<string[]> {
    const [recent, open] = await Promise.all([this.store.directory.recent(most), this.store.tickets.open(most)]);
    return unique([...recent, ...open.map(({ conversation }) => conversation)]);
  }
}
