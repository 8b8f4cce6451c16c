import { codeKey } from "../../domain/order.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Lexicon } from "../../language/lexicon.js";
import { plainText } from "../files/html.js";
import { Catalog } from "../search/catalog.js";
import { inSlices } from "../slices.js";
import type { ListedVariant, Listing } from "./platform.js";

/** Makes products of a platform's listings, and keeps the way between a SKU and the platform's ids. */
export class Goods {
  readonly #products = new Map<string, Product>();
  readonly #ids = new Map<string, { productId: number; variantId: number }>();
  readonly #skus = new Map<number, string>();
  readonly #colorOptions = new Map<string, boolean>();

  constructor(private readonly lexicon: Lexicon) {}

  async catalogOf(listings: Listing[]): Promise<Catalog> {
    // Paging may list a product twice.
    const distinct = [...new Map(listings.map((listing) => [listing.id, listing])).values()];
    // Oldest first, so that a copy made later never takes the original's name or SKU.
    distinct.sort((a, b) => a.id - b.id);
    await inSlices(distinct, (listing) => this.#addProduct(listing));
    return Catalog.build([...this.#products.values()], this.lexicon);
  }

  idsOf(sku: string): { productId: number; variantId: number } | undefined {
    return this.#ids.get(codeKey(sku));
  }

  skuOf(variantId: number): string | undefined {
    return this.#skus.get(variantId);
  }

  #addProduct({ id, name: own, category, descriptionHtml, url, variants: listed }: Listing): void {
    // Shops leave the price at 0 to mean "ask us", which must not be quoted.
    const variants = listed.filter(({ price }) => price > 0).map((each) => this.#addVariant(each, id));
    if (!variants[0]) return;
    const name = this.#products.has(own) ? `${own} (${variants[0].sku})` : own;
    this.#products.set(name, { name, category, description: plainText(descriptionHtml), url, variants });
  }

  #addVariant({ id, sku: own, options, price, stock }: ListedVariant, productId: number): Variant {
    const sku = codeKey(own) && !this.idsOf(own) ? own : `ID${id}`;
    this.#ids.set(codeKey(sku), { productId, variantId: id });
    this.#skus.set(id, sku);
    const color = options.find(({ name }) => this.#isColor(name));
    const size = options.filter((option) => option !== color).map(({ value }) => value);
    return { sku, color: color?.value ?? "", size: size.join(" / "), price, stock };
  }

  #isColor(option: string): boolean {
    const isColor =
      this.#colorOptions.get(option) ??
      this.lexicon.mark(this.lexicon.words(option)).some(({ kind }) => kind === "colorCue");
    this.#colorOptions.set(option, isColor);
    return isColor;
  }
}
