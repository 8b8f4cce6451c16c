import type { Entity, Reading, ShopVocabulary, Span } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import { indexesOf, isFree, lengthOf, marksOf, outermost, overlap } from "../spans.js";

/** Words for goods and brands of any trade, where they cannot as well be everyday words. */
export function knownGoods(reading: Reading, lexicon: Lexicon): Span[] {
  const marks = marksOf(reading, "goods", "brands", "accentedGoods").filter((mark) => {
    const words = reading.words.slice(mark.from, mark.to);
    if (mark.kind === "accentedGoods" && !(mark.exact && words[0]?.careful)) return false;
    return (mark.exact && lengthOf(mark) > 1) || words.some((word) => !lexicon.isCommon(word));
  });
  const labels = marksOf(reading, "phoneCue", "notGoods");
  return outermost(marks).filter(
    (mark) => !labels.some((label) => lengthOf(label) >= lengthOf(mark) && overlap(label, mark)),
  );
}

/** What the message names, with words that touch joined into one mention: "máy giặt" + "Toshiba". */
export function findGoods(reading: Reading, lexicon: Lexicon, shop?: ShopVocabulary): Entity<"goods">[] {
  const labels = new Set(
    marksOf(reading, "phoneCue", "notGoods")
      .filter((mark) => lengthOf(mark) > 1)
      .flatMap(indexesOf),
  );
  const stocked = shop?.findGoods(reading, (index) => isFree(reading, index) && !labels.has(index)) ?? [];
  const known = knownGoods(reading, lexicon).filter((span) => indexesOf(span).every((index) => isFree(reading, index)));
  const mentions: Entity<"goods">[] = [];
  for (const span of [...stocked, ...known].sort((a, b) => a.from - b.from)) {
    const last = mentions.at(-1);
    const touches = last && (span.from < last.to || (span.from === last.to && !reading.words[span.from]?.afterBreak));
    if (touches)
      Object.assign(last, { to: Math.max(last.to, span.to), stocked: last.stocked || stocked.includes(span) });
    else mentions.push({ kind: "goods", from: span.from, to: span.to, stocked: stocked.includes(span) });
  }
  return mentions;
}
