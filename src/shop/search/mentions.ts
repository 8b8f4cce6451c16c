import { codeKey } from "../../domain/order.js";
import type { Mark, Reading, Span, Word } from "../../domain/reading.js";
import { isSyllable } from "../../language/accents.js";
import { hasMark, indexesOf, isMarked, lengthOf, marksOf, outermost, overlap } from "../../language/spans.js";
import { conceptTerm, isModelNumber, type WordIndex } from "./word-index.js";

/** Letters with a digit or a hyphen, or capitals: an ordinary word that happens to be a SKU is not one. */
const SKU_SHAPE =
  /(?<![\p{L}\d])(?:[A-Za-z\d]+(?:[-_./][A-Za-z\d]+)+|[A-Za-z]+\d[A-Za-z\d]*|[A-Z]{3,}|\d{6,})(?![\p{L}\d])/gu;

export function skusIn(index: WordIndex, { text, words }: Reading): (Span & { key: string })[] {
  return [...text.matchAll(SKU_SHAPE)]
    .filter(([written]) => index.skus.has(codeKey(written)))
    .map(({ index: start, 0: written }) => ({
      from: words.findIndex(({ end }) => end > start),
      to: words.findLastIndex((word) => word.start < start + written.length) + 1,
      key: codeKey(written),
    }));
}

/** Synonyms that the message uses for something in the catalog. */
export function conceptsIn(index: WordIndex, reading: Reading): Mark[] {
  return outermost(marksOf(reading, "productSynonyms")).filter((mark) => {
    const isDistinct =
      (mark.exact && lengthOf(mark) > 1) ||
      reading.words.slice(mark.from, mark.to).some((word) => !index.lexicon.isCommon(word));
    return isDistinct && index.isInTitles(conceptTerm(mark.value));
  });
}

/**
 * Where a message names the shop's goods. Names are full of everyday words ("không dầu", "đi trong nhà"), so a mention
 * needs an anchor that little else explains, and grows from it over the words that belong with it.
 */
export function findMentions(index: WordIndex, reading: Reading, isFree: (at: number) => boolean): Span[] {
  const { words } = reading;
  const isPlain = (at: number): boolean => !index.lexicon.isCommon(words[at] as Word);
  const terms = words.map((word, at) =>
    isFree(at) ? index.termsFor(word, true).filter((term) => index.isInTitles(term)) : [],
  );
  /** For each word, the catalog's pairs that it makes with the next. */
  const pairs = terms.map((own, at) =>
    words[at + 1]?.afterBreak
      ? []
      : own.flatMap((term) => (terms[at + 1] ?? []).flatMap((next) => index.pairs.get(`${term} ${next}`) ?? [])),
  );
  const isLinked = (at: number): boolean => (pairs[at]?.length ?? 0) > 0;
  const alone = (at: number): string[] =>
    terms[at]?.length && isPlain(at) ? index.termsFor(words[at] as Word, false) : [];

  const isShopping = hasMark(reading, "asksPrice", "sells", "place_order");
  const beginsPhrase = (at: number): boolean => {
    const plain = Number(isPlain(at)) + Number(isPlain(at + 1));
    const beginsName = pairs[at]?.includes(true);
    return (
      plain === 2 || (beginsName ? plain === 1 || isLinked(at + 1) || isShopping : isLinked(at + 1) && isLinked(at + 2))
    );
  };
  const isAnchor = ({ key }: Word, at: number): boolean => {
    if (isLinked(at) && beginsPhrase(at)) return !/^\d/.test(key);
    const isForeign = /^[a-z]{3,}$/.test(key) && !isSyllable(key) && !isMarked(reading, at, "english", "color");
    return alone(at).some((term) => isModelNumber(key) || isForeign || index.heads.has(term));
  };
  const belongs = (at: number): boolean =>
    alone(at).some((term) => index.isInTitles(term)) &&
    !/^(\d+|x*[sml])$/.test(words[at]?.key ?? "") &&
    !isMarked(reading, at, "color", "place");

  // "Điện Biên" is a place, even in a shop that sells điện thoại.
  const places = marksOf(reading, "place").filter((place) => lengthOf(place) > 1);
  const anchors: Span[] = [
    ...words.flatMap((word, at) => (isAnchor(word, at) ? { from: at, to: at + 1 } : [])),
    ...conceptsIn(index, reading).filter((mark) => lengthOf(mark) > 1 || index.heads.has(conceptTerm(mark.value))),
    ...skusIn(index, reading),
  ];
  return anchors
    .filter((anchor) => indexesOf(anchor).every(isFree) && !places.some((place) => overlap(place, anchor)))
    .map(({ from, to }) => {
      while (isLinked(from - 1)) from--;
      while (isLinked(to - 1) || (!words[to]?.afterBreak && belongs(to))) to++;
      return { from, to };
    });
}
