import type { Entity, Reading } from "../../domain/reading.js";
import { gapBefore, isFree, markAt, markBefore, scan } from "../spans.js";
import { amountAt, type MoneyAmount, THOUSAND } from "./amounts.js";
import { isCounted, type Numeral, numeralAt } from "./numbers.js";

type Money = Entity<"money">;

/** "tầm 500k" also takes in what is a little dearer. */
const ABOUT = { below: 0.6, above: 1.15 };
const BOUNDS = ["atMost", "atLeast", "about"];

/** The amount after "đến" or a dash. */
function joinedAmount(reading: Reading, index: number): MoneyAmount | undefined {
  const joiner = markAt(reading, index, "rangeJoiner");
  if (!joiner && !/^ ?[-–~] ?$/.test(gapBefore(reading, index))) return undefined;
  const from = joiner?.to ?? index;
  return isFree(reading, from) ? amountAt(reading, from) : undefined;
}

/** Neighbouring digits need nothing between them: "ba bốn trăm". */
function neighbourRange(reading: Reading, from: number, low: Numeral): Money | undefined {
  if (low.value >= 9 || markAt(reading, from, ...BOUNDS) || gapBefore(reading, low.to) !== " ") return undefined;
  const high = markBefore(reading, from, BOUNDS) && amountAt(reading, low.to);
  const step = high && high.value / (low.value + 1);
  if (!high || !step || !/^10+$/.test(String(step))) return undefined;
  return { kind: "money", from, to: high.to, min: low.value * step, max: high.value };
}

/** The low end may borrow the high end's unit: "1-2 triệu", "2-3 trăm", but "500-1tr". */
function lowEnd(low: Numeral, high: MoneyAmount): number | undefined {
  const scales = [high.scale * 100, high.scale, THOUSAND];
  const isNear = (value: number): boolean => value < high.value && value >= high.value / 10;
  return scales.map((scale) => Math.round(low.value * scale)).find(isNear);
}

function rangeAt(reading: Reading, from: number): Money | undefined {
  const amount = amountAt(reading, from);
  const low = amount ?? numeralAt(reading, from);
  if (!low) return undefined;
  const high = joinedAmount(reading, low.to);
  if (!high) return amount ? undefined : neighbourRange(reading, from, low);
  const min = amount?.value ?? lowEnd(low, high);
  return min && min < high.value ? { kind: "money", from, to: high.to, min, max: high.value } : undefined;
}

/** A budget may have no unit at all: "tầm 500". */
function bareBudgetAt(reading: Reading, from: number): Numeral | undefined {
  const number = numeralAt(reading, from);
  if (!number || number.value < 100 || number.value >= THOUSAND || number.value % 50 !== 0) return undefined;
  const isBounded = markBefore(reading, from, BOUNDS) ?? markAt(reading, number.to, "orLess", "orMore");
  return isBounded && !isCounted(reading, number.to) ? { ...number, value: number.value * THOUSAND } : undefined;
}

function limits(value: number, bound?: string): Pick<Money, "min" | "max"> {
  if (bound === "atMost" || bound === "orLess") return { min: 0, max: value };
  if (bound === "atLeast" || bound === "orMore") return { min: value, max: Infinity };
  if (bound === "about") return { min: Math.round(value * ABOUT.below), max: Math.round(value * ABOUT.above) };
  return { min: value, max: value };
}

function singleAt(reading: Reading, from: number): Money | undefined {
  const amount = amountAt(reading, from) ?? bareBudgetAt(reading, from);
  if (!amount) return undefined;
  const after = markAt(reading, amount.to, "orLess", "orMore");
  const bound = after ?? markBefore(reading, from, BOUNDS);
  return { kind: "money", from, to: after?.to ?? amount.to, ...limits(amount.value, bound?.kind) };
}

/** Amounts, ranges, and amounts with a bound such as "dưới" or "trở lên". */
export function findMoney(reading: Reading): Money[] {
  return scan(reading, (from, { key }) => {
    const isNumber = /^\d/.test(key) || markAt(reading, from, "digit", "multiplier");
    return isNumber ? (rangeAt(reading, from) ?? singleAt(reading, from)) : undefined;
  });
}
