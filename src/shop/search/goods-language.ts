import { append, highest } from "../../domain/lists.js";
import { changedWord, type Mark, type Span, type Word } from "../../domain/reading.js";
import { remembered } from "../../domain/remembered.js";
import { foldAccents } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";
import { type PhraseMatch, PhraseSet } from "../../language/phrases.js";
import { lengthOf, outermost } from "../../language/spans.js";
import type { AttributeLists } from "../../language/word-lists.js";

/** A stretch of words that stands for `value`. */
export type ValueSpan = Span & { value: string; exact: boolean };

const foundBy = ({ from, to, exact, meaning }: PhraseMatch<string>): ValueSpan => ({ from, to, exact, value: meaning });

export const keysOf = (words: Word[]): string => words.map(({ key }) => key).join(" ");
/** The words as they were typed in `text`, from which they were read. */
export const asTyped = (text: string, words: Word[]): string =>
  text.normalize().slice(words[0]?.start ?? 0, words.at(-1)?.end ?? 0);

/** Signs that are part of a name or a figure, and the words that they stand for: S20+, 15.6". */
const SIGNS: [RegExp, (key: string) => string[]][] = [
  [/^\+(?! ?\d|\p{L})/u, (key) => [key, "plus"]],
  [/^(?:"|”|''|’’)/, (key) => [/^[\d.]+$/.test(key) ? `${key}in` : key]],
];
const SIGN = /[+"”'’]/;

/** The words that people and shops use of goods in any trade: `dialogs/words/attributes.yaml`, colours and synonyms. */
export class GoodsLanguage {
  static readonly #known = new WeakMap<Lexicon, GoodsLanguage>();
  readonly lists: AttributeLists;
  /** Each group of synonyms, by its first phrase. */
  readonly synonyms: Map<string, Word[][]>;
  /** Each way to write a unit, and its short form. */
  readonly units: Map<string, string>;
  /** For each unit, the base units that it can be read in, and how many of each it is. */
  readonly scales = new Map<string, [base: string, scale: number][]>();
  /** For each kind of measure, its units without diacritics. */
  readonly measures: Map<string, string[]>;
  readonly #cues = new PhraseSet<string>();
  readonly #alike = new PhraseSet<Word[][]>();
  /** Each kind of goods that has a wider name, with that name. */
  readonly #wider = new Map<string, string[]>();
  readonly #spoken = new PhraseSet<string>();
  readonly #asks = new PhraseSet<string>();
  readonly #headers = new PhraseSet<{ topic: string; rank: number }>();
  /** As `read`, for a text that is asked about again and again. The words are shared, so must not be changed. */
  readonly words = remembered(2000, (text) => this.read(text));
  /** What a shop's header is about. A lower `rank` is a better name for it, and Infinity only holds its name. */
  readonly topicOf = remembered(5000, (header) => this.#topicOf(header));

  private constructor(readonly lexicon: Lexicon) {
    this.lists = lexicon.lists.attributes;
    this.units = new Map(
      Object.entries(lexicon.lists.units).flatMap(([unit, ways]) => ways.map((way) => [way, unit] as const)),
    );
    for (const [base, others] of Object.entries(this.lists.scales)) {
      for (const [unit, scale] of Object.entries({ [base]: 1, ...others })) append(this.scales, unit, [base, scale]);
    }
    this.measures = new Map(Object.entries(this.lists.measures).map(([kind, units]) => [kind, units.map(foldAccents)]));
    const groups = lexicon.lists.productSynonyms;
    this.synonyms = new Map(groups.map((group) => [group[0] ?? "", group.map((phrase) => this.read(phrase))]));
    const alike = Object.entries(this.lists.alike).map((group) => group.flat().map((phrase) => this.read(phrase)));
    for (const group of [...this.synonyms.values(), ...alike])
      for (const phrase of group) this.#alike.add(phrase, group);
    for (const [cue, phrases] of Object.entries(this.lists.cues)) {
      for (const phrase of phrases) this.#cues.add(this.read(phrase), cue);
    }
    for (const [topic, { asks, headers }] of Object.entries(this.lists.topics)) {
      for (const phrase of [...headers, ...asks]) this.#asks.add(this.read(phrase), topic);
      for (const [rank, header] of headers.entries()) this.#headers.add(this.read(header), { topic, rank });
    }
    for (const [wider, kinds] of Object.entries(this.lists.wider)) {
      for (const kind of kinds) append(this.#wider, kind, wider);
    }
    for (const [figure, phrases] of Object.entries(this.lists.spoken)) {
      for (const phrase of phrases) this.#spoken.add(lexicon.words(phrase), figure);
    }
  }

  static of(lexicon: Lexicon): GoodsLanguage {
    const language = GoodsLanguage.#known.get(lexicon) ?? new GoodsLanguage(lexicon);
    GoodsLanguage.#known.set(lexicon, language);
    return language;
  }

  /** A few words are too few to tell whether their writer types diacritics, so a missing one rules nothing out. */
  read(written: string): Word[] {
    const text = written.normalize();
    const words = this.lexicon.words(text);
    for (const word of words) word.careful = false;
    if (!SIGN.test(text)) return this.#inFigures(words);
    return this.#inFigures(words).flatMap((word) => {
      const sign =
        text[word.end] === " " ? undefined : SIGNS.find(([shape]) => shape.test(text.slice(word.end, word.end + 3)));
      return (
        sign?.[1](word.key).map((key) =>
          changedWord(word, { key, text: key === word.key ? word.text : key, end: word.end + 1 }),
        ) ?? word
      );
    });
  }

  cues(words: Word[], ...names: string[]): ValueSpan[] {
    return this.#cues.find(words, (cue) => names.includes(cue)).map(foundBy);
  }

  /** Whether the words are such a cue and nothing more. */
  is(words: Word[], ...names: string[]): boolean {
    return this.#cues.isWhole(words, (cue) => names.includes(cue));
  }

  /** Whether a word says nothing of which goods are meant. */
  isIdle(word: Word): boolean {
    return this.lexicon.isCommon(word) || this.is([word], "filler", "anyGoods", "pointer", "code", "idle");
  }

  hasColor(words: Word[]): boolean {
    return this.marks(words, "color").length > 0;
  }

  marks(words: Word[], ...kinds: string[]): Mark[] {
    return outermost(this.lexicon.mark(words, kinds));
  }

  /** The listed phrases among the words, each with the phrases that mean the same. */
  phrases(words: Word[]): (Span & { exact: boolean; alike: Word[][] })[] {
    return this.#alike.find(words).map(({ from, to, exact, meaning }) => ({ from, to, exact, alike: meaning }));
  }

  /** What else a product is, by the kind that its name begins with: an "áo blazer" is an "áo khoác". */
  widerKinds(name: string[]): string[] {
    return [1, 2, 3].flatMap((length) => this.#wider.get(name.slice(0, length).join(" ")) ?? []);
  }

  /** The topics that the words ask about. */
  asks(words: Word[]): ValueSpan[] {
    return outermost(this.#asks.find(words).map(foundBy));
  }

  /** A shop's colour in English, or as it is where the lists do not have all of it. */
  english(color: string): string {
    const words = this.words(color);
    const mark = this.marks(words, "color").find((each) => lengthOf(each) === words.length);
    return this.lexicon.lists.values.color?.[mark?.value ?? ""]?.[1] ?? color;
  }

  /** "nửa ký" is the one word "500g". */
  #inFigures(words: Word[]): Word[] {
    for (const { from, to, meaning: key } of outermost(this.#spoken.find(words)).reverse()) {
      const [first, last] = [words[from], words[to - 1]];
      if (first && last) words.splice(from, to - from, changedWord(first, { key, text: key, end: last.end }));
    }
    return words;
  }

  #topicOf(header: string): { topic?: string; rank: number } {
    // A unit in brackets is no part of the name: "Trọng lượng (kg)".
    const words = this.read(header.replace(/\(.*\)/, ""));
    const [best] = highest(this.#headers.find(words), lengthOf);
    return best && lengthOf(best) === words.length ? best.meaning : { topic: best?.meaning.topic, rank: Infinity };
  }
}

/** Where a phrase stands in a text's words, or -1. Diacritics count where both have them. */
export function findPhrase(words: Word[], phrase: Word[]): number {
  const isSame = (one: Word, other?: Word): boolean =>
    one.key === other?.key && (one.text === other.text || one.text === one.key || other.text === other.key);
  return phrase.length === 0
    ? -1
    : words.findIndex((_, from) => phrase.every((word, at) => isSame(word, words[from + at])));
}
