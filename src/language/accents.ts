import type { Word } from "../domain/reading.js";
import { remembered } from "../domain/remembered.js";

const PLAIN = /^[ -~]*$/;
const TONE = "[\u0300\u0301\u0303\u0309\u0323]";
const TONE_ON_SECOND_VOWEL = new RegExp(`(?<!q)(o(?=[ae])|u(?=y))([aey])(${TONE})$`, "u");
const SYLLABLE =
  /^(ngh?|[cgknpt]h|tr|gi|qu|[bcdghklmnprstvx])?(a[iouy]?|e[ou]?|i(a|eu?|u)?|o(a[ioy]?|eo?|i)?|u(ay?|e|i|o[iu]?|u|y[aeu]?)?|y(eu?)?)(ch?|n[gh]?|[mpt])?$/;

/** Unicode treats đ as a letter of its own, so decomposing leaves it whole. */
const folded = (text: string): string =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("đ", "d");
const foldedWord = remembered(20_000, folded);
const LONGEST_WORD = 12;

/** Search key for text typed with or without diacritics. Never display it. */
export function foldAccents(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return text.length > LONGEST_WORD ? folded(text) : foldedWord(text);
}

/** One spelling for a word however it was encoded: lower case, composed, "hòa" for "hoà". */
export function tidyWord(word: string): string {
  if (PLAIN.test(word)) return word.toLowerCase();
  return word.toLowerCase().replaceAll("ð", "đ").normalize("NFD").replace(TONE_ON_SECOND_VOWEL, "$1$3$2").normalize();
}

/** Whether a word without its diacritics has the shape of a Vietnamese syllable. */
export function isSyllable(key: string): boolean {
  return SYLLABLE.test(key);
}

/** Hỏi and ngã count as one mark, since much of the country says them alike. */
const marksOf = remembered(
  20_000,
  (word): string[] =>
    word
      .normalize("NFD")
      .replaceAll("\u0303", "\u0309")
      .match(/\p{M}|đ/gu) ?? [],
);

/**
 * Whether a typed word can be the listed one, given that they share a key. Diacritics that were typed rule words out.
 * Missing ones rule out only a word that stands alone, from a writer who types them: "mua" is then not "mưa".
 */
export function canBe(typed: Word, listed: string, inPhrase: boolean): boolean {
  if (typed.text === listed) return true;
  if (typed.careful && !inPhrase) return false;
  if (typed.text === typed.key) return true;
  const allowed = marksOf(listed);
  return marksOf(typed.text).every((mark) => allowed.includes(mark));
}
