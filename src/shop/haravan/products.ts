import { z } from "zod";
import { UNCOUNTED } from "../../domain/product.js";
import type { Option } from "../attributes/options.js";
import { higherThan } from "../attributes/published.js";
import { itemsIn } from "../attributes/values.js";
import type { ListedVariant, PlatformListing } from "../live/platform.js";
import { looseText } from "../live/rest-client.js";

/** The one option of a product that has none. */
const NO_OPTION = "Default Title";

const variantSchema = z.object({
  id: z.number(),
  sku: looseText,
  price: z.number().nullish(),
  compare_at_price: z.coerce.number().catch(0),
  image_id: z.number().nullish().catch(null),
  option1: looseText,
  option2: looseText,
  option3: looseText,
  inventory_management: looseText,
  inventory_policy: looseText,
  inventory_quantity: z.number().nullish(),
  inventory_advance: z.object({ qty_available: z.number() }).nullish(),
});

export const productSchema = z.object({
  id: z.number(),
  title: looseText,
  handle: looseText,
  product_type: looseText,
  body_html: looseText,
  tags: looseText.catch(""),
  images: z.array(z.object({ id: z.number().nullish(), src: looseText })).catch([]),
  published_at: looseText,
  published_scope: looseText,
  only_hide_from_list: z.boolean().nullish(),
  options: z.array(z.object({ name: looseText, position: z.number() })).nullish(),
  variants: z.array(variantSchema),
});
type WireProduct = z.output<typeof productSchema>;

export const isOnSale = (product: WireProduct): boolean =>
  product.published_at !== "" && product.published_scope !== "pos" && !product.only_hide_from_list;

function variantOf(variant: z.output<typeof variantSchema>, { options, images }: WireProduct): ListedVariant {
  const isTracked = variant.inventory_management !== "";
  const sellsBelowZero = variant.inventory_policy === "continue";
  const available = variant.inventory_advance?.qty_available ?? variant.inventory_quantity ?? 0;
  return {
    id: variant.id,
    sku: variant.sku,
    options: [variant.option1, variant.option2, variant.option3]
      .map((value, at): Option => [options?.find(({ position }) => position === at + 1)?.name ?? "", value])
      .filter(([, value]) => value && value !== NO_OPTION),
    price: variant.price ?? 0,
    oldPrice: higherThan(variant.price ?? 0, variant.compare_at_price),
    pictures: images.filter(({ id }) => id && id === variant.image_id).map(({ src }) => src),
    stock: isTracked && !sellsBelowZero ? Math.max(available, 0) : UNCOUNTED,
    isBackordered: (isTracked && sellsBelowZero && available <= 0) || undefined,
  };
}

export function listingOf(product: WireProduct, storefront?: string): PlatformListing {
  return {
    id: product.id,
    name: product.title,
    category: product.product_type,
    description: product.body_html,
    pictures: product.images.map(({ src }) => src),
    tags: itemsIn(product.tags),
    url: storefront ? new URL(`/products/${encodeURIComponent(product.handle)}`, storefront).href : "",
    variants: product.variants.map((variant) => variantOf(variant, product)),
  };
}
