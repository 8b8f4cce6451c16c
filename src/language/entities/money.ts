import type { Entity, Reading } from "../../domain/reading.js";
import { isFree, markAt, markBefore } from "../spans.js";

/** `scale` is what the amount's last unit was worth, which a range lends to its other end: "1-2 triệu". */
interface Amount {
  value: number;
  scale: number;
  to: number;
}

const THOUSAND = 1000;
const MILLION = 1_000_000;
/** "tầm 500k" also takes in what is a little dearer. */
const ABOUT = { below: 0.6, above: 1.15 };
const BOUNDS = ["atMost", "atLeast", "about"];

function figure(written: string): number {
  return Number(/^\d{1,3}([.,]\d{3})+$/.test(written) ? written.replace(/\D/g, "") : written.replace(",", "."));
}

/** Digits after a unit are its fraction: "1tr5" and "1 triệu 250". */
const fraction = (digits: string, scale: number): number => Number(`0.${digits}`) * scale;

/** "300k", "1tr5", "1.290.000đ". The speller has already given each unit its short form. */
function inOneWord(key: string): Omit<Amount, "to"> | undefined {
  const [, number, unit, rest] = /^(\d[\d.,]*)(k|tr|trieu|cu|d)?(\d{1,3})?k?$/.exec(key) ?? [];
  if (!number || (!unit && !/^\d{1,3}([.,]\d{3})+$|^[1-9]\d{1,5}000$/.test(number))) return undefined;
  const scale = !unit || unit === "d" ? 1 : unit === "k" ? THOUSAND : MILLION;
  const value = figure(number) * scale + (rest ? fraction(rest, scale) : 0);
  // "4k" is a screen, and "3d" is no price.
  return value >= 5 * THOUSAND ? { value, scale } : undefined;
}

function numberAt(reading: Reading, index: number): string | undefined {
  const key = reading.words[index]?.key ?? "";
  return /^\d+(\.\d+)?$/.test(key) ? key : markAt(reading, index, "digit")?.value;
}

/** Reads "ba trăm rưỡi", "2 củ" or "1 triệu 2 trăm". With no unit at all, `scale` is 0. */
function amountAt(reading: Reading, from: number): Amount | undefined {
  const { words } = reading;
  let [total, group, unit, scale] = [0, 0, 0, 0];
  let pending: string | undefined;
  let index = from;
  for (; isFree(reading, index) && !(index > from && words[index]?.afterBreak); index++) {
    const whole = inOneWord(words[index]?.key ?? "");
    const multiplier = markAt(reading, index, "multiplier", "slangMultiplier");
    const isSlang = multiplier?.kind === "slangMultiplier" && !multiplier.exact && !markBefore(reading, from, BOUNDS);
    const times = isSlang ? 0 : Number(multiplier?.value ?? 0);
    const number = numberAt(reading, index);
    if (whole && pending === undefined && (index === from || (scale === MILLION && whole.scale === THOUSAND))) {
      total += whole.value;
      unit = scale = whole.scale;
    } else if (times >= THOUSAND && (pending !== undefined || group > 0)) {
      const last =
        pending === undefined ? 0 : unit === 100 && pending.length === 1 ? fraction(pending, 100) : Number(pending);
      total += (group + last) * times;
      [group, pending, unit, scale] = [0, undefined, times, times];
    } else if (times > 0 && times < THOUSAND && (pending !== undefined || times === 10)) {
      [group, pending, unit] = [group + Number(pending ?? 1) * times, undefined, times];
    } else if (unit >= 100 && pending === undefined && markAt(reading, index, "half")) {
      if (unit === 100) group += unit / 2;
      else total += unit / 2;
    } else if (number !== undefined && pending === undefined && ![1, THOUSAND].includes(unit)) {
      if (index > from && markAt(reading, index + 1, "counter")) break;
      pending = number;
    } else break;
  }
  if (index === from) return undefined;
  if (scale === 0 && group < 100) return { value: group + Number(pending ?? 0), scale: 0, to: index };
  // Nobody means đồng by "ba trăm": what is left over is thousands.
  const tail =
    pending === undefined ? 0 : unit === 10 ? Number(pending) : fraction(pending, unit === 100 ? 100 : THOUSAND);
  return { value: Math.round(total + (group + tail) * THOUSAND), scale: scale || THOUSAND, to: index };
}

function rangeEnd(reading: Reading, low: Amount): Amount | undefined {
  const joiner = markAt(reading, low.to, "rangeJoiner");
  const gap = reading.text.slice(reading.words[low.to - 1]?.end, reading.words[low.to]?.start);
  const high = joiner || /^ ?[-–~] ?$/.test(gap) ? amountAt(reading, joiner?.to ?? low.to) : undefined;
  return high && high.scale > 0 ? high : undefined;
}

function moneyAt(reading: Reading, from: number): Entity<"money"> | undefined {
  const amount = amountAt(reading, from);
  if (!amount) return undefined;
  const high = rangeEnd(reading, amount);
  if (high) {
    const lent = amount.value * (amount.value * high.scale > high.value ? THOUSAND : high.scale);
    const min = amount.scale > 0 ? amount.value : lent;
    if (min < high.value) return { kind: "money", from, to: high.to, min, max: high.value };
  }
  const after = markAt(reading, amount.to, "orLess", "orMore");
  const bound = after?.kind ?? markBefore(reading, from, BOUNDS)?.kind;
  const isBareBudget = bound && amount.value >= 100 && amount.value < THOUSAND && amount.value % 50 === 0;
  if (amount.scale === 0 && !isBareBudget) return undefined;
  const value = amount.scale === 0 ? amount.value * THOUSAND : amount.value;
  const money = { kind: "money", from, to: after?.to ?? amount.to } as const;
  if (bound === "atMost" || bound === "orLess") return { ...money, min: 0, max: value };
  if (bound === "atLeast" || bound === "orMore") return { ...money, min: value, max: Infinity };
  if (bound === "about")
    return { ...money, min: Math.round(value * ABOUT.below), max: Math.round(value * ABOUT.above) };
  return { ...money, min: value, max: value };
}

export function findMoney(reading: Reading): Entity<"money">[] {
  const digitWords = new Set(
    reading.marks.filter(({ kind }) => kind === "digit" || kind === "multiplier").map(({ from }) => from),
  );
  return reading.words.flatMap(
    ({ key }, from) => ((/^\d/.test(key) || digitWords.has(from)) && moneyAt(reading, from)) || [],
  );
}
