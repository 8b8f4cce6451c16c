import { highest, sum, unique } from "../../domain/lists.js";
import { inTurn, ownRandom, packed, seededRandom, shuffled } from "../training/descent.js";
import type { Features } from "./features.js";
import { type ModelData, scoresOf, softmax, type Vector, Vocabulary } from "./model.js";

/** One example, in each of the ways that it may be typed. */
export interface TrainingCase {
  label: string;
  spellings: Features[];
  /** It is kept from the trial model. */
  isHeldOut?: boolean;
}

interface Row {
  label: number;
  vectors: Vector[];
}

const FROM_NOTHING = { epochs: 10, rate: 0.65 };
/** The whole model goes on from the trial one, which has only the held-out examples left to learn. */
const GOING_ON = { epochs: 4, rate: 0.35 };
/** Hiding features at random stops the model from leaning on one word, which a new shop's customers may not use. */
const DROPOUT = 0.4;
const NEGLIGIBLE_ERROR = 2e-3;
const SHARPNESSES = Array.from({ length: 40 }, (_, at) => 0.3 + at * 0.05);

function vocabularyOf(cases: TrainingCase[]): Vocabulary {
  const counts = new Map<string, number>();
  for (const { spellings } of cases) {
    const own = new Set<string>();
    for (const groups of spellings) for (const group of groups) for (const feature of group) own.add(feature);
    for (const feature of own) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  }
  // With few examples every feature is needed; with many, those seen once only make the model large.
  const kept = [...counts].filter(([feature, count]) => count > 1 || cases.length < 2000 || !feature.includes(" "));
  return new Vocabulary(
    kept.map(([feature]) => feature),
    Float32Array.from(kept, ([, count]) => 1 + Math.log(cases.length / count)),
  );
}

/** A vector with a share of its features hidden, and the rest made heavier to match. */
export function thinned(whole: Vector, share: number, random: () => number): Vector {
  const seen: Vector = { ids: [], values: [] };
  for (let at = 0; at < whole.ids.length; at++) {
    if (random() < share) continue;
    seen.ids.push(whole.ids[at] as number);
    seen.values.push((whole.values[at] as number) / (1 - share));
  }
  return seen;
}

/** Moves the weights of a vector's features one step from the chances that they gave to those wanted. */
export function descend(
  weights: Float32Array,
  { ids, values }: Vector,
  chances: Float64Array,
  wanted: (label: number) => number,
  rate: number,
): void {
  const labels = chances.length;
  for (let label = 0; label < labels; label++) {
    const error = wanted(label) - (chances[label] as number);
    if (Math.abs(error) < NEGLIGIBLE_ERROR) continue;
    for (let at = 0; at < ids.length; at++) {
      const cell = (ids[at] as number) * labels + label;
      weights[cell] = (weights[cell] as number) + rate * error * (values[at] as number);
    }
  }
}

/** Multinomial logistic regression, by stochastic gradient descent with a falling rate. */
function learnWeights(rows: Row[], weights: Float32Array, labels: number, course: typeof GOING_ON): Float32Array {
  const random = seededRandom();
  for (let epoch = 0; epoch < course.epochs; epoch++) {
    const rate = course.rate * (1 - epoch / course.epochs);
    for (const [at, row] of shuffled([...rows.entries()], random)) {
      const whole = inTurn(row.vectors, at + epoch);
      const seen = thinned(whole, DROPOUT, ownRandom(random));
      descend(weights, seen, softmax(scoresOf(seen, weights, labels)), (label) => Number(label === row.label), rate);
    }
  }
  return weights;
}

/** Temperature scaling: the factor that makes the chances truest. */
function sharpnessFor(heldOut: { label: number; scores: Float64Array }[]): number {
  const sharpened = new Float64Array(heldOut[0]?.scores.length ?? 0);
  const chanceOf = (label: number, scores: Float64Array, sharpness: number): number => {
    for (let at = 0; at < scores.length; at++) sharpened[at] = (scores[at] as number) * sharpness;
    return softmax(sharpened)[label] ?? 0;
  };
  const likelihood = (sharpness: number): number =>
    sum(heldOut.map(({ label, scores }) => Math.log(chanceOf(label, scores, sharpness))));
  return highest(SHARPNESSES, likelihood)[0] ?? 1;
}

/** A model of all the cases, and a trial one that has not seen those held out. Both are calibrated on those. */
export function train(cases: TrainingCase[]): { whole: ModelData; trial: ModelData } {
  const labels = unique(cases.map(({ label }) => label));
  const vocabulary = vocabularyOf(cases);
  const { features, rarity } = vocabulary;
  const rows = cases.map(({ label, spellings, isHeldOut }) => ({
    label: labels.indexOf(label),
    vectors: spellings.map((each) => vocabulary.vectorOf(each)),
    isHeldOut,
  }));
  const trial = learnWeights(
    rows.filter(({ isHeldOut }) => !isHeldOut),
    new Float32Array(features.length * labels.length),
    labels.length,
    FROM_NOTHING,
  );
  const sharpness = sharpnessFor(
    rows
      .filter(({ isHeldOut }) => isHeldOut)
      .map(({ label, vectors }) => ({ label, scores: scoresOf(vectors[0] as Vector, trial, labels.length) })),
  );
  const modelOf = (learnt: Float32Array): ModelData => {
    const { weights, step } = packed(learnt);
    return { labels, features, rarity, weights, step: step * sharpness };
  };
  const twiceTheUnseen = [...rows, ...rows.filter(({ isHeldOut }) => isHeldOut)];
  return { trial: modelOf(trial), whole: modelOf(learnWeights(twiceTheUnseen, trial, labels.length, GOING_ON)) };
}
