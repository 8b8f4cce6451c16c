import { sum } from "../../domain/lists.js";
import type { Lexicon } from "../../language/lexicon.js";
import type { Passage } from "./markdown.js";
import { keysOf, termIdsOf } from "./terms.js";

export interface Indexed extends Passage {
  inTitle: Set<string>;
  inHeading: Set<string>;
  inLines: Set<string>[];
  all: Set<string>;
  /** Every word's key, between spaces, to look for whole phrases in. */
  keys: { heading: string; all: string };
}

const WEIGHT = { heading: 1.5, body: 1, title: 0.6 };

/** Which passages have which terms, and how telling each term is. */
export class PassageIndex {
  readonly passages: Indexed[];
  readonly #counts = new Map<string, number>();

  constructor(passages: Passage[], lexicon: Lexicon) {
    const termsIn = (text: string): Set<string> => new Set(termIdsOf(text, lexicon));
    this.passages = passages.map((passage) => {
      const { page, heading } = passage;
      const texts = passage.lines.map(({ text }) => text);
      const [inTitle, inHeading, inLines] = [termsIn(page), termsIn(heading), texts.map(termsIn)];
      const all = new Set([inTitle, inHeading, ...inLines].flatMap((ids) => [...ids]));
      for (const id of all) this.#counts.set(id, this.count(id) + 1);
      const keys = { heading: keysOf(heading, lexicon), all: keysOf([page, heading, ...texts].join(" "), lexicon) };
      return { ...passage, inTitle, inHeading, inLines, all, keys };
    });
  }

  count(id: string): number {
    return this.#counts.get(id) ?? 0;
  }

  rarity(id: string): number {
    return Math.log(1 + this.passages.length / (this.count(id) || 0.5));
  }

  score({ inHeading, inLines, inTitle, all }: Indexed, ids: string[]): number {
    const weightOf = (id: string): number =>
      Number(inHeading.has(id)) * WEIGHT.heading +
      Number(inLines.some((line) => line.has(id))) * WEIGHT.body +
      Number(inTitle.has(id)) * WEIGHT.title;
    return sum(ids.filter((id) => all.has(id)).map((id) => this.rarity(id) * Math.sqrt(weightOf(id))));
  }
}
