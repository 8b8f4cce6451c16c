// A fact can share a question's words and still answer another question. These checks withdraw it.
import type { Product } from "../../domain/product.js";
import type { Span, Word } from "../../domain/reading.js";
import { isSyllable } from "../../language/accents.js";
import { outermost, overlap } from "../../language/spans.js";
import { type AskedAmount, givesAmount, measuresOf, unitsIn } from "./amounts.js";
import { findPhrase, type GoodsLanguage } from "./goods-language.js";
import type { Inquiry } from "./inquiry.js";
import { touchesIn } from "./mentions.js";
import { type Fact, isFigureFor } from "./statements.js";

/** The topics that any piece of the goods has too. Their facts are of the whole, unless they name the piece. */
const OF_ANY_PIECE = [
  ...["weight", "dimensions", "length", "width", "height", "depth", "thickness", "volume", "storage"],
  ...["material", "origin", "brand", "warranty", "power", "resolution"],
];
/** The topics that a length and a breadth leave open. */
const THIRD_SIDES = ["height", "depth", "thickness"];
/** In words. In a longer text a figure may count something else, as it may in a longer list. */
const LONGEST_TERSE = 6;
const MOST_ITEMS = 6;
const TWO_SIDES = /^[\d.,]+ ?[a-z]* ?[x×*] ?[\d.,]+ ?[a-z]*$/i;

const wordsOf = ({ header = "", value }: Fact, language: GoodsLanguage): Word[] => language.words(`${header} ${value}`);
const topicOf = ({ header }: Fact, language: GoodsLanguage): string => language.topicOf(header ?? "").topic ?? "";

function says(fact: Fact, phrase: Word[], language: GoodsLanguage): boolean {
  const alike = language.phrases(phrase).flatMap(({ from, to, alike }) => (to - from === phrase.length ? alike : []));
  return [phrase, ...alike].some((each) => findPhrase(wordsOf(fact, language), each) >= 0);
}

const isOfTopicAt = (fact: Fact, span: Span, words: Word[], language: GoodsLanguage): boolean =>
  language.asks(words).some((ask) => overlap(ask, span) && ask.value === topicOf(fact, language));

/** The weight of a laptop is not that of its charger. */
export function isOfPieceAsked(fact: Fact, product: Product, { words }: Inquiry, language: GoodsLanguage): boolean {
  const isFromName = !fact.header && product.name.includes(fact.value);
  if (!isFromName && !OF_ANY_PIECE.includes(topicOf(fact, language))) return true;
  const title = language.words(`${product.name}, ${product.category}`);
  // One syllable without its diacritics is too easily another word.
  const pieces = outermost(language.cues(words, "piece")).filter(
    ({ from, to, exact }) => (exact || to - from > 1) && findPhrase(title, words.slice(from, to)) < 0,
  );
  const isNamed = (piece: Span): boolean =>
    says(fact, words.slice(piece.from, piece.to), language) || isOfTopicAt(fact, piece, words, language);
  return pieces.length === 0 || (!isFromName && pieces.some(isNamed));
}

const hasFigure = (text: string, language: GoodsLanguage): boolean =>
  /\d/.test(text) || language.cues(language.words(text), "countWord").some(({ exact }) => exact);

/** Whether a fact says how many there are of a counted thing. "Ngăn laptop: 15 inch" does not count the compartments. */
export function counts(fact: Fact, amount: AskedAmount, language: GoodsLanguage): boolean {
  const isShort = fact.value.split(", ").length <= MOST_ITEMS;
  if (isShort && givesAmount(fact.value, amount, language)) return true;
  const [only, other] = unitsIn(fact.value, language);
  if (only && !other && measuresOf(only.unit, language).length > 0) return false;
  const counted = language.words(amount.text).slice(-1);
  const isTerse = language.words(fact.value).length <= LONGEST_TERSE && hasFigure(fact.value, language);
  return isFigureFor(fact, counted, language) || (isTerse && says(fact, counted, language));
}

