import { z } from "zod";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Intent } from "../../dialogs/intents.js";
import { append } from "../../domain/lists.js";
import type { Reading, Span, Word } from "../../domain/reading.js";
import { remembered } from "../../domain/remembered.js";
import { PhraseSet } from "../../language/phrases.js";
import { Reader } from "../../language/reader.js";
import { holds, indexesOf, isMarked, lengthOf, outermost, wordsBeyond } from "../../language/spans.js";
import { stretchesOf } from "../../shop/pages/stretches.js";
import { cuesIn, GOODS, kindsIn, termsOf } from "../../shop/pages/terms.js";
import type { Clause } from "../intent-picker.js";
import { Interpreter } from "../interpreter.js";
import type { Models } from "../trained-models.js";
import { NO_SHOP } from "../training/typed-examples.js";

/** A word that tells something of what a text is about. */
export interface WeightedWord {
  word: Word;
  /** Its place among the text's words. */
  at: number;
  /** From near 0 for a word that any message may have, to 1 for one that customers hardly ever use. */
  weight: number;
  /** The pairs that it forms with its neighbours. */
  pairs: string[];
  /** The groups of synonyms, and the looser subjects, of the listed phrases that it is part of. */
  synonyms: string[];
  subjects: string[];
  /** It is one syllable of a listed phrase, and may mean something else elsewhere. */
  isBound: boolean;
  isGoods: boolean;
  /** It names goods, or what the bot already knows of, such as delivery. A lesson is seldom about that alone. */
  isGeneric: boolean;
  /** No example of the intent that the text is taken for has it, so that intent does not explain it. */
  isStrange: boolean;
  /** It stands in the part of the text that asks, and not in the story around it. */
  isAsked: boolean;
}

/** A text as the gate compares it. */
export interface Phrasing {
  /** The same for texts that differ only in spelling, diacritics and polite words. */
  key: string;
  tokens: WeightedWord[];
  /** By their words' keys. */
  byKey: Map<string, WeightedWord[]>;
  /** The pairs, synonym groups and subjects of all its tokens. */
  ids: Set<string>;
  /** The keys of all its words, everyday ones too. */
  keys: string[];
  /** Its words but for entities and polite ones. */
  plain: Word[];
  /** Every two neighbours among them, and the weight that they have together. */
  neighbours: Map<string, number>;
  /** The kinds of answer that it asks for, and those that it gives. */
  asks: Set<string>;
  gives: Set<string>;
  /** What the classifier would take it for, had nothing been taught. */
  intents: Map<Intent, number>;
}

/** The classifier's rarities of a word in one message of twelve, and of one that it has never seen. */
const RARITY = { everyday: 3.5, unseen: 12 };
const PERSONAL = ["phone", "orderCode", "name", "secret"];
/** Without diacritics, a syllable this short may be any of many. */
const SHORT_WORD = 3;

const subjectsSchema = z.array(z.string().transform((line) => line.split(/,\s+/)));

/** An intent with no subject of its own, where questions that nothing foresaw end up. */
export const isCatchAll = ({ skill, topic }: Intent): boolean =>
  (skill === "pages" && topic.length === 0) || skill === "out_of_scope";

/** Reads texts for the gate. It knows no shop's goods and no lesson, so a text reads the same whatever else is taught. */
export class Phraser {
  readonly #reader: Reader;
  readonly #interpreter: Interpreter;
  readonly #subjects = new PhraseSet<string>();
  readonly #known = remembered(10_000, (text) => this.phrasingOf(text));

  constructor(
    private readonly dialogs: Dialogs,
    private readonly models: Models,
  ) {
    const { lexicon, intents, folders } = dialogs;
    this.#reader = new Reader(lexicon, NO_SHOP);
    this.#interpreter = new Interpreter(intents, lexicon, models);
    for (const [at, phrases] of folders.read("answers/subjects.yaml", subjectsSchema).flat().entries())
      for (const phrase of phrases) this.#subjects.add(lexicon.words(phrase), `=${at}`);
  }

  /** For a text that will be read again, such as a lesson's. A customer's words are not kept. */
  remembered(text: string): Phrasing {
    return this.#known(text);
  }

