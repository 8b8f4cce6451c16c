import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { LRUCache } from "lru-cache";
import { readText } from "../../dialogs/yaml-file.js";
import { highest, preferring, sum, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import { fitsRangeIn } from "../../language/ranges.js";
import { entitiesOf, indexesOf, marksOf } from "../../language/spans.js";
import { type Line, type Passage, passagesOf } from "./markdown.js";
import { isPhrase, type Term, termIdsOf, termsOf } from "./terms.js";

export interface PageQuestion {
  reading?: Reading;
  /** The passage must have one of these phrases. With none, it must fit the question closely. */
  topic: string[];
  product?: Product;
}

/** The part of a passage that answers. */
export interface Quote {
  page: string;
  heading: string;
  lines: Line[];
}

interface Indexed extends Passage {
  inTitle: Set<string>;
  inHeading: Set<string>;
  inLines: Set<string>[];
  all: Set<string>;
  /** Every word's key, between spaces. */
  keys: { heading: string; all: string };
}

const WEIGHT = { heading: 1.5, body: 1, title: 0.6, topic: 0.6, product: 0.35, topicInHeading: 2 };
/** With no topic to go on, this much of what the question says must be in the passage. */
const LEAST_COVERAGE = 0.5;
const LONGEST_QUOTE = 520;

/** The shop's own policy and FAQ pages. */
export class Pages {
  readonly #passages: Indexed[];
  readonly #counts = new Map<string, number>();
  readonly #termIds = new LRUCache<string, string[]>({
    max: 2000,
    memoMethod: (text) => unique(termIdsOf(text, this.lexicon)),
  });
  readonly #topics = new LRUCache<string, { keys: string; concept?: string }>({
    max: 500,
    memoMethod: (phrase) => this.#readTopic(phrase),
  });

  constructor(
    passages: Passage[],
    private readonly lexicon: Lexicon,
  ) {
    this.#passages = passages.map((passage) => {
      const { page, heading, lines } = passage;
      const [inTitle, inHeading, ...inLines] = [page, heading, ...lines.map(({ text }) => text)].map(
        (text) => new Set(termIdsOf(text, lexicon)),
      );
      const all = new Set([inTitle, inHeading, ...inLines].flatMap((ids) => [...(ids ?? [])]));
      for (const id of all) this.#counts.set(id, (this.#counts.get(id) ?? 0) + 1);
      const keys = {
        heading: this.#keysOf(heading),
        all: this.#keysOf([page, heading, ...lines.map(({ text }) => text)].join(" ")),
      };
      return { ...passage, inTitle: inTitle as Set<string>, inHeading: inHeading as Set<string>, inLines, all, keys };
    });
  }

  /** The passage that answers a question, if the pages have one. */
  find({ reading, topic, product }: PageQuestion): Quote | undefined {
    const asked = reading ? this.#termsAsked(reading) : [];
    const ofProduct = product ? this.#termIds.memo(`${product.name}, ${product.category}`) : [];
    const topics = topic.map((phrase) => this.#topics.memo(phrase));
    const candidates = this.#passages.filter((passage) =>
      topics.length > 0
        ? topics.some(({ keys, concept = "" }) => passage.keys.all.includes(keys) || passage.all.has(concept))
        : this.#fitsClosely(passage, asked),
    );
    const askedIds = unique(asked.map(({ id }) => id));
    const topicIds = this.#termIds.memo(topic.join(", "));
    const [best] = highest(candidates, (passage) => {
      const rank = topics.findIndex(({ keys }) => passage.keys.heading.includes(keys));
      return (
        this.#score(passage, askedIds) +
        WEIGHT.topic * Math.sqrt(this.#score(passage, topicIds)) +
        WEIGHT.product * this.#score(passage, ofProduct) +
        (rank < 0 ? 0 : WEIGHT.topicInHeading * (1 + 1 / (1 + rank)))
      );
    });
    return best && { page: best.page, heading: best.heading, lines: this.#excerpt(best, reading, asked, ofProduct) };
  }

  #readTopic(phrase: string): { keys: string; concept?: string } {
    const words = this.lexicon.words(phrase);
    const whole = termsOf({ words, marks: this.lexicon.mark(words) }, this.lexicon).find(
      (term) => term.id.startsWith("~") && term.words.length === words.length,
    );
    return { keys: this.#keysOf(phrase), concept: whole?.id };
  }

  #keysOf(text: string): string {
    return ` ${this.lexicon
      .words(text)
      .map(({ key }) => key)
      .join(" ")} `;
  }

  #termsAsked(reading: Reading): Term[] {
    const personal = reading.entities.filter(({ kind }) => ["phone", "orderCode", "name", "address"].includes(kind));
    return termsOf(reading, this.lexicon, new Set([...personal, ...marksOf(reading, "vague")].flatMap(indexesOf)));
  }

  #rarity(id: string): number {
    return Math.log(1 + this.#passages.length / (this.#counts.get(id) ?? 1));
  }

  #score({ inHeading, inLines, inTitle, all }: Indexed, ids: string[]): number {
    const weightOf = (id: string): number =>
      Number(inHeading.has(id)) * WEIGHT.heading +
      Number(inLines.some((line) => line.has(id))) * WEIGHT.body +
      Number(inTitle.has(id)) * WEIGHT.title;
    return sum(ids.filter((id) => all.has(id)).map((id) => this.#rarity(id) * Math.sqrt(weightOf(id))));
  }

  #fitsClosely(passage: Indexed, asked: Term[]): boolean {
    const telling = asked.filter((term) => !isPhrase(term));
    const isSolid = (term: Term): boolean =>
      isPhrase(term) &&
      (term.id.startsWith("~") || term.words.every((at) => telling.some(({ words }) => words[0] === at)));
    const found = asked.filter(({ id }) => passage.all.has(id));
    const covered = telling.filter(({ words: [at = -1] }) => found.some(({ words }) => words.includes(at)));
    const share =
      sum(covered.map(({ id }) => this.#rarity(id))) / (sum(telling.map(({ id }) => this.#rarity(id))) || 1);
    const isRare = ({ id }: Term): boolean => (this.#counts.get(id) ?? 0) <= 2 + this.#passages.length / 20;
    const namesHeading = found.some((term) => isSolid(term) && isRare(term) && passage.inHeading.has(term.id));
    return share >= (namesHeading ? LEAST_COVERAGE / 3 : LEAST_COVERAGE) && (found.some(isSolid) || share === 1);
  }

  /** Of a table or list, the entries for the customer's product or measurements; of a long passage, what fits best. */
  #excerpt({ lines, inLines }: Indexed, reading: Reading | undefined, asked: Term[], ofProduct: string[]): Line[] {
    const fitOf = (line: Line, ids: string[]): number =>
      sum(ids.filter((id) => inLines[lines.indexOf(line)]?.has(id)).map((id) => this.#rarity(id)));
    const goods = new Set(reading ? entitiesOf(reading, "goods").flatMap(indexesOf) : []);
    const ofGoods = asked.filter(({ words }) => words.every((at) => goods.has(at))).map(({ id }) => id);
    const entries = preferring(
      lines.filter(({ isEntry }) => isEntry),
      ({ text }) => reading !== undefined && fitsRangeIn(text, reading),
    );
    const named = [...ofProduct, ...ofGoods];
    const isNamed = entries.some((entry) => named.some((id) => /[ ~]/.test(id) && fitOf(entry, [id]) > 0));
    const kept = isNamed ? highest(entries, (entry) => fitOf(entry, named)) : entries;
    const relevant = lines.filter((line) => !line.isEntry || kept.includes(line));
    const ids = asked.map(({ id }) => id);
    let room = LONGEST_QUOTE;
    const chosen = relevant
      .toSorted((a, b) => fitOf(b, ids) - fitOf(a, ids))
      .filter((line, at) => {
        room -= line.text.length;
        return at === 0 || room >= 0;
      });
    return relevant.filter((line) => chosen.includes(line));
  }
}

export function loadPages(shopDir: string, lexicon: Lexicon): Pages {
  const folder = join(shopDir, "policies");
  const files = existsSync(folder)
    ? readdirSync(folder)
        .filter((file) => /\.md$/i.test(file))
        .sort()
    : [];
  return new Pages(
    files.flatMap((file) => passagesOf(readText(join(folder, file)), basename(file, ".md"))),
    lexicon,
  );
}
