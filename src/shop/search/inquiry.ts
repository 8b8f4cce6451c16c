import { preferring, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Span, Word } from "../../domain/reading.js";
import { outermost, overlap } from "../../language/spans.js";
import { type AskedAmount, amountsAsked, TIME } from "./amounts.js";
import { asTyped, findPhrase, type GoodsLanguage } from "./goods-language.js";
import { type Point, pointsIn, weightyPoints } from "./points.js";
import { type AskedAttribute, headersSaid, subjectsIn } from "./subjects.js";

/** A question on a known product, read against that product's name so that a wrong tag misleads it less. */
export interface Inquiry {
  /** The question, less the story that leads up to it. */
  words: Word[];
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
  /** Where the "hay" stands, if it offers a choice. */
  choiceAt?: number;
}

/** Whether a comma or an "and" stands between two subjects. */
function areJoined(words: Word[], subjects: AskedAttribute[], language: GoodsLanguage): boolean {
  const places = subjects.map(({ text }) => findPhrase(words, language.words(text))).filter((at) => at >= 0);
  const between = words.slice(Math.min(...places) + 1, Math.max(...places) + 1);
  return between.some(({ afterBreak }) => afterBreak) || language.marks(between, "joiner").length > 0;
}

/** In words. */
const NEAR = 2;

function twistsAmong(points: Point[], words: Word[], subjects: AskedAttribute[], language: GoodsLanguage): Point[] {
  const asks = language.asks(words);
  // From someone who types diacritics, "cong" is not the "cổng" of another topic.
  const isCareful = words.some(({ text, key }) => text !== key);
  const unlisted = subjects.flatMap(({ text, topic }) => {
    const from = topic ? -1 : findPhrase(words, language.words(text));
    return from < 0 ? [] : { from, to: from + language.words(text).length };
  });
  const topics = [...asks.filter(({ from, to, exact }) => exact || to - from > 1 || !isCareful), ...unlisted];
  const plain = [...topics, ...language.cues(words, "quality", "using", "more", "less")];
  const isBeside = (point: Span, ask: Span): boolean => {
    const [from, to] = [Math.min(point.to, ask.to), Math.max(point.from, ask.from)];
    const isClosed = language.cues(words.slice(from, to), "whether", "open").length > 0;
    return to - from <= NEAR && !isClosed && !words.slice(from, to + 1).some(({ afterBreak }) => afterBreak);
  };
  return weightyPoints(points).filter(
    (point) => !plain.some((span) => overlap(span, point)) && topics.some((ask) => isBeside(point, ask)),
  );
}

/** The question from its first stretch that asks, if that names its own topic: "bếp nhà chật lắm, [tủ này sâu bao nhiêu]". */
export function pastStory(question: string, language: GoodsLanguage): string {
  const [first] = questionsIn(question, language);
  const hasTopic = first !== undefined && language.asks(language.words(first)).length > 0;
  return hasTopic ? question.slice(question.indexOf(first)) : question;
}

/** A name up to where it runs on into the question: "[loa D5] có bass không", "[vali Nomi] tay kéo dài bao nhiêu". */
function nameProper(name: string, title: Word[], language: GoodsLanguage): string {
  const words = language.words(name);
  const [end] = language
    .cues(words, "having", "piece")
    .filter(({ from, to }) => from > 0 && findPhrase(title, words.slice(from, to)) < 0)
    .sort((a, b) => a.from - b.from);
  return end ? asTyped(name, words.slice(0, end.from)) : name;
}

/** Of the topics in a question that asks one figure, the one whose phrase asks it: "sạc đầy [chạy được bao lâu]". */
function asking(subjects: AskedAttribute[], words: Word[], language: GoodsLanguage): AskedAttribute[] {
  const [only, other] = outermost(language.cues(words, "howLong"));
  const ask = only && !other ? language.asks(words).find((each) => overlap(each, only)) : undefined;
  const isOfTime = ({ topic = "" }: AskedAttribute): boolean =>
    Boolean(language.lists.topics[topic]?.measures.includes(TIME));
  if (!ask) return subjects;
  const text = words.slice(ask.from, ask.to).map((word) => word.text);
  return [...subjects.filter((subject) => !isOfTime(subject)), { text: text.join(" "), topic: ask.value }];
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
  const proper = pastStory(question, language);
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
  const named = preferring(asked.some(isBeyondTitle) ? asked : [...asked, ...untagged], isBeyondTitle);
  const subjects = asking(
    preferring(named, ({ text, topic }) => topic !== undefined || proper === question || proper.includes(text)),
    all,
    language,
  );
  const names = naming.map((name) => nameProper(name, title, language));
  const sizes = unique(product.variants.map(({ size }) => size)).filter(Boolean);
  const points = pointsIn(question, [...names, ...sizes, ...inUnits], language).filter(
    ({ words }) => !isOfTitle(words),
  );
  const headers = headersSaid(all, Object.keys(product.attributes ?? {}), language);
  const isOfHeader = (point: Point): boolean => headers.some((header) => overlap(header, point));
  const openQuestions = outermost(language.cues(all, "howMany", "howLong", "open")).filter(({ exact }) => exact);
  const closings = language.cues(all, "whether");
  // The subjects that one tagged phrase gives are parts of one question.
  const areApart = !subjects.some(({ text }) => subjects.every((other) => text.includes(other.text)));
  return {
    words: language.words(proper),
    subjects,
    untagged,
    amounts,
    points,
    twists: twistsAmong(
      points.filter((point) => !isOfHeader(point)),
      all,
      subjects,
      language,
    ),
    isSeveral: areApart && (openQuestions.length + closings.length > 1 || areJoined(all, subjects, language)),
    isHowTo: language.cues(all, "howTo").length > 0,
    choiceAt: language.cues(all, "or").find(({ to }) => all.slice(to).some((word) => !language.isIdle(word)))?.from,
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
