import { highest, preferring, sum } from "../../domain/lists.js";
import type { Reading } from "../../domain/reading.js";
import { fitsRangeIn } from "../../language/ranges.js";
import type { Line } from "./markdown.js";
import type { Indexed, PassageIndex } from "./passage-index.js";

export interface Focus {
  reading?: Reading;
  /** Term ids of the question, and of the goods that it is about. */
  asked: string[];
  goods: string[];
}

const LONGEST_QUOTE = 520;

/** Of a table or list, the entries for the customer's product or measurements; of a long passage, what fits best. */
export function excerptOf({ lines, inLines }: Indexed, { reading, asked, goods }: Focus, index: PassageIndex): Line[] {
  const fitOf = (line: Line, ids: string[]): number =>
    sum(ids.filter((id) => inLines[lines.indexOf(line)]?.has(id)).map((id) => index.rarity(id)));
  const entries = preferring(
    lines.filter(({ isEntry }) => isEntry),
    ({ text }) => reading !== undefined && fitsRangeIn(text, reading),
  );
  const phrases = goods.filter((id) => /[ ~]/.test(id));
  const kept = entries.some((entry) => fitOf(entry, phrases) > 0)
    ? highest(entries, (entry) => fitOf(entry, goods))
    : entries;
  const relevant = lines.filter((line) => !line.isEntry || kept.includes(line));

  const chosen: Line[] = [];
  for (const line of relevant.toSorted((a, b) => fitOf(b, asked) - fitOf(a, asked))) {
    if (chosen.length > 0 && sum([...chosen, line].map(({ text }) => text.length)) > LONGEST_QUOTE) break;
    chosen.push(line);
  }
  return relevant.filter((line) => chosen.includes(line));
}
