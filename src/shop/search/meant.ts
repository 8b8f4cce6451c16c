import type { GoodsWords, View } from "../../domain/goods.js";
import { highest, preferring } from "../../domain/lists.js";
import { optionsOf, type Product } from "../../domain/product.js";
import { byName, exactly, isSettled, measuring, type Naming } from "./by-name.js";
import type { Catalog } from "./catalog.js";
import { keysOf, typed } from "./goods-language.js";
import { leads, type Part, partsOf, says, titled } from "./name-parts.js";
import { isOnSale, valuesAsked } from "./options.js";
import { type Entry, shortCode, type WordIndex } from "./word-index.js";

export type Meant =
  /** `wanted` is what is left over for options. `isNamed`: the words say which, and not merely the view. */
  | { kind: "found"; products: Product[]; wanted: string[]; isNamed: boolean }
  /** `near` is what comes closest, if anything does. `trait`: it has the kind, and lacks only this word for it. */
  | { kind: "not-sold"; wanted: string; near: Product[]; trait?: string }
  | { kind: "unnamed" };

export const NOTHING_IN_VIEW: View = { listed: [] };

/** Letters with a digit or a hyphen, or capitals: an ordinary word that happens to be a SKU is not one. */
const SKU_SHAPE =
  /(?<![\p{L}\d])(?:[A-Za-z\d]+(?:[-_./][A-Za-z\d]+)+|[A-Za-z]+\d[A-Za-z\d]*|[A-Z]{3,}|\d{6,})(?![\p{L}\d])/gu;

const productsOf = (entries: Entry[]): Product[] => entries.map(({ product }) => product);
const wordsOf = (parts: Part[]): Part["words"] => parts.flatMap(({ words }) => words);
const isTalk = ({ role }: Part): boolean => role === "idle" || role === "any";
const textOf = (parts: Part[]): string => wordsOf(parts).map(({ text }) => text).join(" ");

function bySku({ name, wanted }: GoodsWords, catalog: Catalog): Meant | undefined {
  for (const [written] of [name, ...wanted].join(" ").matchAll(SKU_SHAPE)) {
    // "7.2" is a model or a measure, even where a SKU is 72.
    if (!/[a-z]|\d{6}/i.test(written) && written !== name) continue;
    const { product, variant } = catalog.bySku(written) ?? {};
    if (!product || !variant) continue;
    const own = product.variants.length > 1 ? Object.values(optionsOf(variant)) : [];
    const rest = partsOf(name.replace(written, ""), catalog.index).filter(({ role }) => role === "color");
    const others = [...rest.map((part) => textOf([part])), ...wanted.filter((each) => each !== written)];
    return { kind: "found", products: [product], wanted: [...own, ...others], isNamed: true };
  }
  return undefined;
}

/** A short code counts after a word such as "mã", or when it is all that was said and is no size of what is in view. */
function byCode(parts: Part[], seen: Entry[], index: WordIndex): Naming | undefined {
  const said = parts.filter((part) => !isTalk(part) && part.role !== "color");
  const code = said.find((part) => {
    const before = parts[parts.indexOf(part) - 1];
    const isCued = before && index.language.is(before.words, "code");
    const key = keysOf(part.words);
    const isAlone = (said[0] === part || key.startsWith("0")) && !seen.some(({ values }) => values.includes(key));
    return index.codes.has(shortCode(key)) && (isCued || (isAlone && (said.length === 1 || key.startsWith("0"))));
  });
  if (!code) return undefined;
  const left = parts.slice(parts.indexOf(code) + 1).filter((part) => !isTalk(part));
  return { entries: index.codes.get(shortCode(keysOf(code.words))) ?? [], matched: [], left, strange: [] };
}

/** Those made in a value that the text asks for, or named for it. */
function madeIn(entries: Entry[], text: string, index: WordIndex): Entry[] {
  const asked = new Set(valuesAsked([...new Set(entries.flatMap(({ values }) => values))], text, index.language));
  const colors = partsOf(text, index).filter(({ role }) => role === "color");
  return entries.filter(({ name, values }) => values.some((value) => asked.has(value)) || colors.some((color) => says(name, color)));
}

