import type { Entity, Mark, Reading } from "../../domain/reading.js";
import { entitiesOf, markAt, markBefore, marksOf, outermost, scan, wordsBeyond } from "../spans.js";
import { type Numeral, numeralAt } from "./numbers.js";

type Quantity = Entity<"quantity">;

/** A whole number, in figures or in words. */
function countAt(reading: Reading, index: number): Numeral | undefined {
  const key = reading.words[index]?.key ?? "";
  if (/^\d/.test(key)) return /^[1-9]\d{0,3}$/.test(key) ? numeralAt(reading, index) : undefined;
  const spoken = markAt(reading, index, "count");
  return spoken && (numeralAt(reading, index) ?? { value: Number(spoken.value), to: spoken.to });
}

/** "thứ 2" is also Monday, so it picks from a list only after a thing ("áo thứ 2") or by itself. */
function picksFromList(reading: Reading, cue: Mark): boolean {
  if (!markAt(reading, cue.from, "weekday")) return true;
  if (markBefore(reading, cue.from, ["counter", "listedThing"])) return true;
  if (entitiesOf(reading, "goods").some(({ to }) => to === cue.from)) return true;
  return wordsBeyond(reading, "polite", "ordinalCue", "place_order", "joiner").length <= 1;
}

/** "cái thứ 2", "mẫu đầu", "cái cuối". */
export function findOrdinals(reading: Reading): Entity<"ordinal">[] {
  const named = outermost(marksOf(reading, "ordinal")).map(({ from, to, value }) => ({
    from,
    to,
    index: Number(value),
  }));
  const numbered = outermost(marksOf(reading, "ordinalCue")).flatMap((cue) => {
    const position = countAt(reading, cue.to);
    if (!position || position.value >= 10 || !picksFromList(reading, cue)) return [];
    const isCount = markAt(reading, position.to, "counter")?.exact && !markAt(reading, position.to, "stockQuestion");
    return isCount ? [] : { from: cue.from, to: position.to, index: position.value - 1 };
  });
  return [...named, ...numbered].map((ordinal) => ({ kind: "ordinal", ...ordinal }));
}

/** "x2" and "sl2". After a brand, "x6" is a model. */
function multiplierAt(reading: Reading, from: number): Quantity | undefined {
  const count = /^(?:x|sl)([1-9]\d?)$/.exec(reading.words[from]?.key ?? "")?.[1];
  if (!count || markBefore(reading, from, ["brands"])) return undefined;
  return { kind: "quantity", from, to: from + 1, count: Number(count) };
}

function quantityAt(reading: Reading, from: number, goodsStarts: Set<number>): Quantity | undefined {
  const number = countAt(reading, from);
  if (!number || markBefore(reading, from, ["sizeCue"])) return undefined;
  const { value: count, to } = number;
  const quantity = { kind: "quantity", from, to, count } as const;
  if (markBefore(reading, from, ["quantityCue"])) return quantity;
  if (reading.words[to]?.afterBreak) return undefined;
  if (goodsStarts.has(to)) return quantity;
  const counter = markAt(reading, to, "counter");
  // Without diacritics "38 con k" asks whether size 38 is left, and counts no "con".
  const asksStock = !reading.words[from]?.careful && markAt(reading, to, "stockQuestion");
  if (counter && !asksStock) return { ...quantity, to: counter.to };
  const isFigure = /^\d/.test(reading.words[from]?.key ?? "");
  // Any one word may count what is being bought: "đặt 3 bao cát".
  const isBought = goodsStarts.has(to + 1) && markBefore(reading, from, ["place_order"], 2);
  if (isFigure && isBought) return quantity;
  return count < 10 && isFigure && markAt(reading, to, "color", "colorCue", "sizeCue") ? quantity : undefined;
}

/** "2 cái", "hai áo thun", "x2", "sl 2", "1 đen 1 trắng". */
export function findQuantities(reading: Reading): Quantity[] {
  const goodsStarts = new Set(entitiesOf(reading, "goods").map(({ from }) => from));
  return scan(reading, (from) => multiplierAt(reading, from) ?? quantityAt(reading, from, goodsStarts));
}
