import type { Entity, Mark, Reading } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import { isFree, isMarked, markAt, markBefore, marksOf, outermost, typedText } from "../spans.js";

const HOUSE_NUMBER = /^[a-z]?\d{1,4}[a-z]?\d{0,2}$/;
const MOST_WORDS = 28;
/** How many words may lie between one known part of an address and the next: "phường Phan Đình Phùng, Thái Nguyên". */
const LONGEST_GAP = 7;

function canBegin(reading: Reading, from: number, lexicon: Lexicon): boolean {
  const [word, next] = [reading.words[from], reading.words[from + 1]];
  if (!word || !next || markBefore(reading, from, ["sizeCue", "ordinalCue", "goods", "brands"])) return false;
  if (HOUSE_NUMBER.test(word.key)) {
    if (markAt(reading, from + 1, "addressPart")) return true;
    if (markBefore(reading, from, ["addressCue"], 2)) return !markAt(reading, from + 1, "counter")?.exact;
    const isCount = markAt(reading, from + 1, "counter", "goods", "accentedGoods", "placeCue", "notStreet");
    return /^\d/.test(word.key) && !isCount && !next.afterBreak;
  }
  if (markAt(reading, from, "addressStart")) return true;
  return (
    markBefore(reading, from, ["addressCue"]) !== undefined &&
    !lexicon.isCommon(word) &&
    !isMarked(reading, from, "addressCue")
  );
}

/** Where an address must have ended: at another entity, a question, or the next detail's label. */
function limitOf(reading: Reading, from: number): number {
  let to = from + 1;
  for (; isFree(reading, to) && to - from < MOST_WORDS; to++) {
    const gap = reading.text.slice(reading.words[to - 1]?.end, reading.words[to]?.start);
    if (/[?!]/.test(gap) || markAt(reading, to, "phoneCue", "nameCue", "addressCue", "notStreet")) break;
  }
  return to;
}

/** With no province to end on, an address ends before a reason or the closing particles. */
function looseEnd(reading: Reading, after: number, limit: number): number {
  let to = Math.min(after + 1, limit);
  while (to < limit && to < after + LONGEST_GAP && !reading.words[to]?.afterBreak && !markAt(reading, to, "reasonCue"))
    to++;
  while (to > after + 1 && isMarked(reading, to - 1, "polite")) to--;
  return to;
}

function addressFrom(reading: Reading, from: number): Entity<"address"> | undefined {
  const limit = limitOf(reading, from);
  const known = outermost(marksOf(reading, "place", "placeAfterCue", "addressPart"));
  const chain: Mark[] = [];
  for (const mark of known.filter((mark) => mark.from >= from && mark.to <= limit)) {
    if (mark.from - (chain.at(-1)?.to ?? from) > LONGEST_GAP) break;
    chain.push(mark);
  }
  const place = chain.findLast(({ kind }) => kind !== "addressPart");
  const parts = chain.filter(({ kind }) => kind === "addressPart");
  const isCued = markBefore(reading, from, ["addressCue"], 2) !== undefined;
  const isNumbered = /\d/.test(typedText(reading, { from, to: Math.min(from + 2, limit) }));
  const isEnough = place
    ? place.from - from >= 2 && (isNumbered || isCued || parts.length >= 2)
    : isNumbered && (parts.length >= 2 || (parts.length === 1 && (isCued || parts[0]?.exact === true)));
  if (!isEnough) return undefined;
  // A place straight after "đường" or "phố" is the street's name.
  const endsOnPlace = place && !markBefore(reading, place.from, ["street"]);
  const to = endsOnPlace ? place.to : looseEnd(reading, chain.at(-1)?.to ?? from, limit);
  const text = typedText(reading, { from, to }).replace(/\s*\n\s*/g, ", ");
  return { kind: "address", from, to, text, province: endsOnPlace ? place.value : undefined };
}

export function findAddresses(reading: Reading, lexicon: Lexicon): Entity<"address">[] {
  if (marksOf(reading, "place", "placeAfterCue", "addressPart").length === 0) return [];
  return reading.words.flatMap(
    (_, from) => (isFree(reading, from) && canBegin(reading, from, lexicon) && addressFrom(reading, from)) || [],
  );
}
