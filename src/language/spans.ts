import type { Entity, EntityKind, Mark, Reading, Span, Word } from "../domain/reading.js";

export const lengthOf = (span: Span): number => span.to - span.from;
export const holds = (span: Span, index: number): boolean => span.from <= index && index < span.to;
export const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;
export const within = (inner: Span, outer: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;
export const indexesOf = (span: Span): number[] => Array.from({ length: lengthOf(span) }, (_, at) => span.from + at);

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

export function isMarked(reading: Reading, index: number, ...kinds: string[]): boolean {
  return reading.marks.some((mark) => holds(mark, index) && kinds.includes(mark.kind));
}

/** The longest mark of these kinds that ends just before a word, or up to `gap` words earlier. */
export function markBefore(reading: Reading, index: number, kinds: string[], gap = 0): Mark | undefined {
  return reading.marks.find(({ kind, to }) => to <= index && to >= index - gap && kinds.includes(kind));
}

/** The longest mark of these kinds that begins at a word. */
export function markAt(reading: Reading, index: number, ...kinds: string[]): Mark | undefined {
  return reading.marks.findLast(({ kind, from }) => from === index && kinds.includes(kind));
}

/** Whether no entity has taken the word. */
export function isFree(reading: Reading, index: number): boolean {
  return index >= 0 && index < reading.words.length && !reading.entities.some((entity) => holds(entity, index));
}

/** The words that are neither part of an entity nor of one of these classes. */
export function wordsBeyond(reading: Reading, ...kinds: string[]): Word[] {
  return reading.words.filter((_, index) => isFree(reading, index) && !isMarked(reading, index, ...kinds));
}

/** The words as the customer typed them. */
export function typedText({ text, words }: Reading, span: Span): string {
  return lengthOf(span) > 0 ? text.slice(words[span.from]?.start, words[span.to - 1]?.end) : "";
}

/** A part of a reading, as a reading of its own. */
export function partOf(reading: Reading, span: Span): Reading {
  const start = span.from === 0 ? 0 : (reading.words[span.from]?.start ?? 0);
  const inside = <Found extends Span>(all: Found[]): Found[] =>
    all
      .filter((found) => within(found, span))
      .map((found) => ({ ...found, from: found.from - span.from, to: found.to - span.from }));
  return {
    text: reading.text.slice(start, reading.words[span.to]?.start),
    words: reading.words.slice(span.from, span.to).map((word) => ({
      ...word,
      start: word.start - start,
      end: word.end - start,
    })),
    marks: inside(reading.marks),
    entities: inside(reading.entities),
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
