import { sum } from "../../domain/lists.js";
import { changedWord, type Word } from "../../domain/reading.js";
import { canBe, isSyllable } from "../../language/accents.js";
import { indexesWhere } from "../../language/spans.js";
import type { GoodsLanguage } from "./goods-language.js";
import { type Point, weightyPoints } from "./points.js";
import { quantitiesIn, takesIn } from "./quantities.js";
import type { Fact } from "./statements.js";

/** How a text speaks of one point of a question. */
export interface PointMatch {
  point: Point;
  /** It says what was asked for, and not its opposite or a range that leaves it out. */
  agrees: boolean;
  /** It is more than one syllable that the two happen to share. */
  isTelling: boolean;
  weight: number;
}

export interface FactMention {
  fact: Fact;
  touches: PointMatch[];
  weight: number;
}

/** In words. A longer text is matched by its parts, since words that lie far apart in it say nothing together. */
const LONGEST_WHOLE = 18;
/** A "no" reaches over this many words: "không dùng được cho mèo". */
const REACH_OF_NO = 4;
const WEIGHT = { light: 0.5, alike: 1.5, quantity: 2, name: 3, pair: 1 };

function isSame(said: Word | undefined, own: Word | undefined, inPhrase: boolean): boolean {
  if (!said || said.key !== own?.key) return false;
  return canBe(said, own.text, inPhrase) || (inPhrase && own.text === own.key);
}

const placesOf = (phrase: Word[], words: Word[], same: typeof isSame): number[] =>
  indexesWhere(words, (_, from) => phrase.every((word, at) => same(word, words[from + at], phrase.length > 1)));

/** Whether a "no" shortly before a place denies what stands there, or one that ends the text: "Bluetooth: không". */
export function isDeniedAt(place: number, words: Word[], language: GoodsLanguage): boolean {
  if (words.length - 1 - place <= REACH_OF_NO && place < words.length - 1 && language.is(words.slice(-1), "no"))
    return true;
  const start = words.findLastIndex(({ afterBreak }, at) => afterBreak && at <= place);
  return language.cues(words.slice(Math.max(start, place - REACH_OF_NO, 0), place), "no", "notYet").length > 0;
}

/** A figure is spoken of by a range or a limit in its unit, or by the very figure. "12 tháng" says nothing of "2 tháng". */
function touchOfQuantity(point: Point, text: string, language: GoodsLanguage): PointMatch | undefined {
  const { quantity: asked } = point;
  if (!asked) return undefined;
  const isCount = language.is(point.words.slice(-1), "counted");
  const own = quantitiesIn(text, language).filter(({ unit }) => unit === asked.unit);
  const agrees = own.some((each) => takesIn(each, asked));
  const isSpokenOf = agrees || own.some(({ min, max }) => isCount || min < max);
  return isSpokenOf ? { point, agrees, isTelling: true, weight: WEIGHT.quantity } : undefined;
}

function touchOfWords(point: Point, words: Word[], language: GoodsLanguage): PointMatch | undefined {
  const { length } = point.words;
  const [before, after] = point.neighbours;
  const isTalk = (at: number): boolean => language.isIdle(changedWord(words[at] as Word, { careful: true }));
  const own = placesOf(point.words, words, isSame).filter((at) => !point.isFaint || !isTalk(at));
  const isListed: typeof isSame = (listed, word, inPhrase) =>
    listed?.text === word?.text || (inPhrase && listed?.key === word?.text);
  const places = own.length > 0 ? own : point.alike.flatMap((phrase) => placesOf(phrase, words, isListed));
  if (places.length === 0) return undefined;
  const pairsAt = (at: number): number =>
    Number(isSame(before, words[at - 1], true)) + Number(isSame(after, words[at + length], true));
  const pairs = Math.max(0, ...own.map(pairsAt));
  const isName = point.words.some(({ key }) => (key.length > 2 && !isSyllable(key)) || /^[a-z]\d$/.test(key));
  const ofOwn = isName ? WEIGHT.name : length + Number(point.alike.length > 0);
  const weight = point.isLight ? WEIGHT.light : own.length > 0 ? ofOwn : WEIGHT.alike;
  return {
    point,
    agrees: places.some((at) => isDeniedAt(at, words, language) === point.isRefused),
    isTelling: pairs > 0 || (!point.isLight && (length > 1 || isName || point.alike.length > 0)),
    weight: weight + pairs * WEIGHT.pair,
  };
}

export function touchesIn(text: string, points: Point[], language: GoodsLanguage): PointMatch[] {
  const words = language.words(text);
  return points.flatMap(
    (point) => (point.quantity ? touchOfQuantity(point, text, language) : touchOfWords(point, words, language)) ?? [],
  );
}

export const weightOf = (touches: PointMatch[]): number => sum(touches.map(({ weight }) => weight));

/** The share of a question's words that the touches account for. */
export function shareOf(touches: PointMatch[], points: Point[]): number {
  const size = (some: Point[]): number => sum(some.map(({ words, quantity }) => (quantity ? 2 : words.length)));
  const touched = points.filter((point) => touches.some((touch) => touch.point === point));
  if (weightyPoints(points).length > 0) return size(weightyPoints(touched)) / size(weightyPoints(points));
  // Without diacritics, or among everyday words, a subject shows only as two words that stand together: "chay thu".
  return Number(touches.filter(({ isTelling }) => isTelling).length > 1);
}

/** The facts that speak of any of the points, those that say most of them first. */
export function mentionsIn(facts: Fact[], points: Point[], language: GoodsLanguage): FactMention[] {
  const mentions = facts.flatMap((fact) => {
    const parts = language.words(fact.value).length > LONGEST_WHOLE ? fact.value.split(/, |\n/) : [fact.value];
    return parts.map((part) => {
      const touches = touchesIn(fact.header ? `${fact.header} ${part}` : part, points, language);
      return { fact, touches, weight: weightOf(touches) };
    });
  });
  return mentions.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
}
