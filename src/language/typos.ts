import distances from "natural/lib/natural/distance/levenshtein_distance.js";
import { append, unique } from "../domain/lists.js";
import { isSyllable } from "./accents.js";

const SHORTEST_FOREIGN_WORD = 5;
const KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm";

function withOneLetterLess(key: string): string[] {
  return [key, ...Array.from(key, (_, index) => key.slice(0, index) + key.slice(index + 1))];
}

const lettersOf = (key: string): string => unique(key).sort().join("");

/** Whether a finger also caught the key beside a letter of the known word: "nhiweu". */
function hasStrayKey(typed: string, known: string): boolean {
  const areBeside = (one = "-", other = "-"): boolean =>
    KEYBOARD.includes(one + other) || KEYBOARD.includes(other + one);
  return Array.from(typed).some(
    (letter, at) =>
      at > 0 &&
      typed.slice(0, at) + typed.slice(at + 1) === known &&
      (areBeside(letter, typed[at - 1]) || areBeside(letter, typed[at + 1])),
  );
}

/** Whether a word is more likely a slip of the known one than a word in its own right. */
function isSlipOf(typed: string, known: string): boolean {
  if (known.length >= SHORTEST_FOREIGN_WORD && hasStrayKey(typed, known)) return true;
  // Short words are one slip from many others, so for them only swapped or doubled letters count.
  const isShort = Math.min(typed.length, known.length) < SHORTEST_FOREIGN_WORD || isSyllable(known);
  const isShortSubstitution = typed.length === known.length && typed.length === SHORTEST_FOREIGN_WORD;
  const hasSameLetters = lettersOf(typed) === lettersOf(known);
  // The first letter is seldom the wrong one, while "light", "night" and "right" differ in nothing else.
  if (!hasSameLetters && (isShort || isShortSubstitution || typed[0] !== known[0])) return false;
  return distances.DamerauLevenshteinDistance(typed, known) === 1;
}

/** A set of words that also finds the one a typo was meant to be. */
export class KnownWords {
  readonly #keys: Set<string>;
  readonly #neighbours = new Map<string, string[]>();

  constructor(keys: Iterable<string>) {
    this.#keys = new Set(keys);
    for (const key of this.#keys) {
      if (!/^[a-z]{3,20}$/.test(key)) continue;
      for (const shorter of withOneLetterLess(key)) append(this.#neighbours, shorter, key);
    }
  }

  /** The word itself if it is known, else the known word one slip away from it. */
  spell(key: string): string | undefined {
    if (this.#keys.has(key)) return key;
    if (!/^[a-z]{4,20}$/.test(key)) return undefined;
    const candidates = withOneLetterLess(key).flatMap((shorter) => this.#neighbours.get(shorter) ?? []);
    return candidates.find((known) => isSlipOf(key, known));
  }
}
