import type { Entity, Reading } from "../../domain/reading.js";
import { markAt, scan } from "../spans.js";

const MEASURE = /^(\d+(?:\.\d+)?)([a-z]{1,4})(\d{1,2})?(?:x.+)?$/;

/** "700ml", "52kg", "1m6". A number before a word such as "người" or "tuổi" is one too. */
export function findMeasures(reading: Reading): Entity<"measure">[] {
  return scan(reading, (from, { key }): Entity<"measure"> | undefined => {
    if (!/^\d/.test(key) || /^\dxl$/.test(key)) return undefined;
    const [, whole, unit, rest] = MEASURE.exec(key) ?? [];
    if (unit) return { kind: "measure", from, to: from + 1, unit, amount: Number(rest ? `${whole}.${rest}` : whole) };
    const noun = /^\d{1,3}$/.test(key) ? markAt(reading, from + 1, "measured") : undefined;
    return noun && { kind: "measure", from, to: noun.to, unit: noun.value, amount: Number(key) };
  });
}
