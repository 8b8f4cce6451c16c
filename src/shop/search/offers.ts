import type { Budget } from "../../domain/goods.js";
import type { Product, Variant } from "../../domain/product.js";

/** A product, and those of its variants that fit what was asked. */
export interface Offer {
  product: Product;
  variants: Variant[];
}

/** Gives those of an offer's variants that meet a wish. */
export type Filter = (offer: Offer) => Variant[];

export const NONE: Variant[] = [];

/** Most products pass or fail whole, and then need no new list. */
export function withVariants(variants: Variant[], test: (variant: Variant) => boolean): Variant[] {
  let count = 0;
  for (const variant of variants) if (test(variant)) count++;
  return count === 0 ? NONE : count === variants.length ? variants : variants.filter(test);
}

export const asOffer = (product: Product): Offer => ({ product, variants: product.variants });

export function filtered(offers: Offer[], filter: Filter): Offer[] {
  const kept: Offer[] = [];
  for (const offer of offers) {
    const variants = filter(offer);
    if (variants.length > 0)
      kept.push(variants.length === offer.variants.length ? offer : { product: offer.product, variants });
  }
  return kept;
}

/** What is on sale within a budget. */
export function offersWithin(products: Product[], { min = 0, max = Infinity }: Budget = {}): Offer[] {
  const isWithin = ({ price }: Variant): boolean => price > 0 && price >= min && price <= max;
  const offers: Offer[] = [];
  for (const product of products) {
    const variants = withVariants(product.variants, isWithin);
    if (variants.length > 0) offers.push({ product, variants });
  }
  return offers;
}

export const not =
  (filter: Filter): Filter =>
  (offer) => {
    const refused = filter(offer);
    return refused.length === 0 ? offer.variants : offer.variants.filter((variant) => !refused.includes(variant));
  };
