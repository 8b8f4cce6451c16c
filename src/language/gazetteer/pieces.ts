import { append } from "../../domain/lists.js";
import { isSyllable, tidyWord } from "../accents.js";
import { keyOf, lettersOf } from "./directory.js";

/** A run of letters or of digits. It may be a part of a syllable, or several. */
export interface AddressPiece {
  text: string;
  key: string;
  afterBreak: boolean;
}

/** A word such as "phường" or "đường", which says what the next name is. It ends where that name starts. */
export interface PlaceLabel {
  from: number;
  kinds: string[];
}

/** The letter of a house number such as "118b" is left out. */
const PIECE = /(\d+)(?:[a-e](?![\p{L}\d]))?|[\p{L}\p{M}]+/giu;
const BREAK = /[,;\n|()]|\s[-–]\s/;
/** "tha nh pho" */
const LONGEST_LABEL = 4;

/** The labels of `placeLabel`, and how an address falls into pieces around them. */
export class PlaceLabels {
  readonly #listed = new Map<string, { kind: string; text: string }[]>();

  constructor(labels: Record<string, string[]>) {
    for (const [kind, phrases] of Object.entries(labels)) {
      for (const phrase of phrases) append(this.#listed, keyOf(phrase), { kind, text: phrase.replaceAll(" ", "") });
    }
  }

  kindsOf(key: string): string[] {
    return (this.#listed.get(key) ?? []).map(({ kind }) => kind);
  }

  /** `isName` lets a label be parted from a name that was typed against it: "tpvinh", "qtanbinh". */
  split(address: string, isName: (key: string) => boolean): AddressPiece[] {
    let end = 0;
    return [...address.matchAll(PIECE)].flatMap(({ 0: typed, 1: digits, index }) => {
      const afterBreak = end === 0 || BREAK.test(address.slice(end, index));
      end = index + typed.length;
      return this.#unglued(digits ?? tidyWord(typed), isName).map((text, at) => ({
        text,
        key: lettersOf(text).replace(/^0(?=\d$)/, ""),
        afterBreak: afterBreak && at === 0,
      }));
    });
  }

  /** The longest label that ends just before a piece. Typed diacritics must be the label's: "Phương" is a person. */
  before(pieces: AddressPiece[], at: number): PlaceLabel | undefined {
    if (pieces[at]?.afterBreak) return undefined;
    for (let from = Math.max(0, at - LONGEST_LABEL); from < at; from++) {
      const run = pieces.slice(from, at);
      const typed = run.map(({ text }) => text).join("");
      const kinds = (this.#listed.get(run.map(({ key }) => key).join("")) ?? [])
        .filter(({ text }) => text === typed || /^[a-zđ]+$/.test(typed))
        .map(({ kind }) => kind);
      if (kinds.length > 0) return { from, kinds };
    }
    return undefined;
  }

  #unglued(word: string, isName: (key: string) => boolean): string[] {
    const key = lettersOf(word);
    if (isSyllable(key) || isName(key) || this.#listed.has(key)) return [word];
    for (let cut = 1; cut < key.length - 1; cut++) {
      if (this.#listed.has(key.slice(0, cut)) && isName(key.slice(cut))) return [word.slice(0, cut), word.slice(cut)];
    }
    return [word];
  }
}
