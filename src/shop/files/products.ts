import { z } from "zod";
import type { Product } from "../../domain/product.js";
import { amount, filled } from "./cells.js";
import { readTable } from "./table.js";

const rowSchema = z.object({
  sku: filled,
  name: filled,
  category: z.string(),
  color: z.string(),
  size: z.string(),
  price: amount,
  stock: amount,
  description: z.string(),
  url: z.string(),
});

/** A row is a variant, and rows with one name are one product. */
export function readProducts(path: string): Product[] {
  const products = new Map<string, Product>();
  const skus = new Set<string>();
  readTable(path, rowSchema, ({ name, category, description, url, ...variant }) => {
    if (skus.has(variant.sku)) return `the sku ${variant.sku} is on an earlier row too; give each variant its own`;
    skus.add(variant.sku);
    const product = products.get(name) ?? { name, category, description, url, variants: [] };
    product.variants.push(variant);
    products.set(name, product);
    return undefined;
  });
  return [...products.values()];
}
