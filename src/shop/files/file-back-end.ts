import { existsSync } from "node:fs";
import { join } from "node:path";
import { codeKey, type Order } from "../../domain/order.js";
import type { Variant } from "../../domain/product.js";
import { addDays, dayOf, daysBetween } from "../../domain/time.js";
import type { Lexicon } from "../../language/lexicon.js";
import type { ShopBackEnd } from "../back-end.js";
import { CodeShapes } from "../code-shapes.js";
import { Catalog } from "../search/catalog.js";
import { readOrders } from "./orders.js";
import { readProducts } from "./products.js";

/** A shop that is only files. They are never written to, so every change is left to staff. */
export class FileBackEnd implements ShopBackEnd {
  readonly catalog: Catalog;
  readonly codeShapes: CodeShapes;
  readonly #orders: Map<string, Order>;

  constructor(
    shopDir: string,
    lexicon: Lexicon,
    private readonly sampleDate?: string,
  ) {
    const ordersPath = join(shopDir, "orders.csv");
    this.catalog = new Catalog(readProducts(join(shopDir, "products.csv")), lexicon);
    this.#orders = existsSync(ordersPath) ? readOrders(ordersPath) : new Map();
    this.codeShapes = new CodeShapes(Array.from(this.#orders.values(), ({ code }) => code));
  }

  async findOrder(code: string): Promise<Order | undefined> {
    const order = this.#orders.get(codeKey(code));
    if (!order || !this.sampleDate) return order;
    const shift = daysBetween(this.sampleDate, dayOf(Date.now()));
    return {
      ...order,
      createdOn: addDays(order.createdOn, shift),
      deliveredOn: order.deliveredOn && addDays(order.deliveredOn, shift),
    };
  }

  async withStock(variants: Variant[]): Promise<Variant[]> {
    return variants;
  }

  async apply(): Promise<"accepted"> {
    return "accepted";
  }

  async close(): Promise<void> {}
}
