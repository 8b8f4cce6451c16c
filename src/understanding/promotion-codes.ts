import { codeKey } from "../domain/order.js";
import type { Reading, Span } from "../domain/reading.js";
import { isSyllable } from "../language/accents.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, isMarked, lengthOf, markBefore, overlap, spanOfText } from "../language/spans.js";

/** A discount code in a message. */
export interface TypedCode {
  code: string;
  /** The code and the words that are said of it: "áp mã TET27 giúp mình". */
  span: Span;
}

/** Whether the conversation leaves a word nothing else to be but a discount code. */
type Expected = (typed: string) => boolean;

const CODE_LIKE = /(?<![\p{L}\d])[a-z\d][a-z\d_-]{1,28}[a-z\d](?![\p{L}\d])/giu;
const AROUND_CODE = ["promotionCue", "codeLabel", "codeTalk", "withoutCode", "polite", "negator", "question"];

/** "FREESHIP" is a code, and "có freeship không" only a question. */
function isMeantAsCode(typed: string, span: Span, reading: Reading): boolean {
  const isOrdinary = isSyllable(typed.toLowerCase()) || reading.marks.some((mark) => overlap(mark, span));
  const isShouted = typed === typed.toUpperCase() && reading.text !== reading.text.toUpperCase();
  const isLabelled = markBefore(reading, span.from, ["promotionCue", "codeLabel"], 1) !== undefined;
  return !isOrdinary || isShouted || isLabelled || /\d/.test(typed) || reading.text.trim() === typed.toUpperCase();
}

/**
 * A word that the shop has not listed is a code only where it is called one, and reads as neither a word nor an amount.
 * "mã" is also said of goods and orders, so it is enough only where a code is expected, in a message that says nothing else.
 */
function isStrangeCode(typed: string, span: Span, reading: Reading, isExpected: Expected): boolean {
  const isPlain = isSyllable(typed.toLowerCase()) || !/^[a-z]/i.test(typed) || !/[A-Z\d]{2}/.test(typed);
  const isTaken = reading.entities.some((entity) => entity.kind === "goods" && overlap(entity, span));
  const isAlone = reading.entities.length === 0 && lengthOf(widened(span, reading)) === reading.words.length;
  const labels = isAlone && isExpected(typed) ? ["promotionCue", "codeLabel"] : ["promotionCue"];
  return !isPlain && !isTaken && markBefore(reading, span.from, labels) !== undefined;
}

function widened({ from, to }: Span, reading: Reading): Span {
  const { words } = reading;
  const isAround = (at: number): boolean =>
    isMarked(reading, at, ...AROUND_CODE) &&
    !isMarked(reading, at, "color") &&
    !reading.entities.some((entity) => overlap(entity, { from: at, to: at + 1 }));
  const span = { from, to };
  // After a size's label "M" is no pronoun.
  while (span.from > 0 && isAround(span.from - 1) && words[span.from - 1]?.key.length !== 1) {
    if (words[span.from]?.afterBreak && span.from < from) break;
    span.from -= 1;
  }
  while (span.to < words.length && isAround(span.to) && !words[span.to]?.afterBreak) span.to += 1;
  return span;
}

/** "không dùng được mã này" refuses nothing. */
export const refusesCode = (reading: Reading): boolean => hasMark(reading, "withoutCode") && !hasMark(reading, "able");

/** "bỏ mã giảm giá đi", which leaves it to the bot to know which. */
export const refusesUnnamedCode = (reading: Reading): boolean =>
  refusesCode(reading) && hasMark(reading, "promotionCue") && !isQuestion(reading) && reading.entities.length === 0;

/** The discount codes in a message, for a shop that has `known` ones. */
export function codesIn(reading: Reading, known: string[], isExpected: Expected): TypedCode[] {
  if (known.length === 0) return [];
  const keys = known.map(codeKey);
  return [...reading.text.matchAll(CODE_LIKE)].flatMap(({ 0: typed, index }) => {
    const span = spanOfText(reading, index, index + typed.length);
    const isCode = keys.includes(codeKey(typed))
      ? isMeantAsCode(typed, span, reading)
      : isStrangeCode(typed, span, reading, isExpected);
    return isCode ? { code: codeKey(typed), span: widened(span, reading) } : [];
  });
}
