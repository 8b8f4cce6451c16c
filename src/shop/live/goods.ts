import { codeKey } from "../../domain/order.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Lexicon } from "../../language/lexicon.js";
import { asChoices, type Option, optionKind, optionName, withoutEmpty } from "../attributes/options.js";
import { forCustomers, publicPictures } from "../attributes/published.js";
import { areDimensions } from "../files/list-cells.js";
import { Catalog } from "../search/catalog.js";
import { inSlices } from "../slices.js";
import type { ListedVariant, PlatformListing } from "./platform.js";

interface PlatformIds {
  productId: number;
  variantId: number;
  part?: string;
}

/** Makes products of a platform's listings, and keeps the way between a SKU and the platform's ids. */
export class PlatformProducts {
  readonly #products = new Map<string, Product>();
  readonly #ids = new Map<string, PlatformIds>();
  readonly #skus = new Map<number, string>();

  constructor(private readonly lexicon: Lexicon) {}

  async catalogOf(listings: PlatformListing[]): Promise<Catalog> {
    // Paging may list a product twice.
    const distinct = [...new Map(listings.map((listing) => [listing.id, listing])).values()];
    // Oldest first, so that a copy made later never takes the original's name or SKU.
    distinct.sort((a, b) => a.id - b.id);
    // Goods with no price come last for the same reason.
    const isSold = ({ variants }: PlatformListing): number => Number(variants.some(({ price }) => price > 0));
    distinct.sort((a, b) => isSold(b) - isSold(a));
    await inSlices(distinct, (listing) => this.#addProduct(listing));
    return Catalog.build([...this.#products.values()], this.lexicon);
  }

  idsOf(sku: string): PlatformIds | undefined {
    return this.#ids.get(codeKey(sku));
  }

  skuOf(variantId: number): string | undefined {
    return this.#skus.get(variantId);
  }

  #addProduct(listing: PlatformListing): void {
    const { id, name: own, category, url, variants: listed, attributes = [] } = listing;
    // An option that every variant shares is no choice, and describes the product.
    const isShared = ([name, value]: Option): boolean =>
      (!optionKind(name) || areDimensions(value)) &&
      listed.every(({ options }) => options.some((other) => other[0] === name && other[1] === value));
    const shared = listed[0]?.options.filter(isShared) ?? [];
    const variants = listed.map((each) => this.#addVariant(each, id, shared));
    if (!variants[0]) return;
    const name = this.#products.has(own) ? `${own} (${variants[0].sku})` : own;
    const told = forCustomers({ ...listing, attributes: [...shared, ...attributes] });
    this.#products.set(name, { name, category, url, variants, ...told });
  }

  #addVariant(listed: ListedVariant, productId: number, shared: Option[]): Variant {
    const { id, part, sku: written, options, price, oldPrice, stock, pool, isBackordered, pictures } = listed;
    const own = part ? `${this.#skus.get(id)}-${part}` : written;
    const sku = codeKey(own) && !this.idsOf(own) ? own : [`ID${id}`, part].filter(Boolean).join("-");
    this.#ids.set(codeKey(sku), { productId, variantId: id, part });
    if (!part) this.#skus.set(id, sku);
    const chosen = options.filter(([name]) => !shared.some(([each]) => each === name));
    return {
      sku,
      ...asChoices(chosen.map(([name, value]) => [optionName(name), value])),
      price,
      // Shops leave the price at 0 to mean "ask us", and that cannot be bought in a chat.
      stock: price > 0 ? stock : 0,
      ...withoutEmpty({ oldPrice, pictures: publicPictures(pictures) }),
      ...(pool && { pool }),
      ...(isBackordered && { isBackordered }),
    };
  }
}
