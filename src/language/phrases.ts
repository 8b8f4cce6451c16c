import Trie from "natural/lib/natural/trie/trie.js";
import { append } from "../domain/lists.js";
import type { Span, Word } from "../domain/reading.js";
import { canBe } from "./accents.js";

export interface PhraseMatch<Meaning> extends Span {
  meaning: Meaning;
  /** Typed letter for letter as listed, diacritics included. */
  exact: boolean;
}

const pathOf = (words: Word[]): string => words.map(({ key }) => `${key} `).join("");

/** Finds listed phrases in a text, as whole words and never across punctuation. */
export class PhraseSet<Meaning> {
  readonly #paths = new Trie();
  readonly #phrases = new Map<string, { texts: string[]; meaning: Meaning }[]>();

  add(words: Word[], meaning: Meaning): void {
    if (words.length === 0) return;
    const path = pathOf(words);
    this.#paths.addString(path);
    append(this.#phrases, path, { texts: words.map(({ text }) => text), meaning });
  }

  /** Every match, overlapping ones too, in order of where they begin and then shortest first. */
  find(words: Word[]): PhraseMatch<Meaning>[] {
    const matches: PhraseMatch<Meaning>[] = [];
    const path = pathOf(words);
    let offset = 0;
    words.forEach((word, from) => {
      for (const found of this.#paths.findMatchesOnPath(path.slice(offset))) {
        for (const { texts, meaning } of this.#phrases.get(found) ?? []) {
          const fits = texts.every((text, at) => {
            const typed = words[from + at];
            return typed && !(at > 0 && typed.afterBreak) && canBe(typed, text, texts.length > 1);
          });
          if (!fits) continue;
          const exact = texts.every((text, at) => words[from + at]?.text === text);
          matches.push({ from, to: from + texts.length, meaning, exact });
        }
      }
      offset += word.key.length + 1;
    });
    return matches;
  }
}
