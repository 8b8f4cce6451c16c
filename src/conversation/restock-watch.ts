import { priceRange, variantName } from "../agents/catalog/wording.js";
import type { Dialogs } from "../dialogs/dialogs.js";
import { Voice } from "../dialogs/voice.js";
import { interrupted } from "../dialogue/settle.js";
import { holdOf, type Memory } from "../domain/memory.js";
import { writePayload } from "../domain/payload.js";
import { type Product, type Variant, variantsOf } from "../domain/product.js";
import { MINUTE_MS } from "../domain/time.js";
import { Routine } from "../shop/live/routine.js";
import { inStock } from "../shop/search/options.js";
import type { Shop } from "../shop/shop.js";
import { presenceAt } from "../shop/staffing.js";
import { WAIT_LASTS_MS, type Waitlist } from "../shop/waitlist.js";
import { readMemory } from "../store/parse.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Switchboard } from "./switchboard.js";
import type { TurnResult } from "./turn/turn-result.js";
import { plainTurn } from "./turn/turn-result.js";
import { isCustomers } from "./visit.js";

type Awaited = NonNullable<Memory["awaited"]>[number];

interface Parts {
  store: Store;
  shop: Shop;
  waitlist: Waitlist;
  dialogs: Dialogs;
  switchboard: Switchboard;
  log: Log;
}

const ROUND_MS = 2 * MINUTE_MS;
const STOCK_WAIT_MS = 10_000;
const TURNS_LOOKED_AT = 50;
/** A notice must arrive inside the channel's window even if it is tried again. */
const WINDOW_MARGIN_MS = 15 * MINUTE_MS;
/** A customer who was asked something this lately is still answering it. */
const ANSWERING_MS = 10 * MINUTE_MS;

const sellable = (product: Product | undefined, { options }: Awaited): Variant[] =>
  product
    ? inStock(variantsOf(product, options)).filter((each) => !each.asOf && !each.isBackordered && !each.isStockUnknown)
    : [];

/** Tells customers that goods are back. The turn that tells also takes the wish out of memory, so instances may race. */
export class RestockWatch {
  constructor(private readonly parts: Parts) {}

  start(): Routine {
    const onFailure = (err: unknown): void =>
      this.parts.log.error({ err }, "customers could not be told of goods that are back");
    return new Routine(() => this.round(Date.now()), { everyMs: ROUND_MS, retryMs: ROUND_MS, onFailure });
  }

  /** Nobody is written to outside the hours in which staff work. */
  async round(at: number): Promise<void> {
    const { store, shop, waitlist, log } = this.parts;
    if (!store.isUp || !shop.catalog.isRead || presenceAt(shop.profile.staff, at).kind === "away") return;
    for (const conversation of await waitlist.conversations())
      await this.#lookAfter(conversation, at).catch((err) =>
        log.warn({ err }, "a notice of goods that are back must wait"),
      );
  }

  async #lookAfter(conversation: string, at: number): Promise<void> {
    const { store, shop, waitlist, switchboard } = this.parts;
    const memory = await readMemory(store.conversations, conversation);
    const awaited = memory?.awaited?.filter((each) => at - each.at < WAIT_LASTS_MS) ?? [];
    if (awaited.length === 0) return waitlist.strike(conversation, at);
    for (const wish of awaited) {
      // The catalog is asked first, so that a shop's system is not called for what is known to be sold out.
      const listed = shop.catalog.named(wish.product);
      if (!listed || sellable(listed, wish).length === 0 || !(await this.#mayWrite(conversation, at))) continue;
      const variants = sellable(await shop.withRecentStock(listed, AbortSignal.timeout(STOCK_WAIT_MS)), wish);
      if (variants.length === 0) continue;
      await switchboard.volunteer(conversation, `restock:${wish.at}`, (now) => this.#notice(now, wish, variants, at));
      return;
    }
  }

  /** Outside the channel's window a notice waits until the customer writes again. */
  async #mayWrite(conversation: string, at: number): Promise<boolean> {
    const { store, waitlist } = this.parts;
    const windowMs = waitlist.windowOf(conversation);
    if (windowMs === Infinity) return true;
    const wroteAt =
      (await store.conversations.transcript(conversation, TURNS_LOOKED_AT)).findLast(isCustomers)?.at ?? 0;
    return at - wroteAt < windowMs - WINDOW_MARGIN_MS;
  }

  #notice(memory: Memory, wish: Awaited, variants: Variant[], at: number): TurnResult | undefined {
    const { last, awaited = [], lastTurnAt = 0 } = memory;
    const isAnswering = (last.awaits || last.offer?.asked) && at - lastTurnAt < ANSWERING_MS;
    if (holdOf(memory) || isAnswering || !awaited.some((each) => each.at === wish.at)) return undefined;
    const pick = { product: wish.product, options: wish.options };
    const intent = "take_offer";
    memory.awaited = awaited.filter((each) => each.at !== wish.at);
    memory.frames = interrupted(memory, { keepsFrames: true }).frames;
    memory.last = {
      stalls: 0,
      subject: "goods",
      offer: { intents: [intent], asked: true },
      offeredGoods: { ...pick, quantity: 1 },
    };
    memory.shopping = { ...memory.shopping, view: { inView: pick, listed: [] } };

    const { dialogs, shop } = this.parts;
    const voice = new Voice(dialogs, shop.profile, memory);
    const name = variantName({ name: wish.product }, wish.options, { voice, shop });
    const text = voice.say("notice.back", { name, price: priceRange(variants) });
    const taken = plainTurn("", text, { intents: ["back_in_stock"], outcome: "canned" });
    taken.reply.choices = [{ label: voice.labelOf(intent), payload: writePayload({ kind: "intent", intent }) }];
    return taken;
  }
}
