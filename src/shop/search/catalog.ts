import { append } from "../../domain/lists.js";
import { codeKey } from "../../domain/order.js";
import type { Product, Variant } from "../../domain/product.js";
import type { ShopVocabulary } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import { inSlices } from "../slices.js";
import { GoodsLanguage } from "./goods-language.js";
import { WordIndex } from "./word-index.js";

/** What two addresses of one page have in common. */
const pageKey = (url: string): string =>
  url
    .trim()
    .toLowerCase()
    .replace(/[?#].*/, "")
    .replace(/^(https?:)?\/\//, "")
    .replace(/^www\./, "")
    .replace(/\/+$/, "");

/** A shop's products, indexed for the searches beside this file. */
export class Catalog {
  readonly vocabulary: Pick<ShopVocabulary, "spell">;
  readonly categories = new Map<string, Product[]>();
  readonly language: GoodsLanguage;
  readonly #byPage = new Map<string, Product[]>();

  constructor(
    readonly products: Product[],
    readonly lexicon: Lexicon,
    readonly index = new WordIndex(GoodsLanguage.of(lexicon)),
  ) {
    for (const product of products.slice(index.entries.length)) index.add(product);
    index.finish();
    for (const product of products) {
      append(this.categories, product.category, product);
      if (product.url) append(this.#byPage, pageKey(product.url), product);
    }
    this.language = index.language;
    this.vocabulary = { spell: (key) => index.spell(key) };
  }

  /** Indexes a little at a time, so that a large catalog is built while customers are being answered. */
  static async build(products: Product[], lexicon: Lexicon): Promise<Catalog> {
    const index = new WordIndex(GoodsLanguage.of(lexicon));
    await inSlices(products, (product) => index.add(product));
    return new Catalog(products, lexicon, index);
  }

  named(name: string): Product | undefined {
    return this.index.entryOf(name)?.product;
  }

  bySku(sku: string): { product: Product; variant: Variant } | undefined {
    return this.index.skus.get(sku) ?? this.index.skus.get(codeKey(sku));
  }

  /** The product of a page. Where several share a path, as in `/item?id=7`, the query tells them apart. */
  byUrl(url: string): Product | undefined {
    const products = this.#byPage.get(pageKey(url)) ?? [];
    const queryOf = (address: string): string[] => /\?([^#]*)/.exec(address)?.[1]?.split("&") ?? [];
    const asked = queryOf(url);
    const [only, other] =
      products.length > 1
        ? products.filter((product) => queryOf(product.url).every((pair) => asked.includes(pair)))
        : products;
    return other ? undefined : only;
  }
}
