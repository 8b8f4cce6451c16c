import { highest, unique } from "../../domain/lists.js";
import { isSyllable } from "../../language/accents.js";
import { hasPartTest, keyOf, type NamePart, says, withPartInTitle } from "./name-parts.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

/** How many terms two names begin with alike, if they are enough to show one line of goods: "áo thun" is only a kind. */
function kinship({ name }: IndexedProduct, other: IndexedProduct, { language }: WordIndex): number {
  const differs = name.findIndex((term, at) => term !== other.name[at]);
  const shared = differs < 0 ? name : name.slice(0, differs);
  const hasBrand = (): boolean => shared.some((term) => language.words(term).some(({ key }) => !isSyllable(key)));
  return shared.length > 2 || (shared.length === 2 && hasBrand()) ? shared.length : 0;
}

/** Those among the entries that are most nearly of one line with an entry. */
export function siblingsAmong(entries: IndexedProduct[], entry: IndexedProduct, index: WordIndex): IndexedProduct[] {
  const score = (other: IndexedProduct): number => kinship(entry, other, index);
  return highest(
    entries.filter((other) => other.name[1] === entry.name[1] && score(other) > 0),
    score,
  );
}

/** Those whose names are an entry's own with one number changed for the part's: the "65UR635" of a "55UR635". */
export function siblingsNumbered(part: NamePart, entry: IndexedProduct, index: WordIndex): IndexedProduct[] {
  const asked = part.figure && /^\d{2,}/.exec(keyOf(part))?.[0];
  const own = entry.product.name;
  if (!asked) return [];
  return unique(own.match(/\d+/g) ?? [])
    .filter((number) => number !== asked && Math.abs(number.length - asked.length) < 2)
    .flatMap((number) => index.calledInFull(own.replace(/\d+/g, (each) => (each === number ? asked : each))));
}

/** The siblings whose names have the parts that an entry's own lacks: "còn loại adult". One digit is a count. */
export function siblingsCalled(parts: NamePart[], entry: IndexedProduct, index: WordIndex): IndexedProduct[] {
  const others = parts.filter((part) => !says(entry.title, part) && keyOf(part).length > 1);
  if (others.length === 0) return [];
  const called = others.reduce((kept, part) => withPartInTitle(kept, part, index), index.entries);
  const [code, more] = others;
  const named = siblingsAmong(called, entry, index);
  if (named.length > 0 || !code || more || !/^[a-z]+\d/.test(keyOf(code))) return named;
  // Names may leave a grade such as "i7" to an attribute.
  const hasCode = hasPartTest(code, "inDetails", index);
  return hasCode(entry) ? [] : siblingsAmong(index.entries.filter(hasCode), entry, index);
}
