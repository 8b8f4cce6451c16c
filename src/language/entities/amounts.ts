import type { Reading } from "../../domain/reading.js";
import { gapBefore, isMarked, markAt, markBefore } from "../spans.js";
import { carriesOn, isCounted, isHalf, type Numeral, numeralAt } from "./numbers.js";

export const THOUSAND = 1000;
const MILLION = 1_000_000;
/** "4k" is a screen, and "3d" is no price. */
const LEAST = 5 * THOUSAND;
/** "5 cành" are flowers. */
const LEAST_IN_SLANG = 20 * THOUSAND;
/** The speller has already given each unit its short form. */
const SCALES: Record<string, number> = { d: 1, k: THOUSAND, tr: MILLION, cu: MILLION };
const WITH_UNIT = /^(\d[\d.,]*)(k|tr|cu|d)(\d{1,3})?k?$/;
const IN_THOUSANDS = /^[1-9]\d{0,2}([.,]\d{3})+$/;
const ROUND = /^[1-9]\d{1,5}000$/;

/** In đồng. `scale` is what its unit is worth. */
export interface MoneyAmount extends Numeral {
  scale: number;
}

const figure = (written: string): number => Number(IN_THOUSANDS.test(written) ? written.replace(/\D/g, "") : written);

/** Digits after a unit are its fraction: "1tr5" and "1 triệu 250". */
const fraction = (digits: string | number, scale: number): number => Number(`0.${digits}`) * scale;

/** "300k", "1tr5", "1.290.000đ", "350000". */
function inOneWord(reading: Reading, index: number): MoneyAmount | undefined {
  const key = reading.words[index]?.key ?? "";
  const to = index + 1;
  if (IN_THOUSANDS.test(key) || ROUND.test(key)) {
    const isMeasure = markAt(reading, to, "counter")?.exact && reading.words[to]?.careful && carriesOn(reading, to);
    return isMeasure ? undefined : { value: figure(key), scale: 1, to };
  }
  const [, number = "", unit = "", rest = "0"] = WITH_UNIT.exec(key) ?? [];
  const scale = SCALES[unit];
  return scale ? { value: figure(number) * scale + fraction(rest, scale), scale, to } : undefined;
}

/** What the word after a number multiplies it by, if it is a unit of money. */
function scaleAfter(reading: Reading, from: number, { value, to }: Numeral): number | undefined {
  if (!carriesOn(reading, to) || isMarked(reading, to, "notMoney")) return undefined;
  const plain = Number(markAt(reading, to, "multiplier")?.value);
  if (plain >= THOUSAND) return plain;
  const slang = markAt(reading, to, "slangMultiplier");
  if (!slang || value * Number(slang.value) < LEAST_IN_SLANG) return undefined;
  const isPriced = markBefore(reading, from, ["atMost", "atLeast", "about", "priceCue", "rangeJoiner"]);
  return slang.exact || isPriced ? Number(slang.value) : undefined;
}

/** "2 củ", "năm mươi nghìn", "ba trăm rưỡi". */
function inSeveralWords(reading: Reading, from: number): MoneyAmount | undefined {
  const number = numeralAt(reading, from);
  if (!number) return undefined;
  const scale = scaleAfter(reading, from, number);
  if (scale) return { value: number.value * scale, scale, to: number.to + 1 };
  // Nobody means đồng by "ba trăm": it is thousands, unless it counts something.
  if (!number.hasHundreds || isCounted(reading, number.to)) return undefined;
  return { value: number.value * THOUSAND, scale: THOUSAND, to: number.to };
}

const termAt = (reading: Reading, from: number): MoneyAmount | undefined =>
  inOneWord(reading, from) ?? inSeveralWords(reading, from);

/** What is said after the unit: "rưỡi", or after millions "200k", "hai trăm" or just "2". */
function remainderOf(reading: Reading, { value, scale, to }: MoneyAmount): Numeral | undefined {
  if (scale < THOUSAND || value % scale !== 0) return undefined;
  if (isHalf(reading, to)) return { value: scale / 2, to: to + 1 };
  if (scale !== MILLION || gapBefore(reading, to).trim() !== "" || !carriesOn(reading, to)) return undefined;
  const term = termAt(reading, to);
  if (term) return term.scale === THOUSAND && term.value < MILLION ? term : undefined;
  const digits = numeralAt(reading, to);
  if (!digits || !Number.isInteger(digits.value) || isCounted(reading, digits.to)) return undefined;
  return { value: fraction(digits.value, MILLION), to: digits.to };
}

/** The sum of money that begins at a word. */
export function amountAt(reading: Reading, from: number): MoneyAmount | undefined {
  const term = termAt(reading, from);
  if (!term) return undefined;
  const remainder = remainderOf(reading, term);
  const value = Math.round(term.value + (remainder?.value ?? 0));
  return value >= LEAST && Number.isFinite(value) ? { ...term, value, to: remainder?.to ?? term.to } : undefined;
}
