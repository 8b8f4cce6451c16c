import { join } from "node:path";
import { visitorVoice } from "../channels/direct-line/direct-line.js";
import type { Order, OrderStatus } from "../domain/order.js";
import { readOrders } from "../shop/files/orders.js";
import type { WebChatParts } from "./direct-line.js";

export interface Suggestion {
  topic: string;
  text: string;
}

/** Messages worth trying on this shop: each is made from its own data, and left out where it has none. */
export function suggestions(parts: WebChatParts): Suggestion[] {
  const { shop, settings } = parts;
  const { bank, shipping } = shop.profile;
  const product = shop.catalog.products.find(({ variants }) => variants.some(({ stock }) => stock > 0));
  const province = shipping.zones.flatMap(({ provinces = [] }) => provinces).at(-1);
  // A code with its phone opens an order, so only the made-up shop's are ever shown.
  const orders = settings.isDemo ? [...readOrders(join(settings.SHOP_DIR, "orders.csv")).values()] : [];
  const proofOf = (wanted: OrderStatus): Pick<Order, "code" | "phone"> | undefined => {
    const order = orders.findLast(({ status }) => status === wanted);
    return order && { code: order.code, phone: order.phone };
  };
  const onItsWay = proofOf("shipping");

  const valuesByName = {
    browse: product?.category ? { category: product.category.toLowerCase() } : undefined,
    price: product && { product: product.name },
    delivery: province && { province: province.name },
    order: onItsWay,
    anyOrder: onItsWay ? undefined : {},
    cancel: proofOf("pending"),
    transfer: bank && {},
    returns: {},
    staff: {},
  };
  const voice = visitorVoice(parts, "vi");
  return Object.entries(valuesByName).flatMap(([name, values]) =>
    values ? { topic: voice.say(`demo.try.${name}.topic`), text: voice.say(`demo.try.${name}.text`, values) } : [],
  );
}
