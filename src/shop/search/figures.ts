import type { Span, Word } from "../../domain/reading.js";
import type { GoodsLanguage } from "./goods-language.js";

/** A number in a text, with its unit if it has a known one. */
export interface Figure extends Span {
  /** As written, whatever its unit. */
  number: number;
  /** What it comes to in each base unit that it can be read in, the likeliest first. Empty for a bare number. */
  amounts: [unit: string, amount: number][];
}

const FIGURE = /^(\d+(?:[.,]\d+)*)([a-z]*)(\d{0,2})$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:[.,]\d{3})+$/;

function amountsOf(number: number, unit: string, { lists }: GoodsLanguage): Figure["amounts"] {
  return Object.entries(lists.scales).flatMap(([base, others]): Figure["amounts"] => {
    const scale = base === unit ? 1 : Object.hasOwn(others, unit) ? others[unit] : undefined;
    return scale ? [[base, Math.round(number * scale * 1000) / 1000]] : [];
  });
}

/** "4,300 mAh", "1m6", "192 g", "5000". A model's number, such as "9T5" or "5i", is none. */
export function figuresIn(words: Word[], language: GoodsLanguage): Figure[] {
  return words.flatMap(({ key }, from) => {
    const [, digits, unit = "", fraction] = FIGURE.exec(key) ?? [];
    if (!digits) return [];
    const whole = THOUSANDS.test(digits) ? digits.replace(/[.,]/g, "") : digits.replace(",", ".");
    const number = Number(fraction ? `${whole}.${fraction}` : whole);
    const next = words[from + 1];
    const amounts = amountsOf(number, unit || (next?.afterBreak === false ? next.key : ""), language);
    if (Number.isNaN(number) || (unit && amounts.length === 0)) return [];
    return { from, to: from + (!unit && amounts.length > 0 ? 2 : 1), number, amounts };
  });
}

/** The customer's figure and the shop's in one unit, if they measure the same thing. A bare number takes the shop's unit. */
export function comparable(asked: Figure, own: Figure): [asked: number, own: number] | undefined {
  const [unit, amount] = own.amounts[0] ?? [];
  if (asked.amounts.length === 0) return [asked.number, own.number];
  const same = asked.amounts.find(([each]) => each === unit);
  return same && amount !== undefined ? [same[1], amount] : undefined;
}

export function isSameFigure(asked: Figure, own: Figure): boolean {
  const pair = comparable(asked, own);
  return pair !== undefined && pair[0] === pair[1];
}
