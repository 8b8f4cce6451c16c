import { unique } from "../domain/lists.js";
import type { Mark, Word } from "../domain/reading.js";
import { foldAccents, tidyWord } from "./accents.js";
import { Gazetteer } from "./gazetteer/gazetteer.js";
import { PhraseSet } from "./phrases.js";
import { Speller, type Spellings } from "./speller.js";
import { KnownWords } from "./typos.js";
import type { Lists, WordLists } from "./word-lists.js";

type Meaning = Pick<Mark, "kind" | "value">;

function* meanings(lists: WordLists): Generator<[phrase: string, Meaning]> {
  for (const [kind, phrases] of Object.entries(lists.classes)) {
    for (const phrase of phrases) yield [phrase, { kind, value: phrase }];
  }
  for (const [kind, values] of Object.entries(lists.values)) {
    for (const [value, phrases] of Object.entries(values)) {
      for (const phrase of phrases) yield [phrase, { kind, value }];
    }
  }
  for (const [province, { formerly, names, afterCue }] of Object.entries(lists.places)) {
    for (const name of [province, ...formerly, ...names]) yield [name, { kind: "place", value: province }];
    for (const name of afterCue) yield [name, { kind: "placeAfterCue", value: province }];
  }
  for (const kind of ["productSynonyms", "policySynonyms"] as const) {
    for (const group of lists[kind]) {
      for (const phrase of group) yield [phrase, { kind, value: group[0] ?? phrase }];
    }
  }
}

/** Each way to write something, and its standard form. */
function inverted(table: Lists): [way: string, standard: string][] {
  return Object.entries(table).flatMap(([standard, ways]) =>
    ways.map((way): [string, string] => [tidyWord(way), standard]),
  );
}

function spellingsOf(lists: WordLists, phrases: string[]): Spellings {
  const known = new KnownWords(unique(phrases.join(" ").split(" ")).flatMap((word) => foldAccents(word).split(/\W+/)));
  const { sizeCue = [], secretCue = [], cardCue = [], counter = [] } = lists.classes;
  const withSpellings = (words: string[]): Set<string> =>
    new Set(words.flatMap((word) => [word, ...(lists.spellings[word] ?? [])]));
  return {
    standard: new Map(inverted(lists.spellings).map(([way, standard]) => [way, standard.split(" ").map(tidyWord)])),
    units: new Map(inverted(lists.units)),
    sizeLabels: withSpellings(sizeCue),
    numberLabels: withSpellings([...sizeCue, ...secretCue, ...cardCue]),
    counters: withSpellings(counter),
    weightAskers: lists.classes.weightAsker ?? [],
    spell: (key) => known.spell(key),
  };
}

/** Everything that is known of the language, apart from any one shop. */
export class Lexicon {
  readonly spellings: Spellings;
  readonly gazetteer: Gazetteer;
  readonly #speller: Speller;
  readonly #phrases = new PhraseSet<Meaning>();
  readonly #common: Set<string>;
  readonly #commonKeys: Set<string>;
  readonly #accentedOnly: Set<string>;

  constructor(readonly lists: WordLists) {
    const listed = [...meanings(lists)];
    const { common = [], accentedOnly = [] } = lists.classes;
    this.spellings = spellingsOf(
      lists,
      listed.map(([phrase]) => phrase),
    );
    this.#speller = new Speller(this.spellings);
    for (const [phrase, meaning] of listed) this.#phrases.add(this.words(phrase), meaning);
    this.#common = new Set(common.map(tidyWord));
    this.#commonKeys = new Set(common.map(foldAccents));
    this.#accentedOnly = new Set(accentedOnly);
    this.gazetteer = new Gazetteer(lists);
  }

  words(text: string): Word[] {
    return this.#speller.words(text.normalize());
  }

  /** The marks of these `kinds`, or else of all. */
  mark(words: Word[], kinds?: string[]): Mark[] {
    const marks: Mark[] = [];
    for (const { from, to, exact, meaning } of this.#phrases.find(
      words,
      kinds && (({ kind }) => kinds.includes(kind)),
    )) {
      const { kind, value } = meaning;
      if (exact || !this.#accentedOnly.has(value)) marks.push({ from, to, exact, kind, value });
    }
    return marks;
  }

  /** Whether a word is, or as typed may be, one that any message has: a pronoun, a particle, "giá", "mua". */
  isCommon(word: Word): boolean {
    return this.#common.has(word.text) || (!word.careful && this.#commonKeys.has(word.text));
  }
}
