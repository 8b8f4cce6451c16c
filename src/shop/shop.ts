import type { Change, ChangeResult } from "../domain/change.js";
import { sum } from "../domain/lists.js";
import type { Order } from "../domain/order.js";
import type { Product, Variant } from "../domain/product.js";
import type { Ticket } from "../domain/ticket.js";
import type { Lexicon } from "../language/lexicon.js";
import { Reader } from "../language/reader.js";
import type { Desk } from "../tickets/desk.js";
import type { ShopBackEnd } from "./back-end.js";
import type { CodeShapes } from "./code-shapes.js";
import type { Pages } from "./pages/pages.js";
import type { ShopProfile } from "./profile.js";
import { ALLOWED_WHILE, isRequested, type OrderRecord } from "./rules.js";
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

  /** The products with the stock that can be sold: what the shop has, less what waiting purchases hold. */
  async withStock(products: Product[], signal: AbortSignal): Promise<Product[]> {
    const listed = products.flatMap(({ variants }) => variants);
    const [live, tickets] = await Promise.all([
      this.parts.backEnd.withStock(listed, signal),
      this.parts.desk.purchasesOf(listed.map(({ sku }) => sku)),
    ]);
    const purchases = await Promise.all(tickets.flatMap(placedBy).map(({ code }) => this.findOrder(code, signal)));
    const held = purchases.flatMap((order) =>
      order && isRequested(order, "place_order") && !isRequested(order, "cancel_order") ? order.lines : [],
    );
    const current = new Map(live.map((variant) => [variant.sku, variant]));
    const sellable = (variant: Variant): Variant => {
      const now = current.get(variant.sku) ?? { ...variant, stock: 0 };
      const taken = sum(held.filter(({ sku }) => sku === now.sku).map(({ quantity }) => quantity));
      return { ...now, stock: Math.max(now.stock - taken, 0) };
    };
    return products.map((product) => ({ ...product, variants: product.variants.map(sellable) }));
  }

  /** Makes a change in the shop's system, unless it is one that only staff can make. */
  async apply(change: Change, signal: AbortSignal): Promise<ChangeResult> {
    const { backEnd, desk } = this.parts;
    const earlier = change.action === "place_order" ? [] : await desk.changesToOrder(change.code);
    const isForStaff = (change.action === "change_address" && change.callFirst) || earlier.flatMap(placedBy).length > 0;
    return isForStaff ? "accepted" : backEnd.apply(change, signal);
  }
}
