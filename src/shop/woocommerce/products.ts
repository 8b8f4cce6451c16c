import { z } from "zod";
import { plainText } from "../files/html.js";
import { UNCOUNTED } from "../files/stock.js";
import type { ListedVariant, Listing } from "../live/platform.js";
import { looseText } from "../live/rest-client.js";

/** WordPress keeps names with their HTML entities. */
const name = looseText.transform(plainText);

const saleSchema = z.object({
  id: z.number(),
  sku: looseText,
  price: z.coerce.number().catch(0),
  stock_status: looseText,
  stock_quantity: z.number().nullish(),
});

export const variationSchema = saleSchema.extend({ attributes: z.array(z.object({ name, option: name })) });
export type WireVariation = z.output<typeof variationSchema>;

export const productSchema = saleSchema.extend({
  type: z.string(),
  name,
  permalink: looseText,
  catalog_visibility: looseText,
  description: looseText,
  short_description: looseText,
  categories: z.array(z.object({ name })),
});
export type WireProduct = z.output<typeof productSchema>;

/** Grouped products only gather others, and external ones are bought elsewhere. */
export const isOnSale = ({ type, catalog_visibility }: WireProduct): boolean =>
  type !== "grouped" && type !== "external" && catalog_visibility !== "hidden";

function stockOf({ stock_status, stock_quantity }: WireVariation): number {
  // Goods on back order can be bought on the site, but are not in stock.
  if (stock_status !== "instock") return 0;
  return Math.max(stock_quantity ?? UNCOUNTED, 0);
}

function variantOf(variation: WireVariation): ListedVariant {
  const { id, sku, price, attributes } = variation;
  const options = attributes.map(({ name, option }) => ({ name, value: option }));
  return { id, sku, price, options, stock: stockOf(variation) };
}

/** A product with no variations is its own one variant. */
export function listingOf(product: WireProduct, variations?: WireVariation[]): Listing {
  return {
    id: product.id,
    name: product.name,
    category: product.categories[0]?.name ?? "",
    descriptionHtml: `${product.short_description}\n${product.description}`,
    url: product.permalink,
    variants: (variations ?? [{ ...product, attributes: [] }]).map(variantOf),
  };
}
