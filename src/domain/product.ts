import { z } from "zod";
import { sum } from "./lists.js";

/** Values by name. The names are the shop's own, as a customer may be told them. */
export type NamedValues = Record<string, string>;

/** The stock of what is sold and not counted: more than anyone orders in a chat. It is never told as a figure. */
export const UNCOUNTED = 1_000_000;

export interface Variant {
  sku: string;
  /** The two options that most trades have. Empty where the product has no choice of it. */
  color: string;
  size: string;
  /** Any further options, such as `{ "Dung lượng": "128GB" }`. Read all of them with `optionsOf`. */
  options?: NamedValues;
  /** Those that differ from one variant to another. */
  attributes?: NamedValues;
  /** In đồng. */
  price: number;
  /** What it cost before, if that was more. */
  oldPrice?: number;
  stock: number;
  /** Variants of a product that have the same pool share one stock, and each shows the whole of it. */
  pool?: string;
  /** The shop's data does not say that it is there. It is sold, up to `stock`, and never told as in stock. */
  isStockUnknown?: boolean;
  /** The shop has none now, and sells it all the same. */
  isBackordered?: boolean;
  pictures?: string[];
  /** Set only on a last-known price and stock served in an outage: when they were read, in epoch milliseconds. */
  asOf?: number;
}

export interface Product {
  /** Unique in a catalog, and what a conversation remembers a product by. */
  name: string;
  category: string;
  description: string;
  url: string;
  variants: Variant[];
  /** What describes it, such as `{ "Chất liệu": "Lụa" }`. Customers and models hear all of these. */
  attributes?: NamedValues;
  /** Web addresses, or files as the product file names them. Show only what `galleryOf` makes of them. */
  pictures?: string[];
  tags?: string[];
  /** Short codes that customers call it by, such as a livestream's. */
  codes?: string[];
  /** The last part of its page's address, where the shop's file gives only that. */
  handle?: string;
}

/** Every option that a variant has a value for. `color` and `size` go by those names. */
export function optionsOf({ color, size, options }: Pick<Variant, "color" | "size" | "options">): NamedValues {
  const named: NamedValues = {};
  if (color) named.color = color;
  if (size) named.size = size;
  return Object.assign(named, options);
}

/** A product, and as many of its options as the customer has chosen. */
export const pickSchema = z.object({ product: z.string(), options: z.record(z.string(), z.string()) });
export type ProductPick = z.infer<typeof pickSchema>;

/** How many there are of these variants together. A stock that several share counts once. */
export function totalStock(variants: Variant[]): number {
  return sum([...new Map(variants.map(({ sku, pool, stock }) => [pool ?? `sku:${sku}`, stock])).values()]);
}

/** How many there are of these variants together, if the shop has counted them. */
export function countedStock(variants: Variant[]): number | undefined {
  // Sales come off an uncounted stock too.
  return variants.some(({ stock }) => stock > UNCOUNTED / 2) ? undefined : totalStock(variants);
}

export function variantsOf({ variants }: Product, chosen: NamedValues): Variant[] {
  const wanted = Object.entries(chosen);
  return variants.filter((variant) => {
    const own = optionsOf(variant);
    return wanted.every(([name, value]) => own[name] === value);
  });
}
