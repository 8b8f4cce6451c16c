import { preferring } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Span, Word } from "../../domain/reading.js";
import { outermost, overlap } from "../../language/spans.js";
import { type AskedAmount, amountsAsked } from "./amounts.js";
import { findPhrase, type GoodsLanguage } from "./goods-language.js";
import { type Point, pointsIn, weightyPoints } from "./points.js";
import { type AskedAttribute, headersSaid, subjectsIn } from "./subjects.js";

/** A question on a known product, read against that product's name so that a wrong tag misleads it less. */
export interface Inquiry {
  subjects: AskedAttribute[];
  /** Subjects that the words name and nobody tagged. */
  untagged: AskedAttribute[];
  amounts: AskedAmount[];
  /** What it speaks of beyond the product's name. */
  points: Point[];
  /** Those of the points that stand beside a topic's name and change what is asked of it: the "nâng" of "nâng ram". */
  twists: Point[];
  /** It asks several things, so one may be answered without the others. */
  isSeveral: boolean;
  /** It asks how to do something, or whether one must. */
  isHowTo: boolean;
  wantsYesOrNo: boolean;
}

/** Whether a comma or an "and" stands between two subjects. */
function areJoined(words: Word[], subjects: AskedAttribute[], language: GoodsLanguage): boolean {
  const places = subjects.map(({ text }) => findPhrase(words, language.words(text))).filter((at) => at >= 0);
  const between = words.slice(Math.min(...places) + 1, Math.max(...places) + 1);
  return between.some(({ afterBreak }) => afterBreak) || language.marks(between, "joiner").length > 0;
}

/** In words. */
const NEAR = 2;

function twistsAmong(points: Point[], words: Word[], language: GoodsLanguage): Point[] {
  const asks = language.asks(words);
  const plain = [...asks, ...language.cues(words, "quality", "using", "more", "less")];
  const isBeside = (point: Span, ask: Span): boolean => {
    const [from, to] = [Math.min(point.to, ask.to), Math.max(point.from, ask.from)];
    const isClosed = language.cues(words.slice(from, to), "whether", "open").length > 0;
    return to - from <= NEAR && !isClosed && !words.slice(from, to + 1).some(({ afterBreak }) => afterBreak);
  };
  return weightyPoints(points).filter(
    (point) => !plain.some((span) => overlap(span, point)) && asks.some((ask) => isBeside(point, ask)),
  );
}

/** `naming` are the words by which the question calls the product. */
export function inquiryOn(
  product: Product,
  question: string,
  naming: string[],
  asked: AskedAttribute[],
  language: GoodsLanguage,
): Inquiry {
  const all = language.words(question);
  const title = language.words(`${product.name}, ${product.category}`);
  const isOfTitle = (words: Word[]): boolean => findPhrase(title, words) >= 0;
  const amounts = amountsAsked(question, language);
  const inUnits = amounts.flatMap(({ text, measures }) => (measures.length > 0 ? text : []));
  // In "màn này ăn điện không", of a monitor, the first word only points at it.
  const isBeyondTitle = ({ text }: AskedAttribute): boolean => !isOfTitle(language.words(text));
  const untagged = subjectsIn(
    question,
    asked.map(({ text }) => text),
    [],
    language,
  ).filter(isBeyondTitle);
  const subjects = preferring(asked.some(isBeyondTitle) ? asked : [...asked, ...untagged], isBeyondTitle);
  const points = pointsIn(question, [...naming, ...inUnits], language).filter(({ words }) => !isOfTitle(words));
  const headers = headersSaid(all, Object.keys(product.attributes ?? {}), language);
  const isOfHeader = (point: Point): boolean => headers.some((header) => overlap(header, point));
  const openQuestions = outermost(language.cues(all, "howMany", "howLong", "open")).filter(({ exact }) => exact);
  const closings = language.cues(all, "whether");
  // The subjects that one tagged phrase gives are parts of one question.
  const areApart = !subjects.some(({ text }) => subjects.every((other) => text.includes(other.text)));
  return {
    subjects,
    untagged,
    amounts,
    points,
    twists: twistsAmong(
      points.filter((point) => !isOfHeader(point)),
      all,
      language,
    ),
    isSeveral: areApart && (openQuestions.length + closings.length > 1 || areJoined(all, subjects, language)),
    isHowTo: language.cues(all, "howTo").length > 0,
    wantsYesOrNo:
      closings.length === 1 &&
      all.slice(closings[0]?.to).every((word) => language.isIdle(word)) &&
      amounts.length + language.cues(all, "open", "howMany").length === 0,
  };
}

/** The stretches of a text between punctuation that are each a question: "mấy ngăn, có hộp không". */
export function questionsIn(text: string, language: GoodsLanguage): string[] {
  const asks = (stretch: string): boolean =>
    language.cues(language.words(stretch), "howMany", "howLong", "what", "whether").length > 0;
  return text.split(/[,;?.] /).filter(asks);
}
