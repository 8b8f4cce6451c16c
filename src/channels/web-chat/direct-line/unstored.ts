import { LRUCache } from "lru-cache";
import { MINUTE_MS } from "../../../domain/time.js";
import { LocalEvents } from "../../../store/local-events.js";

const MOST_CHARACTERS = 10_000_000;
const MOST_IN_A_FEED = 20;

/** What was said while the store was down. It waits in this process for the conversation's next reader, and no later one. */
export class UnstoredActivities {
  readonly events = new LocalEvents();
  readonly #feeds = new LRUCache<string, string[]>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (entries) => entries.join().length,
    ttl: MINUTE_MS,
  });

  add(feed: string, entry: string): void {
    this.#feeds.set(feed, [...this.take(feed), entry].slice(-MOST_IN_A_FEED));
  }

  take(feed: string): string[] {
    const entries = this.#feeds.get(feed) ?? [];
    this.#feeds.delete(feed);
    return entries;
  }
}
