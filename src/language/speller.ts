import type { Word } from "../domain/reading.js";
import { remembered } from "../domain/remembered.js";
import { foldAccents, isSyllable, tidyWord } from "./accents.js";
import { undoTelex } from "./telex.js";
import { countsAndSizes, type Token, tokenize } from "./tokens.js";

export interface Spellings {
  /** A chat spelling, and the words that it stands for. */
  standard: Map<string, string[]>;
  /** A way to write a unit, and its short form: "lít" is "l". */
  units: Map<string, string>;
  /** Words after which a number is no amount: "size". */
  sizeLabels: Set<string>;
  /** Words that are split from a number typed against them: "otp123456", "size38". */
  numberLabels: Set<string>;
  /** Short ways to write a word that counts goods: "sp". */
  counters: Set<string>;
  /** As typed. After these "kg" is the unit, and not "không". */
  weightAskers: string[];
  /** The known word that an unfamiliar one is, or is a typo of. */
  spell(key: string): string | undefined;
}

interface Spelled {
  words: { text: string; key: string }[];
  typed: "accented" | "bare" | "other";
}

/** Written Vietnamese has diacritics on about five words in six. */
const CAREFUL_SHARE = 0.6;
/** "300 k" is money; "size 38 k" ends in "không". */
const ROUND_THOUSANDS = /^([5-9]|\d{2,3})[05]$/;

/** Turns text as people type it into standard words. */
export class Speller {
  readonly #spelled = remembered(20_000, (typed) => this.#spell(typed));
  readonly #gluedAt = remembered(20_000, (typed) => this.#glue(typed));

  constructor(private readonly spellings: Spellings) {}

  /** `text` must be composed (NFC), since the words' offsets point into it. */
  words(text: string): Word[] {
    const words: Word[] = [];
    const counts = { accented: 0, bare: 0, other: 0 };
    for (const { text: typed, start, end, afterBreak } of this.#joinUnits(text)) {
      const isWeight = typed.length === 2 && /^kg$/i.test(typed) && this.#asksWeight(text.slice(0, start));
      const spelled = this.#spelled(isWeight ? "ký" : typed);
      counts[spelled.typed] += 1;
      const first = words.length;
      for (const { text, key } of spelled.words)
        words.push({ text, key, start, end, afterBreak: afterBreak && words.length === first, careful: false });
    }
    if (counts.accented > CAREFUL_SHARE * (counts.accented + counts.bare)) {
      for (const word of words) word.careful = true;
    }
    return words;
  }

