import {
  changedWord,
  type Entity,
  type EntityKind,
  type Mark,
  type Reading,
  type Span,
  type Word,
} from "../domain/reading.js";

export const lengthOf = (span: Span): number => span.to - span.from;
export const holds = (span: Span, index: number): boolean => span.from <= index && index < span.to;
export const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;
export const within = (inner: Span, outer: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;

/** The places of the items that pass a test. */
export function indexesWhere<Item>(items: ArrayLike<Item>, test: (item: Item, at: number) => boolean): number[] {
  const indexes: number[] = [];
  for (let at = 0; at < items.length; at++) if (test(items[at] as Item, at)) indexes.push(at);
  return indexes;
}

export function indexesOf({ from, to }: Span): number[] {
  const indexes: number[] = [];
  for (let index = from; index < to; index++) indexes.push(index);
  return indexes;
}

/** Drops each span that lies inside a longer one: "đánh giá" is not "giá". */
export function outermost<Found extends Span>(spans: Found[]): Found[] {
  return spans.filter((span) => !spans.some((other) => lengthOf(other) > lengthOf(span) && within(span, other)));
}

export function entitiesOf<Kind extends EntityKind>(reading: Reading, kind: Kind): Entity<Kind>[] {
  return reading.entities.filter((entity) => entity.kind === kind) as Entity<Kind>[];
}

/** The last one said, since a later value corrects an earlier. */
export function entityOf<Kind extends EntityKind>(reading: Reading, kind: Kind): Entity<Kind> | undefined {
  return entitiesOf(reading, kind).at(-1);
}

export function hasEntity(reading: Reading, ...kinds: EntityKind[]): boolean {
  return reading.entities.some(({ kind }) => kinds.includes(kind));
}

export function marksOf(reading: Reading, ...kinds: string[]): Mark[] {
  return reading.marks.filter(({ kind }) => kinds.includes(kind));
}

export function hasMark(reading: Reading, ...kinds: string[]): boolean {
  return reading.marks.some(({ kind }) => kinds.includes(kind));
}

/** For each reading's marks, those that lie on each word. Finders ask about every word, and must not search them all. */
const marksByWord = new WeakMap<Mark[], Mark[][]>();

function marksOn({ marks, words }: Reading, index: number): Mark[] {
  let byWord = marksByWord.get(marks);
  if (!byWord) {
    byWord = words.map(() => []);
    for (const mark of marks) {
      for (let at = mark.from; at < mark.to; at++) byWord[at]?.push(mark);
    }
    marksByWord.set(marks, byWord);
  }
  return byWord[index] ?? [];
}

export function isMarked(reading: Reading, index: number, ...kinds: string[]): boolean {
  return marksOn(reading, index).some(({ kind }) => kinds.includes(kind));
}

/** The longest mark of these kinds that ends just before a word, or else up to `gap` words earlier. */
export function markBefore(reading: Reading, index: number, kinds: string[], gap = 0): Mark | undefined {
  for (let end = index; end >= index - gap && end > 0; end--) {
    const mark = marksOn(reading, end - 1).find(({ kind, to }) => to === end && kinds.includes(kind));
    if (mark) return mark;
  }
  return undefined;
}

/** The longest mark of these kinds that begins at a word. */
export function markAt(reading: Reading, index: number, ...kinds: string[]): Mark | undefined {
  return marksOn(reading, index).findLast(({ kind, from }) => from === index && kinds.includes(kind));
}

/** Whether no entity has taken the word. */
export function isFree(reading: Reading, index: number): boolean {
  return index >= 0 && index < reading.words.length && !reading.entities.some((entity) => holds(entity, index));
}

/** The words that are neither part of an entity nor of one of these classes. */
export function wordsBeyond(reading: Reading, ...kinds: string[]): Word[] {
  return reading.words.filter((_, index) => isFree(reading, index) && !isMarked(reading, index, ...kinds));
}

/** Whether every word is part of an entity or of one of these classes. */
export function saysOnly(reading: Reading, ...kinds: string[]): boolean {
  return reading.words.every((_, index) => isMarked(reading, index, ...kinds) || !isFree(reading, index));
}

/** Tries `findAt` on each free word in turn, and goes on from the end of whatever it finds. */
export function scan<Found extends Span>(
  reading: Reading,
  findAt: (index: number, word: Word) => Found | undefined,
): Found[] {
  const taken = new Uint8Array(reading.words.length);
  for (const { from, to } of reading.entities) taken.fill(1, from, to);
  const all: Found[] = [];
  reading.words.forEach((word, index) => {
    if (taken[index] || index < (all.at(-1)?.to ?? 0)) return;
    const found = findAt(index, word);
    if (found) all.push(found);
  });
  return all;
}

/** The words that some characters of the text touch. */
export function spanOfText({ words }: Reading, start: number, end: number): Span {
  return {
    from: words.findIndex((word) => word.end > start),
    to: words.findLastIndex((word) => word.start < end) + 1,
  };
}

/** The spaces and punctuation between a word and the one before. */
export function gapBefore({ text, words }: Reading, index: number): string {
  return text.slice(words[index - 1]?.end ?? 0, words[index]?.start);
}

export function isCapitalised({ text, words }: Reading, index: number): boolean {
  const first = text.charAt(words[index]?.start ?? text.length);
  return first !== first.toLowerCase();
}

/** The words as the customer typed them. */
export function typedText({ text, words }: Reading, span: Span): string {
  return lengthOf(span) > 0 ? text.slice(words[span.from]?.start, words[span.to - 1]?.end) : "";
}

/** A part of a reading, as a reading of its own. */
export function partOf(reading: Reading, span: Span): Reading {
  const start = span.from === 0 ? 0 : (reading.words[span.from]?.start ?? 0);
  const inside = <Found extends Span>(all: Found[]): Found[] => all.filter((found) => within(found, span));
  return {
    text: reading.text.slice(start, reading.words[span.to]?.start),
    words: reading.words
      .slice(span.from, span.to)
      .map((word) => changedWord(word, { start: word.start - start, end: word.end - start })),
    // Written out for the same reason as `changedWord`.
    marks: inside(reading.marks).map(({ from, to, exact, kind, value }) => ({
      from: from - span.from,
      to: to - span.from,
      exact,
      kind,
      value,
    })),
    entities: inside(reading.entities).map((found) => ({
      ...found,
      from: found.from - span.from,
      to: found.to - span.from,
    })),
  };
}

/** The text with some of its entities replaced. */
export function rewrite(reading: Reading, replace: (entity: Entity) => string | undefined): string {
  const lastFirst = reading.entities.toSorted((a, b) => b.from - a.from);
  return lastFirst.reduce((text, entity) => {
    const replacement = replace(entity);
    if (replacement === undefined) return text;
    return (
      text.slice(0, reading.words[entity.from]?.start) + replacement + text.slice(reading.words[entity.to - 1]?.end)
    );
  }, reading.text);
}
