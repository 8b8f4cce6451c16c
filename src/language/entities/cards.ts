import type { Reading, Span } from "../../domain/reading.js";
import { indexesOf, markBefore, scan, spanOfText } from "../spans.js";
import { amountAt } from "./amounts.js";
import { phoneAt } from "./phones.js";

/** A comma with a space after it is more often in a list of codes. */
const GAP = String.raw`(?:[\s./_*|\p{Pd}\p{Cf}]{1,3}|,)`;
const IN_FOURS = String.raw`[2-69]\d{3}(?:${GAP}\d{4}){3,4}(?:[ .-]\d{3}(?![ .-]?[\d\p{L}]))?`;
const AMERICAN_EXPRESS = String.raw`3\d{3}${GAP}\d{6}${GAP}\d{5}`;
/** A mistyped card number is masked too, so its usual forms need no checksum. */
const GROUPED = new RegExp(String.raw`(?<!\d)(?:${IN_FOURS}|${AMERICAN_EXPRESS})(?!\d)`, "gu");
const UNBROKEN = /(?<!\d)[2-69]\d{14,18}(?!\d)/g;
/** "|12|28|123" or " 12/28", but not the house in "12/28 Lê Lợi". */
const EXPIRY_AND_CODE =
  /^[\s,;|/-]{1,3}(?:0?[1-9]|1[0-2])[|/-](?:20)?\d\d(?:[\s,;|/-]{1,3}\d{3,4})?(?![\d\p{L}]|[.,]\d| \p{Lu})/u;
/** The beginnings and lengths that Visa, Mastercard, JCB, UnionPay and American Express give out. */
const INTERNATIONAL = /^(?:(?:4\d|5[1-5]|2[2-7]|35|6[025])\d{14}|(?:4\d|62)\d{17}|3[47]\d{13})$/;
const NAPAS = /^9704(?:\d{12}|\d{15})$/;
const MOST_GROUPS = 5;

function passesLuhn(digits: string): boolean {
  const weighed = [...digits].reverse().map((digit, at) => Number(digit) * (1 + (at % 2)));
  return weighed.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

const isIssued = (digits: string): boolean => NAPAS.test(digits) || (INTERNATIONAL.test(digits) && passesLuhn(digits));

const spanOfMatch = (reading: Reading, { index, 0: found }: RegExpExecArray): Span =>
  spanOfText(reading, index, index + found.length);

/** Numbers in a row pass the checksum one time in ten. */
function isPhoneOrPrices(reading: Reading, span: Span): boolean {
  const groups = indexesOf(span);
  const hasPhone = groups.some((at) => (phoneAt(reading, at)?.to ?? Infinity) <= span.to);
  return hasPhone || groups.filter((at) => amountAt(reading, at)).length > 1;
}

/** A real card's number in any other groups: "970422 9201 234567". */
function oddlyGroupedAt(reading: Reading, from: number): Span | undefined {
  let digits = "";
  for (let to = from + 1; to <= from + MOST_GROUPS; to++) {
    const key = reading.words[to - 1]?.key ?? "";
    if (!/^\d[\d.,]*$/.test(key)) break;
    digits += key.replace(/\D/g, "");
    if (isIssued(digits) && !isPhoneOrPrices(reading, { from, to })) return { from, to };
    if (key.length < 4) break;
  }
  return undefined;
}

/** A card's span, with the expiry date and security code that follow it. */
export function withExpiry(reading: Reading, card: Span): Span {
  const end = reading.words[card.to - 1]?.end ?? 0;
  const rest = EXPIRY_AND_CODE.exec(reading.text.slice(end))?.[0];
  return rest ? { from: card.from, to: spanOfText(reading, end, end + rest.length).to } : card;
}

export function groupedCards(reading: Reading): Span[] {
  const usual = [...reading.text.matchAll(GROUPED)].map((match) => spanOfMatch(reading, match));
  return [...usual, ...scan(reading, (from) => oddlyGroupedAt(reading, from))];
}

/** Tracking codes are as long, but have a carrier's capitals or a label before them. */
export function unbrokenCards(reading: Reading): Span[] {
  return [...reading.text.matchAll(UNBROKEN)].flatMap((match) => {
    const span = spanOfMatch(reading, match);
    const before = reading.text.charAt(match.index - 1);
    if (/\p{Lu}/u.test(before)) return [];
    const isDoubtful = /\p{L}/u.test(before) || markBefore(reading, span.from, ["otherNumberCue"], 1);
    return isDoubtful && !isIssued(match[0]) ? [] : span;
  });
}
