import type { Product } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";

/** An amount in a question. Money is in đồng and has no unit. */
export interface Figure {
  amount: number;
  unit: string;
}

const RANGE = /(\d[\d.,]*) ?(\p{L}*) ?[-–] ?(\d[\d.,]*) ?(\p{L}*)/gu;
const DONG: Record<string, number> = { "": 1, đ: 1, vnđ: 1, k: 1e3, tr: 1e6, triệu: 1e6 };

const numberOf = (written = ""): number => Number(written.replace(/[.,](?=\d{3}|$)/g, "").replace(",", "."));

/** The customer's amounts and measures. With no amount said, the price of the product in view counts. */
export function figuresOf({ entities }: Reading, product?: Product): Figure[] {
  const said = entities.flatMap((entity): Figure | [] => {
    if (entity.kind === "money") return { amount: entity.min || entity.max, unit: "" };
    return entity.kind === "measure" ? { amount: entity.amount, unit: entity.unit } : [];
  });
  const price = product?.variants[0]?.price;
  return price && !said.some(({ unit }) => unit === "") ? [...said, { amount: price, unit: "" }] : said;
}

/** Whether a text gives a range, such as "5-10kg" or "3.000.000 - 5.000.000", that holds one of the figures. */
export function holdsFigure(text: string, figures: Figure[]): boolean {
  if (figures.length === 0) return false;
  return [...text.toLowerCase().matchAll(RANGE)].some(([, low, lowUnit, high, highUnit = ""]) =>
    figures.some(({ amount, unit }) => {
      const scaleOf = (written: string): number =>
        unit ? (written === unit ? 1 : Number.NaN) : (DONG[written] ?? Number.NaN);
      return numberOf(low) * scaleOf(lowUnit || highUnit) <= amount && amount <= numberOf(high) * scaleOf(highUnit);
    }),
  );
}
