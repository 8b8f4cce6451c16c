import distances from "natural/lib/natural/distance/levenshtein_distance.js";
import { unique } from "../../domain/lists.js";
import { changedWord } from "../../domain/reading.js";
import { foldAccents, isSyllable } from "../../language/accents.js";
import { comparable, figuresIn, isSameFigure } from "./figures.js";
import { keysOf } from "./goods-language.js";
import {
  follows,
  hasPartTest,
  isForeign,
  isHead,
  isMeasure,
  isModel,
  isTalk,
  keyOf,
  leadsName,
  type NamePart,
  says,
  termAfter,
  textOf,
  withPartInTitle,
} from "./name-parts.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

/** What became of the parts of a name. */
export interface NameMatch {
  entries: IndexedProduct[];
  /** The parts that the entries' titles have. With none, nothing was named. */
  matched: NamePart[];
  /** Those that may be options. */
  left: NamePart[];
  /** Those that nothing explains. */
  strange: NamePart[];
}

/** A smaller bare number is a model's or a count, and not a measure without its unit. */
const SMALLEST_BARE_MEASURE = 16;
/** So many products show well enough what options their kind has. */
const MOST_SAMPLED = 200;

/** Those whose names give the part's figure, in whatever unit: "128g" and "128" are "128GB". */
export function withFigureInName(among: IndexedProduct[], part: NamePart, index: WordIndex): IndexedProduct[] {
  return part.figure ? among.filter(hasPartTest({ ways: [[measuresLike(part, index)]] }, "inTitle", index)) : [];
}

const measuresLike = ({ figure }: NamePart, { measures }: WordIndex): string[] =>
  figure ? [...measures].filter(([, own]) => isSameFigure(figure, own)).map(([term]) => term) : [];

function mayBeOption(part: NamePart, among: IndexedProduct[], { language }: WordIndex): boolean {
  if (isMeasure(part) || language.is(part.words, "sizeName", "atMost", "atLeast")) return true;
  const values = unique(among.slice(0, MOST_SAMPLED).flatMap((entry) => entry.values)).map((value) =>
    language.words(value),
  );
  const { figure } = part;
  if (!figure) return values.some((value) => ` ${keysOf(value)} `.includes(` ${keyOf(part)} `));
  // A number that is not a value is still a size where sizes are numbers, but "iPhone 17" is no capacity.
  const figures = values.flatMap((value) => figuresIn(value, language));
  return figures.some((own) => isSameFigure(figure, own) || (own.amounts.length === 0 && comparable(figure, own)));
}

/** A count or a counting word before the name: "2 áo", "đôi giày". "hộp thủy tinh" may be what a product is called. */
function isCounting(part: NamePart, next: NamePart | undefined, index: WordIndex): boolean {
  if (!next) return false;
  if (/^\d$/.test(keyOf(part))) return isSyllable(next.words[0]?.key ?? "");
  if (part.role !== "any" || next.role === "idle") return false;
  const named = withPartInTitle(index.entries, next, index);
  return named.length > 0 && !named.some(({ title }) => says(title, part));
}

/** Files a part under `left` or `strange`, or nowhere if it is talk, unless it can begin a name. */
function begin(part: NamePart, parts: NamePart[], naming: NameMatch, index: WordIndex): void {
  const next = parts[parts.indexOf(part) + 1];
  const isKind = isHead(part, index);
  if (isCounting(part, next, index) || (isTalk(part) && !isKind)) return;
  const isSize = index.language.is(part.words, "sizeName") && (!next || isTalk(next) || next.role === "color");
  const fitting = isSize || (part.role === "color" && !isKind) ? [] : withPartInTitle(index.entries, part, index);
  if (fitting.length > 0) Object.assign(naming, { entries: fitting, matched: [part] });
  else (isSize || part.role === "color" || isMeasure(part) ? naming.left : naming.strange).push(part);
}

/** Those whose names have a later part. */
function calledBy(part: NamePart, { entries, matched }: NameMatch, index: WordIndex): IndexedProduct[] {
  const before = matched.at(-1);
  const named = withPartInTitle(entries, part, index);
  // A number typed against its series belongs right after it: "reno2" is no "Reno Ace 2".
  if (before && /^\d/.test(keyOf(part)) && isModel(part) && before.words.at(-1)?.start === part.words[0]?.start)
    return named.filter((entry) => follows(entry, before, part));
  const mayMeasure =
    isMeasure(part) ||
    (part.figure?.number ?? 0) >= SMALLEST_BARE_MEASURE ||
    matched.some((each) => isModel(each) || (isForeign(each) && !each.isBrand));
  if (named.length > 0) return named;
  const measured = mayMeasure ? withFigureInName(entries, part, index) : [];
  return measured.length > 0 ? measured : [...numbered(part, entries, index), ...endingIn(part, entries)];
}

