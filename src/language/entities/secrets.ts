import type { Entity, Reading, Span } from "../../domain/reading.js";
import { isFree, isMarked, markAt, markBefore, marksOf, scan, spanOfText } from "../spans.js";
import { isCounted } from "./numbers.js";
import { phoneAt } from "./phones.js";

type Secret = Entity<"secret">;

// A mistyped card number is masked too, so there is no checksum.
/** In fours, or in American Express's 4-6-5. Other groupings are more often a code beside a phone number. */
const GROUPED_CARD =
  /(?<!\d)(?:[2-69]\d{3}(?:[\s.-]{1,3}\d{4}){3,4}(?:[ .-]\d{3}(?![ .-]?[\d\p{L}]))?|3\d{3}[ .-]\d{6}[ .-]\d{5})(?!\d)/gu;
const UNBROKEN_CARD = /(?<![\d\p{L}])[2-69]\d{14,18}(?!\d)/gu;
/** How many digits the number after each kind of label has. */
const DIGITS = { secretCue: { least: 3, most: 8 }, cardCue: { least: 13, most: 19 } };
const WORDS_AFTER_CUE = 6;
const WORDS_BEFORE_CUE = 3;

const secret = (span: Span): Secret => ({ kind: "secret", ...span });

function matching(reading: Reading, pattern: RegExp): Secret[] {
  const matches = [...reading.text.matchAll(pattern)];
  return matches.map(({ index, 0: digits }) => secret(spanOfText(reading, index, index + digits.length)));
}

/** The number straight after a label, however it is spaced: "otp của em là 12 34 56". */
function numberAfter(reading: Reading, label: Span, { least, most }: typeof DIGITS.cardCue): Secret | undefined {
  let from = label.to;
  while (from < label.to + WORDS_AFTER_CUE && isMarked(reading, from, "secretLeadIn")) from++;
  let [to, digits] = [from, 0];
  for (; /^\d[\d.]*$/.test(reading.words[to]?.key ?? "") && !phoneAt(reading, to); to++) {
    const more = reading.words[to]?.key.replaceAll(".", "").length ?? 0;
    if (digits + more > most || (digits >= least && isCounted(reading, to + 1))) break;
    digits += more;
  }
  return digits >= least ? secret({ from, to }) : undefined;
}

/** What can only be a card number or a one-time code. Look for these before any other entity. */
export function findPlainSecrets(reading: Reading): Secret[] {
  const labelled = (["secretCue", "cardCue"] as const).flatMap((cue) =>
    marksOf(reading, cue).flatMap((label) => numberAfter(reading, label, DIGITS[cue]) ?? []),
  );
  return [...matching(reading, GROUPED_CARD), ...labelled];
}

function isNearCue(reading: Reading, index: number): boolean {
  if (markBefore(reading, index, ["secretCue"], WORDS_AFTER_CUE)) return true;
  const following = Array.from({ length: WORDS_BEFORE_CUE }, (_, distance) => index + 1 + distance);
  return following.some((at) => markAt(reading, at, "secretCue"));
}

/** Numbers that are secrets unless they are something else. Look for these after order codes, phones and money. */
export function findLikelySecrets(reading: Reading): Secret[] {
  const isThreeDigits = (index: number): boolean =>
    isFree(reading, index) && /^\d{3}$/.test(reading.words[index]?.key ?? "");
  const codes = scan(reading, (from, { key }) => {
    const isHalved = isThreeDigits(from) && isThreeDigits(from + 1);
    if (!(isHalved || /^\d{4,8}$/.test(key)) || !isNearCue(reading, from)) return undefined;
    return secret({ from, to: from + (isHalved ? 2 : 1) });
  });
  return [...matching(reading, UNBROKEN_CARD), ...codes];
}
