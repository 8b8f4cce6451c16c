import type { GoodsWords } from "../../domain/goods.js";
import { preferring } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { foldAccents, isSyllable } from "../../language/accents.js";
import type { NameMatch } from "./by-name.js";
import { madeIn, withSiblings, withWanted } from "./by-wanted.js";
import { exactModel } from "./exact-model.js";
import { findPhrase } from "./goods-language.js";
import {
  isForeign,
  isHead,
  isModel,
  isTalk,
  keyOf,
  leadsName,
  type NamePart,
  partsOf,
  says,
  textOf,
} from "./name-parts.js";
import { isOnSale, valuesAsked } from "./options.js";
import { siblingsAmong } from "./siblings.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

/** A thing in the customer's words, with what it must be for or must have: "mèo", "rtx 4060". */
export type GoodsCalled = GoodsWords & {
  need?: string;
  /** All goods of the kind are wanted, whichever word the shop has for it. */
  isAnyOfKind?: boolean;
};

export type GoodsMeant =
  /** `wanted` is what is left over for options. `isNamed`: the words say which, and not merely the view.
   * `unmet` is a need that none of them is said to meet. */
  | { kind: "found"; products: Product[]; wanted: string[]; isNamed: boolean; unmet?: string }
  /** `near` is what comes closest, if anything does. `trait`: it has the kind, and lacks only this word for it.
   * `isSure`: the words are known to name goods, and so were not merely misunderstood. */
  | { kind: "not-sold"; wanted: string; near: Product[]; isSure: boolean; trait?: string }
  | { kind: "unnamed" };

export const productsOf = (entries: IndexedProduct[]): Product[] => entries.map(({ product }) => product);
const costing =
  (price?: number) =>
  ({ product }: IndexedProduct): boolean =>
    product.variants.some((variant) => variant.price === price);
export const colorsIn = (parts: NamePart[]): NamePart[] => parts.filter(({ role }) => role === "color");

export function foundAmong(
  entries: IndexedProduct[],
  { wanted, price }: Pick<GoodsWords, "wanted" | "price">,
  isNamed: boolean,
  index: WordIndex,
): GoodsMeant {
  let best = price ? preferring(entries, costing(price)) : entries;
  for (const text of best.length > 1 ? wanted : []) {
    const made = madeIn(best, text, index);
    if (made.length > 0) best = made;
  }
  return { kind: "found", products: preferring(productsOf(best), isOnSale), wanted, isNamed };
}

/** What words that name nothing can mean: what is in view, or what costs the price that they quote. */
export function meantIfUnnamed(
  seen: IndexedProduct[],
  { wanted, price }: Pick<GoodsWords, "wanted" | "price">,
  index: WordIndex,
): GoodsMeant {
  const [only, other] = seen;
  const priced = price && !seen.some(costing(price)) ? index.entries.filter(costing(price)) : [];
  const among =
    only && !other
      ? withSiblings(only, wanted, index)
      : preferring([...seen, ...priced], (entry) => seen.includes(entry));
  if (among.length === 0) return { kind: "unnamed" };
  const narrowed = withWanted({ entries: among, matched: [], left: [], strange: [] }, wanted, index);
  return foundAmong(narrowed.entries, { wanted: narrowed.wanted, price }, false, index);
}

/** The one entry whose name has the customer's very words, where the others have only a synonym. */
function inOwnWords(entries: IndexedProduct[], matched: NamePart[]): IndexedProduct[] {
  const parts = matched.filter(({ ways, isBrand }) => ways.length > 1 && !isBrand);
  if (parts.length === 0) return entries;
  const own = entries.filter(({ name }) => parts.every((part) => says(name, { ...part, ways: part.ways.slice(0, 1) })));
  return own.length === 1 && parts.every(isForeign) ? own : entries;
}

/** A "bình giữ nhiệt" is called so, and is not a "bình đun" that has those words further on. */
function beginningAlike(entries: IndexedProduct[], matched: NamePart[], { language }: WordIndex): IndexedProduct[] {
  const words = matched.flatMap((part) => part.words);
  const kind = language.marks(words, "goods").find(({ from, to }) => from === 0 && to > 2);
  const isKind = matched.every((part) => part.words.every((word) => words.indexOf(word) < (kind?.to ?? 0)));
  if (!kind || isKind) return entries;
  return preferring(entries, ({ product }) => findPhrase(language.words(product.name), words.slice(0, kind.to)) === 0);
}

/** Whether a name has the two words of a kind apart, as a "quần short jean" has. */
function hasKindApart({ name, category }: Product, parts: NamePart[], { language }: WordIndex): boolean {
  const words = parts.flatMap((part) => part.words);
  const isKind = language.marks(words, "goods").some(({ from, to }) => from === 0 && to === words.length);
  if (!isKind || words.length !== 2 || parts.length !== 2) return false;
  const has = (text: string, phrase: Word[]): boolean => findPhrase(language.words(text), phrase) >= 0;
  return words.every((word) => has(name, [word])) && !has(name, words) && !has(category, words);
}

