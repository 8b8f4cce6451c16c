import type { Entity, Reading } from "../../domain/reading.js";
import { markBefore } from "../spans.js";

/** Unbroken, in fours, or in American Express's 4-6-5. Other groupings are a code beside a phone number. */
const CARD =
  /(?<![\d\p{L}])(?:[2-69]\d{14,18}|[2-69]\d{3}(?:[ .-]+\d{4}){3}(?:[ .-]\d{3}\b)?|3\d{3}[ .-]\d{6}[ .-]\d{5})(?!\d)/gu;
const WORDS_FROM_CUE = 5;

/** Card numbers, and short codes near a word such as "OTP". A mistyped card number is masked too, so there is no checksum. */
export function findSecrets(reading: Reading): Entity<"secret">[] {
  const { text, words, marks } = reading;
  const secrets: Entity<"secret">[] = [...text.matchAll(CARD)].map(({ index, 0: digits }) => ({
    kind: "secret",
    from: words.findIndex(({ end }) => end > index),
    to: words.findLastIndex(({ start }) => start < index + digits.length) + 1,
  }));
  words.forEach(({ key }, index) => {
    if (!/^(otp|cvv)?\d{3,8}$/.test(key)) return;
    const cueFollows = marks.some(({ kind, from }) => kind === "secretCue" && from > index && from <= index + 3);
    const isPartOfPhone = /^0\d{3}\D\d{3}\D\d{3}\b/.test(text.slice(words[index]?.start));
    const isCued = /^\D/.test(key) || cueFollows || markBefore(reading, index, ["secretCue"], WORDS_FROM_CUE);
    if (isCued && !isPartOfPhone && !/^\d+$/.test(words[index - 1]?.key ?? "")) {
      const halved = key.length === 3 && /^\d{3}$/.test(words[index + 1]?.key ?? "");
      secrets.push({ kind: "secret", from: index, to: index + (halved ? 2 : 1) });
    }
  });
  return secrets;
}
