import type { Features } from "./features.js";

export interface Vector {
  ids: number[];
  values: number[];
}

/** A trained classifier, as it is stored. */
export interface ModelData {
  labels: string[];
  features: string[];
  rarity: Float32Array;
  /** A row of `labels.length` for each feature, in units of `step`. Calibration is already in `step`. */
  weights: Int16Array;
  step: number;
}

/** Turns features into TF-IDF vectors. */
export class Vocabulary {
  readonly #ids: Map<string, number>;

  constructor(
    readonly features: string[],
    readonly rarity: Float32Array,
  ) {
    this.#ids = new Map(features.map((feature, id) => [feature, id]));
  }

  rarityOf(feature: string): number | undefined {
    return this.rarity[this.#ids.get(feature) ?? -1];
  }

  /** An unknown feature still takes its share of the length, so a message of strange words gives weak evidence. */
  vectorOf(groups: Features): Vector {
    const vector: Vector = { ids: [], values: [] };
    for (const group of groups) {
      const start = vector.ids.length;
      let squares = 0;
      for (const feature of new Set(group)) {
        const id = this.#ids.get(feature);
        const value = id === undefined ? UNKNOWN_RARITY : (this.rarity[id] as number);
        squares += value * value;
        if (id === undefined) continue;
        vector.ids.push(id);
        vector.values.push(value);
      }
      const length = Math.sqrt(squares);
      for (let at = start; at < vector.values.length; at++) vector.values[at] = (vector.values[at] as number) / length;
    }
    return vector;
  }
}

export const UNKNOWN_RARITY = 6;

/** Each label's score for a vector. Adding four rows at a time halves the work. */
export function scoresOf(
  { ids, values }: Vector,
  weights: Int16Array | Float32Array,
  labels: number,
  step = 1,
): Float64Array {
  const scores = new Float64Array(labels);
  const rowAt = (at: number): number => (at < ids.length ? (ids[at] as number) * labels : 0);
  const valueAt = (at: number): number => (at < ids.length ? (values[at] as number) * step : 0);
  for (let at = 0; at < ids.length; at += 4) {
    const first = rowAt(at);
    const second = rowAt(at + 1);
    const third = rowAt(at + 2);
    const fourth = rowAt(at + 3);
    const ofFirst = valueAt(at);
    const ofSecond = valueAt(at + 1);
    const ofThird = valueAt(at + 2);
    const ofFourth = valueAt(at + 3);
    for (let label = 0; label < labels; label++)
      scores[label] =
        (scores[label] as number) +
        ofFirst * (weights[first + label] as number) +
        ofSecond * (weights[second + label] as number) +
        ofThird * (weights[third + label] as number) +
        ofFourth * (weights[fourth + label] as number);
  }
  return scores;
}

/** Turns scores into chances, in place. */
export function softmax(scores: Float64Array): Float64Array {
  let top = -Infinity;
  let total = 0;
  for (let at = 0; at < scores.length; at++) top = Math.max(top, scores[at] as number);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp((scores[at] as number) - top);
    total += scores[at] as number;
  }
  for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] as number) / total;
  return scores;
}

/** A linear classifier whose scores, put through `softmax`, are honest chances. */
export class Classifier {
  readonly #vocabulary: Vocabulary;

  constructor(readonly data: ModelData) {
    this.#vocabulary = new Vocabulary(data.features, data.rarity);
  }

  /** Higher for a feature that few examples had, and highest for one that none had. */
  rarityOf(feature: string): number {
    return this.#vocabulary.rarityOf(feature) ?? 2 * UNKNOWN_RARITY;
  }

  scores(features: Features): Float64Array {
    const { weights, labels, step } = this.data;
    return scoresOf(this.#vocabulary.vectorOf(features), weights, labels.length, step);
  }
}