function givesCount(fact: Fact, { amounts: [amount], words }: Inquiry, language: GoodsLanguage): boolean {
  if (!amount?.isCount) return true;
  const said = language.words(amount.text);
  const from = findPhrase(words, said);
  // In "mấy cổng USB" only such ports count.
  const sort = words[from + said.length];
  const isSorted = sort && !sort.afterBreak && sort.key.length > 2 && !isSyllable(sort.key) && !language.isIdle(sort);
  if (isSorted && !says(fact, [sort], language)) return false;
  // The lists know that "mấy mảnh" asks for the "Số chi tiết".
  const isOfTopic = /\d/.test(fact.value) && isOfTopicAt(fact, { from, to: from + 1 }, words, language);
  return isOfTopic || counts(fact, amount, language);
}

/** Prose that has the question's words and no figure does not say how much. */
function givesFigure({ header, value }: Fact, { words, subjects }: Inquiry, language: GoodsLanguage): boolean {
  const isAsked = language.cues(words, "howMany").some(({ from, to }) => to - from > 1);
  const isOfSubject = header && subjects.some(({ topic }) => topic && topic === language.topicOf(header).topic);
  return !isAsked || Boolean(isOfSubject) || hasFigure(value, language);
}

/** What is fitted is not the most that can be. */
function givesUtmost(fact: Fact, { words }: Inquiry, language: GoodsLanguage): boolean {
  const isUtmost = (some: Word[]): boolean => language.cues(some, "utmost").length > 0;
  const isFitted = language.cues(language.words(fact.header ?? ""), "enlargeable").length > 0;
  return !isFitted || !isUtmost(words) || isUtmost(wordsOf(fact, language));
}

function givesSide(fact: Fact, { subjects }: Inquiry, language: GoodsLanguage): boolean {
  const isThird = subjects.length > 0 && subjects.every(({ topic = "" }) => THIRD_SIDES.includes(topic));
  return !isThird || topicOf(fact, language) !== "dimensions" || !TWO_SIDES.test(fact.value);
}

/** In "chịu được người nặng bao nhiêu" the weight is not the goods' own. */
function isOwnWeightAsked(fact: Fact, { words }: Inquiry, language: GoodsLanguage): boolean {
  return topicOf(fact, language) !== "weight" || !language.asks(words).some(({ value }) => value === "load");
}

/** Whether only the header of a fact on another topic has the question's words: "Đèn pin", for a question on the "pin". */
export function isElsewhere({ header = "", value }: Fact, inquiry: Inquiry, language: GoodsLanguage): boolean {
  const { topic, rank } = language.topicOf(header);
  const asked = [...inquiry.subjects, ...inquiry.untagged].flatMap((subject) => subject.topic ?? []);
  const isOther = rank < Infinity && asked.length > 0 && !asked.includes(topic ?? "");
  return isOther && touchesIn(value, inquiry.points, language).length === 0;
}

/** The word for the work, where a question is on work done to a piece of the goods: the "thay" of "thay pin". */
function workAsked({ words }: Inquiry, language: GoodsLanguage): Word[] | undefined {
  const pieces = language.cues(words, "piece", "serviced");
  const work = language.cues(words, "servicing").find(({ to }) => pieces.some(({ from }) => from === to));
  return work && words.slice(work.from, work.to);
}

export function isOnWorkAsked(fact: Fact, inquiry: Inquiry, language: GoodsLanguage): boolean {
  const work = workAsked(inquiry, language);
  return !work || says(fact, work, language);
}

/** Whether a fact that was found for a single question is on what that asks. */
export const supports = (fact: Fact, product: Product, inquiry: Inquiry, language: GoodsLanguage): boolean =>
  isOfPieceAsked(fact, product, inquiry, language) &&
  [givesCount, givesFigure, givesUtmost, givesSide, isOwnWeightAsked, isOnWorkAsked].every((check) =>
    check(fact, inquiry, language),
  );
