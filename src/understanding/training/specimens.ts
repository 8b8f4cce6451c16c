import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Example } from "../../dialogs/examples.js";
import { append } from "../../domain/lists.js";
import type { Reading } from "../../domain/reading.js";
import type { ShopVocabulary } from "../../language/shop-vocabulary.js";
import { SITUATIONS, type Situation } from "../../domain/situation.js";
import { foldAccents } from "../../language/accents.js";
import { GoodsVocabulary } from "../../language/goods-vocabulary.js";
import { Reader } from "../../language/reader.js";
import { hasEntity } from "../../language/spans.js";
import { seededRandom } from "../classifier/train.js";
import { labelOf } from "../tagger/tagger.js";
import type { Setting } from "../tagger/word-features.js";

/** One way that an example may be typed, in one setting where it may be said. */
export interface Specimen {
  reading: Reading;
  setting: Setting;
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
/** A file's goods are dealt into this many made-up catalogs, so that an example's own are often not in the shop. */
const CATALOGS = 6;
/** A message this short means what it does only by its situation: "Hồng" is a name or a colour. */
const FRAGMENT_WORDS = 2;

/** Letter by letter, so that offsets hold. */
const withoutDiacritics = (text: string): string => text.replace(/\p{L}/gu, foldAccents);

/** Makes the specimens of examples. The same examples in the same order always give the same. */
export class Specimens {
  readonly #reader: Reader;
  readonly #random = seededRandom();
  /** For each file: catalogs of a share of its goods, and last one of them all. */
  readonly #catalogs = new Map<string, GoodsVocabulary[]>();

  constructor(
    private readonly dialogs: Pick<Dialogs, "intents" | "lexicon">,
    examples: Example[] = [],
  ) {
    const { lexicon } = dialogs;
    this.#reader = new Reader(lexicon, NO_SHOP);
    const byFile = new Map<string, Example[]>();
    for (const example of examples) if (example.tags) append(byFile, example.source, example);
    for (const [source, ofFile] of byFile) {
      const catalogs = Array.from({ length: CATALOGS + 1 }, () => new GoodsVocabulary());
      ofFile.forEach(({ text, tags = [] }, at) => {
        for (const { tag, start, end } of tags.filter(({ tag }) => tag === "g" || tag === "o")) {
          const words = lexicon.words(text.slice(start, end));
          for (const catalog of [catalogs[at % CATALOGS], catalogs[CATALOGS]]) {
            if (tag === "g") catalog?.addName(words);
            else if (words.length <= FRAGMENT_WORDS) catalog?.addOption(words);
          }
        }
      });
      this.#catalogs.set(source, catalogs);
    }
  }

  /** As written, without diacritics, and wrapped in pleasantries, so that a request stays one however it is put. */
  of(example: Example): Specimen[] {
    const { text, situation, clauses } = example;
    const { opener = [], closer = [] } = this.dialogs.lexicon.lists.classes;
    const written = this.#reader.read(text);
    const { own, elsewhere } = this.#situationsOf(example, written);
    const isChat = clauses.some(({ intent }) => !this.dialogs.intents.get(intent).agent);
    const [before, after] = this.#random() < 0.5 ? [`${this.#pick(opener)} `, ""] : ["", ` ${this.#pick(closer)}`];
    const bare = withoutDiacritics(text);
    const wrapped = `${before}${this.#pick([text, text, bare])}${after}`;
    return [
      this.#specimen(example, written, own),
      this.#specimen(example, bare === text ? written : this.#reader.read(bare), situation ?? this.#pick(elsewhere)),
      isChat
        ? this.#specimen(example, written, this.#pick(elsewhere))
        : this.#specimen(example, this.#reader.read(wrapped), this.#pick(elsewhere), before.length),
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

  #specimen({ clauses, tags, source }: Example, reading: Reading, situation: Situation, shift = 0): Specimen {
    const { words } = reading;
    const catalogs = this.#catalogs.get(source) ?? this.#pick([[NO_SHOP.goods], ...this.#catalogs.values()]);
    const goods = this.#random() < 0.4 ? (catalogs.at(-1) as GoodsVocabulary) : this.#pick(catalogs);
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
