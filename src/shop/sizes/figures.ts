import { type Dimension, LENGTH, type SizeWording, type Unit } from "./wording.js";

/** A single figure has `min` equal to `max`. An open side is 0 or Infinity. */
export interface SizeRange {
  min: number;
  max: number;
}

export interface SizeFigure extends SizeRange {
  /** Left out for a bare number. */
  dimension?: Dimension;
}

/** What a table's header or the start of a sentence says of the figures after it. */
export interface FigureHeading {
  dimension?: Dimension;
  unit?: Unit;
}

const NUMBER = "\\d+(?:\\.\\d+)?";
/** Nobody is shorter, in cm; so "cao 7cm" is a heel. */
const LEAST_HEIGHT = 40;
/** No height in metres is more; so "3-6m" is in months. */
const MOST_METRES = 2.3;
const YEARS: Unit = { dimension: "age", factor: 12 };
const MONTHS: Unit = { dimension: "age", factor: 1 };

function figurePattern(wording: SizeWording): RegExp {
  const { cues, units } = wording;
  const cue = `(?<cue>${cues})(?:[ :=(]|${wording.any("beforeFigure")})*`;
  const bound = `(?:(?<upTo>${wording.any("upTo")}|<=?|≤)|(?<atLeast>${wording.any("atLeast")}|>=?|≥)) ?`;
  const first = `(?<![\\d.])(?<low>${NUMBER})(?: ?(?<lowUnit>${units}))?`;
  const second = ` ?(?:-|${wording.any("rangeTo")}) ?(?<high>${NUMBER})(?: ?(?<highUnit>${units}))?`;
  const after = `(?<orMore>\\+| ${wording.any("orMore")})|(?<half> ${wording.any("andAHalf")})`;
  return new RegExp(`(?:${cue})?(?:${bound})?${first}(?:${second})?(?:${after})?`, "g");
}

/** "1m6", "1 m 55" and "5'4" become one figure in metres. */
function withHeightsJoined(text: string, wording: SizeWording): string {
  const notAWeight = `(?![\\d.]* ?${wording.any("inKilograms")})`;
  return text
    .replace(
      new RegExp(`(?<![\\d.])1 ?${wording.any("inMetres")} ?(\\d\\d?)(?!\\d)${notAWeight}(?: ?cm)?`, "g"),
      "1.$1m ",
    )
    .replace(
      new RegExp(`\\b([3-6]) ?(?:['’]|${wording.any("inFeet")}) ?(\\d\\d?)?`, "g"),
      (_, feet, inches = 0) => `${((feet * 12 + Number(inches)) * 0.0254).toFixed(2)}m `,
    )
    .replace(/ +/g, " ");
}

function unitOf(written: Unit | undefined, named: Dimension | undefined, amount: number): Unit | undefined {
  if (written?.dimension === "height" && amount > MOST_METRES) return amount < LEAST_HEIGHT ? MONTHS : undefined;
  if (written) return written;
  if (named === "height" && amount <= MOST_METRES) return { dimension: named, factor: 100 };
  return named === "age" ? YEARS : undefined;
}

function figureOf(
  found: Record<string, string | undefined>,
  wording: SizeWording,
  lead: FigureHeading,
): SizeFigure | undefined {
  const named = wording.dimension(found.cue) ?? lead.dimension;
  const [low, high] = [Number(found.low), Number(found.high ?? found.low) + (found.half ? 0.5 : 0)];
  const unit = unitOf(wording.unit(found.highUnit ?? found.lowUnit) ?? lead.unit, named, high);
  const lowUnit = found.high ? unitOf(wording.unit(found.lowUnit), undefined, low) : undefined;
  const lowFactor = (lowUnit ?? (unit?.dimension === "height" && low > MOST_METRES ? undefined : unit))?.factor ?? 1;
  const [min, max] = [low * lowFactor, high * (unit?.factor ?? 1)].map((end) => Math.round(end * 100) / 100) as [
    number,
    number,
  ];
  // A unit outranks a name: "cao 54kg" is a slip.
  const isLengthNamed = named !== undefined && named !== "weight" && named !== "age";
  const dimension = unit?.dimension === LENGTH && isLengthNamed ? named : (unit?.dimension ?? named);
  if (min > max || (dimension === "height" && max < LEAST_HEIGHT)) return undefined;
  if (found.high) return { dimension, min, max };
  return { dimension, min: found.upTo ? 0 : max, max: found.atLeast || found.orMore ? Infinity : max };
}

/** The figures and ranges in plain text, in the order written, and in the units of their dimensions. */
export function figuresIn(text: string, wording: SizeWording, lead: FigureHeading = {}): SizeFigure[] {
  const found = withHeightsJoined(text, wording).matchAll(figurePattern(wording));
  return [...found].flatMap(({ groups = {} }) => figureOf(groups, wording, lead) ?? []);
}

/** "Chu vi ngón tay (mm)" */
export function leadOf(text: string, wording: SizeWording): FigureHeading {
  const dimension = wording.dimension(new RegExp(wording.cues).exec(text)?.[0]);
  const written = new RegExp(`\\( ?(${wording.units}) ?\\)|((?=\\w\\w)${wording.units})`).exec(text);
  const unit = wording.unit(written?.[1] ?? written?.[2]);
  return { dimension, unit };
}
