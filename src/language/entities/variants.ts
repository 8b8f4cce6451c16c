import type { Entity, Reading } from "../../domain/reading.js";
import { isFree, lengthOf, markAt, markBefore, marksOf, outermost, typedText, wordsBeyond } from "../spans.js";

const LETTER_SIZE = /^(x{0,3}s|m|x{0,4}l|[2-6]xl|freesize)$/;
const MEASURE = /^(\d+(?:\.\d+)?)([a-z]{1,4})(\d{1,2})?(?:x.+)?$/;

/** "700ml", "52kg", "1m6". A number before a word such as "người" or "tuổi" is one too. */
export function findMeasures(reading: Reading): Entity<"measure">[] {
  return reading.words.flatMap(({ key }, from): Entity<"measure"> | [] => {
    const [, whole, unit, rest] = (LETTER_SIZE.test(key) ? null : MEASURE.exec(key)) ?? [];
    if (unit) return { kind: "measure", from, to: from + 1, unit, amount: Number(rest ? `${whole}.${rest}` : whole) };
    const noun = /^\d{1,3}$/.test(key) ? markAt(reading, from + 1, "measured") : undefined;
    return noun ? { kind: "measure", from, to: noun.to, unit: noun.value, amount: Number(key) } : [];
  });
}

/** Letter sizes, and numbers that may be sizes. Only a product's own sizes can settle those that are not `sure`. */
export function findSizes(reading: Reading): Entity<"size">[] {
  const isAlone = wordsBeyond(reading, "filler", "polite", "color").length === 1;
  return reading.words.flatMap(({ key }, from): Entity<"size"> | [] => {
    const isLetter = LETTER_SIZE.test(key);
    if (!isLetter && !/^\d{1,3}(\.5)?$/.test(key)) return [];
    const size = { kind: "size", from, to: from + 1, size: key } as const;
    if (markBefore(reading, from, ["sizeCue"]) || (isLetter && key.length > 1)) return { ...size, sure: true };
    // A small "m" is as often "mình".
    const isCapital = from > 0 && typedText(reading, size) === key.toUpperCase();
    const followsGoods = from > 0 && (!isFree(reading, from - 1) || markBefore(reading, from, ["color"]));
    return !isLetter || isCapital || followsGoods || isAlone ? { ...size, sure: false } : [];
  });
}

export function findColors(reading: Reading): Entity<"color">[] {
  const isAlone = wordsBeyond(reading, "filler", "polite", "color", "sizeCue").length === 0;
  return outermost(marksOf(reading, "color")).flatMap((mark): Entity<"color"> | [] => {
    const { from, to, value: color } = mark;
    const word = reading.words[from];
    const isAccented = mark.exact && word?.text !== word?.key;
    const sure = isAccented || lengthOf(mark) > 1 || markBefore(reading, from, ["colorCue"]) !== undefined;
    const touchesDetail = (from > 0 && !isFree(reading, from - 1)) || markAt(reading, to, "sizeCue") !== undefined;
    const isLikely = (touchesDetail || isAlone || mark.exact) && !markAt(reading, from, "notColor");
    return sure || isLikely ? { kind: "color", from, to, color, sure } : [];
  });
}
