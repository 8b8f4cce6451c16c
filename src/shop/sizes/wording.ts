import { unique } from "../../domain/lists.js";
import type { Mark } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";

/** "weight" in kg, "age" in months, and "height", "waist" or any other that the word lists name in cm. */
export type Dimension = string;

/** A length whose text does not say what it is of. */
export const LENGTH = "length";
/** A figure that measures the goods and not their wearer. */
export const NOT_BODY = "notBody";

export interface Unit {
  dimension: Dimension;
  factor: number;
}

const UNITS: Record<string, Unit> = {
  inKilograms: { dimension: "weight", factor: 1 },
  inPounds: { dimension: "weight", factor: 0.4536 },
  inCentimetres: { dimension: LENGTH, factor: 1 },
  inMillimetres: { dimension: LENGTH, factor: 0.1 },
  inMetres: { dimension: "height", factor: 100 },
  inInches: { dimension: LENGTH, factor: 2.54 },
  inYears: { dimension: "age", factor: 12 },
  inMonths: { dimension: "age", factor: 1 },
};

const dimensionOf = (kind: string): Dimension | undefined =>
  kind === "notBodyMeasure" ? NOT_BODY : /^measure([A-Z]\w+)$/.exec(kind)?.[1]?.toLowerCase();

function dimensionsOf(marks: Mark[]): Dimension[] {
  const named = marks.map(({ kind }) => (kind === "inKilograms" ? "weight" : dimensionOf(kind)));
  return unique(named.flatMap((dimension) => (dimension && dimension !== NOT_BODY ? dimension : [])));
}

/** Text as the patterns expect it: no diacritics, capitals or emphasis, one kind of dash, and a decimal point. */
export function plain(text: string): string {
  return foldAccents(text)
    .replace(/[*_`]/g, "")
    .replace(/[–—~]|->/g, "-")
    .replace(/[^\S\n]+/g, " ")
    .replace(/(?<=\d),(?=\d(?![\d-]))|(?<=\b1),(?=\d\d(?![\d-]))/g, ".");
}

/** The word classes of `measures.yaml`, as parts of patterns. Figures such as "1m6" are finer than the lexicon's words. */
export class SizeWording {
  static readonly #made = new WeakMap<Lexicon, SizeWording>();
  readonly cues: string;
  readonly units: string;
  readonly #dimensions = new Map<string, Dimension>();
  readonly #units = new Map<string, Unit>();
  readonly #patterns = new Map<string, string>();

  private constructor(readonly lexicon: Lexicon) {
    const { classes } = lexicon.lists;
    for (const [kind, phrases] of Object.entries(classes)) {
      const [dimension, unit] = [dimensionOf(kind), UNITS[kind]];
      if (dimension) for (const phrase of phrases) this.#dimensions.set(plain(phrase), dimension);
      if (unit) for (const phrase of phrases) this.#units.set(plain(phrase), unit);
    }
    this.cues = this.any(...Object.keys(classes).filter(dimensionOf));
    this.units = this.any(...Object.keys(UNITS));
  }

  static of(lexicon: Lexicon): SizeWording {
    const wording = SizeWording.#made.get(lexicon) ?? new SizeWording(lexicon);
    SizeWording.#made.set(lexicon, wording);
    return wording;
  }

  /** A pattern for any phrase of these classes in plain text. It may stand against a digit, but not against a letter. */
  any(...kinds: string[]): string {
    const known = this.#patterns.get(kinds.join());
    if (known) return known;
    const phrases = kinds
      .flatMap((kind) => this.lexicon.lists.classes[kind] ?? [])
      .map(plain)
      .sort((a, b) => b.length - a.length)
      .map((phrase) => phrase.replace(/[^\w ]/g, "\\$&").replace(/\d$/, "$&(?![\\d.])"));
    const pattern = `(?<![a-z])(?:${phrases.join("|")})(?![a-z])`;
    this.#patterns.set(kinds.join(), pattern);
    return pattern;
  }

  has(kind: string, plainText: string): boolean {
    return new RegExp(this.any(kind)).test(plainText);
  }

  dimension(cue = ""): Dimension | undefined {
    return this.#dimensions.get(cue);
  }

  unit(written = ""): Unit | undefined {
    return this.#units.get(written);
  }

  /** The measures that some words name, by name or by unit. Typed diacritics count. */
  dimensionsIn(text: string): Dimension[] {
    return dimensionsOf(this.lexicon.mark(this.lexicon.words(text)));
  }

  /** The measures that a question asks the amount of: "bao nhiêu ký", "cao mét mấy", "cao với nặng bao nhiêu". */
  dimensionsAsked(text: string): Dimension[] {
    const marks = this.lexicon.mark(this.lexicon.words(text));
    const asking = marks.filter(({ kind }) => kind === "whatAmount");
    const leadsTo = (mark: Mark, { from }: Mark): boolean => mark.to <= from && from - mark.to <= 1;
    const asked = marks.filter((mark) => asking.some((each) => mark.from === each.to || leadsTo(mark, each)));
    const isListedWith = (mark: Mark): boolean =>
      asked.some((each) => dimensionOf(each.kind) && leadsTo(mark, each)) &&
      marks.some(({ kind, from }) => kind === "listJoiner" && from === mark.to);
    return dimensionsOf([...asked, ...marks.filter(isListedWith)]);
  }
}
