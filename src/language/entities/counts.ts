import type { Entity, Reading } from "../../domain/reading.js";
import { entitiesOf, markAt, markBefore, marksOf, outermost } from "../spans.js";

function countAt(reading: Reading, index: number): number | undefined {
  const key = reading.words[index]?.key ?? "";
  const spoken = markAt(reading, index, "count");
  return /^[1-9]\d{0,3}$/.test(key) ? Number(key) : spoken && Number(spoken.value);
}

/** "cái thứ 2", "mẫu đầu", "cái cuối". */
export function findOrdinals(reading: Reading): Entity<"ordinal">[] {
  const named = outermost(marksOf(reading, "ordinal")).map(({ from, to, value }) => ({
    from,
    to,
    index: Number(value),
  }));
  const numbered = outermost(marksOf(reading, "ordinalCue")).flatMap(({ from, to }) => {
    const position = countAt(reading, to);
    const isCount = markAt(reading, to + 1, "counter");
    return position !== undefined && position < 10 && !isCount ? { from, to: to + 1, index: position - 1 } : [];
  });
  return [...named, ...numbered].map((ordinal) => ({ kind: "ordinal", ...ordinal }));
}

/** "2 cái", "hai áo thun", "x2", "sl 2", "1 đen 1 trắng". */
export function findQuantities(reading: Reading): Entity<"quantity">[] {
  const goodsStarts = entitiesOf(reading, "goods").map(({ from }) => from);
  return reading.words.flatMap(({ key }, from): Entity<"quantity"> | [] => {
    const quantity = { kind: "quantity", from, to: from + 1 } as const;
    if (/^(x|sl)[1-9]\d?$/.test(key)) return { ...quantity, count: Number(key.replace(/\D/g, "")) };
    const count = countAt(reading, from);
    if (count === undefined || markBefore(reading, from, ["sizeCue"])) return [];
    if (markBefore(reading, from, ["quantityCue"]) || goodsStarts.includes(from + 1)) return { ...quantity, count };
    if (reading.words[from + 1]?.afterBreak) return [];
    const counter = markAt(reading, from + 1, "counter");
    // Without diacritics "38 con k" asks whether size 38 is left, and counts no "con".
    const asksStock = counter && !reading.words[from]?.careful && markAt(reading, counter.from, "stockQuestion");
    if (counter && !asksStock) return { ...quantity, to: counter.to, count };
    const isFewOfVariant = count < 10 && /^\d/.test(key) && markAt(reading, from + 1, "color", "colorCue", "sizeCue");
    return isFewOfVariant ? { ...quantity, count } : [];
  });
}
