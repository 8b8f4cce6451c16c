import type { Entity, Reading, Span } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import {
  hasEntity,
  indexesOf,
  isCapitalised,
  isFree,
  isMarked,
  lengthOf,
  markAt,
  marksOf,
  scan,
  typedText,
} from "../spans.js";

const MOST_WORDS = 5;
/** Family, middle and given name: what is taken when nothing shows where a name ends. */
const USUAL_WORDS = 3;

function canBeInName(reading: Reading, index: number): boolean {
  if (!isFree(reading, index) || !/^[a-z]+$/.test(reading.words[index]?.key ?? "")) return false;
  return !markAt(reading, index, "phoneCue", "addressCue", "notStreet", "afterName");
}

/** The words from here up to punctuation or the next detail, less the closing particles. */
function nameFrom(reading: Reading, from: number): Span {
  const inCapitals = isCapitalised(reading, from) && isCapitalised(reading, from + 1);
  const goesOn = (index: number): boolean => {
    if (!canBeInName(reading, index) || (index > from && reading.words[index]?.afterBreak)) return false;
    return isCapitalised(reading, index) || !(inCapitals || markAt(reading, index, "addressStart"));
  };
  let to = from;
  while (to - from <= MOST_WORDS && goesOn(to)) to++;
  while (to > from && isMarked(reading, to - 1, "particle") && !isCapitalised(reading, to - 1)) to--;
  return { from, to };
}

const isFullName = (reading: Reading, span: Span): boolean =>
  lengthOf(span) > 1 && isMarked(reading, span.from, "familyName");

const isInCapitals = (reading: Reading, span: Span): boolean =>
  indexesOf(span).every((index) => isCapitalised(reading, index));

function hasUncommonWord(reading: Reading, span: Span, lexicon: Lexicon): boolean {
  return reading.words.slice(span.from, span.to).some((word) => !lexicon.isCommon(word));
}

/** The name after "tên" or "người nhận", which the rest of a sentence may follow with no comma. */
function labelledName(reading: Reading, from: number, lexicon: Lexicon): Span | undefined {
  const span = nameFrom(reading, from);
  const other = markAt(reading, from, "notName");
  if (other && lengthOf(other) > 1) return undefined;
  if (isFullName(reading, span)) return lengthOf(span) > MOST_WORDS ? { from, to: from + USUAL_WORDS } : span;
  if (isCapitalised(reading, from)) return isCapitalised(reading, from + 1) ? span : { from, to: from + 1 };
  if (lengthOf(span) > 2 || other) return undefined;
  return hasUncommonWord(reading, { from, to: from + 1 }, lexicon) ? span : undefined;
}

/** Whether a word has punctuation, another detail or the message's edge before it. */
function isEdge(reading: Reading, index: number): boolean {
  return !isFree(reading, index - 1) || !isFree(reading, index) || reading.words[index]?.afterBreak === true;
}

/** A name with no label, in a message that gives a phone number or an address. */
function unlabelledName(reading: Reading, from: number, lexicon: Lexicon): Span | undefined {
  if (!isEdge(reading, from) && !isCapitalised(reading, from)) return undefined;
  const span = nameFrom(reading, from);
  if (lengthOf(span) === 0 || markAt(reading, from, "goods", "brands", "notName", "nameCue")) return undefined;
  if (markAt(reading, from, "place")?.to === span.to) return undefined;
  if (isFullName(reading, span) && isInCapitals(reading, span)) return span;
  if (!hasEntity(reading, "address") || !hasUncommonWord(reading, span, lexicon)) return undefined;
  if (isFullName(reading, span)) return span;
  const standsAlone = isEdge(reading, from) && isEdge(reading, span.to) && hasEntity(reading, "phone");
  const isOtherDetail = markAt(reading, from, "color", "paymentMethod", "sizeCue", "quantityCue")?.exact;
  return standsAlone && isInCapitals(reading, span) && !isOtherDetail ? span : undefined;
}

export function findNames(reading: Reading, lexicon: Lexicon): Entity<"name">[] {
  const introductions = marksOf(reading, "introduction").filter(({ to }) => isCapitalised(reading, to));
  const isWhole = ({ to }: Span): boolean => !isMarked(reading, to, "nameCue");
  const labels = [...marksOf(reading, "nameCue"), ...introductions].filter(isWhole);
  const labelled = labels.flatMap(({ to }) => (canBeInName(reading, to) && labelledName(reading, to, lexicon)) || []);
  const hasContact = hasEntity(reading, "phone", "address");
  const unlabelled = hasContact ? scan(reading, (from) => unlabelledName(reading, from, lexicon)) : [];
  return [...labelled, ...unlabelled]
    .filter((span) => lengthOf(span) > 0 && lengthOf(span) <= MOST_WORDS)
    .map((span) => ({ kind: "name", ...span, text: typedText(reading, span) }));
}
