import { append, preferring } from "../../domain/lists.js";
import { codeKey } from "../../domain/order.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Entity, Reading, ShopVocabulary } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";
import {
  entitiesOf,
  holds,
  indexesOf,
  isFree,
  isMarked,
  typedText,
  within,
  wordsBeyond,
} from "../../language/spans.js";
import { KnownWords } from "../../language/typos.js";
import { inSlices } from "../slices.js";
import { conceptsIn, findMentions, skusIn } from "./mentions.js";
import { mismatchOf } from "./mismatch.js";
import { bestProducts, has, productsForNeeds, type Wanted } from "./ranking.js";
import { conceptTerm, type Field, WordIndex } from "./word-index.js";

/** Names are compared word by word only among this few. */
const MOST_COMPARED = 30;

export type Match =
  | { kind: "found"; products: Product[]; variant?: Variant }
  /** The message names something that the shop does not have. `near` is what comes closest, if anything does. */
  | { kind: "not-sold"; wanted: string; near: Product[] }
  | { kind: "unnamed" };

/** A shop's products, searchable as customers name them. */
export class Catalog {
  readonly vocabulary: Omit<ShopVocabulary, "findOrderCodes">;
  readonly categories = new Map<string, Product[]>();
  readonly #index: WordIndex;
  readonly #byName: Map<string, Product>;

  constructor(
    readonly products: Product[],
    readonly lexicon: Lexicon,
    index = new WordIndex(lexicon),
  ) {
    for (const product of products.slice(index.products.length)) index.add(product);
    const known = new KnownWords(index.titleKeys());
    this.#index = index;
    this.#byName = new Map(products.map((product) => [product.name, product]));
    for (const product of products) append(this.categories, product.category, product);
    this.vocabulary = {
      spell: (key) => known.spell(key),
      findGoods: (reading, isFree) => findMentions(index, reading, isFree),
    };
  }

  /** Indexes a little at a time, so that a large catalog is built while customers are being answered. */
  static async build(products: Product[], lexicon: Lexicon): Promise<Catalog> {
    const index = new WordIndex(lexicon);
    await inSlices(products, (product) => index.add(product));
    return new Catalog(products, lexicon, index);
  }

  named(name: string): Product | undefined {
    return this.#byName.get(name);
  }

  bySku(sku: string): { product: Product; variant: Variant } | undefined {
    const found = this.#index.skus.get(sku) ?? this.#index.skus.get(codeKey(sku));
    return found && { product: this.products[found.id] as Product, variant: found.variant };
  }

  /** What a message, or a part of one that names one thing, is about. */
  search(reading: Reading): Match {
    const bySku = skusIn(this.#index, reading).flatMap(({ key }) => this.bySku(key) ?? [])[0];
    if (bySku) return { kind: "found", products: [bySku.product], variant: bySku.variant };
    const mentions = entitiesOf(reading, "goods");
    const named = mentions.find(({ stocked }) => stocked);
    const mention = named && this.#withoutCounter(reading, named);
    if (!mention)
      return mentions[0]
        ? { kind: "not-sold", wanted: typedText(reading, mentions[0]), near: [] }
        : { kind: "unnamed" };

    const wanted = this.#wantedBy(reading, mention);
    const core = wanted.slice(mention.from, mention.to);
    const ids = bestProducts(this.#index, {
      core,
      extra: wanted.filter((terms, at) => terms.length > 0 && !holds(mention, at)),
    });
    const products = ids.map((id) => this.products[id] as Product);
    const [id = -1] = ids;
    const [product] = products;
    const hasIn = (at: number, ...fields: Field[]): boolean => has(this.#index, id, wanted[at] ?? [], ...fields);
    const fit = product && {
      reading,
      mention,
      product,
      lexicon: this.lexicon,
      has: (at: number) => hasIn(at, "name", "category", "description"),
      isCalled: (at: number) => hasIn(at, "name", "category"),
    };
    const mismatch = fit ? mismatchOf(fit) : mention;
    if (!mismatch)
      return { kind: "found", products: this.#namedInFull(this.#namedInOrder(products, reading, mention), reading) };
    const isNear = indexesOf(mention).some(
      (at) => hasIn(at, "name", "category") && !isMarked(reading, at, "vagueGoods"),
    );
    return { kind: "not-sold", wanted: typedText(reading, mismatch), near: isNear ? products : [] };
  }

  /** Products whose name or description speaks of what a message needs, where it names none: "bé bị hăm". */
  byNeed(reading: Reading): Product[] {
    const needs = wordsBeyond(reading, "common", "filler", "polite", "shopTalk", "vague").map((word) =>
      this.#index.termsFor(word, false),
    );
    return productsForNeeds(this.#index, needs).map((id) => this.products[id] as Product);
  }

  /** "đôi giày" asks for giày, while "hộp thủy tinh" may be what a product is called. */
  #withoutCounter(reading: Reading, mention: Entity<"goods">): Entity<"goods"> {
    const [first, second] = reading.words
      .slice(mention.from, mention.to)
      .map((word) => this.#index.termsFor(word, true));
    const isInName = first?.some((one) => second?.some((two) => this.#index.pairs.has(`${one} ${two}`)));
    const counts = second && !isInName && isMarked(reading, mention.from, "counter", "countingWord");
    const beginsName =
      first?.some((term) => this.#index.heads.has(term)) && !second?.some((term) => this.#index.heads.has(term));
    return counts && !beginsName ? { ...mention, from: mention.from + 1 } : mention;
  }

  #wantedBy(reading: Reading, mention: Entity<"goods">): Wanted[] {
    const concepts = conceptsIn(this.#index, reading);
    const describing = reading.entities.filter(({ kind }) => ["goods", "measure", "size"].includes(kind));
    return reading.words.map((word, at) => {
      const isCore = holds(mention, at);
      const counts =
        describing.some((entity) => holds(entity, at)) || (isFree(reading, at) && !this.lexicon.isCommon(word));
      if (!counts) return [];
      const shared = concepts.filter((mark) => holds(mark, at) && (!isCore || within(mark, mention)));
      return [...this.#index.termsFor(word, isCore), ...shared.map(({ value }) => conceptTerm(value))];
    });
  }

  /** "quần kaki" is the "Quần kaki nam" rather than the "Quần short kaki". */
  #namedInOrder(products: Product[], { words }: Reading, { from, to }: Entity<"goods">): Product[] {
    if (products.length > MOST_COMPARED || to - from !== 2) return products;
    const phrase = words
      .slice(from, to)
      .map(({ key }) => key)
      .join(" ");
    return preferring(products, ({ name }) => `${foldAccents(name)} `.startsWith(`${phrase} `));
  }

  /** "iPhone 15" is also in the name of the Pro Max, but someone who says all of a name means that one. */
  #namedInFull(products: Product[], { words }: Reading): Product[] {
    if (products.length > MOST_COMPARED) return products;
    const said = new Set(words.map(({ key }) => key));
    const names = products.map(({ name }) => this.lexicon.words(name).map(({ key }) => key));
    const endsInModel = (keys: string[]): boolean =>
      /\d/.test(keys.at(-1) ?? "") && keys.slice(-2).every((key) => said.has(key));
    return preferring(products, (product) => {
      const keys = names[products.indexOf(product)] ?? [];
      return keys.every((key) => said.has(key)) || endsInModel(keys);
    });
  }
}
