import type { GoodsInView } from "../../domain/goods.js";
import { preferring } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { foldAccents, isSyllable } from "../../language/accents.js";
import { byShortCode, bySku } from "./by-code.js";
import { byName, isSettled, type NameMatch, withFigureInName } from "./by-name.js";
import { madeIn } from "./by-wanted.js";
import type { Catalog } from "./catalog.js";
import { colorsIn, foundAmong, type GoodsCalled, type GoodsMeant, meantByName, meantIfUnnamed } from "./choose.js";
import { findPhrase } from "./goods-language.js";
import {
  follows,
  isForeign,
  isHead,
  isModel,
  isTalk,
  keyOf,
  type NamePart,
  partsOf,
  says,
  termAfter,
  textOf,
  withPartInTitle,
} from "./name-parts.js";
import { meetingNeed } from "./needs.js";
import { calledIn, notSold, traitIn } from "./not-sold.js";
import { isPacked, packagingIn } from "./packaging.js";
import { siblingsCalled, siblingsNumbered } from "./siblings.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

export const NOTHING_IN_VIEW: GoodsInView = { listed: [] };

const MOST_SAMPLED = 20;

const textsOf = (parts: NamePart[]): string[] => parts.map((part) => textOf(part));

/** "này" after one syllable that names no kind, which is more likely a slip for "mẫu" than part of a name. */
function onlyPoints(parts: NamePart[], index: WordIndex): boolean {
  const [first, second, third] = parts;
  const isSlip =
    first?.role === "word" &&
    !isHead(first, index) &&
    !isModel(first) &&
    keyOf(first).length < 5 &&
    !index.inTitle.has(textOf(first));
  return isSlip && !third && index.language.is(second?.words ?? [], "pointer");
}

/**
 * One product that a brand, a model or its whole name singles out is the one meant, whatever plain words follow to describe it,
 * unless they stand where its own name goes on in plain words: "lông đen" for "lông trắng".
 */
function isOnlyDescribed({ entries, matched, strange }: NameMatch, parts: NamePart[], index: WordIndex): boolean {
  const [only, other] = entries;
  if (!only || other) return false;
  const isSaid = (term: string): boolean => index.measures.has(term) || matched.some((part) => says([term], part));
  const isInFull = only.name.length > 2 && only.name.every(isSaid);
  if (!isInFull && !matched.some((part) => isForeign(part) || isModel(part))) return false;
  const following = parts.slice(parts.findLastIndex((part) => matched.includes(part)) + 1);
  const isAdded = (part: NamePart): boolean =>
    following.includes(part) &&
    part.role === "word" &&
    !isForeign(part) &&
    !isModel(part) &&
    !index.language.is(part.words, "tier");
  const isOpenEnded = isSyllable(foldAccents(termAfter(only, matched)));
  return !isOpenEnded && strange.every(isAdded) && packagingIn(strange, index).length === 0;
}

/** What is in view and what was last listed. */
type Sights = [inView: IndexedProduct[], listed: IndexedProduct[]];

function byParts(words: GoodsCalled, parts: NamePart[], sights: Sights, index: WordIndex): GoodsMeant {
  const { name, price, need } = words;
  const seen = sights.find(({ length }) => length > 0) ?? [];
  if (onlyPoints(parts, index)) return meantIfUnnamed(seen, words, index);
  const all = byName(parts, index);
  const meeting = need ? meetingNeed(all.entries, need, index) : [];
  const naming = meeting.length > 0 ? { ...all, entries: meeting } : all;
  const { matched, left, strange } = naming;
  const isOption = (part: NamePart): boolean =>
    madeIn(seen, textOf(part), index).length + withFigureInName(seen, part, index).length > 0;
  // "máy" is no kind, while "bộ" is one where it has synonyms and nothing is in view.
  const isVague = matched.every((part) => part.role === "any" && (seen.length > 0 || part.ways.length < 2));
  if (isVague && strange.every(isOption)) {
    const wanted = [...textsOf([...left, ...strange]), ...words.wanted];
    if (meeting.length > 0) return foundAmong(meeting, { wanted, price }, true, index);
    return meantIfUnnamed(
      preferring(seen, (entry) => naming.entries.includes(entry)),
      { wanted, price },
      index,
    );
  }
  const isKnown = !isVague && isSettled(naming, index);
  const added =
    !isVague && !isKnown && isOnlyDescribed(naming, parts, index) ? [textOf(...traitIn(parts, matched, strange))] : [];
  const meant =
    isKnown || added.length > 0
      ? meantByName({ ...words, wanted: [...added, ...words.wanted] }, naming, sights, index)
      : naming.entries;
  if (Array.isArray(meant)) return notSold(calledIn(name, parts, index), parts, { ...naming, entries: meant }, index);
  return meant.kind === "found" && need && meeting.length === 0 ? { ...meant, unmet: need } : meant;
}

