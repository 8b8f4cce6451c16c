import { append } from "../../domain/lists.js";
import { codeKey } from "../../domain/order.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { canBe } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";
import { outermost } from "../../language/spans.js";

/** `head` is the first word of a name, which in Vietnamese says what the thing is. */
export type Field = "head" | "name" | "category" | "description";

/** The term that all of a group of synonyms share. */
export const conceptTerm = (value: string): string => `~${value}`;
/** "af55", "b600": enough by itself to name a product, unlike "500ml". */
export const isModelNumber = (key: string): boolean => /^[a-z]+\d/.test(key);

/** Which products have which words. Terms keep their diacritics, so that those a customer types can rule words out. */
export class WordIndex {
  readonly products: Product[] = [];
  readonly postings: Record<Field, Map<string, number[]>> = {
    head: new Map(),
    name: new Map(),
    category: new Map(),
    description: new Map(),
  };
  readonly skus = new Map<string, { id: number; variant: Variant }>();
  /** Neighbouring words in names and categories, and whether they ever begin one. */
  readonly pairs = new Map<string, boolean>();
  /** Words and concepts that begin a name or a category. */
  readonly heads = new Set<string>();
  readonly #spellings = new Map<string, string[]>();
  readonly #categories = new Map<string, string[]>();

  constructor(readonly lexicon: Lexicon) {}

  add(product: Product): void {
    const { name, category, description, variants } = product;
    const id = this.products.push(product) - 1;
    const [heads, terms] = this.#learnTitle(name);
    const skuStems = variants.map(({ sku }) => sku.toLowerCase().split(/[^a-z\d]/)[0] ?? "").filter(isModelNumber);
    for (const stem of skuStems) this.#learnWord({ key: stem, text: stem });
    if (!this.#categories.has(category))
      this.#categories.set(
        category,
        category.split(/[,>/&]/).flatMap((part) => this.#learnTitle(part)[1]),
      );
    const details = this.lexicon.words(
      `${description} ${variants.map(({ color, size }) => `${color} ${size}`).join(" ")}`,
    );
    this.#post("head", id, heads);
    this.#post("name", id, [...terms, ...skuStems]);
    this.#post("category", id, this.#categories.get(category) ?? []);
    this.#post(
      "description",
      id,
      details.map((word) => this.#learnWord(word)),
    );
    for (const variant of variants) {
      // "A1-10" and "A11-0" share a key, so each is also kept as it is written.
      const key = codeKey(variant.sku);
      if (!this.skus.has(key)) this.skus.set(key, { id, variant });
      this.skus.set(variant.sku, { id, variant });
    }
  }

  /** Keys of the words in names and categories. */
  titleKeys(): string[] {
    return [...this.#spellings].filter(([, texts]) => texts.some((text) => this.isInTitles(text))).map(([key]) => key);
  }

  isInTitles(term: string): boolean {
    return this.postings.name.has(term) || this.postings.category.has(term);
  }

  /** The catalog's words that a typed word can be. A shop may itself have typed a name without diacritics. */
  termsFor(word: Word, inPhrase: boolean): string[] {
    const texts = this.#spellings.get(word.key) ?? [];
    const fitting = texts.filter((text) => canBe(word, text, inPhrase));
    return fitting.length === 0 && inPhrase ? texts.filter((text) => text === word.key) : fitting;
  }

  #learnWord({ key, text }: Pick<Word, "key" | "text">): string {
    if (!this.#spellings.get(key)?.includes(text)) append(this.#spellings, key, text);
    return text;
  }

  #learnTitle(title: string): [heads: string[], terms: string[]] {
    const words = this.lexicon.words(title).map((word) => ({ ...word, careful: true }));
    const concepts = outermost(this.lexicon.mark(words).filter(({ kind }) => kind === "productSynonyms"));
    const texts = words.map((word) => this.#learnWord(word));
    texts.slice(1).forEach((text, at) => {
      const pair = `${texts[at]} ${text}`;
      this.pairs.set(pair, at === 0 || this.pairs.get(pair) === true);
    });
    const heads = [
      ...texts.slice(0, 1),
      ...concepts.filter(({ from }) => from === 0).map(({ value }) => conceptTerm(value)),
    ];
    for (const head of heads) this.heads.add(head);
    return [heads, [...texts, ...concepts.map(({ value }) => conceptTerm(value))]];
  }

  #post(field: Field, id: number, terms: string[]): void {
    const postings = this.postings[field];
    for (const term of terms) if (postings.get(term)?.at(-1) !== id) append(postings, term, id);
  }
}
