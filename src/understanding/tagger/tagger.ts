import { extended } from "../../domain/objects.js";
import type { Reading, Span } from "../../domain/reading.js";
import { TAGS, type Tag } from "../../domain/situation.js";
import type { Lexicon } from "../../language/lexicon.js";
import { entitiesOf, marksOf, partOf, within } from "../../language/spans.js";
import { type CrfData, decode, oddsOf } from "./crf.js";
import { cutFeatures, describeWords, type TaggingContext, tagFeatures } from "./word-features.js";

export interface TagSpan extends Span {
  tag: Tag;
}

/** A reading, with what each of its words is to a command. */
export interface TaggedReading extends Reading {
  tags: TagSpan[];
}

/** A word's label is 0 for no tag, and else its tag's place in `TAGS`, from 1. */
export const labelOf = (tag?: Tag): number => (tag ? TAGS.indexOf(tag) + 1 : 0);

export function withTags(reading: Reading, labels: number[]): TaggedReading {
  const tags: TagSpan[] = [];
  labels.forEach((label, at) => {
    const [tag, last] = [TAGS[label - 1], tags.at(-1)];
    const goesOn = last?.to === at && last.tag === tag && (tag === "addr" || !reading.words[at]?.afterBreak);
    if (goesOn) last.to += 1;
    else if (tag) tags.push({ tag, from: at, to: at + 1 });
  });
  return extended(reading, { tags });
}

export function clauseAt(reading: Reading, labels: number[], span: Span): TaggedReading {
  if (span.from === 0 && span.to === reading.words.length) return withTags(reading, labels);
  return withTags(partOf(reading, span), labels.slice(span.from, span.to));
}

/** Tags a message's words, and says where it might be cut into clauses. */
export class Tagger {
  constructor(
    readonly data: { tags: CrfData; cuts: CrfData },
    private readonly lexicon: Lexicon,
  ) {}

  labelsOf(reading: Reading, setting: TaggingContext): number[] {
    return decode(this.data.tags, tagFeatures(describeWords(reading, setting, this.lexicon), setting.situation));
  }

  /** `odds` are the log odds that a clause begins at each word. */
  read(reading: Reading, setting: TaggingContext): { labels: number[]; odds: number[] } {
    const words = describeWords(reading, setting, this.lexicon);
    const labels = decode(this.data.tags, tagFeatures(words, setting.situation));
    const odds = oddsOf(this.data.cuts, cutFeatures(words, labels, setting.situation));
    const wholes = [
      ...entitiesOf(reading, "phone"),
      ...marksOf(reading, "policySynonyms").filter(({ exact }) => exact),
    ];
    const splitsWord = (at: number): boolean =>
      reading.words[at]?.start === reading.words[at - 1]?.start ||
      wholes.some((whole) => within({ from: at - 1, to: at + 1 }, whole));
    const partsCount = (at: number): boolean => labels[at - 1] === labelOf("n") && labels[at] === labelOf("g");
    return { labels, odds: odds.map((each, at) => (at === 0 || splitsWord(at) || partsCount(at) ? -Infinity : each)) };
  }
}
