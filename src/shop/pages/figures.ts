import type { Product } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import { CUES } from "./cues.js";

/** An amount in a question. Money is in đồng and has no unit. */
export interface AskedFigure {
  amount: number;
  unit: string;
}

const RANGE = /(\d[\d.,]*) ?(\p{L}*) ?[-–] ?(\d[\d.,]*) ?(\p{L}*)/gu;
const LIMIT = new RegExp(
  `(?:(${CUES.layout.atMost.source})|${CUES.layout.atLeast.source}) (\\d[\\d.,]*) ?(\\p{L}*)`,
  "gu",
);
const LEAST_MONEY = 1000;
const DONG: Record<string, number> = { "": 1, đ: 1, vnđ: 1, k: 1e3, tr: 1e6, triệu: 1e6 };

const numberOf = (written = ""): number => Number(written.replace(/[.,](?=\d{3}|$)/g, "").replace(",", "."));

/** The customer's amounts and measures. With no amount said, the price of the product in view counts. */
export function figuresOf({ entities }: Reading, product?: Product): AskedFigure[] {
  const said = entities.flatMap((entity): AskedFigure | [] => {
    if (entity.kind === "money") return { amount: entity.min || entity.max, unit: "" };
    return entity.kind === "measure" ? { amount: entity.amount, unit: entity.unit } : [];
  });
  const price = product?.variants[0]?.price;
  return price && !said.some(({ unit }) => unit === "") ? [...said, { amount: price, unit: "" }] : said;
}

function scaleOf(written: string, { unit }: AskedFigure): number {
  return unit ? (written === unit ? 1 : Number.NaN) : (DONG[written] ?? Number.NaN);
}

interface Range {
  min: number;
  max: number;
}

/** The limits in a text that are in the figure's unit: "từ 3 triệu", "dưới 5kg". */
function limitsIn(text: string, figure: AskedFigure): Range[] {
  return [...text.toLowerCase().matchAll(LIMIT)].flatMap(([, atMost, number, unit = ""]) => {
    const amount = numberOf(number) * scaleOf(unit, figure);
    if (!(amount >= (figure.unit ? 0 : LEAST_MONEY))) return [];
    return atMost ? { min: 0, max: amount } : { min: amount, max: Infinity };
  });
}

function rangesIn(text: string, figure: AskedFigure): Range[] {
  return [...text.toLowerCase().matchAll(RANGE)].map(([, low, lowUnit, high, highUnit = ""]) => ({
    min: numberOf(low) * scaleOf(lowUnit || highUnit, figure),
    max: numberOf(high) * scaleOf(highUnit, figure),
  }));
}

/** Whether a text sets the least or the most for an amount of money that the customer names, which they may or may not meet. */
export const limitsMoney = (text: string, figures: AskedFigure[]): boolean =>
  figures.some((figure) => !figure.unit && limitsIn(text, figure).length > 0);

/** Whether a text gives a range, such as "5-10kg", "dưới 5kg" or "3.000.000 - 5.000.000", that holds one of the figures. */
export function holdsFigure(text: string, figures: AskedFigure[]): boolean {
  return figures.some((figure) =>
    [...rangesIn(text, figure), ...(figure.unit ? limitsIn(text, figure) : [])].some(
      ({ min, max }) => min <= figure.amount && figure.amount <= max,
    ),
  );
}
