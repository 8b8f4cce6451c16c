import type { Reading, Span } from "../domain/reading.js";
import { entitiesOf, hasEntity, isMarked, markAt, markBefore, marksOf, within } from "./spans.js";

const LONGEST_OPENING = 5;

/** Whether only particles stand between a word and the end of its clause. */
export function endsClause(reading: Reading, after: number): boolean {
  const word = reading.words[after];
  return !word || word.afterBreak || (isMarked(reading, after, "polite") && endsClause(reading, after + 1));
}

/** "không" and "chưa" ask only at a clause's end, and with something before them. Elsewhere they deny. */
export function isQuestion(reading: Reading): boolean {
  // The "Chi" of "Củ Chi" asks nothing, and the "Ha" of "Ha Noi" is no "hả".
  const isInPlace = (mark: Span): boolean => entitiesOf(reading, "place").some((place) => within(mark, place));
  const closes = marksOf(reading, "closingQuestion").some(
    (mark) =>
      mark.from > 0 && !reading.words[mark.from]?.afterBreak && endsClause(reading, mark.to) && !isInPlace(mark),
  );
  const asks = marksOf(reading, "question").some((mark) => !reading.entities.some((entity) => within(mark, entity)));
  return closes || asks || reading.text.includes("?");
}

/** "có lại thì báo mình". Typed without diacritics, the "bao" of "bao giờ" asks for no such thing. */
export function asksToBeTold(reading: Reading): boolean {
  return marksOf(reading, "tellMe").some(({ from }) => !isMarked(reading, from, "question"));
}

/** "nếu bị lỗi thì có được đổi không": a question whose trouble comes after the "if", and has not happened. */
export function isOnlySupposed(reading: Reading, trouble?: Span): boolean {
  const [supposing] = marksOf(reading, "supposing");
  const comesFirst = supposing !== undefined && supposing.to <= (trouble?.from ?? LONGEST_OPENING);
  return comesFirst && isQuestion(reading) && !hasEntity(reading, "orderCode", "phone");
}

/** "không cần đt nha" and "đt lại giúp em" are of a call, and name no goods. */
export function isCall(reading: Reading, { from, to }: Span): boolean {
  const isVerb = markBefore(reading, from, ["beforeCall"]) !== undefined || isMarked(reading, to, "afterCall");
  return isVerb && markAt(reading, from, "telephone")?.to === to;
}
