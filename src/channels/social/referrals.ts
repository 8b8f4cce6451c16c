import { z } from "zod";
import type { Switchboard } from "../../conversation/switchboard.js";
import { isCustomers } from "../../conversation/visit.js";
import { holdOf, type Memory } from "../../domain/memory.js";
import { pickSchema } from "../../domain/product.js";
import { DAY_MS, MINUTE_MS } from "../../domain/time.js";
import { Ads, type Referral } from "../../shop/ads.js";
import { productNamedIn } from "../../shop/pointed-at.js";
import type { Shop } from "../../shop/shop.js";
import type { LiveUpdates } from "../../staff/live-updates.js";
import { ADS_TOPIC } from "../../staff/naming/wire.js";
import { readValue } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";

/** How the key of where a customer has just come from begins. */
export const REFERRED_PREFIX = "social-referred:";

/** A click and a message that are further apart than this are not one question. */
const TOGETHER_MS = 2 * MINUTE_MS;

/** `at` is the platform's stamp. It outlasts the goods, so that a webhook that comes again is not a new click. */
const clickSchema = z.object({ at: z.number().default(0), goods: z.array(pickSchema).optional() });
type Click = z.infer<typeof clickSchema>;

/** Keeps what an ad or a link was about for the customer's message, which may come well after the click, or before its news. */
export class Referrals {
  readonly #ads: Ads;

  constructor(
    private readonly parts: { store: Store; shop: Shop; switchboard: Switchboard; staff: { live: LiveUpdates } },
  ) {
    this.#ads = new Ads(parts.store, parts.shop);
  }

  async note(conversation: string, referral: Referral, at: number): Promise<void> {
    const known = await this.#latest(conversation);
    if (known && at <= known.at) return;
    const product = await this.#ads.follow(referral);
    await this.#write(conversation, { at, goods: product ? [{ product, options: {} }] : [] });
    if (referral.ad && !product) this.parts.staff.live.announce(ADS_TOPIC);
  }

  /** The click that no message has used yet. */
  async waiting(conversation: string): Promise<Click | undefined> {
    const click = await this.#latest(conversation);
    return click?.goods && click;
  }

  async spend(conversation: string, { at }: Click): Promise<void> {
    if ((await this.#latest(conversation))?.at === at) await this.#write(conversation, { at });
  }

  /** For a click whose message may have been answered without it. It waits behind any turn under way. */
  async catchUp(conversation: string): Promise<void> {
    const click = await this.waiting(conversation);
    const product = click?.goods?.[0]?.product;
    if (!click || !product) return;
    await this.parts.switchboard.carryOn({ conversation, id: `referral:${click.at}` }, product, async (memory) => {
      const verdict = await this.#judge(conversation, memory, click.at, product);
      if (verdict !== "wait") await this.spend(conversation, click);
      return verdict === "answer";
    });
  }

  async #judge(
    conversation: string,
    memory: Memory,
    clickedAt: number,
    product: string,
  ): Promise<"answer" | "wait" | "needless"> {
    const { store, shop } = this.parts;
    const { last, frames, shopping } = memory;
    const [turn] = await store.conversations.transcript(conversation, 1);
    if (holdOf(memory) || !turn || !isCustomers(turn) || Math.abs(turn.at - clickedAt) > TOGETHER_MS) return "wait";
    if (last.awaits === "product") return "answer";
    if (turn.at < clickedAt) return "wait";
    if (productNamedIn(turn.said, shop.catalog)) return "needless";
    // "This one" was taken for what they had asked about on an earlier visit.
    const assumed = last.subject === "goods" && frames.length === 0 && shopping.view.inView?.product;
    return assumed && assumed !== product ? "answer" : "wait";
  }

  #latest(conversation: string): Promise<Click | undefined> {
    return readValue(this.parts.store.values, REFERRED_PREFIX + conversation, clickSchema);
  }

  #write(conversation: string, click: Click): Promise<void> {
    return this.parts.store.values.set(REFERRED_PREFIX + conversation, JSON.stringify(click), DAY_MS);
  }
}
