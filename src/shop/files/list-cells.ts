import { unique } from "../../domain/lists.js";
import { listIn } from "../attributes/structured.js";
import { isNothing } from "../attributes/values.js";

/** Not the comma of "37,5", nor one inside brackets. */
const SEPARATOR = /(?:[;|]|(?<!\d),|,(?!\d(?!\d)))(?![^(]*\))/;
/** Figures with a times sign between them, which the X of "2XL 3XL" is not, or three lengths in a row. */
const SIDES = /\d[^\d,;/]{0,10}[x×*](?!x*l\b)[^\d,;/]{0,8}\d|(?:[\d.]{1,8} ?[cm]m [-–] ){2}\d/iu;
const LENGTH = /\d\s*(?:mm|cm|m)(?![\p{L}\d])/iu;

/** Whether a text gives several sides of one thing, as "120*60*9mm" and "Dài 20 cm, rộng 9 cm" do. */
export function areDimensions(text: string): boolean {
  return SIDES.test(text) || (/^\p{L}{3}/u.test(text) && !/^size/i.test(text) && LENGTH.test(text));
}

/**
 * The values in a cell of colours or sizes. A slash also writes one value, as in "Đen/Trắng" for a two-tone shoe, which it
 * is taken to do where the product has a row for each.
 */
export function valuesIn(cell: string, hasRowForEach: boolean): string[] {
  if (!/[,;|/[{]/.test(cell)) return isNothing(cell) ? [] : [cell];
  const bySlash = cell.split("/");
  // Two figures are one size, as "29/32" and "1/2 inch" are.
  const isOneValue = hasRowForEach || (bySlash.length === 2 && /\d/.test(cell));
  const parts =
    listIn(cell) ?? (SEPARATOR.test(cell) || (isOneValue && !cell.endsWith("/")) ? cell.split(SEPARATOR) : bySlash);
  const values = unique(parts.map((part) => part.trim()).filter((part) => !isNothing(part)));
  return areDimensions(cell) && !values.every((value) => SIDES.test(value)) ? [cell] : values;
}
