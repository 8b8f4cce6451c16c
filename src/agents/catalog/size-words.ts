import type { Voice } from "../../dialogs/voice.js";
import { unique } from "../../domain/lists.js";
import type { SizeRange } from "../../shop/sizes/figures.js";
import { rankedDimensions } from "../../shop/sizes/fit.js";
import { type SizeRow, spanOf } from "../../shop/sizes/guide.js";
import type { Dimension } from "../../shop/sizes/wording.js";

/** In cm. Less than this, as of a finger, is told in millimetres. */
const SMALL = 8;

/** The unit that people tell a range in, and how many of it make one of the dimension's own. */
function unitFor(dimension: Dimension, ends: number[]): [unit: string, factor: number] {
  if (dimension === "weight") return ["kg", 1];
  if (dimension === "age") return ends.every((months) => months % 12 === 0) ? ["years", 1 / 12] : ["months", 1];
  return Math.max(...ends) < SMALL ? ["mm", 10] : ["cm", 1];
}

function amountWords(voice: Voice, dimension: Dimension, ends: number[]): string {
  if (dimension === "height" && ends.every((end) => end >= 100)) {
    const inMetres = (end: string): string =>
      voice.say("size.amount.metres", { metres: end.slice(0, 1), centimetres: end.slice(1) });
    return ends.map((end) => inMetres(end.toFixed())).join("-");
  }
  const [unit, factor] = unitFor(dimension, ends);
  const figure = ends.map((end) => Number((end * factor).toFixed(1))).join("-");
  return voice.say(`size.amount.${unit}`, { figure: figure.replaceAll(".", voice.say("size.amount.decimalMark")) });
}

function rangeWords(voice: Voice, dimension: Dimension, { min, max }: SizeRange): string {
  const isFromBirth = dimension === "age" && max < Infinity;
  const ends = unique([min, max]).filter((end) => (end > 0 || isFromBirth) && end < Infinity);
  if (ends.length === 0) return "";
  const amount = amountWords(voice, dimension, ends);
  const isOpen = ends.length === 1 && min < max;
  const range = isOpen ? voice.say(max === Infinity ? "size.amount.from" : "size.amount.upTo", { amount }) : amount;
  return voice.say([`size.of.${dimension}`, "size.of.any"], { range });
}

/** Whom some sizes fit, by their chief measure and any that were asked about. Each is from the first guide that has it. */
export function fitWords(voice: Voice, guides: SizeRow[][], asked: Dimension[]): string {
  const chief = rankedDimensions(guides.find((rows) => rows.length > 0) ?? []).slice(0, 1);
  const told = unique([...chief, ...asked]).flatMap((dimension) => {
    const span = guides.map((rows) => spanOf(rows, dimension)).find(Boolean);
    return (span && rangeWords(voice, dimension, span)) || [];
  });
  return voice.list(told);
}

export function measureNames(voice: Voice, dimensions: Dimension[]): string {
  return voice.list(dimensions.map((dimension) => voice.say([`size.measure.${dimension}`, "size.measure.length"])));
}
