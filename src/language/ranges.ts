import type { Reading } from "../domain/reading.js";
import { entitiesOf } from "./spans.js";

const RANGE = /(\d+(?:[.,]\d+)?) ?[-–] ?(\d+(?:[.,]\d+)?) ?(\p{L}+)/gu;
const figure = (written = ""): number => Number(written.replace(",", "."));

/** Whether a shop's text gives a range ("48-54kg", "4-6 người") that holds the customer's measure. Weight outranks height. */
export function fitsRangeIn(text: string, reading: Reading): boolean {
  const measures = entitiesOf(reading, "measure").map(({ amount, unit }) =>
    unit === "m" ? { amount: amount * 100, unit: "cm" } : { amount, unit },
  );
  const ranges = [...text.toLowerCase().matchAll(RANGE)];
  const comparable = measures.filter(({ unit }) => ranges.some((range) => range[3] === unit));
  const measure = comparable.find(({ unit }) => unit === "kg") ?? comparable[0];
  return ranges.some(
    ([, low, high, unit]) =>
      measure?.unit === unit && figure(low) <= (measure?.amount ?? 0) && (measure?.amount ?? 0) <= figure(high),
  );
}
