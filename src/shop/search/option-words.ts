import { highest } from "../../domain/lists.js";
import type { Word } from "../../domain/reading.js";
import { lengthOf } from "../../language/spans.js";
import { figuresIn, isSameFigure } from "./figures.js";
import { findPhrase, type GoodsLanguage, keysOf } from "./goods-language.js";

/** Words that ask for one thing, and the values that they can be: none, one, or several for a loose word. */
export interface OptionRequest {
  words: Word[];
  before: Word[];
  values: string[];
}

const LONGEST_VALUE = 6;
const [EXACT, SAME, LOOSE, NONE] = [3, 2, 1, 0];

/** "free size" is "freesize", and "XXL" is "2XL". */
const compact = (words: Word[]): string =>
  words.map(({ key }) => key.replace(/^x{2,}(?=l$)/, (xs) => `${xs.length}x`)).join("");

function colorOf(words: Word[], language: GoodsLanguage): string | undefined {
  return language.marks(words, "color").find((mark) => lengthOf(mark) === words.length)?.value;
}

function figureFit(said: Word[], value: string, language: GoodsLanguage): number {
  const [figure] = figuresIn(said, language);
  if (!figure || lengthOf(figure) < said.length) return NONE;
  const [, low, high] = /^(\d+) ?[-–] ?(\d+)$/.exec(value) ?? [];
  if (Number(low) <= figure.number && figure.number <= Number(high)) return SAME;
  // "1m8x2m" has two figures, and goes by the first.
  const own = figuresIn(language.words(value.replace(/(?<=\d[a-z]*\d*)x(?=\d)/g, " x ")), language);
  const at = own.findIndex((each) => isSameFigure(figure, each));
  return at === 0 && own.length === 1 ? SAME : at >= 0 ? LOOSE : NONE;
}

/** How well some words name a value. */
function valueFit(said: Word[], color: string | undefined, value: string, language: GoodsLanguage): number {
  const own = language.words(value);
  if (
    own.length === said.length
      ? findPhrase(own, said) === 0 || (/^\d?x+l$/.test(compact(said)) && compact(own) === compact(said))
      : compact(own) === compact(said)
  )
    return EXACT;
  // "màu da" is a colour of its own, and also the colour that a shop calls "Da".
  if (color && language.is(said.slice(0, 1), "color") && compact(said.slice(1)) === compact(own)) return EXACT;
  if (/^\d/.test(said[0]?.key ?? ""))
    return figureFit(said, value, language) || (findPhrase(own, said) >= 0 ? LOOSE : NONE);
  if (color) {
    const ownColor = colorOf(own, language);
    if (ownColor === color) return SAME;
    // "xanh" may be any xanh, but "xanh lá" is not "xanh dương", and "đen" is not "xanh đen".
    const isShade =
      ownColor?.startsWith(`${color} `) || (language.is(own, "looseColor") && color.startsWith(`${ownColor} `));
    if (ownColor) return isShade || findPhrase(own, said) === 0 ? LOOSE : NONE;
    if (language.marks(own, "color").some((mark) => mark.value === color)) return LOOSE;
  }
  const isTelling = language.is(said, "sizeName") || !said.every((word) => language.isIdle(word));
  return isTelling && findPhrase(own, said) >= 0 ? LOOSE : NONE;
}

/** Cuts words into what they ask for, taking at each place the longest stretch that is a value, a colour or a figure. */
export function asksIn(words: Word[], values: string[], language: GoodsLanguage): OptionRequest[] {
  const asks: OptionRequest[] = [];
  const wholes = [
    ...language.marks(words, "color"),
    ...figuresIn(words, language),
    ...language.cues(words, "sizeName"),
  ];
  let isRunOpen = false;
  for (let from = 0; from < words.length; ) {
    const [whole] = highest(
      wholes.filter((span) => span.from === from),
      lengthOf,
    );
    // "2 L" is two in size L where there is no such volume.
    const isCountAndSize =
      whole &&
      "number" in whole &&
      language.is(words.slice(from + 1, whole.to), "sizeName") &&
      values.some(
        (value) =>
          /^[a-z]+$/i.test(value) && compact(language.words(value)) === keysOf(words.slice(from + 1, whole.to)),
      );
    const shortest = isCountAndSize ? from + 1 : (whole?.to ?? from + 1);
    const ask: OptionRequest = { words: words.slice(from, shortest), before: words.slice(0, from), values: [] };
    for (let to = Math.min(words.length, from + LONGEST_VALUE); to >= shortest && ask.values.length === 0; to--) {
      const said = words.slice(from, to);
      const color = colorOf(said, language);
      const fits = values
        .map((value) => ({ value, score: valueFit(said, color, value, language) }))
        .filter(({ score }) => score > NONE);
      if (fits.length > 0)
        Object.assign(ask, { words: said, values: highest(fits, ({ score }) => score).map(({ value }) => value) });
    }
    from += ask.words.length;
    const isPlain = ask.values.length === 0 && !whole;
    const isIdle =
      ask.values.length === 0 &&
      (isPlain
        ? ask.words.every((word) => language.isIdle(word) && !language.is([word], "bulk"))
        : Boolean(isCountAndSize));
    if (isPlain && !isIdle && isRunOpen) asks.at(-1)?.words.push(...ask.words);
    else if (!isIdle) asks.push(ask);
    isRunOpen = isPlain && !isIdle;
  }
  return asks;
}
