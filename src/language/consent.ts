import type { Reading, Span } from "../domain/reading.js";
import { hasMark, holds, lengthOf, marksOf, within } from "./spans.js";

/** Of all that is not a word, only these leave a yes clear: "ok 👎" and "hủy？" are none. */
const UNCLEAR_SIGN = /[?？¿]|(?![👍👌🙏😊🙂☺😀😁😄🥰😍😘❤♥💕💯✅✔🆗])\p{Extended_Pictographic}/u;

/** Whether every word is part of one of the spans. */
function isOnly(reading: Reading, spans: Span[]): boolean {
  return reading.words.every((_, index) => spans.some((span) => holds(span, index)));
}

/**
 * Whether a message is a yes and nothing else. `verb` is the word class that names the action, so "hủy đi" agrees to a
 * cancellation and to nothing else. A word that may be a no spoils it: "dung huy" can be "đúng, hủy" or "đừng hủy".
 */
export function isClearYes(reading: Reading, verb?: string): boolean {
  const agreeing = marksOf(reading, "yes", ...(verb ? [verb] : []));
  // "ừ, giao đi" agrees to anything but a cancellation.
  const allowed = [...agreeing, ...marksOf(reading, "polite", ...(verb === "cancel_order" ? [] : ["deliverIt"]))];
  const isDoubtful = marksOf(reading, "no", "negator", "doubt").some(
    (doubt) => !allowed.some((span) => lengthOf(span) > lengthOf(doubt) && within(doubt, span)),
  );
  // The verb alone only echoes the question, and a bare "dạ" beside thanks only takes leave.
  const isUrged = hasMark(reading, "goAhead", "firmYes") || (hasMark(reading, "yes") && !hasMark(reading, "thanks"));
  const isAgreed =
    agreeing.length > 0 && (isUrged || (hasMark(reading, "yes") && verb !== undefined && hasMark(reading, verb)));
  return isAgreed && !isDoubtful && !UNCLEAR_SIGN.test(reading.text) && isOnly(reading, allowed);
}

/** Whether a message only turns something down. */
export function isClearNo(reading: Reading, verb?: string): boolean {
  const refusing = marksOf(reading, "no", "negator");
  const mayAgree = marksOf(reading, "yes").some((yes) => refusing.every((no) => within(no, yes)));
  const allowed = marksOf(reading, "no", "negator", "polite", "withNo", ...(verb ? [verb] : []));
  return hasMark(reading, "no", "negator") && !mayAgree && isOnly(reading, allowed);
}
