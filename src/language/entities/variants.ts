import type { Entity, Mark, Reading } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import {
  gapBefore,
  isCapitalised,
  isFree,
  isMarked,
  lengthOf,
  markAt,
  markBefore,
  marksOf,
  outermost,
  saysOnly,
  scan,
  wordsBeyond,
} from "../spans.js";

const LETTER_SIZE = /^(x{0,3}s|m|x{0,4}l|[2-6]xl|freesize)$/;
const NUMBER_SIZE = /^\d{1,3}(\.5)?$/;
const MEASURE = /^(\d+(?:\.\d+)?)([a-z]{1,4})(\d{1,2})?(?:x.+)?$/;

const followsEntity = (reading: Reading, index: number): boolean => index > 0 && !isFree(reading, index - 1);

/** "700ml", "52kg", "1m6". A number before a word such as "người" or "tuổi" is one too. */
export function findMeasures(reading: Reading): Entity<"measure">[] {
  return scan(reading, (from, { key }): Entity<"measure"> | undefined => {
    if (!/^\d/.test(key) || LETTER_SIZE.test(key)) return undefined;
    const [, whole, unit, rest] = MEASURE.exec(key) ?? [];
    if (unit) return { kind: "measure", from, to: from + 1, unit, amount: Number(rest ? `${whole}.${rest}` : whole) };
    const noun = /^\d{1,3}$/.test(key) ? markAt(reading, from + 1, "measured") : undefined;
    return noun && { kind: "measure", from, to: noun.to, unit: noun.value, amount: Number(key) };
  });
}

/** "3 ngày", "ngày 20" and "30%" are no sizes. */
function isOtherNumber(reading: Reading, index: number): boolean {
  if (gapBefore(reading, index + 1).startsWith("%") || markBefore(reading, index, ["dateCue"])) return true;
  return markAt(reading, index + 1, "counted") !== undefined && !reading.words[index + 1]?.afterBreak;
}

/** A small "m" is as often "mình", and the "m" of "I'm" is nothing. */
function isLetterMeant(reading: Reading, index: number): boolean {
  if (/^['’]$/.test(gapBefore(reading, index))) return false;
  if (index > 0 && isCapitalised(reading, index)) return true;
  if (followsEntity(reading, index) || markBefore(reading, index, ["color"])) return true;
  return reading.words.length < 10 && wordsBeyond(reading, "filler", "polite", "color").length <= 1;
}

/** Letter sizes, and numbers that may be sizes. Only a product's own sizes can settle those that are not `sure`. */
export function findSizes(reading: Reading): Entity<"size">[] {
  return scan(reading, (from, { key }): Entity<"size"> | undefined => {
    const isLetter = LETTER_SIZE.test(key);
    if (!isLetter && !NUMBER_SIZE.test(key)) return undefined;
    const sure = markBefore(reading, from, ["sizeCue"]) !== undefined || (isLetter && key.length > 1);
    const isLikely = sure || (isLetter ? isLetterMeant(reading, from) : !isOtherNumber(reading, from));
    return isLikely ? { kind: "size", from, to: from + 1, size: key, sure } : undefined;
  });
}

/** Whether the words can be nothing but a colour. "do do" may be đỏ đô or "đồ đó". */
function isSureColor(reading: Reading, mark: Mark, lexicon: Lexicon): boolean {
  const first = reading.words[mark.from];
  if (!first || markBefore(reading, mark.from, ["colorCue"])) return true;
  if (isMarked(reading, mark.from, "notColor")) return false;
  return (mark.exact && first.text !== first.key) || (lengthOf(mark) > 1 && !lexicon.isCommon(first));
}

function isLikelyColor(reading: Reading, mark: Mark): boolean {
  const { from, to } = mark;
  if (isMarked(reading, from, "notColor")) return false;
  if (followsEntity(reading, from) || markAt(reading, to, "sizeCue")) return true;
  const hasOtherSense = lengthOf(mark) === 1 && markAt(reading, from, "alsoNotColor");
  if (mark.exact && (!hasOtherSense || markBefore(reading, from, ["colorLeadIn"]))) return true;
  return saysOnly(reading, "filler", "polite", "color", "sizeCue");
}

export function findColors(reading: Reading, lexicon: Lexicon): Entity<"color">[] {
  return outermost(marksOf(reading, "color")).flatMap((mark): Entity<"color"> | [] => {
    const sure = isSureColor(reading, mark, lexicon);
    const { from, to, value: color } = mark;
    return sure || isLikelyColor(reading, mark) ? { kind: "color", from, to, color, sure } : [];
  });
}
