import type { Reading, Word } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import { indexesOf, marksOf } from "../../language/spans.js";

/** Something to match on, and the positions of the words that it stands for. */
export interface Term {
  id: string;
  words: number[];
}

/** Only these tell much: a Vietnamese word is mostly two syllables, and one syllable has many meanings. */
export const isPhrase = ({ id }: Term): boolean => /[ ~]/.test(id);

/** A text's telling words, pairs of neighbours, and the synonym groups that it draws on. */
export function termsOf(
  reading: Pick<Reading, "words" | "marks">,
  lexicon: Lexicon,
  ignored = new Set<number>(),
): Term[] {
  const { words } = reading;
  const isTelling = (at: number): boolean => !ignored.has(at) && !lexicon.isCommon(words[at] as Word);
  const singles = words.flatMap(({ key }, at) => (isTelling(at) ? { id: key, words: [at] } : []));
  const pairs = words.slice(1).flatMap(({ key, afterBreak }, before) => {
    const isWhole = !afterBreak && !ignored.has(before) && !ignored.has(before + 1);
    return isWhole && (isTelling(before) || isTelling(before + 1))
      ? { id: `${words[before]?.key} ${key}`, words: [before, before + 1] }
      : [];
  });
  const concepts = marksOf(reading as Reading, "policySynonyms", "productSynonyms")
    .map((mark) => ({ id: `~${mark.value}`, words: indexesOf(mark) }))
    .filter((term) =>
      term.words.length > 1 ? !term.words.every((at) => ignored.has(at)) : term.words.every(isTelling),
    );
  return [...singles, ...pairs, ...concepts];
}

export function termIdsOf(text: string, lexicon: Lexicon): string[] {
  const words = lexicon.words(text);
  return termsOf({ words, marks: lexicon.mark(words) }, lexicon).map(({ id }) => id);
}
