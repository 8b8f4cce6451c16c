import { LRUCache } from "lru-cache";
import { type Change, type ChangeResult, orderCodeOf } from "../domain/change.js";
import { codeKey, type Order } from "../domain/order.js";
import type { Product, Variant } from "../domain/product.js";
import type { Ticket } from "../domain/ticket.js";
import { MINUTE_MS } from "../domain/time.js";
import type { Lexicon } from "../language/lexicon.js";
import { Reader } from "../language/reader.js";
import type { Desk } from "../tickets/desk.js";
import type { ShopBackEnd } from "./back-end.js";
import type { CodeShapes } from "./code-shapes.js";
import type { Pages } from "./pages/pages.js";
import type { ShopProfile } from "./profile.js";
import { ALLOWED_WHILE, type OrderRecord } from "./rules.js";
import type { Catalog } from "./search/catalog.js";

export interface ShopParts {
  /** Read at each use, so that a changed file counts at once. */
  folder: { readonly profile: ShopProfile; readonly pages: Pages };
  backEnd: ShopBackEnd;
  desk: Desk;
  lexicon: Lexicon;
}

const placedBy = ({ change }: Ticket): Order | [] => (change?.action === "place_order" ? change.order : []);

/** The shop as a customer should hear of it: its own data, with the changes that wait for staff laid over. */
export class Shop {
  #reader?: { catalog: Catalog; codeShapes: CodeShapes; reader: Reader };
  /** Whether the shop's system has a waiting purchase, and so counts its stock itself, by the codes it had then. */
  readonly #entered = new LRUCache<string, { codeShapes: CodeShapes; isEntered: boolean }>({
    max: 20_000,
    ttl: MINUTE_MS,
  });

  constructor(private readonly parts: ShopParts) {}

  get profile(): ShopProfile {
    return this.parts.folder.profile;
  }

  get pages(): Pages {
    return this.parts.folder.pages;
  }

  get catalog(): Catalog {
    return this.parts.backEnd.catalog;
  }

  /** Knows this shop's goods and the shape of its codes. */
  get reader(): Reader {
    const { catalog, codeShapes } = this.parts.backEnd;
    if (this.#reader?.catalog !== catalog || this.#reader.codeShapes !== codeShapes) {
      const reader = new Reader(this.parts.lexicon, { ...catalog.vocabulary, findOrderCodes: codeShapes.find });
      this.#reader = { catalog, codeShapes, reader };
    }
    return this.#reader.reader;
  }

  /** Any order, to whoever asks. What a customer may see goes through `OrderAccess`. */
  async findOrder(code: string, signal: AbortSignal): Promise<OrderRecord | undefined> {
    const [own, tickets] = await Promise.all([
      this.parts.backEnd.findOrder(code, signal),
      this.parts.desk.changesToOrder(code),
    ]);
    const order = own ?? tickets.flatMap(placedBy)[0];
    if (!order) return undefined;
    const requested = tickets.flatMap(({ change, result = "unknown" }) => {
      const stillCounts =
        change?.action === "place_order" ? !own : change && ALLOWED_WHILE[change.action].includes(order.status);
      return change && stillCounts ? { change, result } : [];
    });
    return { ...order, requested };
  }

  /** Gives nothing where the back end cannot look by phone. */
  async latestOrderOf(phone: string, signal: AbortSignal): Promise<OrderRecord | undefined> {
    const order = await this.parts.backEnd.latestOrderOf?.(phone, signal);
    return order?.phone === phone ? this.findOrder(order.code, signal) : undefined;
  }

  /** The products with the stock that can be sold: what the shop has, less what waiting purchases hold. */
  async withStock(products: Product[], signal: AbortSignal): Promise<Product[]> {
    const listed = products.flatMap(({ variants }) => variants);
    const [live, held] = await Promise.all([this.parts.backEnd.withStock(listed, signal), this.#held(listed, signal)]);
    const current = new Map(live.map((variant) => [variant.sku, variant]));
    const sellable = (variant: Variant): Variant => {
      const now = current.get(variant.sku) ?? { ...variant, stock: 0 };
      return { ...now, stock: Math.max(now.stock - (held.get(now.sku) ?? 0), 0) };
    };
    return products.map((product) => ({ ...product, variants: product.variants.map(sellable) }));
  }

  /** Makes a change in the shop's system, unless it is one that only staff can make. */
  async apply(change: Change, signal: AbortSignal): Promise<ChangeResult> {
    const { backEnd, desk } = this.parts;
    const open = change.action === "place_order" ? [] : await desk.changesToOrder(change.code);
    // This change's own ticket is one of them. Staff who hold an earlier address would write it over the new one.
    const followsAnother = open.filter((ticket) => ticket.change?.action === change.action).length > 1;
    const isForStaff =
      (change.action === "change_address" && (change.callFirst || followsAnother)) || open.flatMap(placedBy).length > 0;
    return isForStaff ? "accepted" : backEnd.apply(change, signal);
  }

  /** How many of each SKU the waiting purchases of these variants hold. */
  async #held(variants: Variant[], signal: AbortSignal): Promise<Map<string, number>> {
    const { desk } = this.parts;
    const held = new Map<string, number>();
    const purchases = (await desk.purchasesOf(variants.map(({ sku }) => sku))).flatMap(placedBy);
    if (purchases.length === 0) return held;
    const cancellations = await desk.cancellationsOf(purchases.map(({ code }) => code));
    const cancelled = new Set(cancellations.flatMap(({ change }) => (change ? codeKey(orderCodeOf(change)) : [])));
    const wanted = purchases.filter(({ code }) => !cancelled.has(codeKey(code)));
    const entered = await Promise.all(wanted.map(({ code }) => this.#isEntered(code, signal)));
    for (const { sku, quantity } of wanted.flatMap(({ lines }, at) => (entered[at] ? [] : lines)))
      held.set(sku, (held.get(sku) ?? 0) + quantity);
    return held;
  }

  /** A stale no only holds the stock twice for a minute, and a changed order file is asked again at once. */
  async #isEntered(code: string, signal: AbortSignal): Promise<boolean> {
    const { backEnd } = this.parts;
    const { codeShapes } = backEnd;
    const known = this.#entered.get(code);
    if (known?.codeShapes === codeShapes) return known.isEntered;
    const isEntered = (await backEnd.findOrder(code, signal)) !== undefined;
    this.#entered.set(code, { codeShapes, isEntered });
    return isEntered;
  }
}
