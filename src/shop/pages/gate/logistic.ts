import { EITHER_WAY, type ExcerptFeatures } from "./features.js";

/** Options of which one is to be picked. Any that is right will do. */
export interface RankingCase {
  options: { features: ExcerptFeatures; isRight: boolean }[];
  weight: number;
}

/** An option's features that are not 0. */
interface Row {
  columns: number[];
  values: number[];
  isRight: boolean;
}

const DESCENT = { steps: 150, rate: 0.3, momentum: 0.85, shrinkage: 1 };

/** Adds the slope of one choice's loss: what the model expects of each feature, less what the right options have. */
function addSlope(rows: Row[], weight: number, weights: Float64Array, slope: Float64Array): void {
  let [total, right] = [0, 0];
  const odds = rows.map(({ columns, values, isRight }) => {
    let score = 0;
    for (let at = 0; at < columns.length; at++)
      score += (values[at] as number) * (weights[columns[at] as number] as number);
    const odd = Math.exp(score);
    total += odd;
    if (isRight) right += odd;
    return odd;
  });
  rows.forEach(({ columns, values, isRight }, row) => {
    const odd = odds[row] as number;
    const error = weight * (odd / total - (isRight ? odd / right : 0));
    for (let at = 0; at < columns.length; at++)
      (slope[columns[at] as number] as number) += error * (values[at] as number);
  });
}

/** Conditional logistic regression, by Adagrad with momentum. Weights are rounded to hundredths. */
export function fitLogistic(choices: RankingCase[]): ExcerptFeatures {
  const names = Object.keys(choices[0]?.options[0]?.features ?? {});
  const packed = choices.map(({ options, weight }) => ({
    weight,
    rows: options.map(({ features, isRight }): Row => {
      const all = Object.values(features);
      const columns = [...all.keys()].filter((at) => all[at] !== 0);
      return { columns, values: all.filter((value) => value !== 0), isRight };
    }),
  }));
  const floors = names.map((name) => (EITHER_WAY.includes(name) ? -Infinity : 0));
  let weights = new Float64Array(names.length);
  let speed = new Float64Array(names.length);
  let spread = new Float64Array(names.length);
  for (let step = 0; step < DESCENT.steps; step++) {
    const slope = weights.map((weight) => weight * DESCENT.shrinkage);
    for (const { rows, weight } of packed) addSlope(rows, weight, weights, slope);
    // The 1 keeps a feature that tells no options apart from drifting on rounding errors.
    spread = spread.map((past, at) => Math.hypot(past, slope[at] as number));
    speed = speed.map((past, at) => DESCENT.momentum * past + (slope[at] as number) / (1 + (spread[at] as number)));
    weights = weights.map((weight, at) =>
      Math.max(weight - DESCENT.rate * (speed[at] as number), floors[at] as number),
    );
  }
  return Object.fromEntries(names.map((name, at) => [name, Math.round((weights[at] as number) * 100) / 100 || 0]));
}