/** A name that says what it is for, where no product is called so: "hạt cho mèo". */
function byPurpose(words: GoodsCalled, parts: NamePart[], sights: Sights, index: WordIndex): GoodsMeant | undefined {
  const at = parts.findIndex((part, place) => place > 0 && index.language.is(part.words, "for"));
  const [word, next] = parts.slice(at);
  if (at < 0 || !word || !next) return undefined;
  const isCalledSo = (entry: IndexedProduct): boolean =>
    follows(entry, word, next) && parts.slice(0, at).every((part) => isTalk(part) || says(entry.title, part));
  if (withPartInTitle(index.entries, next, index).some(isCalledSo)) return undefined;
  const meant = byParts({ ...words, need: textOf(...parts.slice(at + 1)) }, parts.slice(0, at), sights, index);
  return meant.kind === "found" && meant.isNamed && !meant.unmet ? meant : undefined;
}

/** A name that ends in a standard, which the goods give as an attribute: "router wifi 6". */
function byStandard(words: GoodsCalled, parts: NamePart[], index: WordIndex): GoodsMeant | undefined {
  const [kind, standard] = [parts.slice(0, -2), parts.slice(-2)];
  if (kind.length === 0 || !standard[1]?.figure) return undefined;
  const meant = byParts({ ...words, isAnyOfKind: true }, kind, [[], []], index);
  if (meant.kind !== "found" || !meant.isNamed) return undefined;
  const phrase = standard.flatMap((part) => part.words);
  const products = meant.products.filter(({ attributes = {} }) =>
    Object.values(attributes).some((value) => findPhrase(index.language.words(value), phrase) >= 0),
  );
  return products.length > 0 ? { ...meant, products } : undefined;
}

/** A name that fits nothing until its packaging is left out: "túi Ciao". */
function unpacked(words: GoodsCalled, parts: NamePart[], sights: Sights, index: WordIndex): GoodsMeant | undefined {
  const packaging = packagingIn(parts, index);
  if (packaging.length === 0) return undefined;
  const meant = byParts(
    words,
    parts.filter((part) => !packaging.includes(part)),
    sights,
    index,
  );
  const mayBeCase = index.language.is(
    parts.find((part) => packaging.includes(part) || !isTalk(part))?.words ?? [],
    "packOrCase",
  );
  const isPack = ({ name }: Product): boolean => [index.entryOf(name)].some((entry) => entry && isPacked(entry, index));
  return !mayBeCase || (meant.kind === "found" && meant.products.slice(0, MOST_SAMPLED).some(isPack))
    ? meant
    : undefined;
}

/** The products that a customer's words mean, by themselves or with what the conversation has in view. */
export function productsMeant(words: GoodsCalled, view: GoodsInView, catalog: Catalog): GoodsMeant {
  const { index } = catalog;
  const { name, position } = words;
  // Through `named`, which a catalog that has not been read yet refuses, so that it never passes for "not sold".
  const entriesOf = (names: string[]): IndexedProduct[] =>
    names.flatMap((each) => (catalog.named(each) && index.entryOf(each)) ?? []);
  const sights: Sights = [entriesOf([view.inView?.product ?? ""]), entriesOf(view.listed)];
  const [inView, listed] = sights;
  const parts = partsOf(name, index);
  if (position !== undefined && listed.length > 0) {
    const picked = entriesOf([view.listed.at(position) ?? ""]);
    return picked.length > 0
      ? foundAmong(picked, { wanted: [...textsOf(colorsIn(parts)), ...words.wanted] }, true, index)
      : { kind: "unnamed" };
  }
  const inFull = index.calledInFull(name);
  // What else is wanted may make it the name of another: "iPhone 11", "128GB".
  if (inFull.length > 0 && words.wanted.length === 0 && !words.need) return foundAmong(inFull, words, true, index);
  const coded = bySku(words, catalog) ?? byShortCode(parts, words.wanted, inView.length > 0 ? inView : listed, index);
  if (coded) return foundAmong(coded.entries, coded, true, index);
  const meant = byPurpose(words, parts, sights, index) ?? byParts(words, parts, sights, index);
  if (meant.kind !== "not-sold") return meant;
  const siblings = inView.flatMap((entry) =>
    parts.every((part) => isTalk(part) || isModel(part)) ? siblingsCalled(parts.filter(isModel), entry, index) : [],
  );
  const [number, more] = parts.filter((part) => !isTalk(part));
  const renumbered = number && !more ? inView.flatMap((entry) => siblingsNumbered(number, entry, index)) : [];
  const called = siblings.length > 0 ? siblings : renumbered;
  if (called.length > 0) return foundAmong(called, words, true, index);
  if (inFull.length > 0) return foundAmong(inFull, words, true, index);
  return byStandard(words, parts, index) ?? unpacked(words, parts, sights, index) ?? meant;
}

/** The products that a text names by itself, such as a model's query. */
export function productsNamed(name: string, catalog: Catalog): GoodsMeant {
  return productsMeant({ name, wanted: [], unwanted: [] }, NOTHING_IN_VIEW, catalog);
}
