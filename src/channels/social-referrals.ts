import { type About, aboutSchema } from "../domain/message.js";
import { DAY_MS } from "../domain/time.js";
import { Ads, type Referral } from "../shop/ads.js";
import type { Shop } from "../shop/shop.js";
import type { Live } from "../staff/live.js";
import { ADS_TOPIC } from "../staff/naming/wire.js";
import { parseStored } from "../store/parse.js";
import type { Store } from "../store/ports.js";

/** How the key of where a customer has just come from begins. */
export const REFERRED = "social-referred:";

/** Keeps what an ad or a link was about for the customer's next message, which may come well after the click. */
export class Referrals {
  readonly #ads: Ads;

  constructor(private readonly parts: { store: Store; shop: Shop; staff: { live: Live } }) {
    this.#ads = new Ads(parts.store, parts.shop);
  }

  async note(conversation: string, referral: Referral): Promise<void> {
    const product = await this.#ads.follow(referral);
    const about: About = { goods: product ? [{ product, options: {} }] : [] };
    await this.parts.store.values.set(REFERRED + conversation, JSON.stringify(about), DAY_MS);
    if (referral.ad && !product) this.parts.staff.live.announce(ADS_TOPIC);
  }

  async waiting(conversation: string): Promise<About | undefined> {
    const stored = await this.parts.store.values.get(REFERRED + conversation);
    return stored ? parseStored(aboutSchema, stored) : undefined;
  }

  forget(conversation: string): Promise<void> {
    return this.parts.store.values.delete(REFERRED + conversation);
  }
}
