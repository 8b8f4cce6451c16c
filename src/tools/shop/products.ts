import DataLoader from "dataloader";
import { z } from "zod";
import { unique } from "../../domain/lists.js";
import { countedStock, type NamedValues, type Product } from "../../domain/product.js";
import { shorten } from "../../language/format.js";
import { byNameOrSku, foundOrNearest, productCalled } from "../../shop/look-up.js";
import { productsNamed } from "../../shop/search/meant.js";
import { inStock, isOnSale, optionNames, valuesOf } from "../../shop/search/options.js";
import type { Shop } from "../../shop/shop.js";
import type { Tool } from "../tool.js";
import { optionalAmount, shortText } from "./arguments.js";

const MOST_PRODUCTS = 6;
const MOST_VARIANTS = 40;
const MOST_ATTRIBUTES = 80;
const MOST_SUMMED_UP = 8;
const MOST_CATEGORIES = 40;
const LONGEST_BLURB = 240;
const LONGEST_DESCRIPTION = 1000;
const STOCK_UNKNOWN = "unknown: it can be ordered, and staff check the stock";

const hasStock = ({ variants }: Product): boolean => variants.some(({ stock }) => stock > 0);
const inStockFirst = (products: Product[]): Product[] =>
  products.toSorted((a, b) => Number(hasStock(b)) - Number(hasStock(a)));

/** The first few attributes, each cut short. */
function attributesTold(attributes: NamedValues | undefined, most: number): NamedValues | undefined {
  const entries = Object.entries(attributes ?? {}).slice(0, most);
  return entries.length > 0
    ? Object.fromEntries(entries.map(([name, value]) => [name, shorten(value, LONGEST_BLURB)]))
    : undefined;
}

function summaryOf(product: Product): object {
  const { name, category, description, variants } = product;
  const prices = variants.map(({ price }) => price).filter(Boolean);
  const available = inStock(variants).filter(({ isStockUnknown }) => !isStockUnknown);
  const unknown = inStock(variants).filter(({ isStockUnknown }) => isStockUnknown);
  const others = optionNames(product).filter((option) => option !== "color" && option !== "size");
  return {
    name,
    category,
    description: shorten(description, LONGEST_BLURB),
    ...(isOnSale(product) ? { priceFrom: Math.min(...prices), priceTo: Math.max(...prices) } : { notOnSale: true }),
    inStock: available.length > 0 || (unknown.length > 0 && STOCK_UNKNOWN),
    soldWithStockUnknown:
      unknown.length > 0
        ? Object.fromEntries(optionNames(product).map((option) => [option, valuesOf(unknown, option)]))
        : undefined,
    colorsInStock: valuesOf(available, "color"),
    sizesInStock: valuesOf(available, "size"),
    optionsInStock:
      others.length > 0 ? Object.fromEntries(others.map((option) => [option, valuesOf(available, option)])) : undefined,
    attributes: attributesTold(product.attributes, MOST_SUMMED_UP),
  };
}

function detailsOf({ name, category, description, url, attributes, variants }: Product): object {
  return {
    name,
    category,
    description: shorten(description, LONGEST_DESCRIPTION),
    url: url || undefined,
    attributes: attributesTold(attributes, MOST_ATTRIBUTES),
    variants: variants.slice(0, MOST_VARIANTS).map((variant) => ({
      sku: variant.sku,
      color: variant.color || undefined,
      size: variant.size || undefined,
      options: variant.options,
      attributes: attributesTold(variant.attributes, MOST_SUMMED_UP),
      price: variant.price || undefined,
      oldPrice: variant.oldPrice,
      stock: variant.isStockUnknown ? STOCK_UNKNOWN : (countedStock([variant]) ?? "in stock, not counted"),
      stockSharedWithin: variant.pool,
      onBackOrder: variant.isBackordered,
    })),
    moreVariants: variants.length > MOST_VARIANTS ? variants.length - MOST_VARIANTS : undefined,
  };
}

const searchInput = z.strictObject({
  query: shortText.describe("One kind of product, a name or a SKU, in the shop's language. Empty for everything."),
  minPrice: optionalAmount,
  maxPrice: optionalAmount,
});

/** The same products, with the stock that can be sold now. */
type WithStock = (products: Product[]) => Promise<Product[]>;

const MOST_IN_BATCH = 50;
/** A batch serves several callers, so it has a time limit of its own and no caller's signal. */
const BATCH_TIMEOUT_MS = 3000;

/** Calls that are made together, as a model's parallel calls are, ask the back end once. */
function batchedStock(shop: Shop): WithStock {
  const loader = new DataLoader<Product, Product>(
    (products) => shop.withStock([...products], AbortSignal.timeout(BATCH_TIMEOUT_MS)),
    { cache: false, maxBatchSize: MOST_IN_BATCH },
  );
  return (products) => Promise.all(products.map((product) => loader.load(product)));
}

function searchProducts(shop: Shop, withStock: WithStock): Tool<z.output<typeof searchInput>> {
  return {
    name: "search_products",
    description:
      "Finds products, those in stock first, with their prices in đồng. `notSold` means that the shop does not have it, and " +
      "any products given are only the nearest. When nothing is found it lists the shop's categories.",
    input: searchInput,
    readOnly: true,
    personal: false,
    async run({ query, minPrice, maxPrice }) {
      const { catalog } = shop;
      const match = query ? productsNamed(query, catalog) : undefined;
      const candidates = match ? foundOrNearest(match) : catalog.products;
      const isAffordable = (price: number): boolean => price >= (minPrice ?? 0) && price <= (maxPrice ?? Infinity);
      const fitting = candidates
        .map((product) => ({ ...product, variants: product.variants.filter(({ price }) => isAffordable(price)) }))
        .filter(({ variants }) => variants.length > 0);
      const shown = await withStock(inStockFirst(fitting).slice(0, MOST_PRODUCTS));
      return {
        notSold: match?.kind === "not-sold" || undefined,
        products: inStockFirst(shown).map(summaryOf),
        more: fitting.length - shown.length || undefined,
        outsidePriceRange: candidates.length - fitting.length || undefined,
        categories:
          query && candidates.length > 0 ? undefined : [...catalog.categories.keys()].slice(0, MOST_CATEGORIES),
      };
    },
  };
}

const getInput = z.strictObject({
  names: z.array(shortText).min(1).max(MOST_PRODUCTS).describe("Product names as search_products gives them, or SKUs."),
});

function getProducts(shop: Shop, withStock: WithStock): Tool<z.output<typeof getInput>> {
  return {
    name: "get_products",
    description:
      "Gives products in full: description, link, attributes, and each variant with its price in đồng and its stock. " +
      "Ask for all that you need in one call.",
    input: getInput,
    readOnly: true,
    personal: false,
    async run({ names }) {
      const found = names.map(
        (name) => byNameOrSku(name.normalize(), shop.catalog) ?? productCalled(name, shop.catalog),
      );
      const products = await withStock(unique(found.filter((product) => product !== undefined)));
      return { products: products.map(detailsOf), notFound: found.filter((product) => !product).length || undefined };
    },
  };
}

/** Neither is cached, so neither gives a price or a stock level that the shop has since changed. */
export function productTools(shop: Shop): Tool[] {
  const withStock = batchedStock(shop);
  return [searchProducts(shop, withStock), getProducts(shop, withStock)];
}
