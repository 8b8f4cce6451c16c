import { unique } from "../../domain/lists.js";
import type { SizeFigure, SizeRange } from "./figures.js";
import { type Dimension, LENGTH, NOT_BODY, plain, type SizeWording } from "./wording.js";

export interface SizeRow {
  /** One size may have several: "M" for shirts is "29" for trousers. None, where a text names no size. */
  names: string[];
  fits: Record<Dimension, SizeRange>;
  /** It is one cell of a table of heights by weights, where a size has several. */
  isCell?: boolean;
}

export interface SizeGuide {
  /** The headings that it stands under. */
  heading: string;
  rows: SizeRow[];
}

export const LETTER_SIZE = "(?:x{0,4}[sl]|m|[2-6]xl|nb)";
const ONE_SIZE = "onesize";

export const dimensionsOf = (rows: SizeRow[]): Dimension[] => unique(rows.flatMap(({ fits }) => Object.keys(fits)));

export function rowOf(names: string[], figures: SizeFigure[]): SizeRow {
  const fits: SizeRow["fits"] = {};
  const isOfBody = figures.some(({ dimension }) => dimension === "weight" || dimension === "age");
  for (const { dimension, min, max } of figures) {
    if (!dimension || dimension === NOT_BODY) continue;
    // Beside a weight or an age, a range of lengths with no name is of heights.
    fits[dimension === LENGTH && isOfBody && min < max ? "height" : dimension] ??= { min, max };
  }
  return { names, fits };
}

/** From the least that any of the rows fits to the most. */
export function spanOf(rows: SizeRow[], dimension: Dimension): SizeRange | undefined {
  const ranges = rows.flatMap(({ fits }) => fits[dimension] ?? []);
  if (ranges.length === 0) return undefined;
  return { min: Math.min(...ranges.map(({ min }) => min)), max: Math.max(...ranges.map(({ max }) => max)) };
}

/** What a size is compared by. "Size XXL" and "2XL (70-80kg)" share a key, and "S/M" and "38-39" have two. */
function sizeKeys(name: string, wording: SizeWording): string[] {
  const text = plain(name)
    .replace(new RegExp(`^${wording.any("sizeLabel")} ?`), "")
    .trim();
  if (wording.has("oneSize", plain(name)) || text === "f") return [ONE_SIZE];
  const letters = new RegExp(`^${LETTER_SIZE}(?: ?[/-] ?${LETTER_SIZE})*(?![a-z])`).exec(text)?.[0];
  if (letters) return letters.split(/\W+/).map((key) => key.replace(/^x{2,}(?=l$)/, (xs) => `${xs.length}x`));
  const [, low, high] = /^(\d\d) ?[/-] ?(\d\d)$/.exec(text) ?? [];
  if (low) return Array.from({ length: Number(high) - Number(low) + 1 }, (_, step) => String(Number(low) + step));
  return [text.replace(/ ?[(:].*/, "").replaceAll(" ", "")];
}

export function isSameSize(one: string, other: string, wording: SizeWording): boolean {
  const keys = sizeKeys(one, wording);
  return sizeKeys(other, wording).some((key) => keys.includes(key));
}

/** The sizes that a customer's words name, such as "đen L" or "m và l", and a letter size that is not among them. */
export function sizesNamed(
  wanted: string[],
  sizes: string[],
  wording: SizeWording,
): { made: string[]; unmade?: string } {
  const said = wanted.flatMap((words) => [words, ...words.split(/[\s,]+/)]).filter(Boolean);
  const made = sizes.filter((size) => said.some((word) => isSameSize(word, size, wording)));
  const isUnmade = (word: string): boolean =>
    new RegExp(`^${LETTER_SIZE}$`, "i").test(word) && !sizes.some((size) => isSameSize(word, size, wording));
  return { made, unmade: sizes.length > 0 ? said.find(isUnmade)?.toUpperCase() : undefined };
}
