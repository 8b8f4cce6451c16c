import type { Entity, Reading } from "../../domain/reading.js";
import { isFree, markAt, scan } from "../spans.js";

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

/** The digits that a word stands for. The letter o is often typed for a zero. */
function digitsAt(reading: Reading, index: number): string | undefined {
  const key = reading.words[index]?.key ?? "";
  if (/^[o.,]*\d[\do.,]*$/.test(key)) return key.replaceAll("o", "0").replace(/\D/g, "");
  return markAt(reading, index, "digit")?.value;
}

/** The number that begins at a word, in one piece or several, in figures or in words. */
export function phoneAt(reading: Reading, from: number): Entity<"phone"> | undefined {
  const found = (to: number, digits: string): Entity<"phone"> | undefined => {
    const phone = tidyPhone(digits);
    return phone ? { kind: "phone", from, to, phone } : undefined;
  };
  const key = reading.words[from]?.key ?? "";
  if (WITHOUT_ZERO.test(key) && !key.endsWith("00000")) return found(from + 1, key);
  let digits = "";
  for (let index = from; digits.length < MOST_DIGITS; index++) {
    const more = digitsAt(reading, index);
    if (more === undefined || !/^[08]/.test(digits + more) || !isFree(reading, index)) break;
    // The "không" that ends a question is no zero before figures: "còn không 38 39 40 41 2".
    if (index === from + 1 && !/\d/.test(key) && /\d/.test(reading.words[index]?.key ?? "")) break;
    digits += more;
    if (NATIONAL.test(digits)) return found(index + 1, digits);
  }
  return undefined;
}

export function findPhones(reading: Reading): Entity<"phone">[] {
  return scan(reading, (from) => phoneAt(reading, from));
}
