import type { Idea } from "../question.js";

/** The term ids of a text. */
export type TermIds = Pick<Set<string>, "has">;

export const hasAny = (ids: string[], text: TermIds): boolean => ids.some((id) => text.has(id));

export const hasIdea = (text: TermIds, { ids }: Idea): boolean => hasAny(ids, text);

/** How much of an idea a text has, from 0 to 1. Its words apart are never quite all of it. */
function cover(text: TermIds, idea: Idea): number {
  if (hasIdea(text, idea)) return 1;
  return idea.parts.filter((ids) => hasAny(ids, text)).length / (idea.parts.length + 1);
}

/** The share of the ideas that a text has, the rare ones counting most. */
export function shareOf(ideas: Idea[], text: TermIds): number {
  let [covered, all] = [0, 0];
  for (const idea of ideas) {
    covered += idea.rarity * cover(text, idea);
    all += idea.rarity;
  }
  return covered / (all || 1);
}

/** How much the ideas that a text has tell, each further one adding less. */
export const weightFound = (ideas: Idea[], text: TermIds): number =>
  Math.sqrt(ideas.reduce((total, idea) => total + (hasIdea(text, idea) ? idea.rarity : 0), 0));
