import { append, highest, preferring, unique } from "../../domain/lists.js";
import { codeKey } from "../../domain/order.js";
import { optionsOf, type Product, type Variant } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { canBe, foldAccents, isSyllable } from "../../language/accents.js";
import { KnownWords } from "../../language/typos.js";
import { type Figure, figuresIn } from "./figures.js";
import { findPhrase, type GoodsLanguage, keysOf } from "./goods-language.js";
import { inDigits, runKey, runsIn } from "./model-names.js";

/** A product as search sees it. Terms are words with their diacritics, so that those a customer types can rule words out. */
export interface IndexedProduct {
  /** Its place among the entries. */
  id: number;
  product: Product;
  name: string[];
  /** The terms of its name, and of its categories, tags, brand, other names and the stems of its SKUs. */
  title: string[];
  /** The first terms of its name and its categories, which in Vietnamese say what it is. */
  heads: string[];
  /** Every value of every option. */
  values: string[];
}

const FEWEST_SIGNS_OF_KIND = 2;
/** "reno3" is "reno 3", while "a51" is one word. */
const SERIES_AND_NUMBER = /^([a-z]{3,})(\d.*)$/;
/** A long foreign word, whose first syllable may be said for all of it. */
const CLIPPABLE = /^([^aeiou][aeiou][^aeiou])[a-z]{3,}$/;

/** Short codes are the same with or without a leading zero. */
export const shortCode = (code: string): string => codeKey(code).replace(/^0+(?=\d)/, "");

/** A code such as "T3" can be told from a count or a size wherever it stands. */
export const isLettered = (code: string): boolean => /^[a-z]{1,2}-?\d+$/i.test(code);

const foldedName = (name: string): string =>
  foldAccents(name)
    .replace(/[^a-z\d+]+/g, " ")
    .trim();

/** Which products have which words. */
export class WordIndex {
  readonly entries: IndexedProduct[] = [];
  /** The ids of the entries that have each term. */
  readonly inTitle = new Map<string, number[]>();
  /** By the terms of descriptions and attribute values. */
  readonly inDetails = new Map<string, number[]>();
  readonly skus = new Map<string, { product: Product; variant: Variant }>();
  readonly codes = new Map<string, IndexedProduct[]>();
  readonly heads = new Set<string>();
  readonly headers = new Set<string>();
  /** The headers' words without diacritics. */
  readonly headerKeys = new Set<string>();
  /** The values of each option, over all products. */
  readonly options = new Map<string, Set<string>>();
  /** Terms that are a figure with a unit. */
  readonly measures = new Map<string, Figure>();
  readonly #byProductName = new Map<string, IndexedProduct>();
  readonly #byNameKeys = new Map<string, IndexedProduct[]>();
  readonly #spellings = new Map<string, string[]>();
  readonly #titleKeys = new Set<string>();
  readonly #runs = new Map<string, string[]>();
  readonly #clipped = new Map<string, string[]>();
  #known = new KnownWords([]);

  constructor(readonly language: GoodsLanguage) {}

