import type { Reading, Span } from "../../domain/reading.js";
import { TAGS, type Tag } from "../../domain/situation.js";
import type { Lexicon } from "../../language/lexicon.js";
import { partOf, within } from "../../language/spans.js";
import { type CrfData, decode } from "./crf.js";
import { cutFeatures, describeWords, type Setting, tagFeatures } from "./word-features.js";

export interface TagSpan extends Span {
  tag: Tag;
}

/** A reading, with what each of its words is to a command. */
export interface Tagged extends Reading {
  tags: TagSpan[];
}

/** A word's label is 0 for no tag, and else its tag's place in `TAGS`, from 1. */
export const labelOf = (tag?: Tag): number => (tag ? TAGS.indexOf(tag) + 1 : 0);

export function withTags(reading: Reading, labels: number[]): Tagged {
  const tags: TagSpan[] = [];
  labels.forEach((label, at) => {
    const [tag, last] = [TAGS[label - 1], tags.at(-1)];
    const goesOn = last?.to === at && last.tag === tag && (tag === "addr" || !reading.words[at]?.afterBreak);
    if (goesOn) last.to += 1;
    else if (tag) tags.push({ tag, from: at, to: at + 1 });
  });
  return { ...reading, tags };
}

/** Cuts a message at these words, of which the first is 0. */
export function cutAt(reading: Reading, labels: number[], starts: number[]): Tagged[] {
  return starts.map((from, at) => {
    const to = starts[at + 1] ?? reading.words.length;
    return withTags(partOf(reading, { from, to }), labels.slice(from, to));
  });
}

/** Tags a message's words, and cuts it into clauses that each hold one command. */
export class Tagger {
  constructor(
    readonly data: { tags: CrfData; cuts: CrfData },
    private readonly lexicon: Lexicon,
  ) {}

  labelsOf(reading: Reading, setting: Setting): number[] {
    return decode(this.data.tags, tagFeatures(describeWords(reading, setting, this.lexicon), setting.situation));
  }

  /** The clauses' first words are `starts`. */
  read(reading: Reading, setting: Setting): { labels: number[]; starts: number[] } {
    const words = describeWords(reading, setting, this.lexicon);
    const labels = decode(this.data.tags, tagFeatures(words, setting.situation));
    const cuts = decode(this.data.cuts, cutFeatures(words, labels, setting.situation));
    const splitsWord = (at: number): boolean =>
      reading.words[at]?.start === reading.words[at - 1]?.start ||
      reading.entities.some((entity) => entity.kind === "phone" && within({ from: at - 1, to: at + 1 }, entity));
    return { labels, starts: [0, ...cuts.flatMap((cut, at) => (cut && at > 0 && !splitsWord(at) ? at : []))] };
  }
}
