import { figuresIn, type SizeFigure } from "./figures.js";
import { type Dimension, LENGTH, NOT_BODY, plain, type SizeWording } from "./wording.js";

export interface Measures {
  known: Record<Dimension, number>;
  /** Figures such as "24cm" and "52", which only a guide can give a meaning. */
  unnamed: { amount: number; isLength: boolean }[];
}

/** In cm. A bare figure in this range is a grown person's height. */
const HEIGHTS = { min: 130, max: 210 };

/** Customers shorten "1m55" to "m55", "1 55" and "1 55m", and write "85-63-90" for bust, waist and hips. */
function spelledOut(text: string, wording: SizeWording): string {
  const notAWeight = `(?![\\d.]* ?${wording.any("inKilograms")})`;
  const [bust, waist, hips] = ["Bust", "Waist", "Hips"].map((name) =>
    plain(wording.lexicon.lists.classes[`measure${name}`]?.[0] ?? ""),
  );
  return text
    .replace(/\b([6-9]\d|1[01]\d)[-/ ]([5-9]\d)[-/ ]([7-9]\d|1[012]\d)\b(?! ?k)/g, `${bust} $1 ${waist} $2 ${hips} $3`)
    .replace(
      new RegExp(`(?<!\\b1 ?)(?:\\bm|(?=\\w\\w)${wording.any("inMetres")} ?)([4-9]\\d?)(?!\\d)${notAWeight}`, "g"),
      " 1m$1",
    )
    .replace(
      new RegExp(
        `(${wording.any("measureBust")})|(?<![\\d.])1[ .]([3-9]\\d?)(?!\\d)(?:m\\b|(?! ?${wording.units}))`,
        "g",
      ),
      (_, cue, rest) => cue ?? `1m${rest}`,
    )
    .replace(
      new RegExp(`\\b(\\d\\d) ${wording.any("betweenPeople")} (\\d\\d) ?(${wording.any("inKilograms")})`, "g"),
      "$1 $3 $2 $3",
    )
    .replace(new RegExp(`${wording.any("sizeLabel")} ?\\d+(?![\\d.-]| ?${wording.units})`, "g"), "")
    .replace(
      new RegExp(`(\\d+) ?${wording.any("inYears")} (\\d+) ?(${wording.any("inMonths")})`, "g"),
      (_, years, months, unit) => `${years * 12 + Number(months)} ${unit}`,
    );
}

const amountOf = ({ min, max }: SizeFigure): number => (max === Infinity ? min : max);

function note(measures: Measures, figure: SizeFigure): void {
  const { dimension } = figure;
  const amount = amountOf(figure);
  if (dimension && dimension !== LENGTH) measures.known[dimension] = amount;
  else if (amount >= HEIGHTS.min && amount <= HEIGHTS.max) measures.known.height = amount;
  else measures.unnamed.push({ amount, isLength: dimension === LENGTH });
}

const bodyFiguresIn = (text: string, wording: SizeWording): SizeFigure[] =>
  figuresIn(spelledOut(plain(text), wording), wording).filter(({ dimension }) => dimension !== NOT_BODY);

/** A customer's measures as typed. Of two figures for one measure, the later counts. */
export function readMeasures(text: string, wording: SizeWording): Measures {
  const measures: Measures = { known: {}, unnamed: [] };
  for (const figure of bodyFiguresIn(text, wording)) note(measures, figure);
  return measures;
}

/** The measures of each person in one message. A measure that is given again begins the next. */
export function readPeople(text: string, wording: SizeWording): Measures[] {
  const people: Measures[] = [];
  for (const figure of bodyFiguresIn(text, wording)) {
    const last = people.at(-1);
    const person = last && !((figure.dimension ?? "") in last.known) ? last : { known: {}, unnamed: [] };
    if (person !== last) people.push(person);
    note(person, figure);
  }
  return people;
}
