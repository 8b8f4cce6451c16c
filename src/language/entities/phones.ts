import type { Entity, Reading } from "../../domain/reading.js";
import { isFree, markAt } from "../spans.js";

const NATIONAL = /^(?:0084|840?|0)(2\d{9}|[13-9]\d{8})$/;
/** A spreadsheet, or a customer, may drop a mobile number's leading zero. */
const WITHOUT_ZERO = /^[35789]\d{8}$/;
const MOST_DIGITS = 14;

/** A Vietnamese number as digits beginning with 0, however it is punctuated. */
export function tidyPhone(written: string): string | undefined {
  const digits = written.replace(/\D/g, "");
  const rest = NATIONAL.exec(digits)?.[1] ?? WITHOUT_ZERO.exec(digits)?.[0];
  return rest && `0${rest}`;
}

function digitsAt(reading: Reading, index: number): string | undefined {
  const key = reading.words[index]?.key;
  if (key === undefined || !isFree(reading, index)) return undefined;
  if (/^[\do.,]+$/.test(key) && /\d/.test(key)) return key.replaceAll("o", "0").replace(/\D/g, "");
  return markAt(reading, index, "digit")?.value;
}

function phoneFrom(reading: Reading, from: number): Entity<"phone"> | undefined {
  let digits = "";
  for (let index = from; digits.length < MOST_DIGITS; index++) {
    const more = digitsAt(reading, index);
    if (more === undefined) break;
    digits += more;
    const phone =
      NATIONAL.test(digits) || WITHOUT_ZERO.test(reading.words[from]?.key ?? "") ? tidyPhone(digits) : undefined;
    if (phone) return { kind: "phone", from, to: index + 1, phone };
  }
  return undefined;
}

/** Numbers in one piece or several, in figures or in words. */
export function findPhones(reading: Reading): Entity<"phone">[] {
  return reading.words.flatMap((_, from) => phoneFrom(reading, from) ?? []);
}
