import { highest, sum } from "../../domain/lists.js";
import type { Reading, Word } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import type { Classifier } from "./model.js";

/**
 * A text with a gap for what it is about: "cho mang … vào cửa hàng không". A Vietnamese word is mostly two syllables,
 * so the subject is taken to be the two neighbours that the classifier has seen least.
 */
export function withoutSubject({ text, words }: Reading, classifier: Classifier, lexicon: Lexicon): string {
  const rarityOf = (word: Word): number => (lexicon.isCommon(word) ? 0 : classifier.rarityOf(word.text));
  const pairs = words.map((_, at) => words.slice(at, at + 2));
  const [subject = []] = highest(pairs, (pair) => sum(pair.map(rarityOf)));
  return text.slice(0, subject[0]?.start) + text.slice(subject.at(-1)?.end);
}
