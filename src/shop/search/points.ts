import { changedWord, type Span, type Word } from "../../domain/reading.js";
import { isSyllable } from "../../language/accents.js";
import { holds, lengthOf, outermost, overlap } from "../../language/spans.js";
import { hasDiacritics } from "../attributes/parts.js";
import { cuesIn } from "../pages/terms.js";
import { asTyped, findPhrase, type GoodsLanguage } from "./goods-language.js";
import { type Quantity, quantitiesIn } from "./quantities.js";

/** One thing that a question speaks of: a listed phrase, a figure with its unit, or a word. */
export interface Point extends Span {
  words: Word[];
  /** Other phrases for it. */
  alike: Word[][];
  quantity?: Quantity;
  /** It counts for an answer that has it, and not against one that lacks it: "đeo", "mẹ". */
  isLight: boolean;
  /** Without its diacritics it looks like talk, and counts only where the shop has it as another word: "tam" for "tẩm". */
  isFaint: boolean;
  /** It is asked to be absent: "không đường". */
  isRefused: boolean;
  /** The words on either side, with no punctuation between. */
  neighbours: [before?: Word, after?: Word];
}

/** The words of any question on goods, which say what is wanted and nothing of the goods. */
const TALK = [
  ...["details", "idle", "filler", "anyGoods", "pointer", "code", "howMany", "howLong", "howTo", "open", "whether"],
  ...["price", "stock", "cheap", "dear", "superlative", "comparative", "another", "both", "and", "about", "chatter"],
];

/** A bare number, a letter, or two with no vowel, as chat writes "nc" and "dt". */
const SHORTHAND = /^([\d.,]+|[a-z]|[b-df-hj-np-tv-xz]{2})$/;

/** A word such as "chống" says nothing without the next. */
function boundPairs(words: Word[], language: GoodsLanguage): Span[] {
  return language.cues(words, "binding").flatMap(({ from, to }) => {
    const next = words[to];
    return next && !next.afterBreak && !language.isIdle(next) ? { from, to: to + 1 } : [];
  });
}

/** What a question speaks of beyond the stretches of it that are `explained`. */
export function pointsIn(question: string, explained: string[], language: GoodsLanguage): Point[] {
  // From someone who types diacritics, "da" is not "dạ".
  const all = language.lexicon.words(question);
  const accented = all.filter((word) => hasDiacritics(asTyped(question, [word])));
  const careful = all[0]?.careful || accented.length > all.length / 2;
  const words = language.words(question).map((word) => changedWord(word, { careful }));
  const taken = explained.flatMap((text) => {
    const phrase = language.words(text);
    // Two syllables in a row are the same word whatever diacritic has slipped: "đia chi".
    const from = findPhrase(
      words,
      phrase.length > 1 ? phrase.map((word) => changedWord(word, { text: word.key })) : phrase,
    );
    return from < 0 ? [] : { from, to: from + phrase.length };
  });
  const talk = language.cues(words, ...TALK);
  const isTalk = (at: number): boolean =>
    language.lexicon.isCommon(words[at] as Word) || talk.some((span) => holds(span, at));
  const mayBeOther = (at: number): boolean =>
    !careful && words[at]?.text === words[at]?.key && isSyllable(words[at]?.key ?? "");
  const { empty, light } = cuesIn(words, language.lexicon);
  const lightCues = language.cues(words, "light", "atMost", "atLeast");
  const isLight = (at: number): boolean =>
    empty.has(at) ||
    light.has(at) ||
    lightCues.some((span) => holds(span, at)) ||
    SHORTHAND.test(words[at]?.text ?? "");
  const quantities = quantitiesIn(question, language);
  const phrases = language.phrases(words).filter((span) => span.exact || lengthOf(span) > 1 || !isTalk(span.from));
  const wholes = outermost([...quantities, ...phrases, ...boundPairs(words, language)]).filter(
    (span) => !taken.some((other) => overlap(other, span)),
  );

  const points: Point[] = [];
  for (let from = 0; from < words.length; ) {
    const whole = wholes.find((span) => span.from === from);
    const to = whole?.to ?? from + 1;
    const isHere = (span: Span): boolean => span.from === from && span.to === to;
    const before = words[from]?.afterBreak ? undefined : words[from - 1];
    const isFaint = !whole && isTalk(from) && mayBeOther(from);
    if (whole || ((isFaint || !isTalk(from)) && !taken.some((span) => holds(span, from))))
      points.push({
        from,
        to,
        words: words.slice(from, to),
        alike: phrases.filter(isHere).flatMap(({ alike }) => alike),
        quantity: quantities.find(isHere),
        isLight:
          isFaint ||
          (to - from === 1 && !quantities.some(isHere) && isLight(from) && (!whole || lightCues.some(isHere))),
        isFaint,
        isRefused: before !== undefined && language.is([before], "no"),
        neighbours: [before, words[to]?.afterBreak ? undefined : words[to]],
      });
    from = to;
  }
  return points;
}

/** The points that an answer must account for. */
export const weightyPoints = (points: Point[]): Point[] => points.filter(({ isLight }) => !isLight);

/** The first points that stand together, with at most one word between. */
export function firstRun(points: Point[]): Point[] {
  const end = points.findIndex(
    ({ from, neighbours }, at) => at > 0 && (!neighbours[0] || from - (points[at - 1]?.to ?? 0) > 1),
  );
  return end < 0 ? points : points.slice(0, end);
}

/** The stretch of the question that has these points, as typed. */
export const textOfPoints = (question: string, points: Point[]): string =>
  asTyped(
    question,
    points.flatMap(({ words }) => words),
  );
