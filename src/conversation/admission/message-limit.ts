import { LRUCache } from "lru-cache";
import { atMost } from "../../domain/remembered.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { CounterStore } from "../../store/ports.js";

/** An instance reports a customer's messages in lots, so that those who write at a human pace cost the store nothing. */
const LOT = 10;

interface Count {
  here: number;
  elsewhere: number;
}

/** How many messages a customer may send in a minute, to all instances together. */
export class MessageLimit {
  readonly #counts = new LRUCache<string, Count>({ ...atMost(50_000), ttl: MINUTE_MS });

  constructor(
    private readonly counters: CounterStore,
    private readonly most: number,
  ) {}

  /** Counts a message, and says whether it is within the limit. */
  admits(customer: string): boolean {
    const known = this.#counts.get(customer);
    const count = known ?? { here: 0, elsewhere: 0 };
    if (!known) this.#counts.set(customer, count);
    if (count.here + count.elsewhere >= this.most) return false;
    count.here += 1;
    if (count.here % LOT === 0) void this.#report(customer, count);
    return true;
  }

  async #report(customer: string, count: Count): Promise<void> {
    const reported = count.here;
    // Without the store, each instance keeps the limit by itself.
    const [total = 0] = await this.counters.add([`messages:${customer}`], LOT, MINUTE_MS).catch(() => []);
    count.elsewhere = Math.max(total - reported, 0);
  }
}