/** People say only the telling end of a long model: "xm5" for "1000XM5". */
function endingIn(part: NamePart, among: IndexedProduct[]): IndexedProduct[] {
  const key = keyOf(part);
  if (!/^[a-z]+\d+[a-z]*$/.test(key) || key.length < 3 || among.length > MOST_SAMPLED) return [];
  return among.filter(({ name }) => name.some((term) => term.endsWith(key) && /\d$/.test(term.slice(0, -key.length))));
}

/** People leave the letters off a long model number: "580" for "580VN". One letter, as in "100S", makes another model. */
function numbered(part: NamePart, among: IndexedProduct[], { measures, language }: WordIndex): IndexedProduct[] {
  const key = keyOf(part);
  if (!/^\d{3,}$/.test(key) || among.length > MOST_SAMPLED) return [];
  const isInFull = (term: string): boolean => {
    const letters = term.startsWith(key) ? term.slice(key.length) : "";
    return /^[a-z]{2,}$/.test(letters) && !measures.has(term) && !language.is(language.words(letters), "tier");
  };
  return among.filter(({ name }) => name.some(isInFull));
}

/** A number where the shop's own names have theirs, and that is no size of these goods: the 5 of a series that ends at 4. */
function isOtherNumber(part: NamePart, parts: NamePart[], { entries, matched }: NameMatch): boolean {
  const key = keyOf(part);
  const isNext = parts[parts.indexOf(part) - 1] === matched.at(-1) && !part.words[0]?.afterBreak;
  if (!/^\d+$/.test(key) || !isNext || isCount(part, parts) || entries.length > MOST_SAMPLED) return false;
  return entries.every(
    (entry) =>
      /^\d+$/.test(termAfter(entry, matched)) && !entry.values.some((value) => value.match(/\d+/)?.[0] === key),
  );
}

/** The one entry with a Vietnamese word in its name that the part, which is no word at all, is one letter from. */
function misspelt(part: NamePart, among: IndexedProduct[]): IndexedProduct[] {
  const key = keyOf(part);
  if (part.role !== "word" || !isForeign(part) || among.length > MOST_SAMPLED) return [];
  const isNear = (term: string): boolean =>
    term[0] === key[0] && term.length > 2 && isSyllable(term) && distances.DamerauLevenshteinDistance(key, term) === 1;
  const fitting = among.filter(({ name }) => name.map(foldAccents).some(isNear));
  return fitting.length === 1 ? fitting : [];
}

/** The entries with a brand or a model in their names that the part is the beginning of: "ex" for "Exciter". */
function shortened(part: NamePart, among: IndexedProduct[]): IndexedProduct[] {
  const key = keyOf(part);
  const mayBeShort = part.role === "word" && /^[a-z]{2,}$/.test(textOf(part)) && (key.length > 2 || !isSyllable(key));
  if (!mayBeShort || among.length > MOST_SAMPLED) return [];
  const isLong = (term: string): boolean =>
    term.startsWith(key) && /^[a-z]{3,}$/.test(term.slice(key.length)) && term.length > 6;
  return among.filter(({ name }) => name.some(isLong));
}

/** A figure after a model is its capacity or the like, unless it is the rest of the model: "120/70". */
function isOfModel(part: NamePart, { matched }: NameMatch): boolean {
  const isRest = part.isJoined && !isMeasure(part) && (matched.at(-1)?.figure?.number ?? 0) >= SMALLEST_BARE_MEASURE;
  return part.figure !== undefined && matched.some(isModel) && !isRest;
}

/** "đồng hồ cơ" is a watch, though only a "hộp xoay đồng hồ cơ" has all its words. */
function ofSameKind(named: IndexedProduct[], { entries, matched: [kind] }: NameMatch): IndexedProduct[] {
  const isKind = (entry: IndexedProduct): boolean => kind !== undefined && leadsName(entry, kind);
  return kind?.role === "goods" && !kind.isBrand && !named.some(isKind) && entries.some(isKind) ? [] : named;
}

/** Files a part that comes after the name's beginning. Says whether it was found only in the details, as a trait. */
function goOn(part: NamePart, parts: NamePart[], naming: NameMatch, isInTrait: boolean, index: WordIndex): boolean {
  const { entries, matched, left, strange } = naming;
  const isColor =
    part.role === "color" && entries.some(({ values }) => values.length > 0) && !beginsTrait(part, parts, index);
  const named = isColor || (isInTrait && part.figure) ? [] : ofSameKind(calledBy(part, naming, index), naming);
  // In "giày chơi tennis" the verb only leads to what they are for.
  if (named.length === 0 && part !== parts.at(-1) && index.language.is(part.words, "light")) return isInTrait;
  if (named.length === 0 && isOtherNumber(part, parts, naming)) {
    strange.push(part);
    return false;
  }
  if (named.length === 0 && (isColor || mayBeOption(part, entries, index) || isOfModel(part, naming))) {
    left.push(part);
    return false;
  }
  const mayBeTrait =
    (!isTalk(part) || isTalkByChance(part, index)) &&
    !matched.every(isTalk) &&
    (isInTrait || !part.figure || /^\d{4}$/.test(keyOf(part))) &&
    !index.language.is(part.words, "tier");
  const isDescribed = isGrade(part, matched) || (named.length === 0 && mayBeTrait);
  // "bass 40" is written "Bass 40cm".
  const ways = isInTrait && part.figure ? [...part.ways, [measuresLike(part, index)]] : part.ways;
  const described = isDescribed ? entries.filter(hasPartTest({ ways }, "inDetails", index)) : [];
  if (described.length > 0) {
    naming.entries = unique([...named, ...described]);
    return named.length === 0;
  }
  const fitting = named.length > 0 ? named : [...misspelt(part, entries), ...shortened(part, entries)];
  if (fitting.length > 0) Object.assign(naming, { entries: fitting, matched: [...matched, part] });
  else if (!isTalk(part) && !isCount(part, parts)) strange.push(part);
  return false;
}

