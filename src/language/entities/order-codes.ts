import type { Entity, Reading } from "../../domain/reading.js";
import type { ShopVocabulary } from "../shop-vocabulary.js";
import { markBefore, spanOfText } from "../spans.js";

/** What passes for a code in any shop, once "mã đơn" or "#" says that it is one. */
const ANY_CODE = /(?<![\p{L}\d])(?:[a-z]{1,4}-?\d{4,}(?:-\d+)*|[1-9]\d{3,7})(?![\p{L}\d]|[.,]\d{1,3}(?!\d))/giu;

export function findOrderCodes(reading: Reading, shop?: ShopVocabulary): Entity<"orderCode">[] {
  const { text } = reading;
  if (!/\d/.test(text)) return [];
  const cued = (offset: number): boolean => {
    const { from } = spanOfText(reading, offset, offset + 1);
    if (markBefore(reading, from, ["priceCue"])) return false;
    return text[offset - 1] === "#" || markBefore(reading, from, ["orderCue"], 1) !== undefined;
  };
  const unshaped = [...text.matchAll(ANY_CODE)]
    .filter(({ index, 0: code }) => cued(index) && !/^\d+000$/.test(code))
    .map(({ index, 0: code }) => ({ start: index, end: index + code.length, code: code.toUpperCase() }));
  // The one that begins first wins, so the digits of "AB-99812" are not taken for a code of the shop's own.
  const all = [...(shop?.findOrderCodes(text, cued) ?? []), ...unshaped].sort((a, b) => a.start - b.start);
  return all.map(({ start, end, code }) => ({
    kind: "orderCode",
    ...spanOfText(reading, start, end),
    code,
  }));
}
