import { unique } from "../../domain/lists.js";
import type { Reading, Word } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";
import { indexesOf, lengthOf, marksOf } from "../../language/spans.js";

/** Something to match on, and the positions of the words that it stands for. */
export interface Term {
  id: string;
  /** A Vietnamese word is mostly two syllables, and one syllable has many meanings, so a `word` alone tells little. */
  kind: "word" | "pair" | "concept";
  words: number[];
}

/** A text's telling words, its pairs of neighbours, and the synonym groups that it draws on. */
export function termsOf(reading: Reading, lexicon: Lexicon, ignored = new Set<number>()): Term[] {
  const { words } = reading;
  const isTelling = (at: number): boolean => !ignored.has(at) && !lexicon.isCommon(words[at] as Word);
  const singles = words.flatMap(({ text }, at): Term | [] =>
    isTelling(at) ? { id: text, kind: "word", words: [at] } : [],
  );
  const pairs = words.slice(1).flatMap(({ key, afterBreak, careful }, before): Term | [] => {
    const both = [before, before + 1];
    // Typed without diacritics, two everyday words may be a telling pair: "tai khoan".
    const mayTell = both.some(isTelling) || !careful;
    return mayTell && !afterBreak && !both.some((at) => ignored.has(at))
      ? { id: `${words[before]?.key} ${key}`, kind: "pair", words: both }
      : [];
  });
  const concepts = marksOf(reading, "policySynonyms", "productSynonyms")
    .filter((mark) =>
      lengthOf(mark) > 1 ? !indexesOf(mark).every((at) => ignored.has(at)) : isTelling(mark.from) && mark.exact,
    )
    .map((mark): Term => ({ id: `~${mark.value}`, kind: "concept", words: indexesOf(mark) }));
  return [...singles, ...pairs, ...concepts];
}

/** The terms of a text that the shop wrote, which is taken to have its diacritics. */
export function termsOfWritten(text: string, lexicon: Lexicon): Term[] {
  const words = lexicon.words(text).map((word) => ({ ...word, careful: true }));
  return termsOf({ text, words, marks: lexicon.mark(words), entities: [] }, lexicon);
}

/** A written word is found with its diacritics and without, so that "vàng" misses "vắng" while "vang" finds both. */
export function termIdsOf(text: string, lexicon: Lexicon): string[] {
  return termsOfWritten(text, lexicon).flatMap(({ id, kind }) =>
    kind === "word" ? unique([id, foldAccents(id)]) : id,
  );
}

export const keysOf = (text: string, lexicon: Lexicon): string =>
  ` ${lexicon
    .words(text)
    .map(({ key }) => key)
    .join(" ")} `;
