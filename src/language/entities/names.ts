import type { Entity, Reading, Span } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import { hasEntity, indexesOf, isFree, isMarked, lengthOf, markAt, marksOf, outermost, typedText } from "../spans.js";

const MOST_WORDS = 5;

function isCapitalised(reading: Reading, index: number): boolean {
  return /^\p{Lu}/u.test(typedText(reading, { from: index, to: index + 1 }));
}

/** The words from here up to punctuation or the next detail, less the closing particles. */
export function nameFrom(reading: Reading, from: number): Span {
  const { words } = reading;
  const goesOn = (index: number): boolean =>
    isFree(reading, index) &&
    /^[a-z]+$/.test(words[index]?.key ?? "") &&
    !(index > from && words[index]?.afterBreak) &&
    !markAt(reading, index, "phoneCue", "addressCue", "addressStart", "notStreet");
  let to = from;
  while (goesOn(to)) to++;
  const span = { from, to };
  if (isCapitalised(reading, from) && isCapitalised(reading, from + 1)) {
    span.to = indexesOf(span).find((index) => !isCapitalised(reading, index)) ?? to;
  }
  while (span.to > from && isMarked(reading, span.to - 1, "particle") && !isCapitalised(reading, span.to - 1))
    span.to--;
  return span;
}

/** A name after "tên" or "người nhận", or a full name standing by itself among other contact details. */
export function findNames(reading: Reading, lexicon: Lexicon): Entity<"name">[] {
  const isFamilyName = (index: number): boolean => markAt(reading, index, "familyName") !== undefined;
  const afterCue = outermost(marksOf(reading, "nameCue"))
    .map(({ to }) => nameFrom(reading, to))
    .filter((span) => {
      const first = reading.words[span.from];
      if (isCapitalised(reading, span.from) || (isFamilyName(span.from) && lengthOf(span) > 1)) return true;
      return first !== undefined && lengthOf(span) <= 2 && !lexicon.isCommon(first);
    });
  const standsAlone = ({ from }: Span): boolean =>
    isCapitalised(reading, from) || !isFree(reading, from - 1) || reading.words[from]?.afterBreak === true;
  const amongDetails = hasEntity(reading, "phone", "address")
    ? marksOf(reading, "familyName")
        .filter(standsAlone)
        .map(({ from }) => nameFrom(reading, from))
        .filter((span) => {
          const isCapitals = indexesOf(span).every((index) => isCapitalised(reading, index));
          const uncommon = reading.words.slice(span.from, span.to).filter((word) => !lexicon.isCommon(word));
          return lengthOf(span) > 1 && (isCapitals || (hasEntity(reading, "address") && uncommon.length > 0));
        })
    : [];
  return [...afterCue, ...amongDetails]
    .filter((span) => lengthOf(span) > 0 && lengthOf(span) <= MOST_WORDS)
    .map((span) => ({ kind: "name", ...span, text: typedText(reading, span) }));
}
