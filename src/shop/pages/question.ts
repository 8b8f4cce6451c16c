import { unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Reading, Span } from "../../domain/reading.js";
import { isSyllable } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";
import { indexesOf } from "../../language/spans.js";
import { CUES } from "./cues.js";
import type { ExcerptIndex } from "./excerpt-index.js";
import { type AskedFigure, figuresOf } from "./figures.js";
import { type Stretch, stretchesOf } from "./stretches.js";
import {
  caseOf,
  cuesIn,
  GOODS,
  groupId,
  idsOf,
  readAsWritten,
  subjectsOf,
  type Term,
  termsOf,
  termsOfPhrase,
  widerThan,
} from "./terms.js";

export interface PageQuestion {
  reading: Reading;
  /** The phrases of the subject that the question was taken to be on. It may be empty, or wrong. */
  topic: string[];
  product?: Product;
  /** The words of the question that only name goods. */
  goods?: string;
  /** It was taken to be on a product, so a rule on a subject that it does not name is beside the point. */
  isOnGoods?: boolean;
}

/** One thing that a question speaks of: a listed phrase, a pair of words that the pages have too, or a lone word. */
export interface Idea extends Span {
  /** It has several syllables, and so seldom a second meaning. */
  isPhrase: boolean;
  /** Any of these says all of it. */
  ids: string[];
  /** For each of its telling words, the narrower terms that say that much. */
  parts: string[][];
  /** A rule on any of these covers it. */
  wider: string[];
  rarity: number;
  /** The pages have it somewhere. */
  isKnown: boolean;
  /** It stands in the clause that asks, and not in the story around it. */
  isAsked: boolean;
  /** The part of that clause that it stands in. */
  stretch?: Stretch;
}

/** A question as the gate weighs it. */
export interface WeighedQuestion {
  /** What it asks beyond its topic. A general question has none. */
  points: Idea[];
  /** What only names its topic. */
  named: Idea[];
  /** These three may pick one answer among several, and an answer need not name them. */
  goods: Idea[];
  places: Idea[];
  asides: Idea[];
  /** Every term of the question, and of its topic. */
  ids: Set<string>;
  pairs: string[];
  /** The ids that say a whole phrase of the topic. */
  topic: string[];
  /** The listed phrases within those of the topic: "giao hàng" in "phí giao hàng". */
  nearTopic: string[];
  subjects: string[];
  /** The one case that it is on, such as a fault. */
  case?: string;
  /** Its words without diacritics, with a space on either side of each. */
  folded: string;
  productIds: string[];
  asks: string[];
  figures: AskedFigure[];
  /** Those of them that the customer said. */
  saidFigures: AskedFigure[];
}

type Role = "point" | "topic" | "goods" | "place" | "aside";

const PERSONAL = ["phone", "orderCode", "name", "address"];
const CIRCUMSTANCES = ["money", "measure", "place"];
/** "How does it work?" asks for no more than the topic. */
export const HOW = "way";
/** The kind of answer that gives a discount by quantity. */
export const STEPS = "steps";
/** Its words, such as "thời gian", stand beside any duration, and so pick none. */
const PERIOD = "~thời hạn";
const ASIDES = CUES.asides.map(groupId);
const RANK = { concept: 0, place: 0, pair: 1, word: 2 };

const widthOf = ({ from, to }: Term): number => to - from;

/** The ids that stand for a whole phrase: its synonym group if it has one, or else its last pair. */
function wholeIds(phrase: string, lexicon: Lexicon): string[] {
  const { terms, length } = termsOfPhrase(phrase, lexicon);
  const whole = terms.filter((term) => widthOf(term) === length);
  return (whole.length > 0 ? whole : terms.filter(({ kind }) => kind === "pair").slice(-1)).map(({ id }) => id);
}

/** The terms that the words are read as, listed phrases first. Only those may overlap: "vỡ màn", "màn hình". */
function segments(terms: Term[], isAside: (term: Term) => boolean): Term[] {
  const taken = new Set<number>();
  return terms
    .toSorted(
      (a, b) => RANK[a.kind] - RANK[b.kind] || Number(isAside(a)) - Number(isAside(b)) || widthOf(b) - widthOf(a),
    )
    .filter((term) => {
      const shared = indexesOf(term).filter((at) => taken.has(at)).length;
      if (shared > (term.kind === "concept" && widthOf(term) > 1 ? 1 : 0)) return false;
      for (const at of indexesOf(term)) taken.add(at);
      return true;
    });
}

/** A general question says no more than its topic, and is best answered by what introduces that. */
export type QuestionKind = "general" | "particular";

export const sortOf = ({ points, asks }: WeighedQuestion): QuestionKind =>
  points.length === 0 && asks.every((kind) => kind === HOW) ? "general" : "particular";

