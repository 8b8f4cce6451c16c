import { unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import type { Catalog } from "../../shop/search/catalog.js";
import { inStock } from "../../shop/search/options.js";
import type { IndexedProduct } from "../../shop/search/word-index.js";

/** A word that more products have than this tells none apart, and would be slow to count. */
const MOST_SHARING = 3000;
const MOST_SINGLED_OUT = 5;
const DETAILS_WEIGHT = 0.25;
/** Of the best score. */
const LEAST_SHARE = 0.5;

/** A text's telling words, with the halves of "ip11" and the synonyms of each. */
export function tellingWords(text: string, { language }: Catalog): Word[] {
  const words = language.read(`${text}, ${(text.match(/\p{L}{2,}\d+/gu) ?? []).join(" ").replace(/\d+/g, " $&")}`);
  const synonyms = language.marks(words, "productSynonyms").flatMap(({ value }) => language.synonyms.get(value) ?? []);
  const all = [...words.filter((word) => !language.isIdle(word)), ...synonyms.flatMap((group) => group.slice(0, 3))];
  return [...new Map(all.map((word) => [word.text, word])).values()];
}

/** The entries that have any of these terms, unless too many do. */
function having(terms: string[], postings: Map<string, number[]>): number[] {
  return unique(
    terms
      .map((term) => postings.get(term) ?? [])
      .filter(({ length }) => length <= MOST_SHARING)
      .flat(),
  );
}

/** The products that share the rarest words with a text, best first. It judges nothing: a model or the customer does. */
export function nearProducts(words: Word[], { index }: Catalog, count: number): Product[] {
  const scores = new Map<number, number>();
  const credit = (ids: number[], weight: number): void => {
    const rarity = Math.log(1 + index.entries.length / (ids.length || 1));
    for (const id of ids) scores.set(id, (scores.get(id) ?? 0) + weight * rarity);
  };
  const byWord = words.map((word) => {
    const known = index.termsFor(word);
    const mended = known.length === 0 && index.spell(word.key);
    const terms = mended ? index.termsFor({ ...word, key: mended, text: mended }) : known;
    const titled = having(terms, index.inTitle);
    credit(titled, 1);
    credit(having(terms, index.inDetails), DETAILS_WEIGHT);
    return titled;
  });
  // Of two that share the same words, the one with the shorter name has less that was not asked for.
  const scoreOf = (id: number): number => {
    const { product, name } = index.entries[id] as IndexedProduct;
    return (scores.get(id) ?? 0) + (Number(inStock(product.variants).length > 0) - name.length) / 100;
  };
  const ranked = [...scores.keys()].map((id) => ({ id, score: scoreOf(id) })).sort((a, b) => b.score - a.score);
  const best = ranked.filter(({ score }) => score >= (ranked[0]?.score ?? 0) * LEAST_SHARE).map(({ id }) => id);
  // A message may name several things, so each word that singles goods out brings its own.
  const singled = byWord
    .filter(({ length }) => length <= MOST_SINGLED_OUT)
    .flatMap((ids) => ranked.find(({ id }) => ids.includes(id))?.id ?? []);
  const ids = unique([...best.slice(0, 2), ...singled.sort((a, b) => scoreOf(b) - scoreOf(a)), ...best]);
  return ids.slice(0, count).map((id) => (index.entries[id] as IndexedProduct).product);
}
