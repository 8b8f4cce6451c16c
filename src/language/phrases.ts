import Trie from "natural/lib/natural/trie/trie.js";
import { append } from "../domain/lists.js";
import type { Span, Word } from "../domain/reading.js";
import { canBe } from "./accents.js";

export interface PhraseMatch<Meaning> extends Span {
  meaning: Meaning;
  /** Typed letter for letter as listed, diacritics included. */
  exact: boolean;
}

/** Stands for any word that no phrase has. Known words take the characters after it. */
const UNKNOWN = "\u0100";

function fits(words: Word[], from: number, texts: string[]): boolean {
  return texts.every((text, at) => {
    const typed = words[from + at];
    return typed && !(at > 0 && typed.afterBreak) && canBe(typed, text, texts.length > 1);
  });
}

/** Finds listed phrases in a text, as whole words and never across punctuation. */
export class PhraseSet<Meaning> {
  /** The trie has a node for each character, so each word is given one character to stand for it. */
  readonly #symbols = new Map<string, string>();
  readonly #paths = new Trie();
  readonly #phrases = new Map<string, { texts: string[]; meaning: Meaning }[]>();

  add(words: Word[], meaning: Meaning): void {
    if (words.length === 0) return;
    for (const { key } of words) {
      if (this.#symbols.has(key)) continue;
      this.#symbols.set(key, String.fromCharCode(UNKNOWN.charCodeAt(0) + 1 + this.#symbols.size));
    }
    const path = this.#pathOf(words);
    this.#paths.addString(path);
    append(this.#phrases, path, { texts: words.map(({ text }) => text), meaning });
  }

  /** Every match, overlapping ones too, in order of where they begin and then shortest first. */
  find(words: Word[]): PhraseMatch<Meaning>[] {
    const matches: PhraseMatch<Meaning>[] = [];
    const path = this.#pathOf(words);
    for (let from = 0; from < words.length; from++) {
      for (const found of this.#paths.findMatchesOnPath(path.slice(from))) {
        for (const { texts, meaning } of this.#phrases.get(found) ?? []) {
          if (!fits(words, from, texts)) continue;
          const exact = texts.every((text, at) => words[from + at]?.text === text);
          matches.push({ from, to: from + texts.length, meaning, exact });
        }
      }
    }
    return matches;
  }

  #pathOf(words: Word[]): string {
    return words.map(({ key }) => this.#symbols.get(key) ?? UNKNOWN).join("");
  }
}
