import type { Reading } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import type { Reader } from "../../language/reader.js";
import { entitiesOf, holds, isMarked, markAt } from "../../language/spans.js";

const MOST_COUNTED = 9;

const boundsIn = (reading: Reading): number[] =>
  entitiesOf(reading, "money").flatMap(({ min, max }) => (min === max ? [] : [min, max]));

/** Each figure that is no amount: its value and, where one follows, with its unit too, so "3 tháng" does not back "3 năm". */
function numbersIn(reading: Reading): string[] {
  const money = entitiesOf(reading, "money");
  return reading.words.flatMap(({ key, end }, at) => {
    const number = /\d/.test(key) ? key : markAt(reading, at + 1, "timeUnit") && markAt(reading, at, "count")?.value;
    // "3 size" counts what the data lists.
    const isCount = Number(key) <= MOST_COUNTED && isMarked(reading, at + 1, "sizeCue", "colorCue", "design");
    if (!number || isCount || money.some((amount) => holds(amount, at))) return [];
    const unit = reading.text[end] === "%" ? "%" : markAt(reading, at + 1, "timeUnit")?.value;
    const figure = /^\d{1,3}([.,]\d{3})+d?$/.test(number) ? number.replace(/\D/g, "") : number.replace(/h00$/, "h");
    return unit ? [figure, `${figure} ${unit}`] : [figure];
  });
}

/**
 * Whether a model's text has a figure that its facts do not. What the customer said may be said back: a model's name,
 * their measures, their budget as a budget. A price or a time span that they suggest may not.
 */
export function inventsFigure(text: Reading, facts: string, asked: Reading, reader: Reader): boolean {
  const lines = facts.split("\n").flatMap((line) => (/\d/.test(line) ? reader.read(line) : []));
  const amounts = lines.flatMap((line) => entitiesOf(line, "money").flatMap(({ min, max }) => [min, max]));
  const numbers = new Set([...lines.flatMap(numbersIn), ...amounts.map(String)]);
  const isKnown = (amount: number): boolean => amount === 0 || amount === Infinity || numbers.has(String(amount));
  const isSaidBack = (figure: string): boolean =>
    !figure.includes(" ") &&
    (numbersIn(asked).includes(figure) || (/[a-z]/.test(figure) && foldAccents(asked.text).includes(figure)));
  return (
    numbersIn(text).some((figure) => !numbers.has(figure) && !isSaidBack(figure)) ||
    entitiesOf(text, "money").some(({ min, max }) =>
      [min, max].some((amount) => !isKnown(amount) && (min === max || !boundsIn(asked).includes(amount))),
    )
  );
}
