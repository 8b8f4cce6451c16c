import { unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import type { ExcerptIndex } from "./excerpt-index.js";
import { type Figure, figuresOf } from "./figures.js";
import { cuesIn, idsOf, positionsOf, type Term, termsOf, written } from "./terms.js";

export interface PageQuestion {
  reading: Reading;
  /** The phrases of the subject that the question was taken to be on. It may be empty, or wrong. */
  topic: string[];
  product?: Product;
  /** The words of the question that only name goods. */
  goods?: string;
}

/** One thing that a question speaks of: a listed phrase, a pair of words that the pages have too, or a lone word. */
export interface Idea {
  kind: Term["kind"];
  /** `topic` only names the subject. `goods` and `aside` may pick an answer, and an answer need not name them. */
  role: "point" | "topic" | "goods" | "aside";
  /** Any of these says all of it. */
  ids: string[];
  /** For each of its telling words, the narrower terms that say that much. */
  parts: string[][];
  rarity: number;
  /** The pages have it somewhere. */
  isKnown: boolean;
}

/** A question as the gate weighs it. */
export interface Question {
  ideas: Idea[];
  /** Every term of the question, and of its topic. */
  ids: Set<string>;
  pairs: string[];
  /** For each phrase of the topic, the ids that say it. */
  topics: string[][];
  /** The listed phrases within those of the topic: "giao hàng" in "phí giao hàng". */
  nearTopic: string[];
  productIds: string[];
  asks: string[];
  figures: Figure[];
}

const PERSONAL = ["phone", "orderCode", "name", "address"];
const CIRCUMSTANCES = ["money", "measure", "place"];
const RANK = { concept: 0, place: 0, pair: 1, word: 2 };

const widthOf = ({ from, to }: Term): number => to - from;

/** The ids that stand for a whole phrase: its synonym group if it has one, or else its last pair. */
function wholeIds(phrase: string, lexicon: Lexicon): string[] {
  const marked = written(phrase, lexicon);
  const terms = termsOf(marked, lexicon);
  const whole = terms.filter((term) => widthOf(term) === marked.words.length);
  return (whole.length > 0 ? whole : terms.filter(({ kind }) => kind === "pair").slice(-1)).map(({ id }) => id);
}

/** Terms that share no word, the widest listed phrases first. */
function segments(terms: Term[]): Term[] {
  const taken = new Set<number>();
  return terms
    .toSorted((a, b) => RANK[a.kind] - RANK[b.kind] || widthOf(b) - widthOf(a))
    .filter((term) => {
      if (positionsOf(term).some((at) => taken.has(at))) return false;
      for (const at of positionsOf(term)) taken.add(at);
      return true;
    });
}

export function questionOf({ reading, topic, product, goods = "" }: PageQuestion, index: ExcerptIndex, lexicon: Lexicon): Question {
  const { words, entities } = reading;
  const positions = (kinds: string[]): Set<number> => new Set(entities.filter(({ kind }) => kinds.includes(kind)).flatMap(positionsOf));
  const [personal, circumstances] = [positions(PERSONAL), positions(CIRCUMSTANCES)];
  const { asks, empty } = cuesIn(words, lexicon);
  const terms = termsOf(reading, lexicon).filter((term) => !positionsOf(term).some((at) => personal.has(at)));
  const topics = topic.map((phrase) => wholeIds(phrase, lexicon));
  const topicIds = new Set(topic.flatMap((phrase) => idsOf(termsOf(written(phrase, lexicon), lexicon))));
  const goodsKeys = new Set(lexicon.words(goods).map(({ key }) => key));

  const roleOf = (term: Term, ids: string[]): Idea["role"] => {
    const all = (test: (at: number) => boolean): boolean => positionsOf(term).every(test);
    if (all((at) => goodsKeys.has(words[at]?.key ?? ""))) return "goods";
    const isFigure = (at: number): boolean => circumstances.has(at) || /^\d/.test(words[at]?.key ?? "");
    const isEmpty = all((at) => empty.has(at) || isFigure(at));
    // A listed phrase of everyday words, such as "nhận hộ", still names something, unless it only asks: "bao lâu".
    const onlyAsks = widthOf(term) === 1 || term.kind !== "concept" || cuesIn(words.slice(term.from, term.to), lexicon).asks.size > 0 || positionsOf(term).every(isFigure);
    if (ids.some((id) => topics.flat().includes(id))) return "topic";
    if (term.kind === "place" || (isEmpty && onlyAsks)) return "aside";
    return ids.some((id) => topicIds.has(id)) ? "topic" : "point";
  };
  const isSolid = (term: Term): boolean =>
    term.kind !== "pair" || (index.has(term.id) && positionsOf(term).every((at) => !empty.has(at)));
  const ideas = segments(terms.filter(isSolid)).map((term): Idea => {
    const inside = terms.filter(({ from, to }) => from >= term.from && to <= term.to);
    const ids = inside.filter((each) => widthOf(each) === widthOf(term)).map(({ id }) => id);
    const parts = positionsOf(term)
      .map((at) => inside.filter(({ from, to }) => from <= at && at < to).map(({ id }) => id))
      .filter((_, at) => !empty.has(term.from + at));
    const rarity = Math.min(...ids.map((id) => index.rarity(id)));
    return { kind: term.kind, role: roleOf(term, ids), ids, parts, rarity, isKnown: ids.some((id) => index.has(id)) };
  });

  const productTerms = product ? termsOf(written(`${product.name}, ${product.category}`, lexicon), lexicon) : [];
  return {
    ideas: [...new Map(ideas.map((idea) => [idea.ids.at(-1), idea])).values()],
    ids: new Set([...terms.map(({ id }) => id), ...topics.flat()]),
    pairs: unique(terms.filter(({ kind }) => kind === "pair").map(({ id }) => id)),
    topics,
    nearTopic: [...topicIds].filter((id) => id.startsWith("~")),
    productIds: unique(productTerms.map(({ id }) => id)),
    asks: [...asks],
    figures: figuresOf(reading, product),
  };
}
