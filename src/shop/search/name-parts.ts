import { changedWord, type Mark, type Word } from "../../domain/reading.js";
import { remembered } from "../../domain/remembered.js";
import { foldAccents, isSyllable } from "../../language/accents.js";
import { lengthOf, outermost } from "../../language/spans.js";
import { type Figure, figuresIn } from "./figures.js";
import { asTyped, keysOf } from "./goods-language.js";
import { inDigits } from "./model-names.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

/** A word or phrase of what a customer called something. */
export interface NamePart {
  words: Word[];
  /** The ways in which the catalog may say it. Each has, for each of its words, the terms that would do. */
  ways: string[][][];
  /**
   * `any` stands for any goods ("mẫu"), `idle` may be mere talk ("này"), and `goods` is known to name a kind, a brand
   * or a trait, whether or not this shop has it.
   */
  role: "any" | "idle" | "color" | "goods" | "word";
  isBrand: boolean;
  /** A slash or a hyphen ties it to the part before: "120/70-17". */
  isJoined: boolean;
  figure?: Figure;
}

type Field = "inTitle" | "inDetails";

const SHORTEST_GLUED_WORD = 4;
const TEXTS_UNDER_WAY = 100;
const cutters = new WeakMap<WordIndex, (text: string) => NamePart[]>();
const respelled = (word: Word, key: string): Word => changedWord(word, { key, text: key });

/** Cuts a word that no title has into ones that it knows: "ip11", "s20ultra", "galaxya50". */
function unglued(word: Word, index: WordIndex): Word[] {
  const { key } = word;
  const { language } = index;
  const isKnown = (piece: string): boolean =>
    index.isTitleKey(piece) || language.marks([respelled(word, piece)], "productSynonyms", "brands").length > 0;
  if (isKnown(key) || isSyllable(key) || figuresIn([word], language).some(({ amounts }) => amounts.length > 0))
    return [word];
  const run = index.termsRunInto(key);
  if (run) return run.map((term) => respelled(word, term));
  const mended =
    index.spell(key) ?? [key.replace(/s$/, ""), key.replace(/es$/, "")].find((one) => one.length > 2 && isKnown(one));
  if (mended) return [respelled(word, mended)];
  for (let cut = key.length - 1; cut > 0; cut--) {
    const [first, rest] = [key.slice(0, cut), key.slice(cut)];
    // A series such as the "AF" of "AF-45" is indexed as the words that it is Telex or shorthand for.
    const series = /^[a-z]{2,3}$/.test(first) && /^\d+$/.test(rest) ? language.words(first) : [];
    const isIndexed = series.length > 0 && series.every(({ text }) => index.inTitle.has(text));
    if (isIndexed && keysOf(series) !== first && isKnown(rest))
      return [...series.map(({ key, text }) => changedWord(word, { key, text })), respelled(word, rest)];
    const isInNumber = /[\d.]$/.test(first) && /^[\d.]/.test(rest);
    if (isInNumber || !(isKnown(first) || /^\d+$/.test(first))) continue;
    // "s25u"
    const [tier, rival] = language.lists.cues.tier?.filter((each) => each[0] === rest) ?? [];
    if (tier && !rival && /^[a-z]+\d+$/.test(first) && isKnown(tier))
      return [respelled(word, first), respelled(word, tier)];
    const isSeries = /^[a-z]{2,}$/.test(first) && /^\d/.test(rest);
    const isBrand = /^[a-z]+$/.test(first) && cut >= SHORTEST_GLUED_WORD && /\d/.test(rest);
    const isPair = rest.length > 1 && /^[a-z]{2}|\d/.test(first) && isKnown(rest);
    if (isSeries || isBrand || isPair) return [respelled(word, first), ...unglued(respelled(word, rest), index)];
  }
  return [word];
}

/** "ba lỗ" in "Áo ba lỗ" is no "balo", nor is the "6 4GB" of a model "64GB". */
function standTogether(first: Word, second: Word, index: WordIndex): boolean {
  const areNumbers = /\d$/.test(first.key) && /^\d/.test(second.key);
  return areNumbers || index.termsFor(second).some((term) => index.hasPair(first, term));
}

