import type { GoodsWords } from "../../domain/goods.js";
import { optionsOf } from "../../domain/product.js";
import type { Catalog } from "./catalog.js";
import { hasPartTest, isHead, isTalk, keyOf, type NamePart, partsOf, says, textOf } from "./name-parts.js";
import { type IndexedProduct, isLettered, shortCode, type WordIndex } from "./word-index.js";

/** What a code stands for, and the words that are left for options. */
export interface CodeMatch {
  entries: IndexedProduct[];
  wanted: string[];
}

/** Letters with a digit or a hyphen, or capitals: an ordinary word that happens to be a SKU is not one. */
const SKU_SHAPE =
  /(?<![\p{L}\d])(?:[A-Za-z\d]+(?:[-_./][A-Za-z\d]+)+|\d*[A-Za-z]+\d[A-Za-z\d]*|[A-Z]{3,}|\d{6,})(?![\p{L}\d])/gu;

export function bySku({ name, wanted }: GoodsWords, catalog: Catalog): CodeMatch | undefined {
  for (const [written] of [name, ...wanted].join(" ").matchAll(SKU_SHAPE)) {
    // "7.2" is a model or a measure, even where a SKU is 72.
    const { product, variant } = (/[a-z]|\d{6}/i.test(written) && catalog.bySku(written)) || {};
    const entry = product && catalog.index.entryOf(product.name);
    if (!entry || !variant) continue;
    const rest = partsOf(name.replace(written, ""), catalog.index);
    // "BL3 Plus" is another model than the one whose SKU is BL3.
    if (rest.some((part) => catalog.language.is(part.words, "tier") && !says(entry.name, part))) continue;
    const colors = rest.filter(({ role }) => role === "color");
    const others = [...colors.map((part) => textOf(part)), ...wanted.filter((each) => each !== written)];
    // A model's code may also be the SKU of its first variant.
    const isOfVariant = entry.product.variants.length > 1 && !entry.name.includes(written.toLowerCase());
    const own = isOfVariant && others.length === 0 ? Object.values(optionsOf(variant)) : [];
    return { entries: [entry], wanted: [...own, ...others] };
  }
  return undefined;
}

/** Whether the part is a short code that can be nothing else: "T3", where no name has it. */
export function isPlainCode(part: NamePart, { codes, inTitle }: WordIndex): boolean {
  const key = keyOf(part);
  return isLettered(key) && codes.has(shortCode(key)) && !inTitle.has(key);
}

/** "túi mã 10", where 10 is a dress: a livestream numbers its goods anew each time. */
function isOtherKind(kind: NamePart, entries: IndexedProduct[], index: WordIndex): boolean {
  const fields = ["inTitle", "inDetails"] as const;
  return isHead(kind, index) && !fields.some((field) => entries.some(hasPartTest(kind, field, index)));
}

/** "m28" is "mã 28", where it is no code or model by itself. */
function withoutPrefix(parts: NamePart[], index: WordIndex): NamePart[] {
  const key = parts.map(keyOf).join(" ");
  const [, prefix = "", number = ""] = /^([a-z]+)(\d+)$/.exec(key) ?? [];
  const isPrefixed = index.language.lexicon.lists.classes.codePrefix?.includes(prefix) && !index.isTitleKey(key);
  return isPrefixed ? partsOf(number, index) : parts;
}

/** Any other counts after a word such as "mã", or when it is all that was said and is no size of what is in view. */
export function byShortCode(
  named: NamePart[],
  wanted: string[],
  seen: IndexedProduct[],
  index: WordIndex,
): CodeMatch | undefined {
  const { language, codes } = index;
  const isCue = (part?: NamePart): boolean => part !== undefined && language.is(part.words, "code");
  // The code itself may have been taken for a size. "mau" may be "màu", which no code follows.
  const takesWanted = isCue(named.at(-1)) && !language.is(named.at(-1)?.words ?? [], "color");
  const parts = takesWanted ? [...named, ...partsOf(wanted[0] ?? "", index)] : withoutPrefix(named, index);
  const said = parts.filter((part) => !isTalk(part) && part.role !== "color");
  const mayBeSize = (key: string): boolean =>
    /^[1-9]/.test(key) && seen.some(({ values }) => values.some((value) => /^\d/.test(value)));
  const code = said.find((part) => {
    const key = keyOf(part);
    const isAlone = (said.length === 1 || key.startsWith("0")) && !mayBeSize(key);
    return codes.has(shortCode(key)) && (isAlone || isPlainCode(part, index) || isCue(parts[parts.indexOf(part) - 1]));
  });
  if (!code) return undefined;
  const entries = codes.get(shortCode(keyOf(code))) ?? [];
  const [kind = code] = said;
  if (kind !== code && isOtherKind(kind, entries, index)) return undefined;
  const left = parts.slice(parts.indexOf(code) + 1).filter((part) => !isTalk(part));
  return { entries, wanted: [...left.map((part) => textOf(part)), ...wanted.slice(Number(takesWanted))] };
}
