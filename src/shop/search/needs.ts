import { preferring } from "../../domain/lists.js";
import type { Word } from "../../domain/reading.js";
import { findPhrase } from "./goods-language.js";
import { hasPartTest, isForeign, isModel, isTalk, keyOf, type NamePart, partsOf, says } from "./name-parts.js";
import { pointsIn } from "./points.js";
import { productsSuiting } from "./suiting.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

const MOST_READ = 100;

function mentioning(part: NamePart, index: WordIndex): (entry: IndexedProduct) => boolean {
  const [isNamed, isDescribed] = [hasPartTest(part, "inTitle", index), hasPartTest(part, "inDetails", index)];
  return (entry) => isNamed(entry) || isDescribed(entry);
}

/** Whether the entry's own words have the phrase, and not after a no: "không dùng cho mèo". */
function affirms({ product }: IndexedProduct, phrase: Word[], { language }: WordIndex): boolean {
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
function gistOf(parts: NamePart[], entries: IndexedProduct[]): NamePart[] {
  const code = parts.find((part) => /^[a-z]+\d/.test(keyOf(part)));
  if (code) return [code];
  const at = parts.findIndex(isForeign);
  if (at >= 0) return parts.slice(at, at + 2).filter((part, place) => place === 0 || isModel(part));
  const [first] = parts;
  const isEnough = first && (first.words.length > 1 || entries.some(({ title }) => says(title, first)));
  return parts.slice(0, isEnough ? 1 : 2);
}

/** The entries that say they are for something, or have it: "mèo", "Vision", "rtx 4060". */
export function meetingNeed(entries: IndexedProduct[], need: string, index: WordIndex): IndexedProduct[] {
  const all = partsOf(need, index);
  const parts = preferring(all, (part) => !isTalk(part));
  const gist = gistOf(parts, entries);
  const isAffirmed = (entry: IndexedProduct, part: NamePart): boolean => {
    const phrases = [part.words, ...part.ways.map((way) => index.language.words(way.map(([term]) => term).join(" ")))];
    return says(entry.title, part) || (!isTalk(part) && phrases.some((phrase) => affirms(entry, phrase, index)));
  };
  const meeting = gist
    .reduce((kept, part) => kept.filter(mentioning(part, index)), entries)
    .filter((entry, at) => at >= MOST_READ || gist.every((part) => isAffirmed(entry, part)));
  // Other words or a range may say it, but nothing stands in for a brand or a model.
  if (meeting.length === 0 && !gist.some((part) => isForeign(part) || (isModel(part) && !part.figure)))
    return productsSuiting(pointsIn(need, [], index.language), index, entries).map(({ entry }) => entry);
  return parts.reduce((kept, part) => preferring(kept, mentioning(part, index)), meeting);
}
