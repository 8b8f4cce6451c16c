import { foldAccents } from "../../language/accents.js";
import { type NameTerm, termsFor } from "./terms.js";

/** In words. */
const LONGEST_PART = 5;
/** In letters. */
const LONGEST_GLUED = 40;
const SHORTEST_GLUED = 2;

export const hasDiacritics = (text: string): boolean => foldAccents(text) !== text.toLowerCase();

function partFor(text: string): NameTerm | undefined {
  if (/^\d+$/.test(text)) return { kind: "qualifier", written: text, shown: text };
  return termsFor(text).find(({ kind }) => kind !== "alone");
}

export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1 $2");
  return spaced.match(/[\p{L}\d]+/gu) ?? [];
}

/** Cuts a row of words or letters into parts, the longest first, if it is made of nothing else. */
function cutUp(pieces: string[], partsFor: (run: string[]) => NameTerm[] | undefined): NameTerm[] | undefined {
  const from: (NameTerm[] | undefined)[] = [];
  from[pieces.length] = [];
  for (let start = pieces.length - 1; start >= 0; start--) {
    for (let end = pieces.length; end > start && !from[start]; end--) {
      const rest = from[end];
      const parts = rest && partsFor(pieces.slice(start, end));
      if (parts) from[start] = [...parts, ...rest];
    }
  }
  return from[0];
}

function asOnePart(run: string[]): NameTerm[] | undefined {
  const part = partFor(run.join(""));
  return part && [part];
}

/** The parts of a word such as "dungluongpin". A word with diacritics was typed by a person, who does not glue words. */
function unglued(word: string): NameTerm[] | undefined {
  if (word.length > LONGEST_GLUED || hasDiacritics(word)) return undefined;
  return cutUp([...word], (letters) => (letters.length < SHORTEST_GLUED ? undefined : asOnePart(letters)));
}

/** The parts that are not merely a piece of a longer part, in a text that may have unknown words. */
export function termsIn(text: string): NameTerm[] {
  const words = wordsOf(text);
  const parts: NameTerm[] = [];
  let covered = 0;
  words.forEach((word, start) => {
    for (let end = Math.min(start + LONGEST_PART, words.length); end > Math.max(start, covered); end--) {
      const part = partFor(words.slice(start, end).join(""));
      if (!part) continue;
      parts.push(part);
      covered = end;
    }
    if (covered <= start) parts.push(...(unglued(word) ?? []));
  });
  return parts;
}

/** The internal parts of a name if it has any, or else all its parts, or else none, since some word of it is unknown. */
export function partsOf(name: string): NameTerm[] {
  const words = wordsOf(name);
  const [whole] = termsFor(words.join(""));
  if (whole?.kind === "alone") return [{ ...whole, kind: "attribute" }];
  const internal = termsIn(name).filter(({ kind }) => kind === "internal");
  if (internal.length > 0 || words.length > 2 * LONGEST_PART) return internal;
  return cutUp(words, (run) => asOnePart(run) ?? (run.length === 1 ? unglued(run.join("")) : undefined)) ?? [];
}
