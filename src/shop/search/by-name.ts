import { preferring } from "../../domain/lists.js";
import { foldAccents, isSyllable } from "../../language/accents.js";
import { comparable, figuresIn, isSameFigure } from "./figures.js";
import { keysOf } from "./goods-language.js";
import { having, isHead, type Part, says, titled } from "./name-parts.js";
import type { Entry, WordIndex } from "./word-index.js";

/** What became of the parts of a name. */
export interface Naming {
  entries: Entry[];
  /** The parts that the entries' titles have. With none, nothing was named. */
  matched: Part[];
  /** Those that may be options. */
  left: Part[];
  /** Those that nothing explains. */
  strange: Part[];
}

/** A smaller bare number is a model's or a count, and not a measure without its unit. */
const SMALLEST_BARE_MEASURE = 16;
/** Names are compared word by word only among this few. */
const MOST_COMPARED = 200;

const keyOf = ({ words }: Part): string => keysOf(words);
const isMeasure = ({ figure }: Part): boolean => Boolean(figure?.amounts.length);
/** "11", "a51" or "9t", but not "128gb". */
const isModel = (part: Part): boolean => /\d/.test(keyOf(part)) && (!isMeasure(part) || /^\d[gt]$/.test(keyOf(part)));

const follows = ({ name }: Entry, before: Part, part: Part): boolean =>
  name.some((term, at) => says([term], part) && before.ways.flat(2).includes(name[at - 1] ?? ""));

/** Those whose names give the part's figure, in whatever unit: "128g" and "128" are "128GB". */
export function measuring(among: Entry[], { figure }: Part, { language }: WordIndex): Entry[] {
  if (!figure) return [];
  const isSame = (term: string): boolean =>
    /^\d.*[a-z]$/.test(term) && figuresIn(language.words(term), language).some((own) => isSameFigure(figure, own));
  return among.filter(({ name }) => name.some(isSame));
}

function mayBeOption(part: Part, among: Entry[], { language }: WordIndex): boolean {
  if (isMeasure(part) || language.is(part.words, "sizeName", "atMost", "atLeast")) return true;
  const values = [...new Set(among.slice(0, MOST_COMPARED).flatMap((entry) => entry.values))].map((value) => language.words(value));
  const { figure } = part;
  if (!figure) return values.some((value) => ` ${keysOf(value)} `.includes(` ${keyOf(part)} `));
  // A number that is not a value is still a size where sizes are numbers, but "iPhone 17" is no capacity.
  const figures = values.flatMap((value) => figuresIn(value, language));
  return figures.some((own) => isSameFigure(figure, own) || (own.amounts.length === 0 && comparable(figure, own)));
}

/** Narrows the catalog by each part in turn, so that the kind, which comes first, outweighs whatever follows it. */
export function byName(parts: Part[], index: WordIndex): Naming {
  const naming: Naming = { entries: index.entries, matched: [], left: [], strange: [] };
  const { matched, left, strange } = naming;
  for (const [at, part] of parts.entries()) {
    const { entries } = naming;
    const isFirst = matched.length === 0;
    const neighbour = parts[isFirst ? at + 1 : at - 1];
    const isCount = /^\d$/.test(keyOf(part)) && neighbour !== undefined && neighbour.role !== "word" && isSyllable(neighbour.words[0]?.key ?? "") && (isFirst || titled(entries, part, index).length === 0);
    const isTalk = part.role === "idle" || part.role === "any";
    if (isCount || (isFirst && isTalk && !isHead(part, index))) continue;
    const isColor = part.role === "color" && (isFirst ? !isHead(part, index) : entries.some(({ values }) => values.length > 0));
    if (isColor || (isFirst && index.language.is(part.words, "sizeName") && !isModel(neighbour ?? part) && parts.length < 3)) {
      left.push(part);
      continue;
    }
    let fitting = titled(entries, part, index);
    // "đôi giày" asks for giày, while "hộp thủy tinh" may be what a product is called.
    const isCounter = isFirst && part.role === "any" && neighbour && titled(fitting, neighbour, index).length === 0 && titled(entries, neighbour, index).length > 0 && neighbour.role !== "idle";
    if (isCounter) continue;
    const mayMeasure = isMeasure(part) || (part.figure?.number ?? 0) >= SMALLEST_BARE_MEASURE || matched.some(isModel);
    if (fitting.length === 0 && !isFirst && mayMeasure) fitting = measuring(entries, part, index);
    // A number typed against its series belongs right after it: "reno2" is no "Reno Ace 2".
    const before = matched.at(-1);
    if (before && isModel(part) && before.words.at(-1)?.start === part.words[0]?.start && before.role === "word")
      fitting = fitting.filter((entry) => follows(entry, before, part));
    if (fitting.length > 0) {
      naming.entries = fitting;
      matched.push(part);
    } else if (isFirst ? isMeasure(part) : mayBeOption(part, entries, index) || (part.figure && matched.some(isModel))) left.push(part);
    else if (!isTalk) strange.push(part);
  }
  return withDescribed(naming, parts, index);
}

