import type { LikenessFeatures } from "./likeness.js";

export interface Verdict {
  features: LikenessFeatures;
  isRight: boolean;
  weight: number;
}

/** A feature to be fitted: the lowest weight that it may get, and how hard that is pulled towards 0. */
export interface Column {
  name: string;
  floor: number;
  shrinkage: number;
}

const DESCENT = { steps: 200, rate: 0.3, momentum: 0.92 };

/** Logistic regression on sparse features, by Adagrad with momentum. Weights are rounded to hundredths, and 0 left out. */
export function fitOdds(verdicts: Verdict[], columns: Column[]): LikenessFeatures {
  const places = new Map(columns.map(({ name }, at) => [name, at]));
  const rows = verdicts.map(({ features, isRight, weight }) => {
    const used = Object.entries(features).filter(([name, value]) => value !== 0 && places.has(name));
    const [at, values] = [used.map(([name]) => places.get(name) ?? 0), used.map(([, value]) => value)];
    return { at: Int32Array.from(at), values: Float64Array.from(values), truth: Number(isRight), weight };
  });
  const weights = new Float64Array(columns.length);
  const speed = new Float64Array(columns.length);
  const spread = new Float64Array(columns.length);
  for (let step = 0; step < DESCENT.steps; step++) {
    const slope = Float64Array.from(columns, ({ shrinkage }, at) => shrinkage * (weights[at] as number));
    for (const { at, values, truth, weight } of rows) {
      let score = 0;
      for (let n = 0; n < at.length; n++) score += (values[n] as number) * (weights[at[n] as number] as number);
      const error = weight * (1 / (1 + Math.exp(-score)) - truth);
      for (let n = 0; n < at.length; n++) (slope[at[n] as number] as number) += error * (values[n] as number);
    }
    for (const [at, { floor }] of columns.entries()) {
      spread[at] = Math.hypot(spread[at] as number, slope[at] as number);
      speed[at] = DESCENT.momentum * (speed[at] as number) + (slope[at] as number) / (1 + (spread[at] as number));
      weights[at] = Math.max((weights[at] as number) - DESCENT.rate * (speed[at] as number), floor);
    }
  }
  const rounded = columns.map(({ name }, at) => [name, Math.round((weights[at] as number) * 100) / 100] as const);
  return Object.fromEntries(rounded.filter(([, weight]) => weight !== 0));
}
