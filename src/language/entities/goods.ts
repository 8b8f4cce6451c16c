import type { Entity, Reading, ShopVocabulary, Span } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import { entitiesOf, indexesOf, isFree, isMarked, lengthOf, marksOf, outermost, overlap } from "../spans.js";

/** Words for goods and brands of any trade, where they cannot as well be everyday words. */
function knownGoods(reading: Reading, lexicon: Lexicon): Span[] {
  const marks = marksOf(reading, "goods", "brands", "accentedGoods").filter((mark) => {
    const words = reading.words.slice(mark.from, mark.to);
    const isCounted =
      lengthOf(mark) === 1 &&
      isMarked(reading, mark.from, "counter") &&
      /^\d+$/.test(reading.words[mark.from - 1]?.key ?? "");
    if (isCounted) return false;
    if (mark.kind === "accentedGoods" && !(mark.exact && words[0]?.careful)) return false;
    return (mark.exact && lengthOf(mark) > 1) || words.some((word) => !lexicon.isCommon(word));
  });
  return outermost(marks);
}

/** Phrases that only contain a word for goods: "ngân sách", and "điện thoại" before a phone number. */
function otherPhrases(reading: Reading): Span[] {
  const goods = marksOf(reading, "goods");
  const phones = entitiesOf(reading, "phone");
  const labels = marksOf(reading, "phoneCue", "notGoods").filter(
    (label) =>
      lengthOf(label) > 1 && !goods.some((longer) => lengthOf(longer) > lengthOf(label) && overlap(longer, label)),
  );
  return [
    ...labels,
    ...goods.filter(({ to }) => isMarked(reading, to - 1, "phoneWord") && phones.some(({ from }) => from === to)),
  ];
}

/** What the message names, with words that touch joined into one mention: "máy giặt" + "Toshiba". */
export function findGoods(reading: Reading, lexicon: Lexicon, shop?: ShopVocabulary): Entity<"goods">[] {
  const taken = new Set(otherPhrases(reading).flatMap(indexesOf));
  const mayBeGoods = (index: number): boolean => isFree(reading, index) && !taken.has(index);
  const stocked = shop?.findGoods(reading, mayBeGoods) ?? [];
  const known = knownGoods(reading, lexicon).filter((span) => indexesOf(span).every(mayBeGoods));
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
