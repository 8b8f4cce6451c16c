import { LRUCache } from "lru-cache";
import { highest, sum, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { EntityKind, Reading } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";
import { fitsRangeIn } from "../../language/ranges.js";
import { entitiesOf, hasEntity, indexesOf, marksOf } from "../../language/spans.js";
import { excerptOf } from "./excerpt.js";
import type { Line, Passage } from "./markdown.js";
import { type Indexed, PassageIndex } from "./passage-index.js";
import { keysOf, type Term, termsOf, termsOfWritten } from "./terms.js";

export interface PageQuestion {
  reading?: Reading;
  /** The passage must have one of these phrases, or fit the question closely. */
  topic: string[];
  product?: Product;
  /** The passage must answer what is asked about the goods, and not merely name them. */
  beyondGoods?: boolean;
}

/** The part of a passage that answers. */
export interface Quote {
  page: string;
  heading: string;
  lines: Line[];
  /** It is on the subject, but most of what the question says is not in it. */
  isLoose: boolean;
}

const WEIGHT = {
  particular: 0.5,
  topic: 0.6,
  product: 0.6,
  topicPhrase: 1,
  topicInHeading: 2,
  opensPage: 1.5,
  fitsMeasure: 6,
};
/** How much of what a question says a passage must have to fit it closely. Less will do if its heading names the subject. */
const LEAST_COVERAGE = { body: 0.5, heading: 0.17 };
const LOOSE_WORDS = 3;
const PERSONAL: EntityKind[] = ["phone", "orderCode", "name", "address"];

/** The shop's own policy and FAQ pages. */
export class Pages {
  readonly #index: PassageIndex;
  readonly #termIds = new LRUCache<string, string[]>({
    max: 2000,
    memoMethod: (text) => unique(termsOfWritten(text, this.lexicon).map(({ id }) => id)),
  });
  readonly #topics = new LRUCache<string, { keys: string; concept: string }>({
    max: 500,
    memoMethod: (phrase) => this.#readTopic(phrase),
  });

  constructor(
    passages: Passage[],
    private readonly lexicon: Lexicon,
  ) {
    this.#index = new PassageIndex(passages, lexicon);
  }

  /** The passage that answers a question, if the pages have one. */
  find({ reading, topic, product, beyondGoods }: PageQuestion): Quote | undefined {
    const index = this.#index;
    const asked = reading ? this.#termsAsked(reading, false) : [];
    const toAnswer = reading && beyondGoods ? this.#termsAsked(reading, true) : asked;
    const topics = topic.map((phrase) => this.#topics.memo(phrase));
    const isOnTopic = ({ keys, all }: Indexed): boolean =>
      topics.some((each) => keys.all.includes(each.keys) || all.has(each.concept));
    // One word, such as "phí", is too little to go to another subject on.
    const mayLeaveTopic = topics.length === 0 || toAnswer.filter(({ kind }) => kind === "word").length > 1;
    const candidates = index.passages.filter(
      (passage) => isOnTopic(passage) || (mayLeaveTopic && this.#fitsClosely(passage, toAnswer)),
    );

    const askedIds = unique(asked.map(({ id }) => id));
    const topicIds = this.#termIds.memo(topic.join(", "));
    const productIds = product ? this.#termIds.memo(`${product.name}, ${product.category}`) : [];
    // A question that says no more than its topic is best answered by what the shop chose to say first.
    const isGeneral = asked.every(
      ({ kind, id }) => kind !== "word" || topicIds.some((each) => foldAccents(each) === foldAccents(id)),
    );
    const topicWords = asked.filter(({ id }) => topicIds.includes(id)).flatMap(({ words }) => words);
    const particularIds = unique(
      toAnswer.filter(({ words }) => !words.some((at) => topicWords.includes(at))).map(({ id }) => id),
    );
    const measured = reading && hasEntity(reading, "measure") ? reading : undefined;
    const [best] = highest(candidates, (passage) => {
      const rank = topics.findIndex(({ keys }) => passage.keys.heading.includes(keys));
      const phrases = topics.filter(({ keys }) => passage.keys.all.includes(keys)).length;
      const ofTopic =
        WEIGHT.topic * Math.sqrt(index.score(passage, topicIds)) +
        (topics.length > 3 ? phrases * WEIGHT.topicPhrase : 0) +
        (rank < 0 ? 0 : WEIGHT.topicInHeading * (1 + 1 / (1 + rank)));
      const opensPage = isGeneral && index.passages.find(({ page }) => page === passage.page) === passage;
      const fitsMeasure = measured !== undefined && passage.lines.some(({ text }) => fitsRangeIn(text, measured));
      const ofKind = Number(opensPage) * WEIGHT.opensPage + Number(fitsMeasure) * WEIGHT.fitsMeasure;
      return (
        index.score(passage, askedIds) +
        WEIGHT.particular * index.score(passage, particularIds) +
        ofTopic +
        ofKind +
        WEIGHT.product * index.score(passage, productIds)
      );
    });
    if (!best) return undefined;
    const goodsWords = reading ? entitiesOf(reading, "goods").flatMap(indexesOf) : [];
    const goodsIds = asked.filter(({ words }) => words.every((at) => goodsWords.includes(at))).map(({ id }) => id);
    const lines = excerptOf(best, { reading, asked: askedIds, goods: [...productIds, ...goodsIds] }, index);
    const unmet = asked.filter(
      ({ kind, words: [at = -1] }) =>
        kind === "word" &&
        !goodsWords.includes(at) &&
        !asked.some(({ id, words }) => words.includes(at) && best.all.has(id)),
    );
    return { page: best.page, heading: best.heading, lines, isLoose: unmet.length >= LOOSE_WORDS };
  }

  #readTopic(phrase: string): { keys: string; concept: string } {
    const length = this.lexicon.words(phrase).length;
    const whole = termsOfWritten(phrase, this.lexicon).find(
      ({ kind, words }) => kind === "concept" && words.length === length,
    );
    return { keys: keysOf(phrase, this.lexicon), concept: whole?.id ?? "" };
  }

  #termsAsked(reading: Reading, beyondGoods: boolean): Term[] {
    const aside = reading.entities.filter(
      ({ kind }) => PERSONAL.includes(kind) || (beyondGoods && ["goods", "color", "size", "place"].includes(kind)),
    );
    const vague = marksOf(reading, "vague", ...(beyondGoods ? ["shopTalk"] : []));
    return termsOf(reading, this.lexicon, new Set([...aside, ...vague].flatMap(indexesOf)));
  }

  #fitsClosely(passage: Indexed, asked: Term[]): boolean {
    const index = this.#index;
    const telling = asked.filter(({ kind }) => kind === "word");
    const found = asked.filter(({ id }) => passage.all.has(id));
    // A pair is a real word of the page when both its halves tell something there.
    const solid = found.filter(
      ({ kind, id }) => kind === "concept" || (kind === "pair" && id.split(" ").every((half) => passage.all.has(half))),
    );
    const weightOf = (terms: Term[]): number => sum(terms.map(({ id }) => index.rarity(id)));
    const covered = telling.filter((term) => found.some(({ words }) => words.includes(term.words[0] as number)));
    const share = telling.length > 0 ? weightOf(covered) / weightOf(telling) : 0;
    const namesHeading = solid.some(
      ({ id }) => passage.inHeading.has(id) && index.count(id) <= 2 + index.passages.length / 20,
    );
    const isLoneWord = share === 1 && covered.some(({ id }) => passage.inHeading.has(id));
    return (solid.length > 0 || isLoneWord) && share >= (namesHeading ? LEAST_COVERAGE.heading : LEAST_COVERAGE.body);
  }
}
