import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Example } from "../../dialogs/examples.js";
import { append } from "../../domain/lists.js";
import { copyOf } from "../../domain/objects.js";
import type { Reading } from "../../domain/reading.js";
import { SITUATIONS, type Situation, type Tag } from "../../domain/situation.js";
import { foldAccents } from "../../language/accents.js";
import { GoodsVocabulary } from "../../language/goods-vocabulary.js";
import { Reader } from "../../language/reader.js";
import type { ShopVocabulary } from "../../language/shop-vocabulary.js";
import { hasEntity } from "../../language/spans.js";
import { labelOf } from "../tagger/tagger.js";
import type { TaggingContext } from "../tagger/word-features.js";
import { seededRandom } from "./descent.js";

/** One way that an example may be typed, in one setting where it may be said. */
export interface TypedExample {
  reading: Reading;
  setting: TaggingContext;
  /** The first word of each clause. */
  starts: number[];
  /** Each word's tag, if the example has tags. */
  labels?: number[];
}

/** Examples come from many shops, so anything with the look of an order code is one. */
export const NO_SHOP: ShopVocabulary = {
  findOrderCodes: (text) =>
    [...text.matchAll(/\b[a-z]{2,4}-?\d{5,}(?:-\d+)*\b/gi)].map(({ index, 0: code }) => ({
      start: index,
      end: index + code.length,
      code,
    })),
  goods: new GoodsVocabulary(),
  spell: () => undefined,
};

const ALL_SITUATIONS = Object.keys(SITUATIONS) as Situation[];
/** A file's goods are dealt into made-up catalogs of about a small shop's size. */
const EXAMPLES_A_CATALOG = 150;
/** How often an example is read in a shop that has its goods. */
const STOCKED_SHARE = 0.7;
/** Any words with one of these tags can stand where others do. */
const SWAPPED: Tag[] = ["g", "name", "addr", "place", "body"];
const PROOFS = [
  "đơn DH55501 sđt 0900555001",
  "DH55501 0900555001",
  "mã đơn DH55501, số 0900555001",
  "đơn DH55501",
  "sdt 0900555001",
];
/** A message this short means what it does only by its situation: "Hồng" is a name or a colour. */
const FRAGMENT_WORDS = 2;

/** Letter by letter, so that offsets hold. */
const withoutDiacritics = (text: string): string => text.replace(/\p{L}/gu, foldAccents);

/** Makes the typings of examples. The same examples in the same order always give the same. */
export class TypedExamples {
  readonly #reader: Reader;
  readonly #random = seededRandom();
  readonly #catalogs = new Map<string, GoodsVocabulary[]>();
  /** The catalog that has an example's own goods. */
  readonly #stocking = new Map<Example, GoodsVocabulary>();
  /** For each file and tag, the words that have it. */
  readonly #fillers = new Map<string, string[]>();

