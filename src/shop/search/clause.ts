import type { Span, Word } from "../../domain/reading.js";
import { isSyllable } from "../../language/accents.js";
import { indexesOf, overlap } from "../../language/spans.js";
import { asTyped } from "./goods-language.js";
import { isTalk, type NamePart, partsOf } from "./name-parts.js";
import { pointsIn, weightyPoints } from "./points.js";
import type { WordIndex } from "./word-index.js";

const VIETNAMESE_SHARE = 0.6;

/** A clause as the catalog cuts it, so that what the tagger made of it can be checked. Spans count its parts. */
export class GoodsClause {
  readonly parts: NamePart[];
  readonly #text: string;
  readonly #words: Word[];
  readonly #asked: Set<NamePart>;
  readonly #elsewhere: Set<NamePart>;
  #telling?: Word[];

  /** `elsewhere` are stretches that are known to be of something else, such as an amount or a place. */
  constructor(
    text: string,
    readonly index: WordIndex,
    elsewhere: string[] = [],
  ) {
    this.#text = text.normalize();
    this.parts = partsOf(this.#text, index);
    const words = this.parts.flatMap((part) => part.words);
    this.#words = words;
    const asked = index.language.asks(words).flatMap(({ from, to }) => words.slice(from, to));
    this.#asked = new Set(this.parts.filter((part) => part.words.some((word) => asked.includes(word))));
    this.#elsewhere = new Set(elsewhere.flatMap((each) => this.partsIn(this.find(each))));
  }

  /** Where words that were taken from the clause stand in it. */
  find(written: string): Span | undefined {
    const text = written.normalize();
    const endsAt = (at: number): boolean => this.#words.some(({ end }) => end === at);
    const start = this.#words.find(
      ({ start }) => this.#text.startsWith(text, start) && endsAt(start + text.length),
    )?.start;
    if (!text || start === undefined) return undefined;
    const isIn = ({ words }: NamePart): boolean =>
      words.some((word) => word.end > start && word.start < start + text.length);
    return { from: this.parts.findIndex(isIn), to: this.parts.findLastIndex(isIn) + 1 };
  }

  partsIn(span?: Span): NamePart[] {
    return span ? this.parts.slice(Math.max(span.from, 0), span.to) : [];
  }

  typed(span: Span): string {
    const words = this.partsIn(span).flatMap((part) => part.words);
    return asTyped(this.#text, words);
  }

  /** Whether the part at a place is such a cue. */
  is(at: number, ...cues: string[]): boolean {
    return this.index.language.is(this.parts[at]?.words ?? [], ...cues);
  }

  /** Whether such a cue, which may be of several parts, begins at a place. */
  opens(at: number, cue: string): boolean {
    const words = this.parts.slice(at).flatMap((part) => part.words);
    return this.index.language.cues(words, cue).some(({ from }) => from === 0);
  }

  has(span: Span, ...cues: string[]): boolean {
    return indexesOf(span).some((at) => this.is(at, ...cues));
  }

  /** Whether any part is such a cue. */
  says(...cues: string[]): boolean {
    return this.has({ from: 0, to: this.parts.length }, ...cues);
  }

  /** Whether the part at a place follows the one before with no punctuation between. */
  runsOn(at: number): boolean {
    const part = this.parts[at];
    return at > 0 && part !== undefined && (part.isJoined || !part.words[0]?.afterBreak);
  }

  /** Whether the part at a place asks about an attribute: "pin", "nặng". */
  asks(at: number): boolean {
    return this.#asked.has(this.parts[at] as NamePart);
  }

  /** Whether the words outside a span are mostly Vietnamese, so that one within it that is not must be a name. */
  isVietnameseBeyond(span: Span): boolean {
    const inside = this.partsIn(span);
    const words = this.parts.flatMap((part) => (inside.includes(part) ? [] : part.words));
    return words.filter(({ key }) => isSyllable(key)).length > VIETNAMESE_SHARE * words.length;
  }

  isElsewhere(at: number): boolean {
    return this.#elsewhere.has(this.parts[at] as NamePart);
  }

  /** Whether the part at a place may say something of goods. */
  isContent(at: number): boolean {
    const part = this.parts[at];
    return part !== undefined && !isTalk(part) && !this.isElsewhere(at);
  }

  /** Whether the part at a place is one that an answer must account for. */
  isTelling(at: number): boolean {
    this.#telling ??= weightyPoints(pointsIn(this.#text, [], this.index.language)).flatMap(({ words }) => words);
    const start = this.parts[at]?.words[0]?.start;
    return !this.isElsewhere(at) && this.#telling.some((word) => word.start === start);
  }

  /** The content that begins at a place, up to talk or punctuation. */
  runFrom(from: number): Span {
    let to = from;
    while (this.isContent(to) && (to === from || this.runsOn(to))) to++;
    return { from, to };
  }

  /** Each run of content that none of these stretches touches. */
  runsBeyond(stretches: string[]): Span[] {
    const taken = stretches.flatMap((each) => this.find(each) ?? []);
    return this.parts
      .flatMap((_, at) => (this.isContent(at) && !(this.isContent(at - 1) && this.runsOn(at)) ? this.runFrom(at) : []))
      .filter((run) => !taken.some((span) => overlap(span, run)));
  }

  /** Where words point at what is in view: "con này". */
  pointings(): Span[] {
    const isAnyGoods = (part?: NamePart): boolean =>
      part !== undefined && (part.role === "any" || this.index.language.marks(part.words, "counter").length > 0);
    return this.parts.flatMap((_, at) =>
      this.is(at, "pointer") && isAnyGoods(this.parts[at - 1]) ? { from: at - 1, to: at + 1 } : [],
    );
  }
}