/** The words as the catalog's names cut them: "a 51" is one, and "note8" two. */
function recut(text: string, index: WordIndex): Word[] {
  const joined: Word[] = [];
  for (const word of inDigits(index.language.words(text))) {
    const last = joined.at(-1);
    // As typed, since a series such as "AF" reads as Telex for "à".
    const key = last && last.start !== word.start ? foldAccents(asTyped(text, [last]) + asTyped(text, [word])) : "";
    const isKnown = index.isTitleKey(key) || (/^[a-z]{2}\d+$/.test(key) && index.termsRunInto(key));
    const isOne = last && !word.afterBreak && !isSyllable(key) && !/^\d+$/.test(key) && isKnown;
    if (isOne && !standTogether(last, word, index))
      joined[joined.length - 1] = changedWord(last, { key, text: key, end: word.end });
    else joined.push(word);
  }
  return joined.flatMap((word) => unglued(word, index));
}

/** The steps of one turn ask for the parts of the same few texts many times. The parts are shared, so must not be changed. */
export function partsOf(text: string, index: WordIndex): NamePart[] {
  const cut = cutters.get(index) ?? remembered(TEXTS_UNDER_WAY, (each) => cutIntoParts(each, index));
  cutters.set(index, cut);
  return cut(text);
}

function cutIntoParts(text: string, index: WordIndex): NamePart[] {
  const { language } = index;
  const words = recut(text, index);
  // "cho mèo" is not "chó mèo" without its diacritics.
  const isPurpose = ({ from, exact }: Mark): boolean =>
    !exact && from > 0 && language.is(words.slice(from, from + 1), "for");
  const listed = language.lexicon.mark(words, ["productSynonyms", "color", "brands"]);
  // "cái ô tô" is no "cái ô".
  const onlyCounts = ({ from, to }: Mark): boolean =>
    listed.some((next) => next.from === from + 1 && next.from < to && next.to > to) &&
    language.marks(words.slice(from, from + 1), "bareCounter").length > 0;
  const marks = listed.filter((mark) => !isPurpose(mark) && !onlyCounts(mark));
  const cues = language.cues(words, "anyGoods", "pointer", "filler", "code");
  const figures = figuresIn(words, language);
  const used = language.cues(words, "used");
  const spans = outermost([...marks.filter(({ kind }) => kind !== "brands"), ...cues, ...used, ...figures]);
  const nouns = language
    .marks(words, "goods", "brands", "accentedGoods")
    .filter(({ kind, exact }) => exact || kind !== "accentedGoods");
  const parts: NamePart[] = [];
  for (let from = 0; from < words.length; ) {
    const to = spans.find((span) => span.from === from)?.to ?? from + 1;
    const own = words.slice(from, to);
    const isHere = (span: { from: number; to: number }): boolean => span.from === from && span.to === to;
    const groups = marks.filter((mark) => isHere(mark) && mark.kind === "productSynonyms");
    const synonyms = groups.flatMap(({ value }) => language.synonyms.get(value) ?? []);
    if (used.some(isHere)) synonyms.push(...(language.lists.cues.usedInName ?? []).map((each) => language.words(each)));
    // "số 9" may be written "Số Chín".
    const spelledOut = from > 0 ? language.lexicon.lists.values.count?.[keysOf(own)]?.slice(0, 1) : undefined;
    const isSpelled = (word: string): boolean => index.hasPair(words[from - 1] as Word, word);
    synonyms.push(...(spelledOut ?? []).filter(isSpelled).map((each) => language.words(each)));
    if (parts.every(isTalk) && to === from + 1 && to < words.length)
      synonyms.push(...index.kindsClippedTo(own[0] as Word).map((kind) => language.words(kind)));
    // The "da" of "váy da" is leather, and no "đã" or "dạ" that has lost its diacritics.
    const isCloth = parts.at(-1)?.role === "goods" && language.cues(own, "clothLikeTalk").some(({ exact }) => exact);
    const ways = [
      own.map((word) => (isCloth ? [word.text] : index.termsFor(word))),
      ...synonyms.map((phrase) => phrase.map(({ text: term }) => [term])),
    ].filter((way) => way.every(({ length }) => length > 0));
    // "dong" is "dòng", except in "dong ho".
    const isNoun = groups.length > 0 || nouns.some((noun) => noun.from === from && noun.to > to);
    const roles: [NamePart["role"], boolean][] = [
      ["any", cues.some((cue) => isHere(cue) && cue.value === "anyGoods" && (cue.exact || !isNoun))],
      ["color", marks.some((mark) => isHere(mark) && mark.kind === "color")],
      ["idle", from > 0 && language.is(own, "for") && own[0]?.text === own[0]?.key],
      [
        "goods",
        groups.some((mark) => mark.exact || lengthOf(mark) > 1) ||
          nouns.some((noun) => noun.from <= from && from < noun.to),
      ],
      ["word", used.some(isHere) || isCloth],
      // "m" is as often "mình".
      [
        "word",
        language.is(own, "sizeName") &&
          (parts.at(-1)?.role === "color" || language.is(words.slice(from - 1, from), "size")),
      ],
      ["idle", cues.some(isHere) || own.every((word) => language.isIdle(word))],
    ];
    parts.push({
      words: own,
      ways,
      role: roles.find(([, holds]) => holds)?.[0] ?? "word",
      isBrand: marks.some((mark) => mark.kind === "brands" && mark.from === from),
      isJoined: from > 0 && /^[-/]$/.test(text.slice(words[from - 1]?.end, own[0]?.start)),
      figure: figures.find(isHere),
    });
    from = to;
  }
  return parts;
}