  constructor(
    private readonly dialogs: Pick<Dialogs, "intents" | "lexicon">,
    examples: Example[] = [],
  ) {
    const { lexicon } = dialogs;
    this.#reader = new Reader(lexicon, NO_SHOP);
    const byFile = new Map<string, Example[]>();
    for (const example of examples) if (example.tags) append(byFile, example.source, example);
    for (const [source, ofFile] of byFile) {
      const catalogs = Array.from(
        { length: Math.ceil(ofFile.length / EXAMPLES_A_CATALOG) },
        () => new GoodsVocabulary(),
      );
      ofFile.forEach((example, at) => {
        const catalog = catalogs[at % catalogs.length] as GoodsVocabulary;
        this.#stocking.set(example, catalog);
        for (const { tag, start, end } of example.tags ?? []) {
          const text = example.text.slice(start, end);
          append(this.#fillers, `${source} ${tag}`, text);
          if (tag === "g") catalog.addName(lexicon.words(text));
          if (tag === "o" && text.split(" ").length <= FRAGMENT_WORDS) catalog.addOption(lexicon.words(text));
        }
      });
      this.#catalogs.set(source, catalogs);
    }
  }

  /** As written, without diacritics, and wrapped in pleasantries, so that a request stays one however it is put. */
  of(example: Example): TypedExample[] {
    const { text, situation, clauses } = example;
    const { opener = [], closer = [] } = this.dialogs.lexicon.lists.classes;
    const written = this.#reader.read(text);
    const { own, elsewhere } = this.#situationsOf(example, written);
    const isChat = clauses.some(({ intent }) => !this.dialogs.intents.get(intent).agent);
    // A request on an order is the same request with its code, which most examples of a status alone have.
    const takesProof = clauses.every(({ intent }) => this.dialogs.intents.get(intent).command === "start");
    const proofs = takesProof && !hasEntity(written, "orderCode", "phone") && this.#random() < 0.5 && PROOFS;
    const [before, after] =
      this.#random() < 0.5 ? [`${this.#pick(proofs || opener)} `, ""] : ["", ` ${this.#pick(proofs || closer)}`];
    const bare = withoutDiacritics(text);
    const wrapped = `${before}${this.#pick([text, text, bare])}${after}`;
    return [
      this.#typing(example, written, own),
      this.#typing(example, bare === text ? written : this.#reader.read(bare), situation ?? this.#pick(elsewhere)),
      isChat
        ? this.#typing(example, written, this.#pick(elsewhere))
        : this.#typing(example, this.#reader.read(wrapped), this.#pick(elsewhere), before.length),
    ];
  }

  #situationsOf({ situation, clauses }: Example, reading: Reading): { own: Situation; elsewhere: Situation[] } {
    const intents = clauses.map(({ intent }) => this.dialogs.intents.get(intent));
    const holdsIn = (other: Situation): boolean =>
      hasEntity(reading, "orderCode") || intents.every(({ during }) => during.includes(SITUATIONS[other]));
    const elsewhere = ALL_SITUATIONS.filter(holdsIn);
    const own = situation ?? elsewhere[0] ?? "start";
    const isBound = SITUATIONS[own] !== "idle" && reading.words.length <= FRAGMENT_WORDS;
    return { own, elsewhere: isBound || elsewhere.length === 0 ? [own] : elsewhere };
  }

  /** The same sentence about other goods, people and places, so that the tagger learns the sentence and not the names. */
  swapped(example: Example): TypedExample {
    const swapped = copyOf(example);
    const { tags = [], clauses, source } = swapped;
    const catalog = this.#random() < STOCKED_SHARE ? new GoodsVocabulary() : NO_SHOP.goods;
    for (const span of tags) {
      const words = swapped.text.slice(span.start, span.end);
      const other = SWAPPED.includes(span.tag)
        ? this.#pick(this.#fillers.get(`${source} ${span.tag}`) ?? [words])
        : words;
      const [end, growth] = [span.end, other.length - words.length];
      swapped.text = swapped.text.slice(0, span.start) + other + swapped.text.slice(end);
      for (const later of [...tags, ...clauses]) if (later.start >= end) later.start += growth;
      for (const later of tags) if (later.end >= end) later.end += growth;
      if (catalog !== NO_SHOP.goods && span.tag === "g") catalog.addName(this.dialogs.lexicon.words(other));
      if (catalog !== NO_SHOP.goods && span.tag === "o") catalog.addOption(this.dialogs.lexicon.words(other));
    }
    const typing = this.#typing(swapped, this.#reader.read(swapped.text), example.situation ?? "start");
    return { ...typing, setting: { ...typing.setting, goods: catalog } };
  }

  #typing(example: Example, reading: Reading, situation: Situation, shift = 0): TypedExample {
    const { clauses, tags, source } = example;
    const { words } = reading;
    const catalogs = this.#catalogs.get(source) ?? this.#pick([[NO_SHOP.goods], ...this.#catalogs.values()]);
    const goods = (this.#random() < STOCKED_SHARE && this.#stocking.get(example)) || this.#pick(catalogs);
    const wordAt = (offset: number): number => words.findIndex(({ end }) => end > offset + shift);
    const tagOver = (offset: number): number =>
      labelOf(tags?.find(({ start, end }) => start <= offset - shift && offset - shift < end)?.tag);
    return {
      reading,
      setting: { situation, goods },
      starts: clauses.map(({ start }, at) => (at === 0 ? 0 : wordAt(start))),
      labels: tags && words.map(({ start }) => tagOver(start)),
    };
  }

  #pick<Item>(items: Item[]): Item {
    return items[Math.floor(this.#random() * items.length)] as Item;
  }
}
