import { z } from "zod";
import { UNCOUNTED } from "../../domain/product.js";
import { combinations, type Option } from "../attributes/options.js";
import { higherThan } from "../attributes/published.js";
import { termKey } from "../attributes/terms.js";
import { plainText } from "../files/html.js";
import type { ListedVariant, PlatformListing } from "../live/platform.js";
import { looseText } from "../live/rest-client.js";

/** WordPress keeps names with their HTML entities. */
const name = looseText.transform(plainText);

const saleSchema = z.object({
  id: z.number(),
  sku: looseText,
  price: z.coerce.number().catch(0),
  regular_price: z.coerce.number().catch(0),
  stock_status: looseText,
  stock_quantity: z.number().nullish(),
  manage_stock: z.unknown().optional(),
  backorders: looseText,
});

const image = z.object({ src: looseText });

export const variationSchema = saleSchema.extend({
  attributes: z.array(z.object({ name, option: name })),
  image: image.nullish().catch(null),
});
export type WireVariation = z.output<typeof variationSchema>;

export const productSchema = saleSchema.extend({
  type: z.string(),
  name,
  permalink: looseText,
  catalog_visibility: looseText,
  description: looseText,
  short_description: looseText,
  categories: z.array(z.object({ name })),
  attributes: z
    .array(z.object({ name, visible: z.boolean(), variation: z.boolean(), options: z.array(name) }))
    .catch([]),
  images: z.array(image).catch([]),
  tags: z.array(z.object({ name })).catch([]),
});
export type WireProduct = z.output<typeof productSchema>;

/** Grouped products only gather others, and external ones are bought elsewhere. */
export const isOnSale = ({ type, catalog_visibility }: WireProduct): boolean =>
  type !== "grouped" && type !== "external" && catalog_visibility !== "hidden";

function stockOf({
  stock_status,
  stock_quantity,
  backorders,
}: WireVariation): Pick<ListedVariant, "stock" | "isBackordered"> {
  if (stock_status === "onbackorder") return { stock: UNCOUNTED, isBackordered: true };
  if (stock_status !== "instock") return { stock: 0 };
  const sellsBelowZero = backorders === "yes" || backorders === "notify";
  return { stock: sellsBelowZero ? UNCOUNTED : Math.max(stock_quantity ?? UNCOUNTED, 0) };
}

/** A variation for "any" value of an attribute leaves it out, and stands for each of the product's values. */
function variantsOf(
  variation: WireVariation,
  product: WireProduct,
  choices: WireProduct["attributes"],
): ListedVariant[] {
  const { id, sku, price, regular_price, attributes, image } = variation;
  const sharesParents = variation.manage_stock === "parent";
  const fixed = attributes.filter(({ option }) => option).map(({ name, option }): Option => [name, option]);
  const open = choices.filter(({ name }) => !fixed.some(([each]) => each === name));
  return combinations(open.map(({ name, options }) => [name, options])).map((chosen, at, all) => ({
    id,
    part: at > 0 ? chosen.map(([, value]) => termKey(value).toUpperCase()).join("-") : undefined,
    sku,
    price,
    oldPrice: higherThan(price, regular_price),
    options: [...fixed, ...chosen],
    ...stockOf(
      sharesParents ? { ...variation, stock_quantity: product.stock_quantity ?? variation.stock_quantity } : variation,
    ),
    pool: sharesParents ? String(product.id) : all.length > 1 ? String(id) : undefined,
    pictures: image ? [image.src] : [],
  }));
}

/** A product with no variations is its own one variant. */
export function listingOf(product: WireProduct, variations?: WireVariation[]): PlatformListing {
  const choices = variations
    ? product.attributes.filter(({ variation, options }) => variation && options.length > 0)
    : [];
  return {
    id: product.id,
    name: product.name,
    category: product.categories[0]?.name ?? "",
    description: `${product.short_description}\n${product.description}`,
    attributes: product.attributes
      .filter((attribute) => attribute.visible && !choices.includes(attribute))
      .map(({ name, options }) => [name, options.join(", ")]),
    pictures: product.images.map(({ src }) => src),
    tags: product.tags.map(({ name }) => name),
    url: product.permalink,
    variants: (variations ?? [{ ...product, attributes: [] }]).flatMap((each) => variantsOf(each, product, choices)),
  };
}
