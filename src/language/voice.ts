import type { AddressForm } from "../domain/memory.js";
import type { Language } from "../domain/message.js";
import type { Reading } from "../domain/reading.js";
import { isSyllable } from "./accents.js";
import { isFree, isMarked, marksOf, overlap, typedText } from "./spans.js";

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
  return !isEm && (own?.value === "anh" || own?.value === "chi") ? own.value : undefined;
}
