import { highest, preferring } from "../../domain/lists.js";
import { foldAccents, isSyllable } from "../../language/accents.js";
import type { NameMatch } from "./by-name.js";
import { type GoodsMeant, productsOf } from "./choose.js";
import { asTyped } from "./goods-language.js";
import { hasPartTest, isForeign, isModel, isTalk, keyOf, leadsName, type NamePart, textOf } from "./name-parts.js";
import { isOnSale } from "./options.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

const LONGEST_SLIP = 4;

/** The name as typed, without the talk around it. */
export function calledIn(name: string, parts: NamePart[], { language }: WordIndex): string {
  const from = parts.findIndex((part) => !isTalk(part) || (part.role === "any" && part.ways.length > 0));
  const isCode = from > 0 && language.is(parts[from - 1]?.words ?? [], "code");
  const said = parts.slice(from - Number(isCode), parts.findLastIndex((part) => !isTalk(part)) + 1);
  return (
    asTyped(
      name,
      said.flatMap(({ words }) => words),
    ) || name
  );
}

/** The strange parts, with the words that lead up to them from the last that a title has: "cảm ứng" and not "ứng". */
export function traitIn(parts: NamePart[], matched: NamePart[], strange: NamePart[]): NamePart[] {
  const first = parts.findIndex((part) => strange.includes(part));
  const from = parts.findLastIndex((part, at) => at < first && matched.includes(part)) + 1;
  return parts
    .slice(from, parts.findLastIndex((part) => strange.includes(part)) + 1)
    .filter((part) => !matched.includes(part));
}

/** Whether something that fits the rest of a name has its strange words too: in its details, or run together in its name. */
function mayBeMisread({ matched, strange, entries }: NameMatch, index: WordIndex): boolean {
  const isOtherKind = matched.length === 0 && !strange.every(isModel);
  if (isOtherKind || strange.length === 0 || strange.some(({ isBrand }) => isBrand)) return false;
  const tests = strange.map((part) => {
    const [isDescribed, key] = [hasPartTest(part, "inDetails", index), keyOf(part)];
    return (entry: IndexedProduct) => isDescribed(entry) || (/^\d{4,}$/.test(key) && entry.name.join("").includes(key));
  });
  // The shop may call the kind by another word: "dây hdmi" for "cáp HDMI".
  const isInOtherName = strange.every((part) => isForeign(part) && index.isTitleKey(keyOf(part)));
  return (isInOtherName && !matched.some(isForeign)) || entries.some((entry) => tests.every((has) => has(entry)));
}

/** What shares the rest of the name comes closest, and of that, what begins like the word that failed: the A50s for "A50". */
export function notSold(wanted: string, parts: NamePart[], naming: NameMatch, index: WordIndex): GoodsMeant {
  const { entries, matched, strange } = naming;
  const [kind] = matched;
  const before = kind ? strange.filter((part) => parts.indexOf(part) < parts.indexOf(kind)) : [];
  // By itself, a short word that is no Vietnamese is more often a slip than a name.
  const isName = (part: NamePart): boolean =>
    isForeign(part) && (parts.length > 1 || part.isBrand === true || keyOf(part).length > LONGEST_SLIP);
  // What follows a model that the shop has is more likely a part of it: "Breville 870 bình nước".
  const isOfModel =
    matched.some(isModel) && before.length === 0 && !strange.some((part) => isModel(part) || isName(part));
  // With no strange word the shop has only a sibling, which may be what they mean: "Action 5" for the "Action 5 Pro".
  const isSure =
    (strange.length > 0 || entries.length > 1) &&
    strange.every((part) => part.role === "goods" || isModel(part) || isName(part)) &&
    !(isOfModel && strange.length > 0) &&
    !mayBeMisread(naming, index);
  // A case for a phone is nothing like the phone, nor is a "máy phát điện" like any other "máy … điện".
  const isOtherMachine = kind?.role === "any" && strange.includes(parts[parts.indexOf(kind) + 1] as NamePart);
  // Nor is a "set son" like a set of clothes.
  const isPackOfOther = kind?.role === "any" || index.language.marks(kind?.words ?? [], "counter").length > 0;
  const isOfOther = isPackOfOther && matched.length === 1 && strange.some(({ role }) => role === "goods");
  if (!kind || isOtherMachine || isOfOther || matched.every(isTalk) || before.some(({ role }) => role === "goods"))
    return { kind: "not-sold", wanted, near: [], isSure };
  const likeness = ({ name }: IndexedProduct): number =>
    strange.filter((part) => isModel(part) && name.some((term) => term.startsWith(keyOf(part)))).length;
  // A Vietnamese name begins with its kind, so a lamp for a bicycle is nothing like one. A series may follow a brand.
  const isKindFirst = kind.words.every(({ key }) => isSyllable(key)) && !matched.some(isModel);
  // Nor is "giày leo núi" like a "balo leo núi": what it begins with, the shop does not have.
  if (isKindFirst && before.length > 0) return { kind: "not-sold", wanted, near: [], isSure };
  const leading = (entry: IndexedProduct): boolean => leadsName(entry, kind);
  const alike = isKindFirst
    ? entries.filter((entry) => leading(entry) || !isSyllable(foldAccents(entry.name[0] ?? "")))
    : preferring(entries, leading);
  const ofKind = alike.filter(({ product }) => isOnSale(product));
  const isTrait = before.length === 0 && strange.length > 0 && !strange.some((part) => isModel(part) || part.isBrand);
  return {
    kind: "not-sold",
    wanted,
    near: productsOf(highest(ofKind, likeness)),
    isSure,
    ...(isTrait && { trait: textOf(...traitIn(parts, matched, strange)) }),
  };
}