  phrasingOf(text: string): Phrasing {
    const reading = this.#reader.read(text);
    const clause = this.#interpreter.wholeOf(reading, { situation: "start", goods: NO_SHOP.goods });
    const tokens = this.#tokensOf(reading, clause);
    const { words } = reading;
    const pairs = words.slice(1).flatMap(({ key, afterBreak }, at) => (afterBreak ? [] : `${words[at]?.key} ${key}`));
    const byKey = new Map<string, WeightedWord[]>();
    for (const token of tokens) append(byKey, token.word.key, token);
    const plain = wordsBeyond(reading, "opener", "closer", "particle");
    return {
      key: plain.map(({ key }) => key).join(" "),
      tokens,
      byKey,
      ids: new Set(tokens.flatMap(({ pairs, synonyms, subjects }) => [...pairs, ...synonyms, ...subjects])),
      keys: words.map(({ key }) => key),
      plain,
      neighbours: new Map(pairs.map((pair) => [pair, this.#weightOf(pair)])),
      asks: cuesIn(words, this.dialogs.lexicon).asks,
      gives: kindsIn(text),
      intents: new Map(clause.rivals.map(({ intent, chance }) => [intent, chance])),
    };
  }

  /** The words that only name the subject of a text's own intent. */
  #topicIn({ intent, reading: { words } }: Clause): Span[] {
    const own = isCatchAll(intent) ? [] : this.dialogs.lexicon.words([...intent.keywords, ...intent.topic].join(", "));
    return words.flatMap(({ key }, from) => (own.some((word) => word.key === key) ? { from, to: from + 1 } : []));
  }

  #tokensOf(reading: Reading, clause: Clause): WeightedWord[] {
    const { words, entities } = reading;
    const { lexicon } = this.dialogs;
    const { empty, light, joints } = cuesIn(words, lexicon);
    const stretches = stretchesOf(words, joints);
    const [goods, topic] = [clause.reading.tags.filter(({ tag }) => tag === "g"), this.#topicIn(clause)];
    const { talk, byIntent } = this.models.familiar;
    const isStrange = ({ text }: Word): boolean =>
      !isCatchAll(clause.intent) && !talk.has(text) && !byIntent.get(clause.intent.name)?.has(text);
    const terms = termsOf(reading, lexicon);
    const synonyms = terms.filter(({ kind }) => kind === "concept" || kind === "place");
    const subjects = this.#subjectsIn(words, empty);
    // "hoa hồng" is not about flowers, nor "nhà vệ sinh" about cleaning.
    const phrases = outermost([...synonyms, ...subjects]);
    const idsAt = (spans: (Span & { id: string })[], at: number): string[] =>
      spans.filter((span) => holds(span, at) && phrases.includes(span)).map(({ id }) => id);

    const onlyAsks = (at: number): boolean => empty.has(at) && isMarked(reading, at, "question");

    return words.flatMap((word, at): WeightedWord | [] => {
      const bound = phrases.filter((span) => holds(span, at) && lengthOf(span) > 1 && !onlyAsks(at));
      const own = empty.has(at) ? 0 : this.#weightOf(word.text) / (light.has(at) || /^\d/.test(word.key) ? 2 : 1);
      const weight = Math.max(own, ...bound.map((span) => this.#weightOfPhrase(words, span) / lengthOf(span)));
      // Typed without diacritics, "nen" is mostly "nên", and may still be the "nến" of a lesson.
      const mayTell = weight > 0 || (!word.careful && !bound.length);
      if (!mayTell || entities.some((entity) => PERSONAL.includes(entity.kind) && holds(entity, at))) return [];
      const groups = idsAt(synonyms, at);
      const isGoods = groups.some((id) => id.startsWith(GOODS)) || goods.some((span) => holds(span, at));
      return {
        word,
        at,
        weight,
        pairs: terms.filter((term) => term.kind === "pair" && holds(term, at)).map(({ id }) => id),
        synonyms: groups,
        subjects: idsAt(subjects, at),
        isBound: bound.length > 0,
        isGoods,
        isGeneric: isGoods || topic.some((span) => holds(span, at)),
        isStrange: isStrange(word),
        isAsked: stretches[at]?.asks ?? true,
      };
    });
  }

  #subjectsIn(words: Word[], empty: Set<number>): (Span & { id: string })[] {
    return this.#subjects.find(words).flatMap(({ from, to, exact, meaning }) => {
      const isClear = to - from > 1 || (!empty.has(from) && (exact || (words[from]?.key.length ?? 0) > SHORT_WORD));
      return isClear ? { from, to, id: meaning } : [];
    });
  }

  #weightOf(feature: string): number {
    const { everyday, unseen } = RARITY;
    return Math.max(Math.min(this.models.classifier.rarityOf(feature), unseen) - everyday, 0) / (unseen - everyday);
  }

  #weightOfPhrase(words: Word[], { from, to }: Span): number {
    return Math.max(
      ...indexesOf({ from, to: to - 1 }).map((at) => this.#weightOf(`${words[at]?.key} ${words[at + 1]?.key}`)),
    );
  }
}
