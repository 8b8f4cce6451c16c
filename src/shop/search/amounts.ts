import type { Span, Word } from "../../domain/reading.js";
import { outermost } from "../../language/spans.js";
import { asTyped, type GoodsLanguage, type ValueSpan } from "./goods-language.js";

/** What a figure is wanted in: the unit of "mấy lít", or the counted thing of "mấy miếng". */
export interface AskedAmount {
  /** As typed. */
  text: string;
  /** Every unit that would do, without diacritics. */
  units: string[];
  /** The kinds of measure that the unit is of. None for a counted thing. */
  measures: string[];
  /** It surely asks how many there are of a thing, where another word after "bao nhiêu" may be only talk. */
  isCount?: boolean;
}

export const TIME = "time";
export const SHARE = "share";
const PERCENT = "%";
/** The unit that ends "40W", "50x38x20cm" and "1m2", but not a model's "10W40". */
const GLUED_UNIT = /^\d.*?(?<=\d)(?:([a-z]+)|(m|kg|l)\d{1,2})$/;
const SIDES = /^[\d.,]+(?:x[\d.,]+)+$/;

/** Each figure in a text, with what follows it: a unit, a percent sign or the thing that it counts. */
export function unitsIn(text: string, language: GoodsLanguage): (Span & { unit: string })[] {
  const words = language.words(text);
  return words.flatMap(({ key, end }, from) => {
    if (!/^\d/.test(key)) return [];
    if (text.normalize().slice(end).trimStart().startsWith(PERCENT)) return { from, to: from + 1, unit: PERCENT };
    const [, glued, beforeFraction] = GLUED_UNIT.exec(key) ?? [];
    if (/[a-z]/.test(key) && !SIDES.test(key)) return { from, to: from + 1, unit: glued ?? beforeFraction ?? "" };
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

/** Where the thing ends that a "mấy" surely counts: "được mấy con vít". A bare "may" is as often "máy". */
function countedAfter({ from, to, exact }: ValueSpan, words: Word[], language: GoodsLanguage): number | undefined {
  const isLed = language.cues(words, "beforeFigure", "having").some((lead) => lead.to === from);
  // "bao nhiêu cháu" and "mấy củ" ask the price, and only look like "chấu" and "cữ".
  const things = language.cues(words, "countable", "counted", "piece").filter((thing) => thing.exact || isLed);
  const endAt = (at: number): number | undefined => (things.some((thing) => thing.from === at) ? at + 1 : undefined);
  // At the start, "mấy" only makes a plural.
  if (!isLed && to - from === 1 && (!exact || from === 0)) return undefined;
  const next = words[to] as Word;
  const afterClassifier = language.is([next], "classifier") ? endAt(to + 1) : undefined;
  return afterClassifier ?? (measuresNamed(next, language).length === 0 ? endAt(to) : undefined);
}

/** The amounts that a question may be asking for, with the words that ask. Those in a known unit come first. */
export function amountsAsked(question: string, language: GoodsLanguage): (AskedAmount & Span)[] {
  const words = language.words(question);
  const amounts = outermost(language.cues(words, "howMany", "howLong")).flatMap((cue) => {
    const { from, to, value } = cue;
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
    const percent = language.cues(words, "percent").find((each) => each.from === to);
    if (percent) return { from, to: percent.to, ...amountOf(said(percent.to), [SHARE], language) };
    if (!next || next.afterBreak || /\d/.test(next.key)) return [];
    // "còn mấy gói" asks for the stock, and "mấy gói này" only points at several.
    const [before, after] = [words.slice(Math.max(from - 1, 0), from), words.slice(to + 1, to + 2)];
    if (language.is(before, "left") || language.is(after, "pointer")) return [];
    const counted = countedAfter(cue, words, language);
    if (counted) {
      const units = words.slice(to, counted).map(({ key }) => key);
      return { from, to: counted, text: said(counted), measures: [], units, isCount: true };
    }
    const measures = measuresNamed(next, language);
    // Without its diacritics the "độ" of "nóng bao nhiêu độ" is told from "đó" by the words before it.
    const isUnit = measures.length > 0 && (next.text !== next.key || language.cues(words, "gauging").length > 0);
    // "bao nhiêu đó" and "mấy cái" count nothing.
    if (language.isIdle(next) && !language.is([next], "counted") && !isUnit) return [];
    const amount = amountOf(said(to + 1), measures, language);
    return { from, to: to + 1, ...amount, units: [...amount.units, next.key] };
  });
  return amounts.sort((a, b) => Math.sign(b.measures.length) - Math.sign(a.measures.length));
}