/** An "áo dài" is no "áo sơ mi tay dài", where the second word belongs to another phrase. */
function isOtherKind(product: Product, parts: NamePart[], index: WordIndex): boolean {
  if (!hasKindApart(product, parts, index)) return false;
  const words = index.language.words(product.name);
  const at = findPhrase(words, parts[1]?.words ?? []);
  return index.language
    .marks(words, "productSynonyms")
    .some(({ from, to }) => from < at && to === at + 1 && from > 0 && to - from === 2);
}

/** Whether words fit a product only by chance: one plain word from within its name or its details, or its bare kind when pointed at. */
export function isLooselyCalled(
  { name, isPointedAt }: { name: string; isPointedAt?: boolean },
  product: Product,
  index: WordIndex,
): boolean {
  const parts = partsOf(name, index).filter((part) => !isTalk(part) && part.role !== "color");
  const [first, second] = parts;
  const entry = index.entryOf(product.name);
  if (!first || !entry) return false;
  const isOnlyInDetails = (part: NamePart): boolean => isSyllable(keyOf(part)) && !says(entry.title, part);
  if (second) return hasKindApart(product, parts.slice(0, 2), index) || (!parts[2] && isOnlyInDetails(second));
  const isOneSyllable = isSyllable(keyOf(first)) && entry.name.length > 2 && says(entry.name, first);
  return isOneSyllable && (Boolean(isPointedAt) || (first.role === "word" && !leadsName(entry, first)));
}

/** Whether words are more than a product's kind or a trait of it: its code, its brand or model, or much of its name. */
export function isNamedAs(name: string, product: Product, index: WordIndex): boolean {
  const parts = partsOf(name, index).filter((part) => !isTalk(part));
  const own = parts
    .flatMap(({ words }) => words)
    .filter(({ key }) => foldAccents(product.name).split(" ").includes(key));
  const entry = index.entryOf(product.name);
  const saysKind = entry !== undefined && parts.some((part) => leadsName(entry, part));
  return parts.some((part) => isForeign(part) || isModel(part)) || (saysKind && own.length > 1);
}

/** Those whose names begin with the part. A brand begins some names and not others, so their categories go with them. */
function ledBy(entries: IndexedProduct[], first: NamePart | undefined, { language }: WordIndex): IndexedProduct[] {
  const leading = first ? entries.filter((entry) => leadsName(entry, first)) : [];
  if (!first || !leading[0]) return entries;
  const isBrand = Object.entries(leading[0].product.attributes ?? {}).some(
    ([header, value]) => foldAccents(value) === keyOf(first) && language.topicOf(header).topic === "brand",
  );
  if (!isBrand) return leading;
  const kindOf = ({ product }: IndexedProduct): string => product.category.split(/[>/]/)[0] ?? "";
  const kinds = new Set(leading.map(kindOf).filter(Boolean));
  return entries.filter((entry) => leadsName(entry, first) || kinds.has(kindOf(entry)));
}

/** Chooses among what a name fits: the exact model, then what is in sight, then what the name's first word leads. */
export function meantByName(
  words: GoodsCalled,
  naming: NameMatch,
  sights: IndexedProduct[][],
  index: WordIndex,
): GoodsMeant | IndexedProduct[] {
  const { matched, wanted, ...narrowed } = withWanted(naming, words.wanted, index);
  const { entries, isOther } = exactModel(narrowed.entries, matched, index);
  // A colour or a price that is part of what they call it rules out what is in view, if something else has it.
  const colors = colorsIn(naming.left);
  const colored = colors.length > 0 ? madeIn(entries, textOf(...colors), index) : [];
  const called = colored.length > 0 ? colored : entries;
  const fitting = words.price ? preferring(called, costing(words.price)) : called;
  const inSight = sights
    .map((some) => some.filter((entry) => fitting.includes(entry)))
    .find(({ length }) => length > 0);
  if (!inSight && (isOther || entries.every(({ product }) => isOtherKind(product, matched, index)))) return entries;
  // With no kind said, the name goes on from the product before: "còn loại adult".
  const [before] = matched.some((part) => !isTalk(part) && isHead(part, index)) ? [] : (sights[0] ?? []);
  const siblings = before ? siblingsAmong(fitting, before, index) : [];
  const ofKind = ledBy(inSight ?? (siblings.length > 0 ? siblings : fitting), matched[0], index);
  // "set trắng" is the one called so, but a bag with a "khóa vàng" is not yellow.
  const made = valuesAsked([...(index.options.get("color") ?? [])], textOf(...colors), index.language);
  const isNamedFor = ({ name, values }: IndexedProduct): boolean =>
    colors.some((color) => says(name, color)) && values.some((value) => made.includes(value));
  const whole = preferring(ofKind, ({ product }) => !hasKindApart(product, matched, index));
  const best = words.isAnyOfKind ? whole : inOwnWords(beginningAlike(whole, matched, index), matched);
  return foundAmong(preferring(best, isNamedFor), { wanted, price: words.price }, true, index);
}
