import { highest, preferring, unique } from "../../domain/lists.js";
import { isForChildren } from "./choose-chart.js";
import type { SizeRange } from "./figures.js";
import { dimensionsOf, type SizeRow, spanOf } from "./guide.js";
import type { Measures } from "./measures.js";
import { type Dimension, LENGTH } from "./wording.js";

export type Fit =
  | { kind: "fits"; row: SizeRow }
  | { kind: "between"; smaller: SizeRow; larger: SizeRow }
  /** `rows` are of the guide that was gone by. */
  | { kind: "none"; dimension: Dimension; rows: SizeRow[] }
  /** The measures are not those that the guides go by. */
  | { kind: "unknown" };

/** These say less of a size than a weight or a girth does. */
const LOOSE = ["height", "age"];
/** A figure with no name is taken for a measure if it is within this share of the guide's range. */
const NEAR = 0.25;

const rankOf = (dimension: Dimension): number => (dimension === "weight" ? 0 : LOOSE.indexOf(dimension) + 2);
/** What a guide goes by, the most telling first. */
export const rankedDimensions = (rows: SizeRow[]): Dimension[] =>
  dimensionsOf(rows).sort((a, b) => rankOf(a) - rankOf(b));

const holds = (range: SizeRange | undefined, amount: number, slack = 0): boolean =>
  range !== undefined && amount >= range.min * (1 - slack) && amount <= range.max * (1 + slack);

/** The customer's figure for each dimension of a guide that they have one for. */
function amountsFor(rows: SizeRow[], { known, unnamed }: Measures): [Dimension, number][] {
  const spare = unnamed.toReversed();
  const girths = Object.entries(known).flatMap(([dimension, amount]) => (rankOf(dimension) === 1 ? amount : []));
  return rankedDimensions(rows).flatMap((dimension): [Dimension, number][] => {
    const span = spanOf(rows, dimension);
    const isNear = (amount: number): boolean => holds(span, amount, NEAR);
    const given = known[dimension] ?? (dimension === LENGTH ? girths.find(isNear) : undefined);
    // "ni tay 54" is in millimetres.
    if (given !== undefined)
      return [[dimension, rankOf(dimension) === 1 && !isNear(given) && isNear(given / 10) ? given / 10 : given]];
    // A stray number beside named measures is only ever a weight: "1m6 52".
    const isOpen = dimension === "weight" || (dimension !== "age" && Object.keys(known).length === 0);
    const at = spare.findIndex(
      ({ amount, isLength }) => isOpen && isNear(amount) && !(isLength && dimension === "weight"),
    );
    return at < 0 ? [] : spare.splice(at, 1).map(({ amount }) => [dimension, amount]);
  });
}

/** The rows that hold an amount, or else the two on either side of it. Smaller sizes are first. */
function rowsAround(rows: SizeRow[], dimension: Dimension, amount: number): SizeRow[] {
  const rangeOf = (row: SizeRow): SizeRange => row.fits[dimension] as SizeRange;
  const sorted = rows.filter(({ fits }) => fits[dimension]).sort((a, b) => rangeOf(a).max - rangeOf(b).max || 0);
  const holding = sorted.filter((row) => holds(rangeOf(row), amount));
  // After "dưới 50kg", "dưới 60kg" starts at 50.
  if (holding.length > 0)
    return holding.filter(
      (row, at) => at === 0 || rangeOf(row).min > 0 || rangeOf(row).max === rangeOf(holding[0] as SizeRow).max,
    );
  const next = sorted.findIndex((row) => rangeOf(row).min > amount);
  if (next > 0) return sorted.slice(next - 1, next + 1);
  // A single figure is the most that a size takes, so the smallest also takes a little less.
  const [least, second] = sorted.map(rangeOf);
  const isJustUnder =
    next === 0 && least && second && least.min === least.max && least.min - amount <= second.min - least.min;
  return isJustUnder ? sorted.slice(0, 1) : [];
}

/** Where sizes stand in a table of heights by weights, the cells for the customer's other measure, or the nearest. */
function lineOfGrid(rows: SizeRow[], [other]: [Dimension, number][]): SizeRow[] {
  const isGrid = unique(rows.map(({ names }) => names.join())).length < rows.length;
  if (!isGrid || !other) return rows;
  const [dimension, amount] = other;
  return highest(rows, ({ fits }) =>
    Math.min(0, amount - (fits[dimension]?.min ?? 0), (fits[dimension]?.max ?? Infinity) - amount),
  );
}

function fitIn(rows: SizeRow[], [dimension, amount]: [Dimension, number], others: [Dimension, number][]): Fit {
  const around = rowsAround(lineOfGrid(rows, others), dimension, amount);
  const isHeld = around.some(({ fits }) => holds(fits[dimension], amount));
  const narrowed = others.reduce(
    (left, [other, figure]) => (isHeld ? preferring(left, ({ fits }) => holds(fits[other], figure)) : left),
    around,
  );
  const [smaller, larger = smaller] = narrowed.filter(
    ({ names }, at) => narrowed.findIndex((other) => other.names.join() === names.join()) === at,
  );
  if (!smaller || !larger) return { kind: "none", dimension, rows };
  // A waist that the size cannot take calls for a larger one, whatever the weight.
  const tight = others.find(([other, figure]) => rankOf(other) === 1 && figure > (larger.fits[other]?.max ?? Infinity));
  if (!tight) return smaller === larger ? { kind: "fits", row: smaller } : { kind: "between", smaller, larger };
  const roomy = rowsAround(rows, ...tight).find(({ fits }) => (fits[tight[0]]?.max ?? 0) >= tight[1]);
  return roomy ? { kind: "between", smaller: larger, larger: roomy } : { kind: "none", dimension: tight[0], rows };
}

/** The size for some measures, by the first of the guides that goes by any of them. */
export function fitSize(guides: SizeRow[][], measures: Measures): Fit {
  for (const rows of guides) {
    const [first, ...others] = amountsFor(rows, measures);
    // A grown person's height tells little where sizes go by weight.
    const isTooLittle = first?.[0] === "height" && dimensionsOf(rows).includes("weight") && !isForChildren({ rows });
    if (first && !isTooLittle) return fitIn(rows, first, others);
  }
  return { kind: "unknown" };
}
