import type { AddressForm } from "../domain/memory.js";
import type { Language } from "../domain/message.js";
import type { Reading, Span } from "../domain/reading.js";
import { isSyllable } from "./accents.js";
import { holds, isFree, isMarked, marksOf, overlap, typedText } from "./spans.js";

/** The language of a message, where it shows one. A code, a product's name or "ok" shows none. */
export function languageOf(reading: Reading, { isFirst = false } = {}): Language | undefined {
  let [english, vietnamese] = [0, 0];
  reading.words.forEach(({ text, key, start, end }, index) => {
    if (!isFree(reading, index)) return;
    // "do" and "to" are Vietnamese syllables too, and one letter may stand for anything.
    if (isMarked(reading, index, "english")) english += isSyllable(key) ? 0.5 : 1;
    else if (isSyllable(key) && end - start > 1) vietnamese += text === key ? 1 : 2;
  });
  // One English word turns no Vietnamese conversation, but it may begin an English one.
  const isAllEnglish = english >= 1 && reading.words.every((_, at) => isMarked(reading, at, "english"));
  if ((english >= 2 && english > vietnamese) || (isFirst && isAllEnglish)) return "en";
  return vietnamese >= 2 && vietnamese > english ? "vi" : undefined;
}

/** "e ơi", "… không e" */
const callsBotEm = ({ words }: Reading): boolean =>
  words.some(({ key }, at) => key === "em" && (words[at + 1]?.key === "oi" || (at > 1 && at === words.length - 1)));

/** The "c" of "type c" or "vitamin c" follows a foreign word. */
function saysChi({ words }: Reading, others: Span[]): boolean {
  const isPronoun = (at: number): boolean =>
    (at === 0 || isSyllable(words[at - 1]?.key ?? "")) && !others.some((other) => holds(other, at));
  return words.some(({ text }, at) => text === "chị" && isPronoun(at));
}

/** What customers call themselves: "cho chị hỏi" is from a chị, while "chị ơi" and "tặng chị gái" are not. */
export function addressFormOf(reading: Reading): AddressForm | undefined {
  const others = marksOf(reading, "otherPerson");
  const own = marksOf(reading, "self").find((mark) => {
    // A bare "a" that ends a phrase is as often "ạ".
    const mayBeParticle = /\ba$/i.test(typedText(reading, mark)) && !reading.words[mark.from]?.careful;
    return !mayBeParticle && !others.some((other) => overlap(other, mark));
  });
  // "c ơi lấy e 1 cái c nhé": someone who calls herself "em" is no "chị" here.
  const isEm = marksOf(reading, "selfAsEm").length > 0;
  if (isEm) return undefined;
  if (own?.value === "anh" || own?.value === "chi") return own.value;
  return callsBotEm(reading) && saysChi(reading, others) ? "chi" : undefined;
}
