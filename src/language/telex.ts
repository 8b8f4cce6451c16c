import { foldAccents, isSyllable, tidyWord } from "./accents.js";

const LETTERS: [RegExp, string][] = [
  [/^(dd|đd|đđ)/, "đ"],
  [/uow|uwow/, "ươ"],
  [/aa/, "â"],
  [/ee/, "ê"],
  [/oo/, "ô"],
  [/aw/, "ă"],
  [/ow/, "ơ"],
  [/uw/, "ư"],
];
const TONES: Record<string, string> = { s: "\u0301", f: "\u0300", r: "\u0309", x: "\u0303", j: "\u0323" };
const TONE_KEY = /(?<=[aeiouyăâêôơư][a-z]*)[sfrxj](?=[aiouy]?(ch?|n[gh]?|[mpt])?$)/u;
/** The vowel that carries the tone: the last with a mark, else the one before a final consonant, else the last but one. */
const CARRIERS = [/[ăâêôơư](?!.*[ăâêôơư])/u, /[aeiouy](?=[cmnpt])/, /(?<!^g(?=i)|q)[aeiouy](?=[aeiouy]$)/, /[aeiouy]$/];

/** A syllable that ends on a stop takes only sắc or nặng, so "cart" and "text" are not Telex. */
const IMPOSSIBLE_TONE = /[frx].*(ch?|[pt])$|(ch?|[pt])[frx]$/;

/** The syllable that leftover Telex keys were meant to make ("hangf", "ddown"), if they make one. */
export function undoTelex(typed: string): string | undefined {
  if (IMPOSSIBLE_TONE.test(typed.replace(/^(tr|[rx])/, ""))) return undefined;
  let word = LETTERS.reduce((text, [keys, letter]) => text.replace(keys, letter), typed);
  const tone = TONES[TONE_KEY.exec(word)?.[0] ?? ""];
  if (tone) {
    word = word.replace(TONE_KEY, "");
    const carrier = CARRIERS.find((vowel) => vowel.test(word));
    if (carrier) word = tidyWord(word.replace(carrier, `$&${tone}`));
  }
  return word !== typed && isSyllable(foldAccents(word)) ? word : undefined;
}
