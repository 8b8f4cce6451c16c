import type { IncomingMessage } from "node:http";
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "../domain/time.js";
import type { CounterStore } from "../store/ports.js";
import { Refusal } from "./http.js";
import { IPV6_BITS, networkOf } from "./network.js";

export const MEGABYTE = 1_000_000;

/** Limits by network are loose, because a mobile carrier puts many customers behind one address. */
export const LIMITS = {
  conversations: { most: 60, perMs: HOUR_MS, what: "new conversations from one network" },
  messages: { most: 60, perMs: MINUTE_MS, what: "messages in one conversation" },
  streams: { most: 60, perMs: MINUTE_MS, what: "connections to one conversation" },
  photos: { most: 20, perMs: DAY_MS, what: "photos in one conversation" },
};

/** A network may have a share of what is left of the day's bytes, so the heavy ones are stopped and room remains. */
const UPLOADS = { bytesADay: 200 * MEGABYTE, shareOfRest: 0.1 };

const tooMany = (what: string): Refusal => new Refusal(429, `There have been too many ${what}: try again later.`);

/** Counted in the store, so they hold across instances. */
export class Limits {
  constructor(private readonly counters: CounterStore) {}

  readonly networkOf = networkOf;

  async spend(name: keyof typeof LIMITS, subject: string, amount = 1): Promise<void> {
    const { most, perMs, what } = LIMITS[name];
    // A store that cannot count keeps nothing else either, and the customer is owed the emergency line.
    const [total = 0] = await this.counters.add([`direct-line:${name}:${subject}`], amount, perMs).catch(() => []);
    if (total > most) throw tooMany(what);
  }

  /** An upload that is refused uses up nothing. */
  async spendUpload(request: IncomingMessage, bytes: number): Promise<void> {
    const today = `direct-line:uploads:${dayOf(Date.now())}`;
    const keys = [today, `${today}:${networkOf(request, IPV6_BITS.site)}`];
    const [all = 0, own = 0] = await this.counters.add(keys, bytes, DAY_MS);
    if (own <= (UPLOADS.bytesADay - all) * UPLOADS.shareOfRest) return;
    await this.counters.add(keys, -bytes, DAY_MS);
    throw tooMany("uploads from one network");
  }
}
