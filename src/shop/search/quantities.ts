import type { Span } from "../../domain/reading.js";
import { measuresOf, unitsIn } from "./amounts.js";
import type { GoodsLanguage } from "./goods-language.js";

/** A figure or a range with its unit, or with what it counts: "4-6 người", "dưới 7kg". An open side is 0 or Infinity. */
export interface Quantity extends Span {
  unit: string;
  min: number;
  max: number;
}

const numberOf = (key = ""): number => Number.parseFloat(key.replace(/^(\d+)(?:m|kg|l)(\d)$/, "$1.$2"));

export function quantitiesIn(text: string, language: GoodsLanguage): Quantity[] {
  const words = language.words(text);
  const isUnit = ({ unit, from, to }: Span & { unit: string }): boolean =>
    measuresOf(unit, language).length > 0 || language.is(words.slice(from + 1, to), "counted");
  const ends = (at: number, cue: string): boolean => language.cues(words, cue).some(({ to }) => to === at);
  return unitsIn(text, language)
    .filter(isUnit)
    .map(({ from, to, unit }) => {
      const number = numberOf(words[from]?.key.replace(/(?<=\d\dm)2$/, ""));
      const isDashed = /^ ?[-–] ?$/.test(text.normalize().slice(words[from - 1]?.end ?? 0, words[from]?.start));
      const low = isDashed ? from - 1 : ends(from, "through") ? from - 2 : -1;
      const least = numberOf(words[low]?.key);
      if (least < number) return { from: low, to, unit, min: least, max: number };
      const [min, max] = [
        ends(from, "atMost") || ends(from, "bearing") ? 0 : number,
        ends(from, "atLeast") ? Infinity : number,
      ];
      return { from, to, unit, min, max };
    });
}

/** Whether the shop's quantity takes in the customer's. */
export const takesIn = (own: Quantity, asked: Quantity): boolean =>
  own.unit === asked.unit && own.min <= asked.max && asked.min <= own.max;