/** The "da" of "sofa da" is only "dạ" without its diacritics. */
const isTalkByChance = ({ role, words: [word] }: NamePart, { language, inDetails }: WordIndex): boolean =>
  role === "idle" &&
  word !== undefined &&
  inDetails.has(word.text) &&
  !language.isIdle(changedWord(word, { careful: true }));

/** Some names give a grade such as "i5", and others leave it to an attribute. */
const isGrade = (part: NamePart, matched: NamePart[]): boolean =>
  /^[a-z]\d$/.test(keyOf(part)) && matched.every(({ role }) => role === "goods");

/**
 * Narrows the catalog by each part in turn, so that the kind, which comes first, outweighs whatever follows it.
 * A trait that no name has may be in the details ("đầm lụa"), but a kind or a model that is only there is not sold.
 */
export function byName(parts: NamePart[], index: WordIndex): NameMatch {
  const naming: NameMatch = { entries: index.entries, matched: [], left: [], strange: [] };
  let isInTrait = false;
  let beforeTrait = naming.entries;
  for (const [at, part] of parts.entries()) {
    if (!isInTrait) beforeTrait = naming.entries;
    if (naming.matched.length === 0) begin(part, parts, naming, index);
    else if (!labelsNext(part, parts[at + 1], naming, index)) {
      isInTrait = goOn(part, parts, naming, isInTrait, index);
      // Half of a trait is in some description by chance, and singles nothing out.
      if (naming.strange.at(-1) === part && isSyllable(keyOf(part))) naming.entries = beforeTrait;
    }
  }
  return naming;
}

/** Whether a part is one of the shop's headers, and only says what the next is: the "ngàm" of "ngàm Fuji". */
function labelsNext(part: NamePart, next: NamePart | undefined, { entries }: NameMatch, index: WordIndex): boolean {
  if (!next || isTalk(next) || next.figure || !index.headerKeys.has(keyOf(part))) return false;
  return withPartInTitle(entries, part, index).length === 0;
}

/** Without its diacritics a word may only look like a colour, as the first of "cam ung" does. */
function beginsTrait(part: NamePart, parts: NamePart[], index: WordIndex): boolean {
  const next = parts[parts.indexOf(part) + 1];
  const isBare = textOf(part) === keyOf(part) && next?.role === "word" && isSyllable(keyOf(next));
  return isBare && !index.isTitleKey(keyOf(next)) && !index.language.is(next.words, "sizeName");
}

/** "áo thun 2 cái" */
const isCount = (part: NamePart, parts: NamePart[]): boolean =>
  /^\d$/.test(keyOf(part)) && parts[parts.indexOf(part) + 1]?.role === "any";

/** Whether the strange words are more likely stray than part of the name of something that the shop lacks. */
export function isSettled({ entries, matched, strange }: NameMatch, index: WordIndex): boolean {
  // Where the name goes on with words that were not said, a foreign one stands in their place: another model.
  const isSaidOut = entries.some(({ name }) => matched.some((part) => says(name.slice(-1), part) || isMeasure(part)));
  const isRival = (part: NamePart): boolean => isForeign(part) && !isSaidOut && keyOf(part).length > 3;
  const isStray = (part: NamePart): boolean =>
    part.role === "word" &&
    !isModel(part) &&
    !isRival(part) &&
    !index.language.is(part.words, "tier") &&
    !index.isTitleKey(keyOf(part));
  const isDistinct =
    (matched.some(isModel) && !matched.every(({ figure }) => figure && figure.number < SMALLEST_BARE_MEASURE)) ||
    (entries.length === 1 && matched.flatMap(({ words }) => words).length > 2);
  // A model's code settles it, whatever the customer calls the thing, unless that is a kind of goods: a case for it.
  const hasCode = matched.some((part) => /^[a-z]+\d/.test(keyOf(part)));
  const isMiscalled = (part: NamePart): boolean => hasCode && part.role === "word" && isSyllable(keyOf(part));
  return strange.every((part) => isDistinct && (isStray(part) || isMiscalled(part)));
}
