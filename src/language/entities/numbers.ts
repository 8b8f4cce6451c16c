import type { Reading } from "../../domain/reading.js";
import { isFree, markAt } from "../spans.js";

/** A number, and the word after its last. */
export interface Numeral {
  value: number;
  to: number;
}

/** Whether a word can carry on what the word before it began. */
export function carriesOn(reading: Reading, index: number): boolean {
  return isFree(reading, index) && !reading.words[index]?.afterBreak;
}

/** Whether a word names what the number before it counts: "cái", "tháng". */
export function isCounted(reading: Reading, index: number): boolean {
  // Without diacritics "thoi" and "con k" are as often "thôi" and "còn không".
  if (!carriesOn(reading, index) || markAt(reading, index, "particle", "stockQuestion")) return false;
  return markAt(reading, index, "counter", "measured", "counted") !== undefined;
}

export function isHalf(reading: Reading, index: number): boolean {
  return carriesOn(reading, index) && markAt(reading, index, "half") !== undefined;
}

function multipliesBy(reading: Reading, index: number, factor: number): boolean {
  return Number(markAt(reading, index, "multiplier")?.value) === factor;
}

/** "25", "1.5" or "ba". Never "không", which far more often ends a question. */
function simpleAt(reading: Reading, index: number): Numeral | undefined {
  const key = reading.words[index]?.key ?? "";
  const value = Number(/^\d{1,4}(\.\d{1,2})?$/.test(key) ? key : markAt(reading, index, "digit")?.value);
  return value > 0 ? { value, to: index + 1 } : undefined;
}

/** "mười hai", "hai mươi lăm", "5 chục", or a simple number. */
function tensAt(reading: Reading, from: number): Numeral | undefined {
  const first = simpleAt(reading, from);
  const tensWord = first?.to ?? from;
  if (!multipliesBy(reading, tensWord, 10) || (first && !carriesOn(reading, tensWord))) return first;
  const tens = { value: (first?.value ?? 1) * 10, to: tensWord + 1 };
  const ones = carriesOn(reading, tens.to) ? simpleAt(reading, tens.to) : undefined;
  return ones && ones.value < 10 ? { value: tens.value + ones.value, to: ones.to } : tens;
}

/** What follows "trăm". A lone digit there counts tens: "ba trăm hai" is 320. */
function afterHundredsAt(reading: Reading, from: number): Numeral | undefined {
  if (isHalf(reading, from)) return { value: 50, to: from + 1 };
  if (!carriesOn(reading, from)) return undefined;
  if (markAt(reading, from, "noTens")) return simpleAt(reading, from + 1);
  const rest = tensAt(reading, from);
  if (!rest || rest.value >= 100 || isCounted(reading, rest.to)) return undefined;
  return rest.value < 10 ? { ...rest, value: rest.value * 10 } : rest;
}

/** A number in figures, in words or in both, up to the hundreds: "250", "ba trăm rưỡi", "2 trăm". */
export function numeralAt(reading: Reading, from: number): (Numeral & { hasHundreds?: boolean }) | undefined {
  const first = tensAt(reading, from);
  if (!first || first.value >= 10 || !carriesOn(reading, first.to)) return first;
  if (!multipliesBy(reading, first.to, 100)) return first;
  const rest = afterHundredsAt(reading, first.to + 1);
  return { value: first.value * 100 + (rest?.value ?? 0), to: rest?.to ?? first.to + 1, hasHundreds: true };
}
