import { LRUCache } from "lru-cache";
import type { Change, ChangeOf, ChangeResult } from "../domain/change.js";
import type { Order } from "../domain/order.js";
import { countedStock, type Product, type Variant } from "../domain/product.js";
import { atMost } from "../domain/remembered.js";
import type { Ticket } from "../domain/ticket.js";
import { MINUTE_MS } from "../domain/time.js";
import type { Lexicon } from "../language/lexicon.js";
import { Reader } from "../language/reader.js";
import type { Desk } from "../tickets/desk.js";
import type { ShopBackEnd } from "./back-end.js";
import type { CodeShapes } from "./code-shapes.js";
import { drawnFrom, isTooLarge, ordersHoldingGoods, quantityIn } from "./holds.js";
import { layOver, mergedInto, placedBy } from "./overlay.js";
import type { Pages } from "./pages/pages.js";
import { PictureFolder } from "./pictures/folder.js";
import type { ShopProfile } from "./profile.js";
import { promotionCalled } from "./promotions.js";
import type { OrderRecord } from "./rules.js";
import type { Catalog } from "./search/catalog.js";

const JUST_READ_MS = 1000;

export interface ShopParts {
  /** Read at each use, so that a changed file counts at once. */
  folder: {
    readonly path: string;
    readonly profile: ShopProfile;
    readonly pages: Pages;
    /** Given where its pictures are listed already, as for a trial bot that lasts one turn. */
    readonly pictures?: PictureFolder;
  };
  backEnd: ShopBackEnd;
  desk: Desk;
  lexicon: Lexicon;
}

