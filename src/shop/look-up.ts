import type { Product } from "../domain/product.js";
import type { Catalog } from "./search/catalog.js";
import type { GoodsMeant } from "./search/choose.js";
import { productsNamed } from "./search/meant.js";

// Looking a product up by a name that stands alone, as staff, a model's tool call or an ad gives it.

export const byNameOrSku = (text: string, catalog: Catalog): Product | undefined =>
  catalog.named(text) ?? catalog.bySku(text)?.product;

/** A name that could mean several products means none: a guess would put one's price on another. */
export function productCalled(name: string, catalog: Catalog): Product | undefined {
  if (!name) return undefined;
  const meant = productsNamed(name, catalog);
  return meant.kind === "found" && meant.products.length === 1 ? meant.products[0] : undefined;
}

/** The products that were found or, for something that is not sold, the nearest. */
export function foundOrNearest(meant: GoodsMeant): Product[] {
  if (meant.kind === "found") return meant.products;
  return meant.kind === "not-sold" ? meant.near : [];
}
