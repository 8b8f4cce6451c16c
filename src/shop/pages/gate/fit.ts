import { highest, sum, unique } from "../../../domain/lists.js";
import { type Example, isRight } from "./examples.js";
import type { Features } from "./features.js";
import { bestOf, type Gate } from "./gate.js";

/** What the gate would have said to a question of a shop that it was not fitted on. */
export interface Trial {
  example: Example;
  chance: number;
  text: string;
  isRight: boolean;
}

interface Row {
  columns: number[];
  values: number[];
  isRight: boolean;
}

const DESCENT = { steps: 200, rate: 0.3, momentum: 0.9, shrinkage: 0.3 };
/** The share of all questions that may get a wrong answer as sure. */
const MOST_WRONG = 0.04;
/** Asking "did you mean" is worth it while one guess in three is right. */
const WRONG_GUESS_COST = 0.5;

const rounded = (value: number): number => Math.round(value * 100) / 100 || 0;

/** Adds the slope of one question's loss: what the model expects of each feature, less what the right answers have. */
function addSlope(rows: Row[], weight: number, weights: Float64Array, slope: Float64Array): void {
  let [total, right] = [1, 0];
  const odds = rows.map(({ columns, values, isRight }) => {
    let score = 0;
    for (let at = 0; at < columns.length; at++) score += (values[at] as number) * (weights[columns[at] as number] as number);
    const odd = Math.exp(score);
    total += odd;
    if (isRight) right += odd;
    return odd;
  });
  rows.forEach(({ columns, values, isRight }, row) => {
    const odd = odds[row] as number;
    const error = weight * (odd / total - (isRight ? odd / right : 0));
    for (let at = 0; at < columns.length; at++) (slope[columns[at] as number] as number) += error * (values[at] as number);
  });
}

/** Multinomial logistic regression over each question's candidates and "none", by Adagrad with momentum. */
export function fitWeights(examples: Example[]): Features {
  const names = Object.keys(examples.flatMap(({ candidates }) => candidates)[0]?.features ?? {});
  const questions = examples.map((example) => ({
    weight: example.weight,
    rows: example.candidates.map(({ excerpt, features }): Row => {
      const columns = names.flatMap((name, at) => (features[name] ? at : []));
      return { columns, values: columns.map((at) => features[names[at] as string] as number), isRight: isRight(example, excerpt) };
    }),
  }));
  let [weights, speed, spread] = [0, 0, 0].map(() => new Float64Array(names.length)) as [Float64Array, Float64Array, Float64Array];
  for (let step = 0; step < DESCENT.steps; step++) {
    const slope = weights.map((weight) => weight * DESCENT.shrinkage);
    for (const { rows, weight } of questions) addSlope(rows, weight, weights, slope);
    spread = spread.map((past, at) => Math.hypot(past, slope[at] as number));
    speed = speed.map((past, at) => DESCENT.momentum * past + (slope[at] as number) / (spread[at] || 1));
    weights = weights.map((weight, at) => weight - DESCENT.rate * (speed[at] as number));
  }
  return Object.fromEntries(names.map((name, at) => [name, rounded(weights[at] as number)]));
}

/** Answers each shop's questions with weights fitted on the other shops. */
export function leaveOneShopOut(examples: Example[]): Trial[] {
  return unique(examples.map(({ shop }) => shop)).flatMap((left) => {
    const weights = fitWeights(examples.filter(({ shop }) => shop !== left));
    return examples
      .filter(({ shop }) => shop === left)
      .map((example) => {
        const best = bestOf(example.candidates, weights);
        const text = best?.excerpt.text ?? "";
        return { example, chance: best?.chance ?? 0, text, isRight: isRight(example, { text }) };
      });
  });
}

export const weightOf = (trials: Trial[]): number => sum(trials.map(({ example }) => example.weight));

/** `sure` is the lowest chance that keeps wrong answers within bounds, and `likely` the one where guesses pay best. */
export function fitThresholds(trials: Trial[]): Pick<Gate, "sure" | "likely"> {
  const steps = Array.from({ length: 100 }, (_, at) => (at + 1) / 100);
  const from = (least: number, right: boolean): number => weightOf(trials.filter(({ chance, isRight }) => chance >= least && isRight === right));
  const sure = steps.find((least) => from(least, false) <= MOST_WRONG * weightOf(trials)) ?? 1;
  const [likely = sure] = highest(
    steps.filter((least) => least <= sure),
    (least) => from(least, true) - WRONG_GUESS_COST * from(least, false),
  );
  return { sure, likely };
}
