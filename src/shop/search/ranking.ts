import { highest } from "../../domain/lists.js";
import type { Field, WordIndex } from "./word-index.js";

/** One word of a query: the catalog's terms that would satisfy it. */
export type Wanted = string[];

export interface Query {
  /** The words that name the product. */
  core: Wanted[];
  /** The message's other words, which can narrow the choice or order it. */
  extra: Wanted[];
}

// Each tier only breaks ties in the one above it.
const CORE: [Field, number][] = [
  ["name", 1],
  ["category", 0.7],
  ["description", 0.3],
];
const EXTRA: [Field, number][] = [["name", 1e-3]];
const HEAD: [Field, number][] = [["head", 1e-5]];
const HINT: [Field, number][] = [["description", 1e-9]];
const TIE = 5e-7;

/** The ids of the products that fit best, those whose descriptions suit the message first. */
export function bestProducts(index: WordIndex, { core, extra }: Query): number[] {
  const count = index.products.length;
  const scores = new Float64Array(count);
  const lastWord = new Int16Array(count);
  let word = 0;
  const having = (terms: Wanted, field: Field): number[][] =>
    terms.map((term) => index.postings[field].get(term) ?? []);
  const rarityOf = (terms: Wanted, field: Field = "name"): number =>
    Math.log(1 + count / (1 + Math.max(0, ...having(terms, field).map(({ length }) => length))));
  const credit = (terms: Wanted, fields: [Field, number][], rarity: number): void => {
    word += 1;
    for (const [field, weight] of fields) {
      const mayAdd = fields === CORE && field !== "description";
      for (const ids of having(terms, field)) {
        for (const id of ids) {
          if (lastWord[id] === word || (!mayAdd && scores[id] === 0)) continue;
          lastWord[id] = word;
          scores[id] = (scores[id] as number) + weight * rarity;
        }
      }
    }
  };
  const rarities = core.map((terms) => rarityOf(terms));
  // The first word says what kind of thing is wanted, so no rarer word after it may outweigh it.
  for (const [at, terms] of core.entries())
    credit(terms, CORE, at === 0 ? Math.max(...rarities) * 1.01 : (rarities[at] as number));
  credit(core[0] ?? [], HEAD, 1);
  for (const terms of extra) {
    credit(terms, EXTRA, rarityOf(terms));
    credit(terms, HINT, rarityOf(terms, "description"));
  }
  const top = scores.reduce((best, score) => Math.max(best, score), 0);
  const best: number[] = [];
  for (let id = 0; id < count && top > 0; id++) if ((scores[id] as number) > top - TIE) best.push(id);
  return extra.length > 0 ? best.sort((a, b) => (scores[b] as number) - (scores[a] as number)) : best;
}

/** Whether a product has a wanted word in any of these fields. */
export function has(index: WordIndex, id: number, terms: Wanted, ...fields: Field[]): boolean {
  return fields.some((field) => terms.some((term) => index.postings[field].get(term)?.includes(id)));
}

/** A word that more products than this share says nothing of a need. */
const COMMON_SHARE = 0.15;

/** The products that have most of these words, if that is at least two of them or a rare one in the name. */
export function productsForNeeds(index: WordIndex, needs: Wanted[]): number[] {
  const scores = new Map<number, number>();
  for (const terms of needs) {
    const having = (field: Field): number[] => terms.flatMap((term) => index.postings[field].get(term) ?? []);
    const [named, described] = [having("name"), having("description")];
    if (named.length + described.length > Math.max(3, COMMON_SHARE * index.products.length)) continue;
    for (const id of new Set([...named, ...described])) scores.set(id, (scores.get(id) ?? 0) + 1);
    if (named.length <= 2) for (const id of named) scores.set(id, (scores.get(id) ?? 0) + 1);
  }
  const best = highest([...scores], ([, score]) => score);
  return best.filter(([, score]) => score >= Math.max(2, needs.length * 0.4)).map(([id]) => id);
}
