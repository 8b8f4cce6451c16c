import { ngrams } from "natural/lib/natural/ngrams/ngrams.js";
import type { Intent } from "../../dialogs/intents.js";
import type { EntityKind, Span } from "../../domain/reading.js";
import { remembered } from "../../domain/remembered.js";
import { SITUATIONS, type Situation, type Tag } from "../../domain/situation.js";
import { holds, markBefore, within } from "../../language/spans.js";
import type { TaggedReading } from "../tagger/tagger.js";

/** Groups of features. Each group is scaled by itself, so that the many letter runs do not drown the few words. */
export type Features = string[][];

/** What a clause is classified with, besides its words. */
export interface ClauseContext {
  situation: Situation;
  keywords: Intent[];
  /** The intent of the clause before it in the same message. */
  previous?: string;
}

/** What these say is particular to one customer or shop, so only their kind counts. */
const OPAQUE: (EntityKind | Tag)[] = ["phone", "orderCode", "money", "addr", "body", "place"];
const TELLING_CLASSES = ["question", "wish", "past", "negator", "hypothetical", "paymentMethod", "yes"];

const letterRuns = remembered(20_000, (key) =>
  [3, 4].flatMap((size) => ngrams([..." ", ...key, " "], size).map((run) => `c:${run.join("")}`)),
);

export function featuresOf(clause: TaggedReading, { situation, keywords, previous }: ClauseContext): Features {
  const { words, marks, text } = clause;
  const spans = [
    ...clause.entities.filter(({ kind }) => kind !== "place" && OPAQUE.includes(kind)),
    ...clause.tags.map(({ tag, from, to }) => ({ kind: tag, from, to })),
  ];
  const symbols: string[] = [];
  const single: string[] = [];
  const letters: string[] = [];
  const accented: string[] = [];
  words.forEach((word, at) => {
    const span = spans.find((each) => holds(each, at));
    if (!span) symbols.push(/^\d/.test(word.key) ? "@number" : word.key);
    else if (span.from === at) symbols.push(`@${span.kind}`);
    if (span && (OPAQUE.includes(span.kind) || (span.kind === "g" && span.to - span.from > 1))) return;
    // The tagger errs too, so the words of a tag still count for something.
    if (span) single.push(word.key);
    if (word.text !== word.key) single.push(word.text);
    if (!span && markBefore(clause, at, ["refusing"], 2)) single.push(`!${word.key}`);
    // "đúng rồi" and "đừng hủy" share a key, as do "kg" and "không".
    if (!span && word.careful && at > 0) accented.push(`${words[at - 1]?.text} ${word.text}`);
    const typed = text.slice(word.start, word.end).toLowerCase();
    if (!span && typed !== word.text) single.push(`'${typed}`);
    if (!span) letters.push(...letterRuns(word.key));
  });
  // A "máy giặt" that is asked for says nothing of the shop's rules on washing.
  const isOfGoods = (mark: Span): boolean => clause.tags.some((span) => span.tag === "g" && within(mark, span));
  const classes = marks
    .filter((mark) => (mark.kind === "policySynonyms" || TELLING_CLASSES.includes(mark.kind)) && !isOfGoods(mark))
    .map(({ kind, value }) => (kind === "policySynonyms" ? `~${value}` : `#${kind}`));
  const pairs = ngrams(symbols, 2, "^", "$").map(([first, second]) => `${first} ${second}`);
  const skips = symbols.slice(2).map((symbol, at) => `${symbols[at]} _ ${symbol}`);
  const length = `length:${Math.min(Math.ceil(Math.log2(symbols.length + 1)), 4)}`;
  const kinds = spans.map(({ kind }) => `@@${kind}`);
  const business = SITUATIONS[situation];
  return [
    [...symbols, ...single, ...classes, length, ...(text.includes("?") ? ["?"] : [])],
    [...pairs, ...skips, ...accented],
    letters,
    // These have a group of their own, so that a long message does not water them down.
    [`after:${previous}`, ...kinds, ...keywords.map(({ name }) => `keyword:${name}`)],
    [
      `in:${situation}`,
      `in:${business}`,
      ...[length, ...kinds].map((each) => `${situation} ${each}`),
      ...(business === "idle" ? [] : symbols.map((symbol) => `${business} ${symbol}`)),
    ],
  ];
}