  add(product: Product): void {
    const { language } = this;
    const { category, description, variants, attributes = {}, tags = [], codes = [] } = product;
    const name = this.#titleTerms(language.read(product.name));
    const kinds = category.split(/[,>/&]/).map((part) => this.#titleTerms(language.words(part)));
    const facts = [
      attributes,
      ...variants.flatMap((variant) => (variant.attributes ? [variant.attributes] : [])),
    ].flatMap((named) => Object.entries(named));
    for (const run of runsIn(name)) this.#runs.set(run.join(""), run);
    const valuesOn = (topic: string): string[] =>
      facts.flatMap(([header, value]) => (language.topicOf(header).topic === topic ? value : []));
    // One that only runs the name's own words together would hide the other products that have them.
    const otherNames = valuesOn("otherNames")
      .flatMap((names) => names.split(/[,;/] ?/))
      .filter((other) => !this.termsRunInto(foldAccents(other)));
    const stems = variants.flatMap(({ sku }) => /^[a-z]+\d[a-z\d]*/i.exec(sku)?.[0] ?? []);
    const labels = unique([...tags, ...valuesOn("brand"), ...otherNames, ...stems]).flatMap((label) =>
      this.#titleTerms(language.read(label)),
    );
    const wider = unique([name, ...kinds].flatMap((terms) => language.widerKinds(terms))).map((kind) =>
      this.#titleTerms(language.words(kind)),
    );
    const entry: IndexedProduct = {
      id: this.entries.length,
      product,
      name,
      title: unique([...name, ...kinds.flat(), ...wider.flat(), ...labels]),
      heads: [name, ...kinds, ...wider].flatMap((terms) => this.#headsOf(terms)),
      values: unique(variants.flatMap((variant) => Object.values(optionsOf(variant)))),
    };
    this.entries.push(entry);
    this.#byProductName.set(product.name, entry);
    append(this.#byNameKeys, foldedName(product.name), entry);
    for (const term of entry.title) append(this.inTitle, term, entry.id);
    for (const head of entry.heads) this.heads.add(head);
    for (const [header] of facts) this.headers.add(header);
    // A promotion speaks of other goods.
    const own = facts.filter(([header]) => language.topicOf(header).topic !== "promotion");
    const details = [...language.read(description), ...own.flatMap(([, value]) => language.words(value))];
    for (const term of unique(details.map((word) => this.#learn(word)))) append(this.inDetails, term, entry.id);
    for (const code of unique(codes.map(shortCode))) append(this.codes, code, entry);
    for (const code of codes.filter(isLettered)) this.#titleKeys.add(shortCode(code).toLowerCase());
    for (const variant of variants) {
      for (const [option, value] of Object.entries(optionsOf(variant)))
        this.options.set(option, (this.options.get(option) ?? new Set<string>()).add(value));
      // "A1-10" and "A11-0" share a key, so each is also kept as it is written.
      const key = codeKey(variant.sku);
      if (!this.skus.has(key)) this.skus.set(key, { product, variant });
      this.skus.set(variant.sku, { product, variant });
    }
  }

  /** To be called once every product has been added. */
  finish(): void {
    this.#implyKind();
    for (const head of this.heads) {
      const [, firstSyllable] = CLIPPABLE.exec(head) ?? [];
      if (firstSyllable && this.language.marks(this.language.words(head), "goods").length > 0)
        append(this.#clipped, firstSyllable, head);
    }
    for (const header of this.headers) this.headerKeys.add(keysOf(this.language.words(header)));
    this.#known = new KnownWords(this.#titleKeys);
    for (const key of [...this.#spellings.keys()].filter((each) => /^\d.*[a-z]/.test(each))) {
      const [figure] = figuresIn(this.language.read(key), this.language);
      if (figure) this.measures.set(key, figure);
    }
  }

  entryOf(name: string): IndexedProduct | undefined {
    return this.#byProductName.get(name);
  }

  /** The entries whose whole name this is, with or without its diacritics. */
  calledInFull(name: string): IndexedProduct[] {
    const entries = this.#byNameKeys.get(foldedName(name)) ?? [];
    return preferring(entries, ({ product }) => product.name.toLowerCase() === name.toLowerCase());
  }

  isTitleKey(key: string): boolean {
    return this.#titleKeys.has(key);
  }

  /** Whether some name has a term right after a typed word. */
  hasPair(first: Word, next: string): boolean {
    const isFollowed = (term: string, id: number): boolean => {
      const name = this.entries[id]?.name ?? [];
      return name[name.indexOf(term) + 1] === next;
    };
    return (
      this.inTitle.has(next) &&
      this.termsFor(first).some((term) => this.inTitle.get(term)?.some((id) => isFollowed(term, id)))
    );
  }

  /** The terms of a name that were typed as this one word. */
  termsRunInto(key: string): string[] | undefined {
    return this.#runs.get(key) ?? this.#runs.get(runKey(key));
  }

  /** The foreign kinds of goods that a word is the beginning of: "cam" of "camera", "lap" of "laptop". */
  kindsClippedTo({ key, text }: Word): string[] {
    return text === key ? (this.#clipped.get(key) ?? []) : [];
  }

  /** The key itself if a title has it, else the one that it is a typo of. */
  spell(key: string): string | undefined {
    return this.#known.spell(key);
  }

  /** The catalog's terms that a typed word can be. A shop may itself have typed a name without diacritics. */
  termsFor(word: Word): string[] {
    const texts = this.#spellings.get(word.key) ?? [];
    if (word.text !== word.key && this.inTitle.has(word.text)) return [word.text];
    const fitting = texts.filter((text) => canBe(word, text, true));
    return fitting.length > 0 ? fitting : texts.filter((text) => text === word.key && this.inTitle.has(text));
  }

  /** Names such as "Nokia 105" do not say what the thing is, but the shop's headers and names together do. */
  #implyKind(): void {
    const { language } = this;
    const headers = [...this.headers].map((header) => language.words(header));
    const isSeen = (sign: string): boolean =>
      this.inTitle.has(sign) || headers.some((header) => findPhrase(header, language.words(sign)) >= 0);
    const counted = Object.entries(language.lists.kinds).map(([kind, signs]) => ({
      kind,
      count: signs.filter(isSeen).length,
    }));
    const [best] = highest(counted, ({ count }) => count);
    if (!best || best.count < FEWEST_SIGNS_OF_KIND) return;
    const terms = this.#titleTerms(language.words(best.kind));
    const [head = ""] = terms;
    if (this.entries.some(({ heads, title }) => heads.includes(head) && terms.every((term) => title.includes(term))))
      return;
    const beginsWithBrand = ({ name: [first = ""] }: IndexedProduct): boolean =>
      /^[a-z\d]+$/.test(first) && !isSyllable(first);
    for (const entry of this.entries.filter((each) => !each.product.category || beginsWithBrand(each))) {
      if (language.marks(language.read(entry.product.name), "goods", "accentedGoods").some(({ from }) => from === 0))
        continue;
      for (const term of terms.filter((each) => !entry.title.includes(each))) append(this.inTitle, term, entry.id);
      entry.title.push(...terms);
      entry.heads.push(head);
      this.heads.add(head);
    }
  }

  #headsOf(terms: string[]): string[] {
    return terms.slice(0, this.language.lexicon.lists.classes.machine?.includes(terms[0] ?? "") ? 2 : 1);
  }

  #titleTerms(words: Word[]): string[] {
    const split = inDigits(words).flatMap(
      (word) =>
        SERIES_AND_NUMBER.exec(word.key)
          ?.slice(1)
          .map((key) => ({ key, text: key })) ?? word,
    );
    for (const { key } of split) this.#titleKeys.add(key);
    return split.map((word) => this.#learn(word));
  }

  #learn({ key, text }: Pick<Word, "key" | "text">): string {
    if (!this.#spellings.get(key)?.includes(text)) append(this.#spellings, key, text);
    return text;
  }
}