export function questionOf(
  { reading, topic, product, goods = "" }: PageQuestion,
  index: ExcerptIndex,
  lexicon: Lexicon,
): WeighedQuestion {
  const { words, entities } = reading;
  const positions = (kinds: string[]): Set<number> =>
    new Set(entities.filter(({ kind }) => kinds.includes(kind)).flatMap(indexesOf));
  const [personal, circumstances] = [positions(PERSONAL), positions(CIRCUMSTANCES)];
  const { asks, asking, empty, light, joints } = cuesIn(words, lexicon);
  const terms = termsOf(reading, lexicon).filter((term) => !indexesOf(term).some((at) => personal.has(at)));
  const topics = topic.flatMap((phrase) => wholeIds(phrase, lexicon));
  const topicIds = new Set(topic.flatMap((phrase) => idsOf(termsOfPhrase(phrase, lexicon).terms)));
  const [clauses, stretches] = [stretchesOf(words), stretchesOf(words, joints)];
  const goodsKeys = new Set(lexicon.words(goods).map(({ key }) => key));

  const isAside = (term: Term): boolean => {
    const all = (test: (at: number) => boolean): boolean => indexesOf(term).every(test);
    const isNumber = (at: number): boolean => /^\d/.test(words[at]?.key ?? "");
    if (term.kind === "place" || topics.includes(term.id)) return false;
    if (ASIDES.includes(term.id)) return true;
    if (widthOf(term) > 1 && subjectsOf(new Set([term.id])).length > 0) return false;
    if (all((at) => asking.has(at))) return true;
    if (term.kind !== "concept")
      return all((at) => empty.has(at) || light.has(at) || isNumber(at) || circumstances.has(at));
    // A listed phrase of everyday words, such as "nhận hộ", still names something, unless it only asks: "bao lâu".
    return all((at) => empty.has(at)) && (widthOf(term) === 1 || indexesOf(term).some((at) => asking.has(at)));
  };
  const roleOf = (term: Term, ids: string[]): Role => {
    if (indexesOf(term).every((at) => goodsKeys.has(words[at]?.key ?? ""))) return "goods";
    if (ids.some((id) => topics.includes(id))) return "topic";
    if (term.id.startsWith(GOODS)) return "goods";
    if (term.kind === "place") return "place";
    if (isAside(term)) return "aside";
    return ids.some((id) => topicIds.has(id)) ? "topic" : "point";
  };
  const isSolid = (term: Term): boolean => term.kind !== "pair" || index.isCompound(term.id);
  const ideas = segments(terms.filter(isSolid), isAside).map((term): Idea & { role: Role } => {
    const inside = terms.filter(({ from, to }) => from >= term.from && to <= term.to);
    const ids = inside.filter((each) => widthOf(each) === widthOf(term)).map(({ id }) => id);
    const parts = indexesOf(term)
      .map((at) => inside.filter(({ from, to }) => from <= at && at < to).map(({ id }) => id))
      .filter((_, at) => !empty.has(term.from + at));
    const rarity = Math.min(...ids.map((id) => index.rarity(id)));
    return {
      isPhrase: widthOf(term) > 1 || !isSyllable(words[term.from]?.key ?? ""),
      role: roleOf(term, ids),
      ids,
      parts,
      wider: widerThan(ids),
      rarity,
      from: term.from,
      to: term.to,
      isAsked: clauses[term.from]?.asks ?? true,
      stretch: stretches[term.to - 1],
      isKnown: ids.some((id) => index.has(id)),
    };
  });

  const distinct = [...new Map(ideas.map((idea) => [idea.ids.at(-1), idea])).values()];
  const withRole = (wanted: Role): Idea[] => distinct.filter(({ role }) => role === wanted);
  const productTerms = product ? termsOf(readAsWritten(`${product.name}, ${product.category}`, lexicon), lexicon) : [];
  return {
    points: withRole("point"),
    named: withRole("topic"),
    goods: withRole("goods"),
    places: withRole("place"),
    asides: withRole("aside").filter(({ ids }) => !ids.includes(PERIOD)),
    ids: new Set([...terms.map(({ id }) => id), ...topics]),
    pairs: unique(terms.filter(({ kind }) => kind === "pair").map(({ id }) => id)),
    topic: topics,
    nearTopic: [...topicIds].filter((id) => id.startsWith("~")),
    subjects: subjectsOf(new Set([...terms.map(({ id }) => id), ...topicIds])),
    case: caseOf(new Set(distinct.flatMap(({ ids }) => ids)), reading.words.map(({ key }) => key).join(" ")),
    folded: ` ${words.map(({ key }) => key).join(" ")} `,
    productIds: unique(productTerms.map(({ id }) => id)),
    asks: [...asks],
    figures: figuresOf(reading, product),
    saidFigures: figuresOf(reading),
  };
}
