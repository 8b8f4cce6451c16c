import type { Intents } from "../dialogs/intents.js";
import type { Memory } from "../domain/memory.js";
import type { Payload } from "../domain/payload.js";
import type { Reading } from "../domain/reading.js";
import type { Reader } from "../language/reader.js";
import { entitiesOf, isMarked, marksOf, within, wordsBeyond } from "../language/spans.js";

/** A message, and what routing may know around it. */
export interface Heard {
  reading: Reading;
  payload: Payload;
  memory: Memory;
  reader: Reader;
  intents: Intents;
}

/** Whether a message is only details and padding: "à nhầm, 0903… mới đúng". */
export function isBare(reading: Reading): boolean {
  return wordsBeyond(reading, "filler", "polite", "followOn", "correction", "resume").length === 0;
}

/** Whether only particles stand between a word and the end of its clause. */
export function endsClause(reading: Reading, after: number): boolean {
  const word = reading.words[after];
  if (!word || word.afterBreak) return true;
  return isMarked(reading, after, "polite", "clauseEnd") && endsClause(reading, after + 1);
}

/** "không" and "chưa" ask only at a clause's end, and with something before them. Elsewhere they deny. */
export function isQuestion(reading: Reading): boolean {
  const closes = marksOf(reading, "closingQuestion").some(
    ({ from, to }) =>
      from > 0 &&
      !reading.words[from]?.afterBreak &&
      !isMarked(reading, from - 1, "interjection") &&
      endsClause(reading, to),
  );
  // The "Ha" of "Ha Noi" is no "hả".
  const names = [...entitiesOf(reading, "place"), ...entitiesOf(reading, "address")];
  const asks = marksOf(reading, "question").some((mark) => !names.some((name) => within(mark, name)));
  return closes || asks || reading.text.includes("?");
}
