import { highest } from "../../domain/lists.js";
import {
  type NamedValues,
  optionsOf,
  type Product,
  type ProductPick,
  type Variant,
  variantsOf,
} from "../../domain/product.js";
import type { Offer } from "../../shop/search/offers.js";
import { inStock, optionNames, pickOf } from "../../shop/search/options.js";
import type { Shop } from "../../shop/shop.js";
import { alternativesTo } from "../catalog/lists.js";
import { lowestPrice } from "../catalog/wording.js";

/** Goods that can stand in for others: what is settled of them, and the variants in stock that this leaves. */
export interface Substitute extends Offer {
  pick: ProductPick;
}

/** Another size does not fit, so it is never the nearest. */
function nearestOf(product: Product, wanted: NamedValues, price: number): Substitute | undefined {
  const asked = Object.keys(wanted).filter((name) => optionNames(product).includes(name));
  const fitting = inStock(product.variants).filter(({ size }) => !wanted.size || size === wanted.size);
  const shared = (variant: Variant): number => asked.filter((name) => optionsOf(variant)[name] === wanted[name]).length;
  const [best] = highest(highest(fitting, shared), (variant) => -Math.abs(variant.price - price));
  if (!best) return undefined;
  const own = Object.entries(pickOf(product, [best]).options);
  const options = Object.fromEntries(own.filter(([name]) => asked.includes(name)));
  return { product, variants: inStock(variantsOf(product, options)), pick: { product: product.name, options } };
}

/** "Giày sneaker" and "Giày cao gót" share a category, and nobody takes one for the other. */
function isNamedAlike(one: Product, other: Product, { catalog: { index } }: Shop): boolean {
  const opening = ({ name }: Product): string | undefined => index.entryOf(name)?.name.slice(0, 2).join();
  return opening(one) === opening(other);
}

/**
 * The nearest thing in stock to sold-out goods: another variant of theirs, or else the most alike of their kind. While
 * they are still to be had in other sizes, only something much like them is worth naming.
 */
export async function nearestTo(
  product: Product,
  wanted: NamedValues,
  shop: Shop,
  signal: AbortSignal,
): Promise<Substitute | undefined> {
  const price = Math.min(lowestPrice(variantsOf(product, wanted)), Number.MAX_SAFE_INTEGER);
  const own = nearestOf(product, wanted, price);
  if (own) return own;
  const [other] = alternativesTo(product, shop.catalog, ({ size }) => !wanted.size || size === wanted.size);
  if (!other || (inStock(product.variants).length > 0 && !isNamedAlike(product, other.product, shop))) return undefined;
  return nearestOf(await shop.withRecentStock(other.product, signal), wanted, price);
}
