// Which words of a question ask, and which only tell the story around it.
import type { Word } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import { CUES } from "./cues.js";

const keysOf = (words: string[]): Set<string> => new Set(words.map(foldAccents));
const [ASKING, CLOSING, TRAILING] = [keysOf(CUES.asking), keysOf(CUES.closing), keysOf(CUES.trailing)];

/** A part of a question: a clause, or less. */
export interface Stretch {
  /** It puts the question. Where no part does, all of them count. */
  asks: boolean;
}

/** The stretch that each word is in, when the words are cut at punctuation and before these positions. */
export function stretchesOf(words: Word[], joints = new Set<number>()): Stretch[] {
  const isEnd = (next?: Word): boolean => !next || next.afterBreak || TRAILING.has(next.key);
  let stretch: Stretch = { asks: false };
  const stretches = words.map(({ key, afterBreak }, at) => {
    if (afterBreak || joints.has(at)) stretch = { asks: false };
    stretch.asks ||= ASKING.has(key) || (CLOSING.has(key) && isEnd(words[at + 1]));
    return stretch;
  });
  if (!stretches.some(({ asks }) => asks)) for (const each of stretches) each.asks = true;
  return stretches;
}
