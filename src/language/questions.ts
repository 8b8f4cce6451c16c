import type { Reading } from "../domain/reading.js";
import { isMarked, marksOf, within } from "./spans.js";

/** Whether only particles stand between a word and the end of its clause. */
function endsClause(reading: Reading, after: number): boolean {
  const word = reading.words[after];
  return !word || word.afterBreak || (isMarked(reading, after, "polite") && endsClause(reading, after + 1));
}

/** "không" and "chưa" ask only at a clause's end, and with something before them. Elsewhere they deny. */
export function isQuestion(reading: Reading): boolean {
  const closes = marksOf(reading, "closingQuestion").some(
    ({ from, to }) => from > 0 && !reading.words[from]?.afterBreak && endsClause(reading, to),
  );
  // The "Ha" of "Ha Noi" is no "hả".
  const asks = marksOf(reading, "question").some((mark) => !reading.entities.some((entity) => within(mark, entity)));
  return closes || asks || reading.text.includes("?");
}
