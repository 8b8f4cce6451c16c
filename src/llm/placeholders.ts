import type { EntityKind, Reading } from "../domain/reading.js";
import { likelyFlats, likelyNames } from "../language/entities/maybe-personal.js";
import type { Lexicon } from "../language/lexicon.js";
import type { Reader } from "../language/reader.js";

/** A personal detail, by its offsets in a text. */
interface Detail {
  kind: string;
  start: number;
  end: number;
}

const PERSONAL: EntityKind[] = ["phone", "name", "address"];
/** Any long run of digits, unless it is an amount, may be a phone number that was not recognised as one. */
const LONG_NUMBER = /(?<![\p{L}\d]|\d\.)(?![1-9]\d{0,2}(?:\.\d{3})+(?!\d))\+?\d(?:[ .-]?\d){8,}(?!\d)/gu;
const EMAIL = /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;
/** Any link may lead to a person's profile, and so may a handle. */
const LINK = /(?<![\w.@-])(?:(?:https?:\/\/|(?:[\w-]{1,63}\.){1,4}[a-z]{2,6}\/)\S*[^\s.,!?)]|@[\w.]{2,}\w)/gi;
export const PLACEHOLDER = /\[[A-Z_]+_\d+\]/g;

function matching(text: string, pattern: RegExp, kind: string): Detail[] {
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => ({ kind, start: index, end: index + found.length }));
}

function asWholeWords(value: string): RegExp {
  const literal = value.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  // A name of one word in small letters is too often an everyday word.
  return new RegExp(`(?<![\\p{L}\\d])${literal}(?![\\p{L}\\d])`, value.includes(" ") ? "giu" : "gu");
}

function personalIn(reading: Reading, lexicon: Lexicon): Detail[] {
  const { words, entities } = reading;
  return [
    ...entities.filter(({ kind }) => PERSONAL.includes(kind)),
    ...likelyNames(reading, lexicon).map((span) => ({ kind: "name", ...span })),
    ...likelyFlats(reading, lexicon).map((span) => ({ kind: "address", ...span })),
  ].map(({ kind, from, to }) => ({ kind, start: words[from]?.start ?? 0, end: words[to - 1]?.end ?? 0 }));
}

/** Details that overlap become one, so that no end of either is left showing. */
function merged(details: Detail[]): Detail[] {
  const apart: Detail[] = [];
  for (const detail of details.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = apart.at(-1);
    if (last && detail.start < last.end) last.end = Math.max(last.end, detail.end);
    else apart.push({ ...detail });
  }
  return apart;
}

/** Keeps personal details from a provider, by swapping them for placeholders and back. One serves one model call or loop. */
export class Placeholders {
  readonly #byValue = new Map<string, { kind: string; placeholder: string }>();

  /**
   * `known` are details from earlier turns or from an order, which may stand in a text with nothing to mark them.
   * A name or a place that stands in `shopWords` is the shop's, or its goods', and only looks personal.
   */
  constructor(
    private readonly reader: Reader,
    known: { kind: string; value?: string }[] = [],
    private readonly shopWords = "",
  ) {
    for (const { kind, value } of known) if (value) this.for(kind, value.normalize());
  }

  for(kind: string, value: string): string {
    const entry = this.#byValue.get(value) ?? {
      kind,
      placeholder: `[${kind.toUpperCase()}_${this.#byValue.size + 1}]`,
    };
    this.#byValue.set(value, entry);
    return entry.placeholder;
  }

  /** For what a customer wrote, or a reply that may repeat it. */
  hide(written: string): string {
    const reading = this.reader.read(written);
    const { text } = reading;
    const details = [
      ...this.#knownIn(text),
      ...matching(text, EMAIL, "email"),
      ...matching(text, LINK, "link"),
      ...personalIn(reading, this.reader.lexicon).filter(({ start, end }) =>
        this.#mayBePersonal(text.slice(start, end)),
      ),
    ];
    return this.#swap(text, details).replace(LONG_NUMBER, (number) => this.for("number", number));
  }

  hideKnown(text: string): string {
    return this.#swap(text, this.#knownIn(text));
  }

  restore(text: string): string {
    const values = new Map([...this.#byValue].map(([value, { placeholder }]) => [placeholder, value]));
    return text.replace(PLACEHOLDER, (placeholder) => values.get(placeholder) ?? placeholder);
  }

  /** A size such as "XL" is written like initials. */
  #mayBePersonal(words: string): boolean {
    return !(words.includes(" ") && this.shopWords.includes(words)) && !/^[SMLX]{1,4}$/.test(words);
  }

  #knownIn(text: string): Detail[] {
    return [...this.#byValue].flatMap(([value, { kind }]) => matching(text, asWholeWords(value), kind));
  }

  #swap(text: string, details: Detail[]): string {
    let [hidden, reached] = ["", 0];
    for (const { kind, start, end } of merged(details)) {
      hidden += text.slice(reached, start) + this.for(kind, text.slice(start, end));
      reached = end;
    }
    return hidden + text.slice(reached);
  }
}
