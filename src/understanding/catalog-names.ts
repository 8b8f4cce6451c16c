// The tagger has never seen this shop's brands and models, so its catalog has the last word on what is a name.
import type { Reading } from "../domain/reading.js";
import type { Situation } from "../domain/situation.js";
import { isSyllable } from "../language/accents.js";
import type { GoodsClass } from "../language/goods-vocabulary.js";
import type { Lexicon } from "../language/lexicon.js";
import { isMarked } from "../language/spans.js";
import { labelOf } from "./tagger/tagger.js";

const SHORTEST_NAME = 3;

/** The labels, with those words made names that were taken for an attribute, a value or nothing. */
export function withCatalogNames(
  reading: Reading,
  labels: number[],
  classes: GoodsClass[],
  situation: Situation,
  lexicon: Lexicon,
): number[] {
  const [name, attribute, value] = [labelOf("g"), labelOf("a"), labelOf("o")];
  const isProper = (at: number): boolean => {
    const word = reading.words[at];
    if (!word || !classes[at]?.inName || classes[at].isOption || word.key.length < SHORTEST_NAME) return false;
    return !isSyllable(word.key) && !lexicon.isCommon(word) && !isMarked(reading, at, "productSynonyms");
  };
  // "Innisfree hay Laneige", of which only one was found.
  const isListed = (at: number, step: number): boolean =>
    isMarked(reading, at + step, "listJoiner", "either") && labels[at + 2 * step] === name && isProper(at + 2 * step);
  // A "loa" is part of a phone, but in a shop of speakers, with nothing in view, it is the goods.
  const opensQuestion = situation === "start" && labels[0] === attribute && !labels.includes(name);
  return labels.map((label, at) => {
    if (at === 0 && opensQuestion && (classes[0]?.beginsName || isProper(0))) return name;
    const isLoose = label === labelOf() || label === value;
    return isLoose && isProper(at) && (isListed(at, 1) || isListed(at, -1)) ? name : label;
  });
}
