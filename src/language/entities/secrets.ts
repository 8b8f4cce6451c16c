import type { Entity, Reading, Span } from "../../domain/reading.js";
import { gapBefore, hasMark, isFree, isMarked, markBefore, marksOf, scan } from "../spans.js";
import { groupedCards, unbrokenCards, withExpiry } from "./cards.js";
import { isCounted } from "./numbers.js";
import { phoneAt } from "./phones.js";

type Secret = Entity<"secret">;
/** Messages that came in a burst are read as lines of one, so a later line may be about something else. */
type Labelled = Span & { isOnLaterLine: boolean };

export const MASK = "••••";
/** How many digits the number after each kind of label has, and after how many a further group is another number. */
const DIGITS = { secretCue: { least: 3, whole: 6, most: 8 }, cardCue: { least: 8, whole: 19, most: 19 } };
const WORDS_AFTER_CUE = 6;
/** A card's number may be sent over several messages, so its first groups are masked too. */
const CARD_OR_ITS_START = /^(?:[3-69]\d{3}(?: \d{4})+|(?: ?\d){13,})$/;

const secret = ({ from, to }: Span): Secret => ({ kind: "secret", from, to });
const keyAt = ({ words }: Reading, index: number): string => words[index]?.key ?? "";

function digitsIn({ words }: Reading, { from, to }: Span): string {
  const groups = words.slice(from, to).map(({ key }) => key.replaceAll(".", ""));
  return groups.join(" ");
}

/** "482, 913" is one code, but "4829, 125" is a code and something else. */
function beginsAnotherNumber(reading: Reading, first: number, index: number): boolean {
  if (gapBefore(reading, index).includes("\n")) return true;
  return keyAt(reading, first).length > 3 && reading.words[index]?.afterBreak === true;
}

/** The number straight after a label, however it is spaced: "otp của em là 12 34 56". */
function numberAfter(reading: Reading, label: Span, cue: keyof typeof DIGITS): Labelled | undefined {
  const { least, whole, most } = DIGITS[cue];
  let from = label.to;
  while (from < label.to + WORDS_AFTER_CUE && isMarked(reading, from, "secretLeadIn")) from++;
  const between = reading.text.slice(reading.words[label.to - 1]?.end, reading.words[from]?.start);
  // Text is read more than once, and a label whose number is already masked must not take the next.
  if (between.includes(MASK)) return undefined;
  let [to, digits] = [from, 0];
  for (; digits < whole && /^\d[\d.]*$/.test(keyAt(reading, to)) && !phoneAt(reading, to); to++) {
    const more = keyAt(reading, to).replaceAll(".", "").length;
    const isApart = cue === "secretCue" && beginsAnotherNumber(reading, from, to);
    if (digits + more > most || (digits >= least && (isApart || isCounted(reading, to + 1)))) break;
    digits += more;
  }
  return digits >= least ? { from, to, isOnLaterLine: between.includes("\n") } : undefined;
}

function labelledBy(reading: Reading, cue: keyof typeof DIGITS): Labelled[] {
  return marksOf(reading, cue).flatMap((label) => numberAfter(reading, label, cue) ?? []);
}

/** An amount, a tracking code or a date that is no entity, and that only the words around it tell from a code. */
function isOtherNumber(reading: Reading, { from, to }: Span): boolean {
  if (markBefore(reading, from, ["otherNumberCue", "houseCue"], 1) || isCounted(reading, to)) return true;
  if (gapBefore(reading, from) === "/" || gapBefore(reading, to) === "/") return true;
  const paying = markBefore(reading, from, ["priceCue"]);
  // In "otp chuyển khoản 482913" the verb only says what the code is for.
  if (paying && !markBefore(reading, paying.from, ["secretCue"], 1)) return true;
  return keyAt(reading, to - 1).endsWith("00") && hasMark(reading, "priceCue", "otherNumberCue");
}

/** In a message that speaks of a code, at whatever distance, the free numbers that `lengthAt` gives a length in words. */
function codesAnywhere(reading: Reading, lengthAt: (index: number) => number): Secret[] {
  if (!hasMark(reading, "secretCue")) return [];
  return scan(reading, (from) => {
    const span = { from, to: from + lengthAt(from) };
    return span.to > from && !isOtherNumber(reading, span) ? secret(span) : undefined;
  });
}

/** What can only be a card number or a one-time code. Look for these before any other entity. */
export function findPlainSecrets(reading: Reading): Secret[] {
  if (!/\d/.test(reading.text)) return [];
  const labelled = labelledBy(reading, "cardCue").filter((span) => CARD_OR_ITS_START.test(digitsIn(reading, span)));
  const cards = [...groupedCards(reading), ...labelled].map((card) => withExpiry(reading, card));
  // "… là 482913" is the code even in a shop whose orders have six digits, unless an order is spoken of.
  const isStated = (at: number): boolean =>
    /^\d{3}(?!000)\d{3}$/.test(keyAt(reading, at)) && isMarked(reading, at - 1, "secretLeadIn");
  const stated = hasMark(reading, "orderCue") ? [] : codesAnywhere(reading, (at) => Number(isStated(at)));
  const codes = labelledBy(reading, "secretCue").filter(({ isOnLaterLine }) => !isOnLaterLine);
  return [...cards, ...codes, ...stated].map(secret);
}

/** Numbers that are secrets unless they are something else. Look for these after order codes, phones and money. */
export function findLikelySecrets(reading: Reading): Secret[] {
  const cards = unbrokenCards(reading).map((card) => secret(withExpiry(reading, card)));
  return [...cards, ...codesAnywhere(reading, (at) => Number(/^\d{5,8}$/.test(keyAt(reading, at))))];
}

/** Codes as short as a house's or a model's number, or in two halves. Look for these after addresses and goods. */
export function findShortSecrets(reading: Reading): Secret[] {
  const isHalf = (at: number): boolean => /^\d{3}$/.test(keyAt(reading, at)) && isFree(reading, at);
  const lengthAt = (at: number): number =>
    isHalf(at) && isHalf(at + 1) ? 2 : Number(/^\d{4}$/.test(keyAt(reading, at)));
  return [...labelledBy(reading, "secretCue").map(secret), ...codesAnywhere(reading, lengthAt)];
}
