import { z } from "zod";
import { codeKey, type Order } from "../../domain/order.js";
import { countedStock, optionsOf, type Product } from "../../domain/product.js";
import { tidyPhone } from "../../language/entities/phones.js";
import { byNameOrSku, foundOrNearest } from "../../shop/look-up.js";
import { productsNamed } from "../../shop/search/meant.js";
import type { Shop } from "../../shop/shop.js";
import { readMemory } from "../../store/parse.js";
import { type Endpoint, get } from "../endpoint.js";
import type { InboxParts } from "./parts.js";
import { aboutConversation, findSchema } from "./summary.js";
import type { LookedUp, OrderView, ProductView } from "./wire.js";

const MOST = { verified: 3, orders: 5, products: 8, conversations: 10 };
const SHOP_WAIT_MS = 5000;
const ONE_CODE = /^#?[\w.-]*\d[\w.-]*$/;

export function withItems(order: Order, { catalog }: Shop): OrderView {
  const items = order.lines.map(({ sku, quantity }) => {
    const found = catalog.bySku(sku);
    const name = found ? [found.product.name, ...Object.values(optionsOf(found.variant))].join(", ") : "";
    return { sku, quantity, name };
  });
  return { ...order, items };
}

function viewOf({ name, variants }: Product): ProductView {
  return {
    name,
    variants: variants.map((variant) => {
      const stock = variant.isStockUnknown ? undefined : countedStock([variant]);
      return { sku: variant.sku, options: optionsOf(variant), price: variant.price, stock };
    }),
  };
}

/** Orders and products for staff, who need no proof. They are apart from the transcript, which must not wait for the shop. */
export function lookupEndpoints({ store, shop, backEnd }: InboxParts): Endpoint[] {
  async function ordersCoded(codes: string[], signal: AbortSignal): Promise<Order[]> {
    const found = await Promise.all(codes.map((code) => shop.findOrder(code, signal)));
    return found.filter((order) => order !== undefined);
  }

  const provedIn = async (conversation: string): Promise<string[]> =>
    (await readMemory(store.conversations, conversation))?.verified.slice(-MOST.verified).reverse() ?? [];

  /** An order that was placed in a chat may not be in the shop's system yet, and its conversation knows of it. */
  async function ordersUnder(phone: string, signal: AbortSignal): Promise<Order[]> {
    const chats = await store.directory.withPhone(phone, MOST.conversations);
    const listed = (await backEnd.ordersOf?.(phone, signal)) ?? [await backEnd.latestOrderOf?.(phone, signal)];
    const inChats = (await Promise.all(chats.map(provedIn))).flat();
    const codes = [...listed.slice(0, MOST.orders).flatMap((order) => order?.code ?? []), ...inChats];
    // Each is read again by its code, which lays over it what has been asked for in chats.
    return (await ordersCoded([...new Map(codes.map((code) => [codeKey(code), code])).values()], signal))
      .filter((order) => order.phone === phone)
      .sort((a, b) => b.createdOn.localeCompare(a.createdOn));
  }

  function productsFor(find: string): Product[] {
    const { catalog } = shop;
    const exact = byNameOrSku(find, catalog);
    return exact ? [exact] : foundOrNearest(productsNamed(find, catalog));
  }

  async function lookUp({ find }: { find: string }): Promise<LookedUp> {
    const signal = AbortSignal.timeout(SHOP_WAIT_MS);
    const phone = /\p{L}/u.test(find) ? undefined : tidyPhone(find);
    const byCode = ONE_CODE.test(find) ? await ordersCoded([find], signal) : [];
    const orders = byCode.length === 0 && phone ? await ordersUnder(phone, signal) : byCode;
    const products = phone || !shop.catalog.isRead ? [] : productsFor(find).slice(0, MOST.products);
    return {
      orders: orders.slice(0, MOST.orders).map((order) => withItems(order, shop)),
      products: products.length > 0 ? (await shop.withStock(products, signal)).map(viewOf) : [],
    };
  }

  async function proved({ conversation }: { conversation: string }): Promise<OrderView[]> {
    const orders = await ordersCoded(await provedIn(conversation), AbortSignal.timeout(SHOP_WAIT_MS));
    return orders.map((order) => withItems(order, shop));
  }

  return [
    get({ path: "lookup", input: z.object({ find: findSchema.min(1) }), handle: lookUp }),
    get({ path: "conversation/orders", input: aboutConversation, handle: proved }),
  ];
}
