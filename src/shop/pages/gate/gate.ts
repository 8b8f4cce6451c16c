import { z } from "zod";
import { readYaml } from "../../../dialogs/yaml-file.js";
import { sum } from "../../../domain/lists.js";
import { packagePath } from "../../../settings/paths.js";
import type { Indexed } from "../excerpt-index.js";
import type { Candidate, Features } from "./features.js";

const figure = z.coerce.number();
const schema = z.strictObject({ sure: figure, likely: figure, weights: z.record(z.string(), figure) });

/** The weight of each feature, and the chances from which an answer is sure and likely. */
export type Gate = z.output<typeof schema>;

export interface Ranked {
  excerpt: Indexed;
  chance: number;
}

export const GATE_FILE = packagePath("dialogs/gate/fitted.yaml");

export const loadGate = (): Gate => readYaml(GATE_FILE, schema);

function scoreOf(features: Features, weights: Features): number {
  let score = 0;
  for (const name in features) score += (features[name] ?? 0) * (weights[name] ?? 0);
  return score;
}

/**
 * The candidates, best first, each with the chance that it is the answer. "The pages do not say" competes with them at a
 * score of 0, so the best of many bad ones has little chance, and so has one with a close rival.
 */
export function ranked(candidates: Candidate[], weights: Features): Ranked[] {
  const odds = candidates.map(({ features }) => Math.exp(scoreOf(features, weights)));
  const total = 1 + sum(odds);
  return candidates.map(({ excerpt }, at) => ({ excerpt, chance: (odds[at] ?? 0) / total })).sort((a, b) => b.chance - a.chance);
}

const CONTENDERS = 5;

/** The excerpt most likely to hold the answer. Excerpts overlap, so each has the chances of those that it contains. */
export function bestOf(candidates: Candidate[], weights: Features): Ranked | undefined {
  const all = ranked(candidates, weights);
  const holds = (outer: Indexed, { passage, focus, body }: Indexed): boolean =>
    outer.passage === passage && outer.body.includes(focus || body);
  const pooled = all.slice(0, CONTENDERS).map(({ excerpt }) => ({
    excerpt,
    chance: sum(all.filter((other) => holds(excerpt, other.excerpt) || holds(other.excerpt, excerpt)).map(({ chance }) => chance)),
  }));
  return pooled[0];
}
