import type { IncomingMessage } from "node:http";
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "../../../domain/time.js";
import { Refusal } from "../../../server/http.js";
import { IPV6_BITS, networkOf } from "../../../server/network.js";
import { isOwnCode } from "../../../shop/code-shapes.js";
import { readMemory } from "../../../store/parse.js";
import type { CounterStore, Store } from "../../../store/ports.js";
import { conversationKey } from "./activity-feed.js";

export const MEGABYTE = 1_000_000;

/** Limits by network are loose, because a mobile carrier puts many customers behind one address. */
export const LIMITS = {
  conversations: { most: 60, perMs: HOUR_MS, what: "new conversations from one network" },
  messages: { most: 60, perMs: MINUTE_MS, what: "messages in one conversation" },
  streams: { most: 60, perMs: MINUTE_MS, what: "connections to one conversation" },
  photos: { most: 20, perMs: DAY_MS, what: "photos in one conversation" },
};

const UPLOADS = {
  /** A network may have a share of what is left of the day's bytes, so the heavy ones are stopped and room remains. */
  pool: { bytesADay: 200 * MEGABYTE, shareOfRest: 0.1 },
  /** However little is left, each network has room for a few of the widget's photos, up to what the store must bear. */
  least: { bytes: MEGABYTE, untilInAll: 400 * MEGABYTE },
  /** Addresses can be had by the thousand and orders cannot, so a buyer's room is not for strangers to take. */
  buyerBytes: 10 * MEGABYTE,
};

const tooMany = (what: string): Refusal => new Refusal(429, `There have been too many ${what}: try again later.`);

/** Anyone can place an order in the chat, so such a one proves nothing. */
export async function provedOrderIn({ conversations }: Store, conversationId: string): Promise<string | undefined> {
  const memory = await readMemory(conversations, conversationKey(conversationId));
  return memory?.verified.find((code) => !isOwnCode(code));
}

/** Counted in the store, so they hold across instances. */
export class WebChatLimits {
  constructor(private readonly counters: CounterStore) {}

  async spend(name: keyof typeof LIMITS, subject: string, amount = 1): Promise<void> {
    const { most, perMs, what } = LIMITS[name];
    // A store that cannot count keeps nothing else either, and the customer is owed the emergency line.
    const add = (more: number) => this.counters.add([`direct-line:${name}:${subject}`], more, perMs).catch(() => []);
    const [total = 0] = await add(amount);
    if (total <= most) return;
    // Three photos that are refused leave room for the two that would have fitted.
    if (amount > 1) await add(-amount);
    throw tooMany(what);
  }

  /** An upload that is refused uses up nothing. `buyer` gives the code of an order that the sender has proved theirs. */
  async spendUpload(request: IncomingMessage, bytes: number, buyer: () => Promise<string | undefined>): Promise<void> {
    const { pool, least, buyerBytes } = UPLOADS;
    const today = `direct-line:uploads:${dayOf(Date.now())}`;
    const isInPool = ([all = 0, own = 0]: number[]): boolean =>
      own <= (pool.bytesADay - all) * pool.shareOfRest || (own <= least.bytes && all <= least.untilInAll);
    if (await this.#take([today, `${today}:${networkOf(request, IPV6_BITS.site)}`], bytes, isInPool)) return;
    const order = await buyer();
    if (order && (await this.#take([`${today}:order:${order}`], bytes, ([own = 0]) => own <= buyerBytes))) return;
    throw tooMany("uploads from one network");
  }

  async #take(keys: string[], bytes: number, fits: (totals: number[]) => boolean): Promise<boolean> {
    if (fits(await this.counters.add(keys, bytes, DAY_MS))) return true;
    await this.counters.add(keys, -bytes, DAY_MS);
    return false;
  }
}
