import { sum, unique } from "../domain/lists.js";
import type { Order } from "../domain/order.js";
import type { Variant } from "../domain/product.js";
import type { Ticket } from "../domain/ticket.js";
import { HOUR_MS } from "../domain/time.js";
import { placedBy } from "./overlay.js";
import type { ShopProfile } from "./profile.js";

type HoldRules = ShopProfile["holds"];

/** Many customers of a mobile carrier write from one address, so it may hold this many customers' worth. */
const CUSTOMERS_A_NETWORK = 2;

export const quantityIn = (orders: Order[], sku?: string): number =>
  sum(orders.flatMap(({ lines }) => lines.map((line) => (sku === undefined || line.sku === sku ? line.quantity : 0))));

/** How many these orders take from a variant's stock, which some of its `siblings` may share. */
export function drawnFrom({ sku, pool }: Variant, siblings: Variant[], orders: Order[]): number {
  const skus = pool ? unique(siblings.flatMap((each) => (each.pool === pool ? each.sku : []))) : [sku];
  return sum(skus.map((each) => quantityIn(orders, each)));
}

/** The orders of those waiting purchases that hold their goods now. */
export function ordersHoldingGoods(purchases: Ticket[], { hours }: HoldRules): Order[] {
  return purchases
    .filter(
      ({ change, openedAt }) =>
        change?.action === "place_order" && !change.unheld && Date.now() - openedAt < hours * HOUR_MS,
    )
    .flatMap(placedBy);
}

/** Whether an order would take its customer or their network, in the order of `sourcesOf`, past what they may hold. */
export function isTooLarge(order: Order, sources: string[], waiting: Ticket[], rules: HoldRules): boolean {
  return sources.some((source, at) => {
    const own = waiting.filter((ticket) => ticket.sources?.includes(source));
    const orders = [order, ...ordersHoldingGoods(own, rules)];
    const shares = at === 0 ? 1 : CUSTOMERS_A_NETWORK;
    const items = quantityIn(orders);
    // One thing is no large order, whatever it costs.
    return (
      items > rules.mostItems * shares ||
      (items > 1 && sum(orders.map(({ total }) => total)) > rules.mostValue * shares)
    );
  });
}
