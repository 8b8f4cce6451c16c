import type { Entity, Reading, ShopVocabulary } from "../../domain/reading.js";
import { markBefore } from "../spans.js";

/** What passes for a code in any shop, once "mã đơn" or "#" says that it is one. */
const ANY_CODE = /(?<![\p{L}\d])(?:[a-z]{1,4}-?\d{4,}(?:-\d+)*|[1-9]\d{3,7})(?![\p{L}\d]|[.,]\d)/giu;

export function findOrderCodes(reading: Reading, shop?: ShopVocabulary): Entity<"orderCode">[] {
  const { text, words } = reading;
  if (!/\d/.test(text)) return [];
  const wordAt = (offset: number): number => words.findIndex(({ end }) => end > offset);
  const cued = (offset: number): boolean =>
    text[offset - 1] === "#" || markBefore(reading, wordAt(offset), ["orderCue"], 1) !== undefined;
  const unshaped = [...text.matchAll(ANY_CODE)]
    .filter(({ index, 0: code }) => cued(index) && !/^\d+000$/.test(code))
    .map(({ index, 0: code }) => ({ start: index, end: index + code.length, code: code.toUpperCase() }));
  return [...(shop?.findOrderCodes(text, cued) ?? []), ...unshaped].map(({ start, end, code }) => ({
    kind: "orderCode",
    from: wordAt(start),
    to: wordAt(end - 1) + 1,
    code,
  }));
}
