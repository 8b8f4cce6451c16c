// Someone who saw goods on a livestream describes them, in words that no one name has: "bộ trắng cổ vuông quần ngắn".
import type { Description, GoodsInView } from "../../domain/goods.js";
import { sum } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { indexesWhere } from "../../language/spans.js";
import { madeIn } from "./by-wanted.js";
import type { Catalog } from "./catalog.js";
import { GoodsClause } from "./clause.js";
import { hasPartTest, keyOf, leadsName, type NamePart, says, textOf } from "./name-parts.js";
import { type IndexedProduct, shortCode, type WordIndex } from "./word-index.js";

export interface Likeness {
  product: Product;
  /** What was said of it, besides its kind and colour, and holds. */
  signs: string[];
}

const MOST_ALIKE = 3;
/** A product is offered beside the likest when it has this share of that one's score. */
const NEARLY_AS_ALIKE = 0.8;
/** Beyond so many of a kind, comparing each with every word is slow, and a description singles none out. */
const MOST_COMPARED = 2000;

/** How far each entry bears a part out: wholly by its title, price or code, and half by its details or a colour. */
function bearingOf(part: NamePart, clause: GoodsClause, among: IndexedProduct[], index: WordIndex): number[] {
  const at = clause.parts.indexOf(part);
  const thousands = Number(/^(\d{2,4})k?$/.exec(keyOf(part))?.[1]);
  const coded = clause.is(at - 1, "code") ? (index.codes.get(shortCode(keyOf(part))) ?? []) : [];
  const isQuoted = (entry: IndexedProduct): boolean =>
    coded.includes(entry) || entry.product.variants.some(({ price }) => price === thousands * 1000);
  if (part.role === "color") {
    const made = new Set(madeIn(among, textOf(part), index));
    return among.map((entry) => (made.has(entry) ? 0.5 : 0));
  }
  if (!clause.isTelling(at)) return among.map((entry) => Number(isQuoted(entry)));
  const isDetailed = hasPartTest(part, "inDetails", index);
  return among.map((entry) => (isQuoted(entry) || says(entry.title, part) ? 1 : isDetailed(entry) ? 0.5 : 0));
}

/** The products of the kind that a description fits best. A word counts for more, the fewer of them it fits. */
export function productsLike({ kind, text }: Description, view: GoodsInView, { index }: Catalog): Likeness[] {
  const clause = new GoodsClause(text, index);
  const [head] = clause.partsIn(clause.find(kind));
  if (!head) return [];
  const [isTitled, isDetailed] = [hasPartTest(head, "inTitle", index), hasPartTest(head, "inDetails", index)];
  const isInView = ({ product }: IndexedProduct): boolean => product.name === view.inView?.product;
  const among = index.entries.filter((entry) => isTitled(entry) || (isInView(entry) && isDetailed(entry)));
  if (among.length > MOST_COMPARED) return [];
  const isFirstSaid = (part: NamePart): boolean => clause.parts.find((each) => keyOf(each) === keyOf(part)) === part;
  const said = clause.parts
    .filter((part) => keyOf(part) !== keyOf(head) && isFirstSaid(part))
    .map((part) => {
      const bearing = bearingOf(part, clause, among, index);
      const rarity = Math.log(1 + among.length / Math.max(indexesWhere(bearing, Boolean).length, 1));
      return { part, bearing, rarity };
    });
  const scored = among
    .map((entry, at) => ({
      product: entry.product,
      signs: said.flatMap(({ part, bearing }) => (part.role !== "color" && bearing[at] ? keyOf(part) : [])),
      score:
        sum(said.map(({ bearing, rarity }) => (bearing[at] ?? 0) * rarity)) +
        Number(leadsName(entry, head)) +
        Number(isInView(entry)),
    }))
    .sort((a, b) => b.score - a.score);
  const best = scored.filter(({ score }) => score >= NEARLY_AS_ALIKE * (scored[0]?.score ?? 0));
  return best.length > MOST_ALIKE ? [] : best.map(({ product, signs }) => ({ product, signs }));
}