export const says = (terms: string[], { ways }: NamePart): boolean =>
  ways.some((way) => way.every((choices) => choices.some((term) => terms.includes(term))));

/** For each entry's id, 1 if it has the part. It reads the index and not the entries, which is far quicker over many. */
function idsWith({ ways }: Pick<NamePart, "ways">, field: Field, index: WordIndex): Uint8Array {
  const has = new Uint8Array(index.entries.length);
  for (const way of ways) {
    const wordsMet = new Uint8Array(has.length);
    for (const [at, terms] of way.entries()) {
      for (const term of terms) {
        for (const id of index[field].get(term) ?? []) {
          if (wordsMet[id] === at) wordsMet[id] = at + 1;
          if (wordsMet[id] === way.length) has[id] = 1;
        }
      }
    }
  }
  return has;
}

export function hasPartTest(
  part: Pick<NamePart, "ways">,
  field: Field,
  index: WordIndex,
): (entry: IndexedProduct) => boolean {
  const has = idsWith(part, field, index);
  return ({ id }) => has[id] === 1;
}

/** Those among the entries whose titles have the part. */
export function withPartInTitle(among: IndexedProduct[], part: NamePart, index: WordIndex): IndexedProduct[] {
  const has = idsWith(part, "inTitle", index);
  // In the whole catalog an entry's place is its id, so those that lack the part need not be touched.
  return among.filter(among === index.entries ? (_, id) => has[id] : ({ id }) => has[id]);
}

/** Whether any product's name or category begins with the part. */
export const isHead = ({ ways }: NamePart, { heads }: WordIndex): boolean =>
  ways.some(([first = []]) => first.some((term) => heads.has(term)));

/** Whether the part says what the entry is, and is not merely somewhere in its name. */
export const leadsName = ({ heads }: Pick<IndexedProduct, "heads">, { ways }: NamePart): boolean =>
  ways.some(([first = []]) => first.some((term) => heads.includes(term)));

export const keyOf = ({ words }: NamePart): string => keysOf(words);
export const isMeasure = ({ figure }: NamePart): boolean => Boolean(figure?.amounts.length);
/** "11", "a51" or "9t", but not "128gb". */
export const isModel = (part: NamePart): boolean =>
  /\d/.test(keyOf(part)) && (!isMeasure(part) || /^\d[gt]$/.test(keyOf(part)));

/** A brand or a model's name, by not being Vietnamese. Anything shorter may be chat's shorthand. */
export const isForeign = (part: NamePart): boolean =>
  !isTalk(part) &&
  part.role !== "color" &&
  part.words.every(({ key }) => /^[a-z]{3,}$/.test(key) && /[aeiouy]/.test(key) && !isSyllable(key));

export const follows = ({ name }: IndexedProduct, before: NamePart, part: NamePart): boolean =>
  name.some((term, at) => says([term], part) && before.ways.flat(2).includes(name[at - 1] ?? ""));

/** The term of an entry's name after the last that was said. */
export const termAfter = ({ name }: IndexedProduct, said: NamePart[]): string =>
  name[name.findLastIndex((term) => said.some((part) => says([term], part))) + 1] ?? "";

export const isTalk = ({ role }: NamePart): boolean => role === "idle" || role === "any";

export const textOf = (...parts: NamePart[]): string =>
  parts.flatMap(({ words }) => words.map(({ text }) => text)).join(" ");