/** Uses up the wanted words that are in a name, as where each capacity is a product of its own. */
function withWanted(naming: Naming, wanted: string[], index: WordIndex): Naming & { wanted: string[] } {
  let { entries } = naming;
  const matched = [...naming.matched];
  const rest = wanted.flatMap((text) => {
    const parts = partsOf(text, index);
    if (index.language.cues(wordsOf(parts), "atMost", "atLeast", "size").length > 0) return text;
    const unused = parts.filter((part) => {
      if (isTalk(part) || part.role === "color" || index.language.is(part.words, "sizeName")) return true;
      const named = [titled(entries, part, index), measuring(entries, part, index)].find(({ length }) => length > 0);
      if (!named || madeIn(entries, textOf([part]), index).length > 0) return true;
      entries = named;
      matched.push(part);
      return false;
    });
    return unused.length === parts.length ? text : textOf(unused) || [];
  });
  return { ...naming, entries, matched, wanted: [...naming.left.map((part) => textOf([part])), ...rest] };
}

/** The product in view, or where another capacity of it is wanted and is a product of its own, that one. */
function withSiblings(entry: Entry, wanted: string[], index: WordIndex): Entry[] {
  const figures = wanted.flatMap((text) => partsOf(text, index)).filter(({ figure }) => figure);
  if (figures.every((part) => measuring([entry], part, index).length > 0)) return [entry];
  const model = partsOf(entry.product.name, index).filter(({ figure, role }) => !figure?.amounts.length && role !== "color");
  const { entries, matched } = byName(model, index);
  const siblings = exactly(entries, matched, index).entries;
  return matched.length > 0 && figures.some((part) => measuring(siblings, part, index).length > 0) ? siblings : [entry];
}

function found(entries: Entry[], { wanted, price }: Pick<GoodsWords, "wanted" | "price">, isNamed: boolean, index: WordIndex): Meant {
  let best = preferring(entries, ({ product }) => product.variants.some((variant) => variant.price === price));
  for (const text of best.length > 1 ? wanted : []) {
    const made = madeIn(best, text, index);
    if (made.length > 0) best = made;
  }
  return { kind: "found", products: preferring(productsOf(best), isOnSale), wanted, isNamed };
}

/** What words that name nothing can mean: what is in view, or the one product at a price. */
function unnamed(words: GoodsWords, naming: Naming, seen: Entry[], index: WordIndex): Meant {
  const { price } = words;
  const costsThat = ({ product }: Entry): boolean => product.variants.some((variant) => variant.price === price);
  const priced = price === undefined || seen.length > 0 ? [] : index.entries.filter(costsThat);
  const [only, other] = seen;
  const asked = [...naming.left.map((part) => textOf([part])), ...words.wanted];
  const among = only && !other ? withSiblings(only, asked, index) : [...seen, ...priced];
  if (among.length === 0) return { kind: "unnamed" };
  const { entries, wanted } = withWanted({ ...naming, entries: among, left: [] }, asked, index);
  return found(entries, { wanted, price }, false, index);
}

