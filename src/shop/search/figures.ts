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

const unitOf = ({ text, key }: Word, { units }: GoodsLanguage): string => units.get(text) ?? key;

function amountsOf(number: number, unit: string, { scales }: GoodsLanguage): Figure["amounts"] {
  return scales.get(unit)?.map(([base, scale]) => [base, Math.round(number * scale * 1000) / 1000]) ?? [];
}

/** "4,300 mAh", "1m6", "192 g", "5000". A model's number, such as "9T5" or "5i", is none. */
export function figuresIn(words: Word[], language: GoodsLanguage): Figure[] {
  if (!words.some(({ key }) => FIGURE.test(key))) return [];
  return words.flatMap(({ key }, from) => {
    const [, digits, unit = "", fraction] = FIGURE.exec(key) ?? [];
    if (!digits) return [];
    const whole = THOUSANDS.test(digits) ? digits.replace(/[.,]/g, "") : digits.replace(",", ".");
    const number = Number(fraction ? `${whole}.${fraction}` : whole);
    const next = words[from + 1];
    const amounts = amountsOf(number, unit || (next?.afterBreak === false ? unitOf(next, language) : ""), language);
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

/** How far "tầm 5000" reaches either way. */
const ABOUT = 0.15;

/** A test of the shop's figures by a wish, if it has a figure: "trên 4000", "từ 8 đến 16gb", "17 inch". */
export function figureTest(text: string, language: GoodsLanguage): ((own: Figure) => boolean) | undefined {
  const words = language.words(text);
  const [first, second] = figuresIn(words, language);
  if (!first) return undefined;
  const against = (figure: Figure, test: (own: number, asked: number) => boolean) => (own: Figure) => {
    const pair = comparable(figure, own);
    return pair !== undefined && test(pair[1], pair[0]);
  };
  if (second && second.number > first.number) {
    const low =
      first.amounts.length > 0
        ? first
        : {
            ...first,
            amounts: second.amounts.map(([unit, amount]): [string, number] => [
              unit,
              (amount / second.number) * first.number,
            ]),
          };
    return (own) => against(low, (a, b) => a >= b)(own) && against(second, (a, b) => a <= b)(own);
  }
  const has = (cue: string): boolean => language.cues(words, cue).length > 0;
  if (has("atMost")) return against(first, (own, asked) => own <= asked);
  if (has("atLeast")) return against(first, (own, asked) => own >= asked);
  if (has("about")) return against(first, (own, asked) => Math.abs(own - asked) <= asked * ABOUT);
  // "15 inch" takes in 15.6.
  return against(first, (own, asked) => own === asked || Math.floor(own) === asked);
}
