import type { Voice } from "../../dialogs/voice.js";
import type { Variant } from "../../domain/product.js";
import type { Offer } from "../../shop/search/offers.js";
import { inStock } from "../../shop/search/options.js";

/** Whether any of these is sold with no word from the shop that it is there. */
export const hasUnknownStock = (variants: Variant[]): boolean =>
  inStock(variants).some(({ isStockUnknown }) => isStockUnknown);

/** The key of a sentence that says these are in stock, or of its twin that only says they are sold. */
export const stockKey = (key: string, variants: Variant[]): string =>
  hasUnknownStock(variants) ? `unknownStock.${key}` : key;

/** The key of the heading over offers that can be bought. */
export const listedInStock = (offers: Offer[]): string =>
  stockKey(
    "product.listInStock",
    offers.flatMap(({ variants }) => variants),
  );

/** Goes with a figure for some variants, if it counts others of `all` too. */
export function sharedStockText(voice: Voice, some: Variant[], all: Variant[]): string | false {
  const isCountedToo = (other: Variant): boolean =>
    !some.some(({ sku }) => sku === other.sku) && some.some(({ pool }) => pool && pool === other.pool);
  return all.some(isCountedToo) && voice.say("stock.shared");
}
