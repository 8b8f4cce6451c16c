import { join } from "node:path";
import { z } from "zod";
import type { ReplyValues } from "../../../dialogs/replies.js";
import { readYaml } from "../../../dialogs/yaml-file.js";
import type { Product } from "../../../domain/product.js";
import { isRequested, type OrderRecord } from "../../../shop/rules.js";
import { inStock, valuesOf } from "../../../shop/search/options.js";
import type { DirectLineParts } from "../direct-line/direct-line.js";
import { visitorVoice } from "../direct-line/direct-line.js";

export interface Suggestion {
  topic: string;
  text: string;
}

const LOOKUP_MS = 2000;
const samplesSchema = z.object({ sampleOrders: z.array(z.string()).default([]) });

const proofOf = ({ code, phone }: OrderRecord): ReplyValues => ({ code, phone });

function worded(
  group: string,
  valuesByName: Record<string, ReplyValues | undefined>,
  parts: DirectLineParts,
): Suggestion[] {
  const voice = visitorVoice(parts, "vi");
  return Object.entries(valuesByName).flatMap(([name, values]) => {
    const say = (part: string): string => voice.say(`demo.${group}.${name}.${part}`, values);
    return values ? { topic: say("topic"), text: say("text") } : [];
  });
}

/** A code with its phone opens an order, so only the made-up shop's are ever shown. */
async function sampleOrders({ settings, shop }: DirectLineParts): Promise<OrderRecord[]> {
  const codes = settings.isDemo ? readYaml(join(settings.SHOP_DIR, "shop.yaml"), samplesSchema).sampleOrders : [];
  const orders = await Promise.all(codes.map((code) => shop.findOrder(code, AbortSignal.timeout(LOOKUP_MS))));
  return orders.filter((order) => order !== undefined);
}

/** Messages worth trying on this shop: each is made from its own data, and left out where it has none. */
export async function suggestions(parts: DirectLineParts): Promise<Suggestion[]> {
  const { shop } = parts;
  const { bank, shipping } = shop.profile;
  const product = shop.catalog.products.find(({ variants }) => variants.some(({ stock }) => stock > 0));
  const province = shipping.zones.flatMap(({ provinces = [] }) => provinces).at(-1);
  const orders = await sampleOrders(parts);
  const onItsWay = orders.find(({ status }) => status === "shipping");
  const cancellable = orders.find((order) => order.status === "pending" && !isRequested(order, "cancel_order"));

  const valuesByName = {
    browse: product?.category ? { category: product.category.toLowerCase() } : undefined,
    price: product && { product: product.name },
    delivery: province && { province: province.name },
    order: onItsWay && proofOf(onItsWay),
    anyOrder: onItsWay ? undefined : {},
    cancel: cancellable && proofOf(cancellable),
    transfer: bank && {},
    returns: {},
    staff: {},
  };
  return worded("try", valuesByName, parts);
}

/** Questions that name no product, since the page that is open does. */
export function suggestionsOn(product: Product, parts: DirectLineParts): Suggestion[] {
  const [color, other] = valuesOf(inStock(product.variants), "color").reverse();
  const valuesByName = {
    price: {},
    stock: {},
    photos: other ? undefined : {},
    colorPhotos: color && other ? { color: color.toLowerCase() } : undefined,
    buy: inStock(product.variants).length > 0 ? {} : undefined,
  };
  return worded("ask", valuesByName, parts);
}
