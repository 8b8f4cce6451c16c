import { CUES } from "./cues.js";
import type { IndexedExcerpt } from "./excerpt-index.js";
import { hasAny, hasIdea } from "./gate/cover.js";
import type { WeighedQuestion } from "./question.js";
import { subjectsOf } from "./terms.js";

type Line = IndexedExcerpt["lines"][number];

/**
 * An excerpt's text without the sentences at either end that are about something else. The one after the last that
 * speaks of the question often holds the condition or the price, so it stays unless it is on another subject.
 * The `kept` sentences stay in any case.
 */
export function pointedText(
  { text, body, lines, focus, label, ids }: IndexedExcerpt,
  question: WeighedQuestion,
  kept: string[] = [],
): string {
  const { points, named, goods, places, topic, asks, subjects } = question;
  const isSection =
    points.length === 0 ? hasAny(topic, ids.heading) : points.every((idea) => hasIdea(ids.heading, idea));
  if (isSection || label || !focus || body.includes("\n") || CUES.layout.bareAnswer.test(body)) return text;
  const asked = [
    ...topic,
    ...[...points, ...named, ...goods, ...places].flatMap((idea) => [...idea.ids, ...idea.wider]),
  ];
  const speaksOfIt = (line: Line): boolean =>
    [focus, ...kept].includes(line.text) ||
    hasAny(asked, line.own) ||
    asks.some((kind) => CUES.figures.includes(kind) && line.gives.has(kind));
  const leansBack = (line?: Line): boolean => line !== undefined && CUES.layout.followsOn.test(line.text);
  const isElsewhere = (line?: Line): boolean => {
    const own = line ? subjectsOf(line.own) : [];
    return own.length > 0 && !own.some((subject) => subjects.includes(subject));
  };
  let [from, to] = [lines.findIndex(speaksOfIt), lines.findLastIndex(speaksOfIt) + 1];
  if (from < 0) return text;
  while (from > 0 && leansBack(lines[from])) from--;
  if (!isElsewhere(lines[to])) to++;
  while (leansBack(lines[to])) to++;
  const pointed = lines.slice(from, to).map((line) => line.text);
  return pointed.length < lines.length ? text.slice(0, text.length - body.length) + pointed.join(" ") : text;
}
