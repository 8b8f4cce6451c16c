import { z } from "zod";
import { readYaml } from "../../../dialogs/yaml-file.js";
import { sum } from "../../../domain/lists.js";
import { packagePath } from "../../../settings/paths.js";
import type { IndexedExcerpt } from "../excerpt-index.js";
import type { WeighedQuestion } from "../question.js";
import { withSiblings } from "../siblings.js";
import type { ExcerptCandidate, ExcerptFeatures } from "./features.js";
import { isRuledOut } from "./vetoes.js";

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
/** How far below the best score a runner-up may be: an eighth of its odds, and a hundredth. */
const MARGIN = { close: 2.1, near: 4.6 };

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

/** The best candidate, as it would be sent. */
export interface Winner extends ExcerptCandidate {
  text: string;
  isRuledOut: boolean;
}

/** Its lead over the others and their number are among its features: the best of many is more often luck. Excerpts that overlap it or are sent with it are no rivals. */
export function winnerOf(
  candidates: ExcerptCandidate[],
  ranking: ExcerptFeatures,
  question: WeighedQuestion,
): Winner | undefined {
  const all = ranked(candidates, ranking);
  const [top] = all;
  if (!top) return undefined;
  const within = (margin: number): typeof all =>
    all.filter((each) => top.score - each.score <= margin && !isRuledOut(each, question));
  const excerptsWithin = (margin: number): IndexedExcerpt[] => within(margin).map(({ excerpt }) => excerpt);
  // The figure that the top sentence lacks may stand beside it.
  const best = within(MARGIN.close).find(({ excerpt }) => excerpt.passage === top.excerpt.passage) ?? top;
  const runnersUp = { close: excerptsWithin(MARGIN.close), near: excerptsWithin(MARGIN.near) };
  const { text, sent } = withSiblings(best.excerpt, runnersUp, question);
  const oddsOf = (some: typeof all): number => sum(some.map(({ score }) => Math.exp(score - best.score)));
  const allies = all.filter(({ excerpt }) => sent.some((each) => contains(each, excerpt) || contains(excerpt, each)));
  const lead = oddsOf(allies) / oddsOf(all);
  return {
    excerpt: best.excerpt,
    text,
    isRuledOut: isRuledOut(best, question),
    features: { ...best.features, lead, crowd: -Math.log(candidates.length) / CROWD_SCALE },
  };
}

/** The chance that the winner answers the question. The best of many bad candidates has little. */
export const chanceOf = ({ features, isRuledOut }: Winner, trust: ExcerptFeatures): number =>
  isRuledOut ? 0 : 1 / (1 + Math.exp(-scoreOf(features, trust)));
