import { preferring } from "../../domain/lists.js";
import { figuresIn } from "./figures.js";
import { follows, isMeasure, isModel, keyOf, leadsName, type NamePart } from "./name-parts.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

/** Names are compared word by word only among this few. */
const MOST_COMPARED = 200;

/** The terms of a name after the last one that was said, but for measures, colours and years. */
function unsaidEnd({ name }: IndexedProduct, said: Set<string>, { language }: WordIndex): string[] {
  const last = name.findLastIndex((term) => said.has(term));
  return name.slice(last + 1).filter((term) => {
    const words = language.words(term);
    const isDetail =
      /^20\d\d$/.test(term) ||
      language.hasColor(words) ||
      figuresIn(words, language).some(({ amounts }) => amounts.length > 0);
    return language.is(words, "tier", "edition") || !isDetail;
  });
}

/** "iPhone 15" is also in the name of the Pro Max, but means the plain one. `isOther`: the shop has only such siblings. */
export function exactModel(
  entries: IndexedProduct[],
  matched: NamePart[],
  index: WordIndex,
): { entries: IndexedProduct[]; isOther: boolean } {
  const last = matched.findLast((part) => isModel(part) || !part.figure);
  const isSpecific = matched.some(isModel) || matched.flatMap(({ words }) => words).length > 1;
  if (!last || !isSpecific || entries.length > MOST_COMPARED) return { entries, isOther: false };
  const said = new Set(matched.filter((part) => isModel(part) || !isMeasure(part)).flatMap(({ ways }) => ways.flat(2)));
  const ends = new Map(entries.map((entry) => [entry, unsaidEnd(entry, said, index)]));
  const isPlain = (entry: IndexedProduct): boolean =>
    !index.language.is(index.language.words(ends.get(entry)?.[0] ?? ""), "tier", "edition");
  const endsThere = (entry: IndexedProduct): boolean => ends.get(entry)?.length === 0;
  if (!matched.some(isModel)) {
    const terms = matched.flatMap(({ ways }) => ways.flat(2));
    const isWhole = ({ name }: IndexedProduct): boolean => name.every((term) => terms.includes(term));
    const hasTiers = !entries.every(isPlain);
    // The oil for a "máy chạy bộ" also ends in those words.
    const ofKind = preferring(entries, (entry) => leadsName(entry, matched[0] ?? last));
    const exact = ofKind.filter(hasTiers ? endsThere : isWhole);
    return { entries: exact.length > 0 ? exact : entries, isOther: false };
  }
  // A "chân đế cho camera C2" is no C2.
  const isForIt = ({ name }: IndexedProduct): boolean => {
    const first = name.findIndex((term) => said.has(term));
    return name.some((term, at) => at < first && index.language.is(index.language.words(term), "for"));
  };
  const models = preferring(entries, (entry) => !isForIt(entry));
  // "Redmi 8" is not "Redmi Note 8".
  const inOrder = matched.reduce((kept, part, at) => {
    const before = matched[at - 1];
    return before && isModel(part) && /^\d/.test(keyOf(part))
      ? preferring(kept, (entry) => follows(entry, before, part))
      : kept;
  }, models);
  const best = preferring(preferring(inOrder, isPlain), endsThere);
  const isEdition = (entry: IndexedProduct): boolean =>
    index.language.is(index.language.words(ends.get(entry)?.[0] ?? ""), "edition");
  const isOther = /^\d{1,2}$/.test(keyOf(last)) && !best.some((entry) => isPlain(entry) || isEdition(entry));
  return { entries: best.some(isPlain) ? best : preferring(best, isEdition), isOther };
}
