import type { GoodsWords, View } from "../../domain/goods.js";
import { highest, preferring } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { byShortCode, bySku } from "./by-code.js";
import { byName, isSettled, measuring, type Naming } from "./by-name.js";
import { madeIn, withSiblings, withWanted } from "./by-wanted.js";
import type { Catalog } from "./catalog.js";
import { exactly } from "./exact-model.js";
import { typed } from "./goods-language.js";
import { isHead, isModel, isTalk, keyOf, leads, type Part, partsOf, says, textOf } from "./name-parts.js";
import { isOnSale, valuesAsked } from "./options.js";
import type { Entry, WordIndex } from "./word-index.js";

export type Meant =
  /** `wanted` is what is left over for options. `isNamed`: the words say which, and not merely the view. */
  | { kind: "found"; products: Product[]; wanted: string[]; isNamed: boolean }
  /** `near` is what comes closest, if anything does. `trait`: it has the kind, and lacks only this word for it. */
  | { kind: "not-sold"; wanted: string; near: Product[]; trait?: string }
  | { kind: "unnamed" };

export const NOTHING_IN_VIEW: View = { listed: [] };

const productsOf = (entries: Entry[]): Product[] => entries.map(({ product }) => product);
const costing =
  (price?: number) =>
  ({ product }: Entry): boolean =>
    product.variants.some((variant) => variant.price === price);
const colorsIn = (parts: Part[]): Part[] => parts.filter(({ role }) => role === "color");
const textsOf = (parts: Part[]): string[] => parts.map((part) => textOf(part));

function found(
  entries: Entry[],
  { wanted, price }: Pick<GoodsWords, "wanted" | "price">,
  isNamed: boolean,
  index: WordIndex,
): Meant {
  let best = price ? preferring(entries, costing(price)) : entries;
  for (const text of best.length > 1 ? wanted : []) {
    const made = madeIn(best, text, index);
    if (made.length > 0) best = made;
  }
  return { kind: "found", products: preferring(productsOf(best), isOnSale), wanted, isNamed };
}

/** What words that name nothing can mean: what is in view, or what costs the price that they quote. */
function unnamed(seen: Entry[], { wanted, price }: Pick<GoodsWords, "wanted" | "price">, index: WordIndex): Meant {
  const [only, other] = seen;
  const priced = price && !seen.some(costing(price)) ? index.entries.filter(costing(price)) : [];
  const among =
    only && !other
      ? withSiblings(only, wanted, index)
      : preferring([...seen, ...priced], (entry) => seen.includes(entry));
  if (among.length === 0) return { kind: "unnamed" };
  const narrowed = withWanted({ entries: among, matched: [], left: [], strange: [] }, wanted, index);
  return found(narrowed.entries, { wanted: narrowed.wanted, price }, false, index);
}

/** "này" after one syllable that names no kind, which is more likely a slip for "mẫu" than part of a name. */
function onlyPoints(parts: Part[], index: WordIndex): boolean {
  const [first, second, third] = parts;
  const isSlip =
    first?.role === "word" &&
    !isHead(first, index) &&
    !isModel(first) &&
    keyOf(first).length < 5 &&
    !index.inTitle.has(textOf(first));
  return isSlip && !third && index.language.is(second?.words ?? [], "pointer");
}

/** The name as typed, without the talk around it. */
function calledIn(name: string, parts: Part[], { language }: WordIndex): string {
  const from = parts.findIndex((part) => !isTalk(part) || (part.role === "any" && part.ways.length > 0));
  const isCode = from > 0 && language.is(parts[from - 1]?.words ?? [], "code");
  const said = parts.slice(from - Number(isCode), parts.findLastIndex((part) => !isTalk(part)) + 1);
  return (
    typed(
      name,
      said.flatMap(({ words }) => words),
    ) || name
  );
}

/** The strange parts, with the words that lead up to them from the last that a title has: "cảm ứng" and not "ứng". */
function traitIn(parts: Part[], matched: Part[], strange: Part[]): Part[] {
  const first = parts.findIndex((part) => strange.includes(part));
  const from = parts.findLastIndex((part, at) => at < first && matched.includes(part)) + 1;
  return parts
    .slice(from, parts.findLastIndex((part) => strange.includes(part)) + 1)
    .filter((part) => !matched.includes(part));
}