/** The products that a customer's words mean, by themselves or with what the conversation has in view. */
export function productsMeant(words: GoodsWords, view: View, catalog: Catalog): Meant {
  const { index } = catalog;
  const { name, position, price } = words;
  const inView = index.entryOf(view.inView?.product ?? "");
  const listed = view.listed.flatMap((each) => index.entryOf(each) ?? []);
  const seen = inView ? [inView] : listed;
  const parts = partsOf(name, index);
  if (position !== undefined && listed.length > 0) {
    const picked = index.entryOf(view.listed.at(position) ?? "");
    const colors = parts.filter(({ role }) => role === "color").map((part) => textOf([part]));
    return picked ? found([picked], { wanted: [...colors, ...words.wanted] }, true, index) : { kind: "unnamed" };
  }
  const sku = bySku(words, catalog);
  if (sku) return sku;
  const endsInCue = index.language.is(parts.at(-1)?.words ?? [], "code") && !index.language.is(parts.at(-1)?.words ?? [], "color");
  const [next = "", ...later] = words.wanted;
  const coded = byCode(endsInCue ? [...parts, ...partsOf(next, index)] : parts, seen, index);
  if (coded) return found(coded.entries, { wanted: [...coded.left.map((part) => textOf([part])), ...(endsInCue ? later : words.wanted)] }, true, index);

  const naming = byName(parts, index);
  const isVague = naming.matched.every(({ role }) => role === "any");
  const isOption = (part: Part): boolean => madeIn(seen, textOf([part]), index).length > 0 || measuring(seen, part, index).length > 0;
  if (isVague && naming.strange.every(isOption) && (naming.matched.length === 0 || seen.length > 0)) {
    const fitting = preferring(seen, (entry) => naming.entries.includes(entry));
    return unnamed(words, { ...naming, left: [...naming.left, ...naming.strange] }, fitting, index);
  }
  const said = parts.slice(parts.findIndex((part) => naming.matched.includes(part) || naming.strange.includes(part) || index.language.is(part.words, "code")));
  const called = typed(name, wordsOf(said.slice(0, said.findLastIndex((part) => !isTalk(part)) + 1))) || name;
  const [kind] = naming.matched;
  if (isVague || !kind) {
    if (!kind || naming.strange.length > 0) return { kind: "not-sold", wanted: called, near: [] };
  } else if (!isSettled(naming, index)) {
    const isTrait = naming.strange.every((part) => parts.indexOf(part) > parts.indexOf(kind) && !/\d/.test(keysOf(part.words)));
    return { kind: "not-sold", wanted: called, near: nearest(naming), ...(isTrait && { trait: textOf(naming.strange) }) };
  }

  const narrowed = withWanted(naming, words.wanted, index);
  const exact = exactly(narrowed.entries, narrowed.matched, index);
  // A colour that is part of what they call it rules out what is in view, if something else is made in it.
  const colors = naming.left.filter(({ role }) => role === "color");
  const colored = colors.length > 0 ? madeIn(exact.entries, textOf(colors), index) : [];
  const priced = preferring(colored.length > 0 ? colored : exact.entries, ({ product }) => product.variants.some((variant) => variant.price === price));
  const inSight = [inView ? [inView] : [], listed].map((some) => some.filter((entry) => priced.includes(entry))).find(({ length }) => length > 0);
  if (exact.isOther && !inSight) return { kind: "not-sold", wanted: called, near: productsOf(exact.entries).filter(isOnSale) };
  const ofKind = kind.role === "word" && naming.matched.length === 1 && /\d/.test(keysOf(kind.words)) ? (inSight ?? priced) : preferring(inSight ?? priced, (entry) => leads(entry, kind));
  const best = preferring(ofKind, (entry) => colors.length > 0 && colors.every((color) => says(entry.name, color) && entry.values.length > 0 && madeIn([{ ...entry, name: [] }], textOf([color]), index).length > 0));
  return found(best, { wanted: narrowed.wanted, price }, true, index);
}

/** Of what shares the rest of the name, those that begin like the word that failed: the A50s for "A50". */
function nearest({ entries, strange }: Naming): Product[] {
  const keys = strange.map(({ words }) => keysOf(words));
  const likeness = ({ name }: Entry): number => keys.filter((key) => name.some((term) => term.startsWith(key))).length;
  return productsOf(highest(entries.filter(({ product }) => isOnSale(product)), likeness));
}

/** The products that a text names by itself, such as a model's query. */
export function productsNamed(name: string, catalog: Catalog): Meant {
  return productsMeant({ name, wanted: [], unwanted: [] }, NOTHING_IN_VIEW, catalog);
}
