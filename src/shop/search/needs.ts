import { highest, preferring, sum } from "../../domain/lists.js";
import type { Word } from "../../domain/reading.js";
import { findPhrase } from "./goods-language.js";
import { having, isForeign, isModel, isTalk, keyOf, type Part, partsOf, says } from "./name-parts.js";
import type { Entry, WordIndex } from "./word-index.js";

/** A word that more products than this share says nothing of a need. */
const COMMON_SHARE = 0.3;
const FEW = 3;
const MOST_READ = 100;
/** Two words that stand together as the customer's do count for this many more that do not. */
const PAIR_WEIGHT = 2;

function mentioning(part: Part, index: WordIndex): (entry: Entry) => boolean {
  const [isNamed, isDescribed] = [having(part, "inTitle", index), having(part, "inDetails", index)];
  return (entry) => isNamed(entry) || isDescribed(entry);
}

/** Whether the entry's own words have the phrase, and not after a no: "không dùng cho mèo". */
function affirms({ product }: Entry, phrase: Word[], { language }: WordIndex): boolean {
  const { name, category, description, attributes = {} } = product;
  return [name, category, description, ...Object.values(attributes)]
    .flatMap((text) => text.split(/[.,;!\n](?!\d)/))
    .some((stretch) => {
      const words = language.words(stretch);
      const at = findPhrase(words, phrase);
      return at >= 0 && language.cues(words.slice(0, at), "no").length === 0;
    });
}

/** What cannot be missing from goods that meet a need: a model's code, else a brand and its number, else the first words. */
function gistOf(parts: Part[], entries: Entry[]): Part[] {
  const code = parts.find((part) => /^[a-z]+\d/.test(keyOf(part)));
  if (code) return [code];
  const at = parts.findIndex(isForeign);
  if (at >= 0) return parts.slice(at, at + 2).filter((part, place) => place === 0 || isModel(part));
  const [first] = parts;
  const isEnough = first && (first.words.length > 1 || entries.some(({ title }) => says(title, first)));
  return parts.slice(0, isEnough ? 1 : 2);
}

/** The entries that say they are for something, or have it: "mèo", "Vision", "rtx 4060". */
export function meetingNeed(entries: Entry[], need: string, index: WordIndex): Entry[] {
  const all = partsOf(need, index);
  const parts = preferring(all, (part) => !isTalk(part));
  const gist = gistOf(parts, entries);
  const isAffirmed = (entry: Entry, part: Part): boolean => {
    const phrases = [part.words, ...part.ways.map((way) => index.language.words(way.map(([term]) => term).join(" ")))];
    return says(entry.title, part) || (!isTalk(part) && phrases.some((phrase) => affirms(entry, phrase, index)));
  };
  const meeting = gist
    .reduce((kept, part) => kept.filter(mentioning(part, index)), entries)
    .filter((entry, at) => at >= MOST_READ || gist.every((part) => isAffirmed(entry, part)));
  return parts.reduce((kept, part) => preferring(kept, mentioning(part, index)), meeting);
}

/**
 * The entries whose own words speak most of the need in a story. One syllable is too little to go by, so two must
 * stand together as they do in the story, unless the kind is known and the word is a brand or in a title.
 */
export function forStory(story: Part[], index: WordIndex, kind?: Entry[]): Entry[] {
  const among = kind ?? index.entries;
  const most = kind ? kind.length - 1 : Math.max(FEW, COMMON_SHARE * among.length);
  const hits = new Map<Entry, Part[]>();
  for (const part of story.filter((each) => !isTalk(each))) {
    const entries = among.filter(mentioning(part, index));
    if (entries.length <= most) for (const entry of entries) hits.set(entry, [...(hits.get(entry) ?? []), part]);
  }
  const words = story.flatMap((part) => part.words);
  const pairs = words.slice(1).map((_, at) => words.slice(at, at + 2));
  const score = ([entry, parts]: [Entry, Part[]]): number => {
    const isHit = (word: Word): boolean => parts.some((part) => part.words.includes(word));
    const shared = pairs.filter((pair) => pair.some(isHit) && affirms(entry, pair, index)).length;
    const isTelling = (part: Part): boolean =>
      says(entry.title, part) || (isForeign(part) && affirms(entry, part.words, index));
    const telling = kind ? parts.filter(isTelling).length : 0;
    return shared + telling && PAIR_WEIGHT * shared + telling + sum(parts.map((part) => part.words.length));
  };
  const likeliest = [...hits].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_READ);
  const scored = likeliest.map((hit) => ({ entry: hit[0], score: score(hit) })).filter((each) => each.score > 0);
  return highest(scored, (each) => each.score).map(({ entry }) => entry);
}
