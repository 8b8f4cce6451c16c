import { append } from "../domain/lists.js";
import type { Span, Word } from "../domain/reading.js";
import { canBe } from "./accents.js";

/** What a shop's own data says of one word of a message. */
export interface GoodsClass {
  inName: boolean;
  beginsName: boolean;
  /** It and the next word stand together in some name. */
  joinsNext: boolean;
  isOption: boolean;
}

function learn(spellings: Map<string, string[]>, { key, text }: Word): void {
  if (!spellings.get(key)?.includes(text)) append(spellings, key, text);
}

/** A shop may itself have typed a name without diacritics. */
const knows = (spellings: Map<string, string[]>, word: Word): boolean =>
  spellings.get(word.key)?.some((text) => text === word.key || canBe(word, text, true)) ?? false;

/** The words of a shop's names and options. They reach the tagger as classes, so a catalog needs no training. */
export class GoodsVocabulary {
  readonly #inNames = new Map<string, string[]>();
  readonly #heads = new Map<string, string[]>();
  readonly #options = new Map<string, string[]>();
  readonly #pairs = new Set<string>();

  addName(words: Word[]): void {
    words.forEach((word, at) => {
      learn(this.#inNames, word);
      if (at === 0) learn(this.#heads, word);
      else this.#pairs.add(`${words[at - 1]?.key} ${word.key}`);
    });
  }

  addOption(words: Word[]): void {
    for (const word of words) learn(this.#options, word);
  }

  classesOf(words: Word[]): GoodsClass[] {
    const inName = words.map((word) => knows(this.#inNames, word));
    return words.map((word, at) => {
      const next = inName[at] && inName[at + 1] ? words[at + 1] : undefined;
      return {
        inName: inName[at] === true,
        beginsName: knows(this.#heads, word),
        joinsNext: next !== undefined && !next.afterBreak && this.#pairs.has(`${word.key} ${next.key}`),
        isOption: knows(this.#options, word),
      };
    });
  }

  /** Runs of two words or more that stand in a name, and model numbers. */
  namesIn(words: Word[]): Span[] {
    const spans: Span[] = [];
    this.classesOf(words).forEach(({ inName, joinsNext }, at, all) => {
      const last = spans.at(-1);
      if (last && all[at - 1]?.joinsNext) last.to = at + 1;
      else if (joinsNext || (inName && /^[a-z]+\d/.test(words[at]?.key ?? ""))) spans.push({ from: at, to: at + 1 });
    });
    return spans;
  }
}
