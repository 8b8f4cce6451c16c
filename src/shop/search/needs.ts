import { highest } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Catalog } from "./catalog.js";
import { findPhrase } from "./goods-language.js";
import { having, isTalk, partsOf } from "./name-parts.js";
import type { Entry } from "./word-index.js";

/** A word that more products than this share says nothing of a need. */
const COMMON_SHARE = 0.3;
const FEW = 3;
const MOST_READ = 200;

/**
 * The products whose own words speak most of a need that a text describes, outside the words `naming` the goods.
 * One syllable is too little to go by, so two must stand together as they do in the text, unless the kind is known.
 */
export function productsForNeed(
  text: string,
  naming: string[],
  { index, language }: Catalog,
  among?: Product[],
): Product[] {
  const named = new Set(naming.flatMap((name) => language.words(name)).map(({ key }) => key));
  const allowed = among && new Set(among);
  const needs = partsOf(text, index).filter((part) => !isTalk(part) && !part.words.every(({ key }) => named.has(key)));
  const scores = new Map<Entry, number>();
  for (const need of needs) {
    const [isNamed, isDescribed] = [having(need, "inTitle", index), having(need, "inDetails", index)];
    const entries = index.entries.filter((entry) => isNamed(entry) || isDescribed(entry));
    if (entries.length > Math.max(FEW, COMMON_SHARE * index.entries.length)) continue;
    for (const entry of entries)
      if (allowed?.has(entry.product) ?? true) scores.set(entry, (scores.get(entry) ?? 0) + need.words.length);
  }
  const words = language.words(text);
  const pairs = words
    .slice(1)
    .map((_, at) => words.slice(at, at + 2))
    .filter((pair) => !pair.every((word) => language.isIdle(word) || named.has(word.key)));
  const sharesPair = ({ name, description, attributes = {} }: Product): boolean => {
    const own = language.read([name, description, ...Object.values(attributes)].join(". "));
    return pairs.some((pair) => findPhrase(own, pair) >= 0);
  };
  const best = highest([...scores], ([, score]) => score)
    .slice(0, MOST_READ)
    .map(([{ product }]) => product);
  return among ? best : best.filter(sharesPair);
}