/** The shop as a customer should hear of it: its own data, with the changes that it does not show yet laid over. */
export class Shop {
  #reader?: { catalog: Catalog; codeShapes: CodeShapes; reader: Reader };
  /** Whether the shop's system has a waiting purchase, and so counts its stock itself, by the codes it had then. */
  readonly #entered = new LRUCache<string, { codeShapes: CodeShapes; isEntered: boolean }>({
    ...atMost(20_000),
    ttl: MINUTE_MS,
  });

  readonly #justRead = new LRUCache<string, Product>({ max: 1000, ttl: JUST_READ_MS });
  readonly pictures: PictureFolder;

  constructor(private readonly parts: ShopParts) {
    this.pictures = parts.folder.pictures ?? new PictureFolder(parts.folder);
  }

  get path(): string {
    return this.parts.folder.path;
  }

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
    const { backEnd, desk } = this.parts;
    const [own, tickets] = await Promise.all([backEnd.findOrder(code, signal), desk.historyOf(code)]);
    const into = own ? undefined : mergedInto(code, tickets);
    const merged = into && (await this.findOrder(into, signal));
    return merged ? { ...merged, mergedFrom: code } : layOver(own, tickets, backEnd.writtenAt?.orders ?? Infinity);
  }

  /** The discount codes on the standing orders of these phones and customers, apart from the tickets being `replaced`. */
  async codesSpentBy(who: string[], replaced: string[], signal: AbortSignal): Promise<string[]> {
    const tickets = (await this.parts.desk.redemptionsBy(who)).filter(({ id }) => !replaced.includes(id));
    const isOnce = ({ promotion }: Order): boolean =>
      promotionCalled(promotion?.code ?? "", this.profile.promotions)?.oncePerCustomer === true;
    const orders = tickets.flatMap(placedBy).filter(isOnce);
    const current = await Promise.all(orders.map(({ code }) => this.findOrder(code, signal)));
    return orders.flatMap(({ promotion }, at) => (current[at]?.status === "cancelled" ? [] : (promotion?.code ?? [])));
  }

  /** Gives nothing where the back end cannot look by phone. */
  async latestOrderOf(phone: string, signal: AbortSignal): Promise<OrderRecord | undefined> {
    const order = await this.parts.backEnd.latestOrderOf?.(phone, signal);
    return order?.phone === phone ? this.findOrder(order.code, signal) : undefined;
  }

  /** The products with what the shop has, less the sales that staff have confirmed since. Holds take nothing from it. */
  async withStock(products: Product[], signal: AbortSignal): Promise<Product[]> {
    const listed = await this.#inStock(
      products.flatMap(({ variants }) => variants),
      signal,
    );
    const current = new Map(listed.map((variant) => [variant.sku, variant]));
    const sellable = (variant: Variant): Variant => current.get(variant.sku) ?? { ...variant, stock: 0 };
    const stocked = products.map((product) => ({ ...product, variants: product.variants.map(sellable) }));
    for (const product of stocked) this.#justRead.set(product.name, product);
    return stocked;
  }

  /** The same for one product, with no second call to the shop's system where this turn has just made one. */
  async withRecentStock(product: Product, signal: AbortSignal): Promise<Product> {
    return this.#justRead.get(product.name) ?? (await this.withStock([product], signal))[0] ?? product;
  }

  /** Why an order could hold no goods, if it could not. `products` are as `withStock` gave them. */
  async whyUnheld(
    { order, replaces = [] }: ChangeOf<"place_order">,
    products: Product[],
    sources: string[],
    signal: AbortSignal,
  ): Promise<ChangeOf<"place_order">["unheld"]> {
    const { desk } = this.parts;
    const { holds } = this.profile;
    const others = (tickets: Ticket[]): Ticket[] => tickets.filter(({ id }) => !replaces.includes(id));
    if (isTooLarge(order, sources, others(await desk.purchasesBy(sources)), holds)) return "large";
    const variants = products.flatMap((product) => product.variants);
    // What is not counted cannot run short.
    const counted = variants.filter((variant) => countedStock([variant]) !== undefined);
    const waiting = others(await desk.purchasesOf(counted.map(({ sku }) => sku)));
    const wanted = [order, ...(await this.#unentered(ordersHoldingGoods(waiting, holds), signal))];
    const isShort = (variant: Variant): boolean =>
      quantityIn([order], variant.sku) > 0 && drawnFrom(variant, variants, wanted) > variant.stock;
    return variants.some(isShort) ? "taken" : undefined;
  }

  /** Makes a change in the shop's system, unless it is one that only staff can make. */
  async apply(change: Change, signal: AbortSignal): Promise<ChangeResult> {
    const { backEnd, desk } = this.parts;
    const open = change.action === "place_order" ? [] : await desk.changesToOrder(change.code);
    const isUnconfirmed = open.flatMap(placedBy).length > 0;
    // An order that the shop's system does not have yet is cancelled by withdrawing it, which the desk does.
    if (isUnconfirmed && change.action === "cancel_order" && !(await backEnd.findOrder(change.code, signal)))
      return "done";
    // This change's own ticket is one of them. Staff who hold an earlier address would write it over the new one.
    const followsAnother = open.filter((ticket) => ticket.change?.action === change.action).length > 1;
    const isForStaff =
      isUnconfirmed ||
      (change.action === "place_order" && (change.unheld || change.replaces)) ||
      (change.action === "change_address" && (change.callFirst || followsAnother));
    return isForStaff ? "accepted" : backEnd.apply(change, signal);
  }

  async #inStock(variants: Variant[], signal: AbortSignal): Promise<Variant[]> {
    const { backEnd, desk } = this.parts;
    const { writtenAt } = backEnd;
    const [live, sales] = await Promise.all([
      backEnd.withStock(variants, signal),
      writtenAt
        ? desk.salesOf(
            variants.map(({ sku }) => sku),
            writtenAt.stock,
          )
        : [],
    ]);
    const sold = await this.#unentered(sales.flatMap(placedBy), signal);
    if (sold.length === 0) return live;
    return live.map((variant) => ({
      ...variant,
      stock: Math.max(variant.stock - drawnFrom(variant, variants, sold), 0),
    }));
  }

  async #unentered(orders: Order[], signal: AbortSignal): Promise<Order[]> {
    const entered = await Promise.all(orders.map(({ code }) => this.#isEntered(code, signal)));
    return orders.filter((_, at) => !entered[at]);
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
