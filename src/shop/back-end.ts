import type { Change } from "../domain/change.js";
import type { Order } from "../domain/order.js";
import type { Variant } from "../domain/product.js";
import type { Level } from "../domain/turn.js";
import type { CodeShapes } from "./code-shapes.js";
import type { Catalog } from "./search/catalog.js";

/** Where a shop's goods and orders really live. A call that cannot be answered rejects. */
export interface ShopBackEnd {
  /** The latest that is known. Both are replaced whole when the source changes. */
  readonly catalog: Catalog;
  readonly codeShapes: CodeShapes;
  /** When a live back end last read its catalog, in epoch milliseconds. */
  readonly catalogAt?: number;
  /** When the orders and the stock that it gives were written down. A back end that reads them live has none. */
  readonly writtenAt?: { orders: number; stock: number };
  /** How far its trouble lowers the service level, if it can have any. */
  readonly level?: Level;
  /** `code` is as the customer gave it, so compare by `codeKey`. */
  findOrder(code: string, signal: AbortSignal): Promise<Order | undefined>;
  /** The newest order under a phone number, for a customer whose channel has vouched for it. */
  latestOrderOf?(phone: string, signal: AbortSignal): Promise<Order | undefined>;
  /** The orders under a phone number, newest first, for staff. With none given, they are shown only the latest. */
  ordersOf?(phone: string, signal: AbortSignal): Promise<Order[] | undefined>;
  /** The same variants, with their stock and price as they are now. */
  withStock(variants: Variant[], signal: AbortSignal): Promise<Variant[]>;
  /** `done` only when the shop's system has confirmed it; `accepted` leaves it to staff. It is never retried. */
  apply(change: Change, signal: AbortSignal): Promise<"done" | "accepted">;
  close(): Promise<void>;
}
