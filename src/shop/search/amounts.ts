import type { Span, Word } from "../../domain/reading.js";
import { outermost } from "../../language/spans.js";
import { asTyped, type GoodsLanguage } from "./goods-language.js";

/** What a figure is wanted in: the unit of "mấy lít", or the counted thing of "mấy miếng". */
export interface AskedAmount {
  /** As typed. */
  text: string;
  /** Every unit that would do, without diacritics. */
  units: string[];
  /** The kinds of measure that the unit is of. None for a counted thing. */
  measures: string[];
}

export const TIME = "time";
export const SHARE = "share";
const PERCENT = "%";
/** The unit that ends "40W", "50x38x20cm" and "1m2", but not a model's "10W40". */
const GLUED_UNIT = /^\d.*?(?<=\d)(?:([a-z]+)|(m|kg|l)\d{1,2})$/;

/** Each figure in a text, with what follows it: a unit, a percent sign or the thing that it counts. */
export function unitsIn(text: string, language: GoodsLanguage): (Span & { unit: string })[] {
  const words = language.words(text);
  return words.flatMap(({ key, end }, from) => {
    if (!/^\d/.test(key)) return [];
    if (text.normalize().slice(end).trimStart().startsWith(PERCENT)) return { from, to: from + 1, unit: PERCENT };
    const [, glued, beforeFraction] = GLUED_UNIT.exec(key) ?? [];
    if (/[a-z]/.test(key)) return { from, to: from + 1, unit: glued ?? beforeFraction ?? "" };
    const next = words[from + 1];
    return next && !next.afterBreak ? { from, to: from + 2, unit: next.key } : [];
  });
}

/** Whether a text has a figure for the amount. */
export const givesAmount = (text: string, { units }: AskedAmount, language: GoodsLanguage): boolean =>
  unitsIn(text, language).some(({ unit }) => units.includes(unit));

export function amountOf(text: string, measures: string[], language: GoodsLanguage): AskedAmount {
  const units = measures.flatMap((measure) => language.measures.get(measure) ?? []);
  return { text, measures, units };
}

export function measuresOf(unit: string, { measures }: GoodsLanguage): string[] {
  return [...measures].flatMap(([measure, units]) => (units.includes(unit) ? measure : []));
}

/** Diacritics count where they were typed: "mấy cây" is a distance, and "mấy cấy" is not. */
function measuresNamed({ text, key }: Word, language: GoodsLanguage): string[] {
  return measuresOf(key, language).filter(
    (measure) => text === key || language.lists.measures[measure]?.includes(text),
  );
}

/** The amounts that a question may be asking for, with the words that ask. Those in a known unit come first. */
export function amountsAsked(question: string, language: GoodsLanguage): (AskedAmount & Span)[] {
  const words = language.words(question);
  const amounts = outermost(language.cues(words, "howMany", "howLong")).flatMap(({ from, to, value }) => {
    const said = (end: number): string => asTyped(question, words.slice(from, end));
    if (value === "howLong") return { from, to, ...amountOf(said(to), [TIME], language) };
    const next = words[to];
    if (
      question
        .normalize()
        .slice(words[to - 1]?.end, next?.start)
        .includes(PERCENT)
    )
      return { from, to, ...amountOf(`${said(to)} ${PERCENT}`, [SHARE], language) };
    if (!next || next.afterBreak || /\d/.test(next.key)) return [];
    // "còn mấy gói" asks for the stock, and "mấy gói này" only points at several.
    const [before, after] = [words.slice(Math.max(from - 1, 0), from), words.slice(to + 1, to + 2)];
    if (language.is(before, "left") || language.is(after, "pointer")) return [];
    const measures = measuresNamed(next, language);
    // "bao nhiêu đó" and "mấy cái" count nothing.
    if (language.isIdle(next) && !language.is([next], "counted") && (measures.length === 0 || next.text === next.key))
      return [];
    const amount = amountOf(said(to + 1), measures, language);
    return { from, to: to + 1, ...amount, units: [...amount.units, next.key] };
  });
  return amounts.sort((a, b) => Math.sign(b.measures.length) - Math.sign(a.measures.length));
}