  #asksWeight(before: string): boolean {
    return this.spellings.weightAskers.some((words) => ` ${before.toLowerCase()}`.endsWith(` ${words} `));
  }

  /** "1 lít", "1lit" and "1L" all become "1l". */
  #joinUnits(text: string): Token[] {
    const hasFigure = /\d/.test(text);
    const tokens = hasFigure ? countsAndSizes(tokenize(text)) : tokenize(text);
    const isGlued = tokens.some((token) => this.#gluedAt(token.text));
    const parted = isGlued ? tokens.flatMap((token) => this.#parted(token)) : tokens;
    if (!hasFigure) return parted;
    const joined: Token[] = [];
    for (const token of parted) {
      const number = joined.at(-1);
      const isNumber = number && /^\d[\d.,]*$/.test(number.text) && text.slice(number.end, token.start) === " ";
      const unit = isNumber && this.#unitAfter(number.text, token.text.toLowerCase(), joined.at(-2));
      const rest = unit || (number && this.#modelNumberAfter(number, token));
      if (number && rest) Object.assign(number, { text: number.text + rest, end: token.end });
      else joined.push(token);
    }
    return joined;
  }

  /** "2cái", "1nau" and "szm" are two words each. */
  #parted(token: Token): Token | Token[] {
    const length = this.#gluedAt(token.text);
    if (!length) return token;
    const cut = token.start + length;
    return [
      { ...token, text: token.text.slice(0, length), end: cut },
      { text: token.text.slice(length), start: cut, end: token.end, afterBreak: false },
    ];
  }

  /** The length of a count or a size label that another word is typed against, or else 0. */
  #glue(typed: string): number {
    const { standard, units, sizeLabels, counters, spell } = this.spellings;
    const word = typed.toLowerCase();
    const [, counted] = /^\d(\p{L}+)$/u.exec(word) ?? [];
    if (counted)
      return Number(
        !units.has(counted) && (counters.has(counted) || (counted.length > 2 && isSyllable(foldAccents(counted)))),
      );
    const [, label = ""] = /^(\p{L}{2,4}?)(?:x{0,2}[sl]|m)$/u.exec(word) ?? [];
    const isWord = isSyllable(foldAccents(word)) || standard.has(word) || spell(word) === word;
    return sizeLabels.has(label) && !isWord ? label.length : 0;
  }

  /** "AF 55" and "flip 6", where the catalog has "AF55" and "Flip6". */
  #modelNumberAfter(series: Token, token: Token): string | undefined {
    if (token.afterBreak || !/^\d+$/.test(token.text) || !/^[a-z]{2,}$/i.test(series.text)) return undefined;
    const key = series.text.toLowerCase();
    return !isSyllable(key) && this.spellings.spell(key + token.text) ? token.text : undefined;
  }

  #unitAfter(number: string, next: string, label?: Token): string | undefined {
    if (next === "k") {
      const isSize = label && this.spellings.sizeLabels.has(label.text.toLowerCase());
      return ROUND_THOUSANDS.test(number) && !isSize ? next : undefined;
    }
    // A lone letter after a count is more often a size: "lấy 2 L".
    return next.length > 1 ? this.spellings.units.get(next) : undefined;
  }

  #spell(token: string): Spelled {
    const typed = tidyWord(token);
    const key = foldAccents(typed);
    const isBare = isSyllable(key) && !this.spellings.standard.has(typed);
    return {
      words: this.#standardise(typed).map((text) => ({ text, key: foldAccents(text) })),
      typed: key !== typed ? "accented" : isBare ? "bare" : "other",
    };
  }

  #standardise(typed: string): string[] {
    const { standard, spell } = this.spellings;
    const listed = standard.get(typed);
    if (listed) return listed;
    if (/\d/.test(typed)) return this.#standardiseFigures(typed);
    const key = foldAccents(typed);
    if (isSyllable(key)) return [typed];
    const known = spell(key);
    if (known === key) return [typed];
    return this.#mend(typed) ?? [known ?? typed];
  }

  /** "1,5lít" is "1.5l", "Q.7" is "q7", and "sz38" is "size 38". */
  #standardiseFigures(typed: string): string[] {
    const { standard, units, numberLabels } = this.spellings;
    const [, number, unit = "", rest = ""] = /^(\d[\d.,]*)(?:(\p{L}+)(\d*))?$/u.exec(typed) ?? [];
    if (number) return [number.replace(/^(\d+),(\d{1,2})$/, "$1.$2") + (units.get(unit) ?? unit) + rest];
    const [, label = "", digits = ""] = /^(\p{L}+)\.?(\d+)$/u.exec(typed) ?? [];
    if (numberLabels.has(label)) return [...(standard.get(label) ?? [label]), digits];
    return [label + digits || typed];
  }

  /** Undoes Telex keys and stretched letters. */
  #mend(typed: string): string[] | undefined {
    const { standard, spell } = this.spellings;
    const decoded = /([aeo])\1$/.test(typed) ? undefined : undoTelex(typed);
    if (decoded) return standard.get(decoded) ?? [decoded];
    // Letters are compared without diacritics, since "quáaa" stretches with the bare one.
    const letters = [...foldAccents(typed)];
    const short = [...typed].filter((_, at) => letters[at] !== letters[at - 1]).join("");
    const key = foldAccents(short);
    // One bare letter over and over ("kkk", "zzz") is a noise, and stands for no word.
    if (short === typed || /^[a-z]$/.test(short)) return undefined;
    return standard.get(short) ?? (isSyllable(key) || spell(key) === key ? [short] : undefined);
  }
}
