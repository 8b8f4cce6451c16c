import { randomInt } from "node:crypto";
import { append } from "../domain/lists.js";
import { codeKey } from "../domain/order.js";
import { tidyPhone } from "../language/entities/phones.js";
import type { ShopVocabulary } from "../language/shop-vocabulary.js";

/** Orders taken in the chat have codes of their own, which cannot meet one that the shop's system gives out later. */
const OWN_PREFIX = "TD";
const OWN_DIGITS = 8;
/** With more shapes than this, the codes are random letters and digits. */
const MOST_SHAPES = 12;

export function newOrderCode(): string {
  return OWN_PREFIX + randomInt(10 ** (OWN_DIGITS - 1), 10 ** OWN_DIGITS);
}

const OWN_CODE = new RegExp(`^${OWN_PREFIX}\\d{${OWN_DIGITS}}$`);
export const isOwnCode = (code: string): boolean => OWN_CODE.test(codeKey(code));

const standingAlone = (patterns: string[]): RegExp =>
  new RegExp(`(?<![\\p{L}\\d]|\\d[.,])(?:${patterns.join("|")})(?![\\p{L}\\d]|[.,]\\d{3}(?!\\d))`, "giu");

/** "MB-2612-0457" gives a pattern that also takes "mb 2612 0457", and a digit too few or too many. */
function shapeOf(code: string): string {
  const runs = code.toUpperCase().match(/[A-Z]+|\d+/g) ?? [];
  const digits = (run: string): string =>
    runs.length === 1 ? `\\d{${run.length}}` : `\\d{${Math.max(run.length - 1, 1)},${run.length + 1}}`;
  return runs.map((run) => (/\d/.test(run) ? digits(run) : run)).join("[-_ ./#]?");
}

/** Keeps, of any number of codes, the few that show every shape and length among them. */
export class CodeSamples implements Iterable<string> {
  readonly #byShape = new Map<string, string>();
  readonly lengths = new Set<number>();

  constructor(codes: Iterable<string> = []) {
    for (const code of codes) this.add(code);
  }

  add(code: string): void {
    if (this.#byShape.size <= MOST_SHAPES) this.#byShape.set(code.replace(/\d/g, "0"), code);
    this.lengths.add(Math.max(codeKey(code).length, 1));
  }

  /** The codes are random letters and digits, and only their lengths can be known. */
  get areShapeless(): boolean {
    return this.#byShape.size > MOST_SHAPES;
  }

  [Symbol.iterator](): Iterator<string> {
    return this.#byShape.values();
  }
}

/**
 * What a shop's order codes look like. Codes are recognised by shape and never by looking them up, so how a message is
 * read cannot tell anyone whether an order exists.
 */
export class CodeShapes {
  readonly #lettered: RegExp;
  readonly #digitsOnly = /(?<![\p{L}\d]|\d[.,])\d{3,20}(?![\p{L}\d]|[.,]\d{3}(?!\d))/gu;
  /** For each length of a code's number, the letters that go before it. */
  readonly #prefixes = new Map<number, string[]>();

  constructor(codes: Iterable<string>) {
    const samples = codes instanceof CodeSamples ? codes : new CodeSamples(codes);
    const shapes = samples.areShapeless
      ? [...samples.lengths].map((length) => `(?=[A-Z-]*\\d)(?=[\\d-]*[A-Z])(?:[A-Z\\d]-?){${length - 1}}[A-Z\\d]`)
      : [...samples].filter((code) => /[a-z]/i.test(code)).map(shapeOf);
    this.#lettered = standingAlone([...shapes, `${OWN_PREFIX} ?\\d{${OWN_DIGITS}}`]);
    for (const code of samples) {
      const [, prefix = "", digits] = /^([A-Z]*)(\d+)$/.exec(codeKey(code)) ?? [];
      if (digits) append(this.#prefixes, digits.length, prefix);
    }
  }

  readonly find: ShopVocabulary["findOrderCodes"] = (text, cued) => {
    const at = ({ index, 0: written }: RegExpExecArray, code: string) => ({
      start: index,
      end: index + written.length,
      code,
    });
    const lettered = [...text.matchAll(this.#lettered)].map((match) =>
      at(match, match[0].toUpperCase().replaceAll(" ", "")),
    );
    const bare = [...text.matchAll(this.#digitsOnly)].flatMap((match) => {
      const [digits] = match;
      const [prefix, other] = this.#prefixes.get(digits.length) ?? [];
      const mayBeSomethingElse = digits.length < 5 || digits.endsWith("000");
      const isAlone = text.trim() === digits;
      if (prefix === undefined || other !== undefined || tidyPhone(digits)) return [];
      return mayBeSomethingElse && !isAlone && !cued(match.index) ? [] : at(match, prefix + digits);
    });
    return [...lettered, ...bare];
  };
}