/** A trait that no name has may be in a description: "đầm lụa". A kind or a model that is only mentioned there is not sold. */
function withDescribed(naming: Naming, parts: Part[], index: WordIndex): Naming {
  const [first] = naming.matched;
  if (!first) return naming;
  let { entries } = naming;
  const isVague = naming.matched.every(({ role }) => role === "any");
  const strange = naming.strange.filter((part) => {
    if (isVague || parts.indexOf(part) < parts.indexOf(first) || part.figure || index.language.is(part.words, "tier")) return true;
    const described = having(index.inDetails, part);
    const fitting = entries.filter((entry) => described.has(entry));
    if (fitting.length > 0) entries = fitting;
    return fitting.length === 0;
  });
  return { ...naming, entries, strange };
}

/** Whether the strange words are more likely stray than part of the name of something that the shop lacks. */
export function isSettled({ entries, matched, strange }: Naming, index: WordIndex): boolean {
  const isStray = (part: Part): boolean =>
    part.role === "word" && !isModel(part) && !index.language.is(part.words, "tier") && !index.isTitleKey(keyOf(part));
  const isDistinct = matched.some(isModel) || (entries.length === 1 && matched.flatMap(({ words }) => words).length > 2);
  // A model's code settles it, whatever the customer calls the thing, unless that is a kind of goods: a case for it.
  const hasCode = matched.some((part) => /^[a-z]+\d/.test(keyOf(part)));
  const isMiscalled = (part: Part): boolean => hasCode && part.role === "word" && isSyllable(keyOf(part));
  return strange.every((part) => isDistinct && (isStray(part) || isMiscalled(part)));
}

/** The terms of a name after the last one that was said, but for measures, colours and years. */
function unsaidEnd({ name }: Entry, matched: Part[], { language }: WordIndex): string[] {
  const said = new Set(matched.filter((part) => isModel(part) || !isMeasure(part)).flatMap(({ ways }) => ways.flat(2)));
  const last = name.findLastIndex((term) => said.has(term));
  return name.slice(last + 1).filter((term) => {
    const words = language.words(term);
    const isDetail = /^20\d\d$/.test(term) || language.marks(words, "color").length > 0 || figuresIn(words, language).some(({ amounts }) => amounts.length > 0);
    return language.is(words, "tier") || !isDetail;
  });
}

/** "iPhone 15" is also in the name of the Pro Max, but means the plain one. `isOther`: the shop has only such siblings. */
export function exactly(entries: Entry[], matched: Part[], index: WordIndex): { entries: Entry[]; isOther: boolean } {
  const last = matched.findLast((part) => isModel(part) || !part.figure);
  const isSpecific = matched.some(isModel) || matched.flatMap(({ words }) => words).length > 1;
  if (!last || !isSpecific || entries.length > MOST_COMPARED) return { entries, isOther: false };
  const endsInModel = isModel(last) || !isSyllable(foldAccents(last.words.at(-1)?.text ?? ""));
  if (!endsInModel && !matched.some(isModel)) {
    const isWhole = ({ name }: Entry): boolean => name.every((term) => matched.some(({ ways }) => ways.flat(2).includes(term)));
    return { entries: preferring(entries, isWhole), isOther: false };
  }
  // "Redmi 8" is not "Redmi Note 8".
  const inOrder = matched.reduce((kept, part, at) => {
    const before = matched[at - 1];
    return before && isModel(part) && /^\d/.test(keyOf(part)) ? preferring(kept, (entry) => follows(entry, before, part)) : kept;
  }, entries);
  const ends = new Map(inOrder.map((entry) => [entry, unsaidEnd(entry, matched, index)]));
  const isPlain = (entry: Entry): boolean => !index.language.is(index.language.words(ends.get(entry)?.[0] ?? ""), "tier");
  const isKind = !matched.some(isModel) && last.role === "goods" && matched.length < 3 && !inOrder.some((entry) => ends.get(entry)?.length === 0);
  if (isKind) return { entries, isOther: false };
  const best = preferring(preferring(inOrder, isPlain), (entry) => ends.get(entry)?.length === 0);
  return { entries: best, isOther: /^\d{1,2}$/.test(keyOf(last)) && !best.some(isPlain) };
}
