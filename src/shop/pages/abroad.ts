import type { Reading, Span } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import { PhraseSet } from "../../language/phrases.js";
import { markAt, marksOf, overlap } from "../../language/spans.js";
import { CUES } from "./cues.js";

const phraseSets = new WeakMap<Lexicon, PhraseSet<string>>();

function phrasesOf(lexicon: Lexicon): PhraseSet<string> {
  const known = phraseSets.get(lexicon);
  if (known) return known;
  const phrases = new PhraseSet<string>();
  const { towards, countries } = CUES.abroad;
  for (const country of countries)
    for (const word of towards) phrases.add(lexicon.words(`${word} ${country}`), country);
  phraseSets.set(lexicon, phrases);
  return phrases;
}

/** The words that send to another country or live in one. "ở Mỹ Tho" and "qua Đức Linh" are at home. */
export function countryIn(reading: Reading, lexicon: Lexicon): Span | undefined {
  const { words } = reading;
  const places = marksOf(reading, "place");
  const isWhole = ({ from, to }: Span): boolean => {
    const next = words[to];
    return (
      to - from > 2 || !next || next.afterBreak || lexicon.isCommon(next) || !!markAt(reading, to, "policySynonyms")
    );
  };
  return phrasesOf(lexicon)
    .find(words)
    .findLast((found) => isWhole(found) && !places.some((place) => overlap(place, found)));
}
