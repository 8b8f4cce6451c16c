import { extended } from "../../domain/objects.js";
import { byName, type NameMatch, withFigureInName } from "./by-name.js";
import { exactModel } from "./exact-model.js";
import { comparable } from "./figures.js";
import { hasPartTest, isMeasure, isTalk, type NamePart, partsOf, textOf, withPartInTitle } from "./name-parts.js";
import { inStock, shadesAsked, valuesAsked } from "./options.js";
import { siblingsAmong, siblingsCalled, siblingsNumbered } from "./siblings.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

/** Those made in a value that the text asks for, or named for it. */
export function madeIn(entries: IndexedProduct[], text: string, index: WordIndex): IndexedProduct[] {
  if (index.language.cues(index.language.words(text), "atMost", "atLeast").length > 0) return [];
  const values = new Set<string>();
  for (const entry of entries) for (const value of entry.values) values.add(value);
  const asked = new Set(valuesAsked([...values], text, index.language));
  const isInStock = ({ product }: IndexedProduct): boolean =>
    inStock(product.variants).some(({ color }) => asked.has(color));
  // Where the very colour is sold out, its shades will do.
  if (!entries.some(isInStock)) for (const shade of shadesAsked(values, text, index.language)) asked.add(shade);
  const namedFor = partsOf(text, index).flatMap((part) =>
    part.role === "color" ? hasPartTest(part, "inTitle", index) : [],
  );
  return entries.filter(
    (entry) => entry.values.some((value) => asked.has(value)) || namedFor.some((has) => has(entry)),
  );
}

/** "4G hay 5G" and "50cm với 80cm" ask for both. */
function alsoAsked(part: NamePart, matched: NamePart[], among: IndexedProduct[], index: WordIndex): IndexedProduct[] {
  if (index.language.is(part.words, "edition")) return withPartInTitle(among, part, index);
  const last = matched.at(-1)?.figure;
  const isAlike = last && part.figure && isMeasure(part) && comparable(last, part.figure);
  return isAlike ? withFigureInName(among, part, index) : [];
}

/** Uses up the wanted words that are in a name, as where each capacity is a product of its own. */
export function withWanted(naming: NameMatch, wanted: string[], index: WordIndex): NameMatch & { wanted: string[] } {
  let { entries } = naming;
  const matched = [...naming.matched];
  const rest = wanted.flatMap((text) => {
    const parts = partsOf(text, index);
    const cues = index.language.cues(index.language.words(text), "atMost", "atLeast", "size");
    if (cues.some(({ value, exact, from }) => value !== "size" || exact || from === 0)) return text;
    const unused = parts.filter((part) => {
      if (isTalk(part) || part.role === "color" || index.language.is(part.words, "sizeName")) return true;
      const named = [withPartInTitle(entries, part, index), withFigureInName(entries, part, index)].find(
        ({ length }) => length > 0,
      );
      const others = named ? [] : alsoAsked(part, matched, naming.entries, index);
      if (others.length > 0) {
        entries = [...entries, ...others];
        return false;
      }
      if (!named || madeIn(entries, textOf(part), index).length > 0) return true;
      entries = named;
      matched.push(part);
      return false;
    });
    return unused.length === parts.length ? text : textOf(...unused) || [];
  });
  return extended(naming, { entries, matched, wanted: [...naming.left.map((part) => textOf(part)), ...rest] });
}

/** The product in view, or where another model or capacity of it is wanted and is a product of its own, that one. */
export function withSiblings(entry: IndexedProduct, wanted: string[], index: WordIndex): IndexedProduct[] {
  const parts = wanted.flatMap((text) => partsOf(text, index));
  const mayName = (part: NamePart): boolean =>
    !isTalk(part) &&
    !isMeasure(part) &&
    (entry.values.length === 0 || (part.role !== "color" && madeIn([entry], textOf(part), index).length === 0)) &&
    !hasPartTest(part, "inDetails", index)(entry);
  const called = siblingsCalled(parts.filter(mayName), entry, index);
  if (called.length > 0) return called;
  const figures = parts.filter(({ figure }) => figure);
  if (figures.every((part) => withFigureInName([entry], part, index).length > 0)) return [entry];
  const model = partsOf(entry.product.name, index).filter(
    ({ figure, role }) => !figure?.amounts.length && role !== "color",
  );
  const { entries, matched } = byName(model, index);
  const siblings = exactModel(entries, matched, index).entries;
  if (matched.length > 0 && figures.some((part) => withFigureInName(siblings, part, index).length > 0)) return siblings;
  const unmade = figures.filter((part) => madeIn([entry], textOf(part), index).length === 0);
  const renumbered = unmade.flatMap((part) => siblingsNumbered(part, entry, index));
  const resized = unmade
    .filter(isMeasure)
    .flatMap((part) => siblingsAmong(withFigureInName(index.entries, part, index), entry, index));
  return [renumbered, resized].find(({ length }) => length > 0) ?? [entry];
}
