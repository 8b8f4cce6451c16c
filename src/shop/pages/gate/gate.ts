import { z } from "zod";
import { readYaml } from "../../../dialogs/yaml-file.js";
import { sum } from "../../../domain/lists.js";
import { packagePath } from "../../../settings/paths.js";
import type { IndexedExcerpt } from "../excerpt-index.js";
import type { ExcerptCandidate, ExcerptFeatures } from "./features.js";

const figure = z.coerce.number();
const weights = z.record(z.string(), figure);
const judge = z.strictObject({ ranking: weights, trust: weights });
const schema = z.strictObject({ sure: figure, likely: figure, general: judge, particular: judge });

/** The weights that rank candidates, and those that give the winner's chance of being right. */
export type Judge = z.output<typeof judge>;

/** A judge for each sort of question, and the chances from which an answer is sure and likely. */
export type PageGate = z.output<typeof schema>;

/** Keeps the count of candidates about as large as the other features. */
const CROWD_SCALE = 4;

export const GATE_FILE = packagePath("dialogs/gate/fitted.yaml");

export const loadGate = (): PageGate => readYaml(GATE_FILE, schema);

function scoreOf(features: ExcerptFeatures, weights: ExcerptFeatures): number {
  let score = 0;
  for (const name in features) score += (features[name] ?? 0) * (weights[name] ?? 0);
  return score;
}

/** The candidates, best first. */
export function ranked(
  candidates: ExcerptCandidate[],
  ranking: ExcerptFeatures,
): (ExcerptCandidate & { score: number })[] {
  return candidates
    .map(({ excerpt, features }) => ({ excerpt, features, score: scoreOf(features, ranking) }))
    .sort((a, b) => b.score - a.score);
}

/** Whether one excerpt says what another is built around. */
const contains = (outer: IndexedExcerpt, { passage, focus, body }: IndexedExcerpt): boolean =>
  outer.passage === passage && outer.body.includes(focus || body);

/** The best candidate, with its lead over the others and their number among its features: the best of many is more often luck. Excerpts that overlap are no rivals. */
export function winnerOf(candidates: ExcerptCandidate[], ranking: ExcerptFeatures): ExcerptCandidate | undefined {
  const all = ranked(candidates, ranking);
  const [best] = all;
  if (!best) return undefined;
  const oddsOf = (some: typeof all): number => sum(some.map(({ score }) => Math.exp(score - best.score)));
  const allies = all.filter(({ excerpt }) => contains(best.excerpt, excerpt) || contains(excerpt, best.excerpt));
  const lead = oddsOf(allies) / oddsOf(all);
  return {
    excerpt: best.excerpt,
    features: { ...best.features, lead, crowd: -Math.log(candidates.length) / CROWD_SCALE },
  };
}

/**
 * The chance that the winner answers the question. The best of many bad candidates has little.
 * One has none without the figure asked for, or with only the story around a question on what no page names.
 */
export const chanceOf = ({ features }: ExcerptCandidate, trust: ExcerptFeatures): number =>
  features.figureMissing || features.missesAllAsked ? 0 : 1 / (1 + Math.exp(-scoreOf(features, trust)));
