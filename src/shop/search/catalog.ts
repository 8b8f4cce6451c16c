import { append } from "../../domain/lists.js";
import { codeKey } from "../../domain/order.js";
import { optionsOf, type Product, type Variant } from "../../domain/product.js";
import { foldAccents } from "../../language/accents.js";
import { GoodsVocabulary } from "../../language/goods-vocabulary.js";
import type { Lexicon } from "../../language/lexicon.js";
import type { ShopVocabulary } from "../../language/shop-vocabulary.js";
import { inSlices } from "../slices.js";
import { GoodsLanguage } from "./goods-language.js";
import { isLettered, WordIndex } from "./word-index.js";

/** What two addresses of one page have in common. */
const pageKey = (url: string): string =>
  url
    .trim()
    .toLowerCase()
    .replace(/[?#].*/, "")
    .replace(/^(https?:)?\/\//, "")
    .replace(/^www\./, "")
    .replace(/\/+$/, "");

/** How shops' sites name a product's page, for a catalog that has no links. */
const slugOf = (name: string): string =>
  foldAccents(name)
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^-|-$/g, "");

function learn(product: Product, index: WordIndex, goods: GoodsVocabulary, lexicon: Lexicon): void {
  index.add(product);
  for (const name of [product.name, product.category, ...(product.codes ?? []).filter(isLettered)])
    goods.addName(lexicon.words(name));
  const values = new Set(product.variants.flatMap((variant) => Object.values(optionsOf(variant))));
  for (const value of values) goods.addOption(lexicon.words(value));
}

/** A shop's products, indexed for the searches beside this file. */
export class Catalog {
  /** Until it is, it refuses to be searched, since "not read yet" must never pass for "not sold". */
  readonly isRead: boolean = true;
  readonly vocabulary: Pick<ShopVocabulary, "spell" | "goods">;
  readonly categories = new Map<string, Product[]>();
  readonly language: GoodsLanguage;
  readonly #byPage = new Map<string, Product[]>();

  constructor(
    readonly products: Product[],
    readonly lexicon: Lexicon,
    readonly index = new WordIndex(GoodsLanguage.of(lexicon)),
    goods = new GoodsVocabulary(),
  ) {
    for (const product of products.slice(index.entries.length)) learn(product, index, goods, lexicon);
    index.finish();
    for (const product of products) {
      append(this.categories, product.category, product);
      append(this.#byPage, product.url ? pageKey(product.url) : (product.handle ?? slugOf(product.name)), product);
    }
    this.language = index.language;
    this.vocabulary = { spell: (key) => index.spell(key), goods };
  }

  /** Indexes a little at a time, so that a large catalog is built while customers are being answered. */
  static async build(products: Product[], lexicon: Lexicon): Promise<Catalog> {
    const index = new WordIndex(GoodsLanguage.of(lexicon));
    const goods = new GoodsVocabulary();
    await inSlices(products, (product) => learn(product, index, goods, lexicon));
    return new Catalog(products, lexicon, index, goods);
  }

  named(name: string): Product | undefined {
    if (!this.isRead) throw new Error("The catalog has not been read yet.");
    return this.index.entryOf(name)?.product;
  }

  bySku(sku: string): { product: Product; variant: Variant } | undefined {
    return this.index.skus.get(sku) ?? this.index.skus.get(codeKey(sku));
  }

  /** The product of a page. Where several share a path, as in `/item?id=7`, the query tells them apart. */
  byUrl(url: string): Product | undefined {
    const lastPart = pageKey(url).replace(/^.*\/|\.html$/g, "");
    const products = this.#byPage.get(pageKey(url)) ?? this.#byPage.get(lastPart) ?? [];
    const queryOf = (address: string): string[] => /\?([^#]*)/.exec(address)?.[1]?.split("&") ?? [];
    const asked = queryOf(url);
    const [only, other] =
      products.length > 1
        ? products.filter((product) => queryOf(product.url).every((pair) => asked.includes(pair)))
        : products;
    return other ? undefined : only;
  }
}
