import { append, highest } from "../../domain/lists.js";
import { foldAccents } from "../../language/accents.js";
import { type Miss, missSchema } from "../../store/teaching.js";
import type { MissGroup, ModelCorrection } from "./wire.js";

/** The cosine from which a message joins a group's first. */
const ALIKE = 0.3;

/** Texts that differ only in case, diacritics and punctuation share a key. */
export const textKey = (text: string): string => (foldAccents(text).match(/[\p{L}\d]+/gu) ?? [text]).join(" ");

function sortedBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const lists = new Map<string, Item[]>();
  for (const item of items) append(lists, keyOf(item), item);
  return [...lists.values()].sort((a, b) => b.length - a.length);
}

const firstOf = (misses: Miss[] = []): Miss => misses[0] as Miss;

/** Diacritics can be dropped from an example, but not added to it. */
const bestSpelt = (same: Miss[]): string =>
  firstOf(highest(same, ({ text }) => text.normalize("NFD").length - text.length)).text;

/** Each text's terms, weighted so that those of many texts count for less, and scaled to length 1. */
function vectorsOf(texts: Miss[][]): Map<string, number>[] {
  const counts = new Map<string, number>();
  for (const same of texts) for (const term of firstOf(same).terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  // The 100 keeps a short list, in which one subject is most of the texts, from making that subject's words light.
  const weightOf = (term: string): number =>
    Math.log((texts.length + 100) / (counts.get(term) ?? 1)) * (term.includes(" ") ? 0.6 : 1);
  return texts.map((same) => {
    const { terms } = firstOf(same);
    const length = Math.hypot(...terms.map(weightOf));
    return new Map(terms.map((term) => [term, weightOf(term) / length]));
  });
}

function clustered(texts: Miss[][]): Miss[][][] {
  const clusters: Miss[][][] = [];
  const leadersWith = new Map<string, { cluster: Miss[][]; weight: number }[]>();
  vectorsOf(texts).forEach((vector, at) => {
    const likeness = new Map<Miss[][], number>();
    for (const [term, own] of vector)
      for (const { cluster, weight } of leadersWith.get(term) ?? [])
        likeness.set(cluster, (likeness.get(cluster) ?? 0) + own * weight);
    const near = [...likeness].filter(([, cosine]) => cosine >= ALIKE);
    const cluster = highest(near, ([, cosine]) => cosine)[0]?.[0] ?? [];
    if (cluster.push(texts[at] as Miss[]) > 1) return;
    clusters.push(cluster);
    for (const [term, weight] of vector) append(leadersWith, term, { cluster, weight });
  });
  return clusters;
}

const gravityOf = ({ why }: Pick<Miss, "why">): number => missSchema.shape.why.options.indexOf(why);
/** Someone has said that the reply was wrong, and the bot may well give it again. */
const isKnownWrong = (group: MissGroup): number => Number(gravityOf(group) <= gravityOf({ why: "rejected" }));

function groupOf(texts: Miss[][]): MissGroup {
  const misses = texts.flat();
  const labelled = misses.filter(({ guess }) => guess.byModel);
  const [commonest] = sortedBy(labelled.length > 0 ? labelled : misses, ({ guess }) => guess.intent);
  const gravest = highest(misses, (miss) => -gravityOf(miss));
  const { why, conversation, reply } = firstOf(highest(gravest, ({ at }) => at));
  return {
    messages: texts.map((same) => ({ text: bestSpelt(same), count: same.length })),
    count: misses.length,
    lastAt: Math.max(...misses.map(({ at }) => at)),
    why,
    conversation,
    reply,
    proposed: misses.find((miss) => miss.proposed)?.proposed,
    suggestion: firstOf(commonest).guess,
  };
}

/** Wrong replies first, then the largest group, and of equals the latest. */
export function groupMisses(misses: Miss[]): MissGroup[] {
  return clustered(sortedBy(misses, ({ text }) => textKey(text)))
    .map(groupOf)
    .sort((a, b) => isKnownWrong(b) - isKnownWrong(a) || b.count - a.count || b.lastAt - a.lastAt);
}

/** The readings that the model overruled, the commonest first. Of a text that it read in two ways, the commoner way. */
export function correctionsIn(misses: Miss[]): ModelCorrection[] {
  const overruled = misses.filter(({ why }) => why === "overruled");
  return sortedBy(overruled, ({ text }) => textKey(text)).map((same) => {
    const [agreeing = []] = sortedBy(same, ({ guess }) => guess.intent);
    const { intent: meant, read = "" } = firstOf(agreeing).guess;
    return { text: bestSpelt(same), read, meant, count: agreeing.length };
  });
}