/** What shares the rest of the name comes closest, and of that, what begins like the word that failed: the A50s for "A50". */
function notSold(wanted: string, parts: Part[], { entries, matched, strange }: Naming): Meant {
  const [kind] = matched;
  const before = kind ? strange.filter((part) => parts.indexOf(part) < parts.indexOf(kind)) : [];
  // A case for a phone is nothing like the phone.
  if (!kind || matched.every(isTalk) || before.some(({ role }) => role === "goods"))
    return { kind: "not-sold", wanted, near: [] };
  const likeness = ({ name }: Entry): number =>
    strange.filter((part) => isModel(part) && name.some((term) => term.startsWith(keyOf(part)))).length;
  const ofKind = preferring(entries, (entry) => leads(entry, kind)).filter(({ product }) => isOnSale(product));
  const isTrait = before.length === 0 && strange.length > 0 && !strange.some((part) => isModel(part) || part.isBrand);
  return {
    kind: "not-sold",
    wanted,
    near: productsOf(highest(ofKind, likeness)),
    ...(isTrait && { trait: textOf(...traitIn(parts, matched, strange)) }),
  };
}

/** Chooses among what a name fits: the exact model, then what is in sight, then what the name's first word leads. */
function named(words: GoodsWords, naming: Naming, sights: Entry[][], index: WordIndex): Meant | Entry[] {
  const { matched, wanted, ...narrowed } = withWanted(naming, words.wanted, index);
  const { entries, isOther } = exactly(narrowed.entries, matched, index);
  // A colour or a price that is part of what they call it rules out what is in view, if something else has it.
  const colors = colorsIn(naming.left);
  const colored = colors.length > 0 ? madeIn(entries, textOf(...colors), index) : [];
  const called = colored.length > 0 ? colored : entries;
  const fitting = words.price ? preferring(called, costing(words.price)) : called;
  const inSight = sights
    .map((some) => some.filter((entry) => fitting.includes(entry)))
    .find(({ length }) => length > 0);
  if (isOther && !inSight) return entries;
  const ofKind = preferring(inSight ?? fitting, (entry) => matched.slice(0, 1).some((kind) => leads(entry, kind)));
  // "set trắng" is the one called so, but a bag with a "khóa vàng" is not yellow.
  const made = valuesAsked([...(index.options.get("color") ?? [])], textOf(...colors), index.language);
  const isNamedFor = ({ name, values }: Entry): boolean =>
    colors.some((color) => says(name, color)) && values.some((value) => made.includes(value));
  return found(preferring(ofKind, isNamedFor), { wanted, price: words.price }, true, index);
}

/** The products that a customer's words mean, by themselves or with what the conversation has in view. */
export function productsMeant(words: GoodsWords, view: View, catalog: Catalog): Meant {
  const { index } = catalog;
  const { name, position, price } = words;
  // Through `named`, which a catalog that has not been read yet refuses, so that it never passes for "not sold".
  const entriesOf = (names: string[]): Entry[] =>
    names.flatMap((each) => (catalog.named(each) && index.entryOf(each)) ?? []);
  const [inView, listed] = [entriesOf([view.inView?.product ?? ""]), entriesOf(view.listed)];
  const seen = inView.length > 0 ? inView : listed;
  const parts = partsOf(name, index);
  if (position !== undefined && listed.length > 0) {
    const picked = entriesOf([view.listed.at(position) ?? ""]);
    return picked.length > 0
      ? found(picked, { wanted: [...textsOf(colorsIn(parts)), ...words.wanted] }, true, index)
      : { kind: "unnamed" };
  }
  const coded = bySku(words, catalog) ?? byShortCode(parts, words.wanted, seen, index);
  if (coded) return found(coded.entries, coded, true, index);

  const naming = byName(parts, index);
  const { matched, left, strange } = naming;
  const isOption = (part: Part): boolean =>
    madeIn(seen, textOf(part), index).length + measuring(seen, part, index).length > 0;
  // "máy" is no kind, while "bộ" is one where it has synonyms and nothing is in view.
  const isVague = matched.every((part) => part.role === "any" && (seen.length > 0 || part.ways.length < 2));
  if (seen.length > 0 && onlyPoints(parts, index)) return unnamed(seen, words, index);
  if (isVague && strange.every(isOption)) {
    const fitting = preferring(seen, (entry) => naming.entries.includes(entry));
    return unnamed(fitting, { wanted: [...textsOf([...left, ...strange]), ...words.wanted], price }, index);
  }
  const meant = !isVague && isSettled(naming, index) ? named(words, naming, [inView, listed], index) : naming.entries;
  return Array.isArray(meant) ? notSold(calledIn(name, parts, index), parts, { ...naming, entries: meant }) : meant;
}

/** The products that a text names by itself, such as a model's query. */
export function productsNamed(name: string, catalog: Catalog): Meant {
  return productsMeant({ name, wanted: [], unwanted: [] }, NOTHING_IN_VIEW, catalog);
}
