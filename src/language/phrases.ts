import type { Span, Word } from "../domain/reading.js";
import { canBe } from "./accents.js";

export interface PhraseMatch<Meaning> extends Span {
  meaning: Meaning;
  /** Typed letter for letter as listed, diacritics included. */
  exact: boolean;
}

/** The phrases that end after some run of keys, and the keys that may follow it. */
interface Branch<Meaning> {
  phrases: { texts: string[]; meaning: Meaning }[];
  next?: Map<string, Branch<Meaning>>;
}

/** How the words from a place on fit a phrase whose keys they have, if they do. */
function fitOf(words: Word[], from: number, texts: string[]): "exact" | "loose" | undefined {
  let isExact = true;
  for (let at = 0; at < texts.length; at++) {
    const word = words[from + at] as Word;
    const text = texts[at] as string;
    if (word.text === text) continue;
    if (!canBe(word, text, texts.length > 1)) return undefined;
    isExact = false;
  }
  return isExact ? "exact" : "loose";
}

/** Finds listed phrases in a text, as whole words and never across punctuation. */
export class PhraseSet<Meaning> {
  readonly #root: Branch<Meaning> = { phrases: [], next: undefined };

  add(words: Word[], meaning: Meaning): void {
    if (words.length === 0) return;
    let branch = this.#root;
    for (const { key } of words) {
      branch.next ??= new Map();
      const next = branch.next.get(key) ?? { phrases: [], next: undefined };
      branch.next.set(key, next);
      branch = next;
    }
    branch.phrases.push({ texts: words.map(({ text }) => text), meaning });
  }

  /** Whether the words, all of them, are a wanted phrase. */
  isWhole(words: Word[], isWanted: (meaning: Meaning) => boolean): boolean {
    let branch: Branch<Meaning> | undefined = this.#root;
    for (let at = 0; branch && at < words.length; at++) {
      const { key, afterBreak } = words[at] as Word;
      branch = afterBreak && at > 0 ? undefined : branch.next?.get(key);
    }
    return branch?.phrases.some(({ texts, meaning }) => isWanted(meaning) && fitOf(words, 0, texts)) ?? false;
  }

  /** Every match, overlapping ones too, in order of where they begin and then shortest first. */
  find(words: Word[], isWanted?: (meaning: Meaning) => boolean): PhraseMatch<Meaning>[] {
    const matches: PhraseMatch<Meaning>[] = [];
    for (let from = 0; from < words.length; from++) {
      let branch: Branch<Meaning> | undefined = this.#root;
      for (let to = from + 1; to <= words.length; to++) {
        const { key, afterBreak } = words[to - 1] as Word;
        branch = afterBreak && to > from + 1 ? undefined : branch.next?.get(key);
        if (!branch) break;
        for (const { texts, meaning } of branch.phrases) {
          if (isWanted && !isWanted(meaning)) continue;
          const fit = fitOf(words, from, texts);
          if (fit) matches.push({ from, to, meaning, exact: fit === "exact" });
        }
      }
    }
    return matches;
  }
}
