import { ownRandom, packed, seededRandom, shuffled } from "../training/descent.js";

/** For each word, the hashes of its features. */
export type Sequence = number[][];

export interface LabelledSequence {
  sequence: Sequence;
  labels: number[];
}

/** A linear-chain conditional random field, as it is stored. */
export interface CrfData {
  labels: number;
  /** A row of `labels` for each bucket of features, then one for each label that may come before, in units of `step`. */
  weights: Int16Array;
  step: number;
}

const BUCKETS = 2 ** 18;
const EPOCHS = 9;
const LEARNING_RATE = 0.075;
/** Hiding features at random makes a word's surroundings count, since a new shop's own words have never been seen. */
const DROPOUT = 0.25;

type Weights = Int16Array | Float32Array;

const rowOf = (hash: number, labels: number): number => (hash & (BUCKETS - 1)) * labels;
const rowAfter = (label: number, labels: number): number => (BUCKETS + label) * labels;

function wordScores(features: number[], weights: Weights, labels: number): Float64Array {
  const scores = new Float64Array(labels);
  for (const hash of features) {
    const row = rowOf(hash, labels);
    for (let label = 0; label < labels; label++)
      scores[label] = (scores[label] as number) + (weights[row + label] as number);
  }
  return scores;
}

/** The likeliest label of each word, by the Viterbi algorithm. */
export function decode({ weights, labels }: CrfData, sequence: Sequence): number[] {
  const cameFrom: Uint8Array[] = [];
  let best: Float64Array | undefined;
  for (const features of sequence) {
    const scores = wordScores(features, weights, labels);
    const from = new Uint8Array(labels);
    for (let label = 0; best && label < labels; label++) {
      let top = -Infinity;
      for (let before = 0; before < labels; before++) {
        const score = (best[before] as number) + (weights[rowAfter(before, labels) + label] as number);
        if (score <= top) continue;
        top = score;
        from[label] = before;
      }
      scores[label] = (scores[label] as number) + top;
    }
    cameFrom.push(from);
    best = scores;
  }
  const path = best ? [best.indexOf(Math.max(...best))] : [];
  for (const from of cameFrom.slice(1).reverse()) path.push(from[path.at(-1) as number] as number);
  return path.reverse();
}

function exponents(values: Float64Array): Float64Array {
  for (let at = 0; at < values.length; at++) values[at] = Math.exp(values[at] as number);
  return values;
}

function normalise(values: Float64Array): Float64Array {
  let total = 0;
  for (const value of values) total += value;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] as number) / total;
  return values;
}

function times(one: Float64Array, other: Float64Array): Float64Array {
  for (let at = 0; at < one.length; at++) one[at] = (one[at] as number) * (other[at] as number);
  return one;
}

/** Carries each label's odds one word along, forwards or backwards. */
function carry(odds: Float64Array, moves: Float64Array, isForwards: boolean): Float64Array {
  const labels = odds.length;
  const next = new Float64Array(labels);
  for (let from = 0; from < labels; from++) {
    for (let to = 0; to < labels; to++) {
      const move = moves[isForwards ? from * labels + to : to * labels + from] as number;
      next[to] = (next[to] as number) + (odds[from] as number) * move;
    }
  }
  return next;
}

/** One step of gradient ascent on a sequence's likelihood, by the forward-backward algorithm. */
function learnFrom(
  { sequence, labels: wanted }: LabelledSequence,
  weights: Float32Array,
  labels: number,
  rate: number,
) {
  const firstMove = rowAfter(0, labels);
  const moves = exponents(new Float64Array(weights.subarray(firstMove)));
  const odds = sequence.map((features) => exponents(wordScores(features, weights, labels)));
  const forward: Float64Array[] = [];
  for (const own of odds) {
    const before = forward.at(-1);
    forward.push(normalise(before ? times(carry(before, moves, true), own) : own.slice()));
  }
  const add = (cell: number, error: number): void => {
    weights[cell] = (weights[cell] as number) + rate * error;
  };
  const pairs = new Float64Array(moves.length);
  let backward: Float64Array = new Float64Array(labels).fill(1);
  for (let at = sequence.length - 1; at >= 0; at--) {
    normalise(times(forward[at] as Float64Array, backward)).forEach((chance, label) => {
      const error = Number(label === wanted[at]) - chance;
      if (Math.abs(error) > 1e-3) for (const hash of sequence[at] as number[]) add(rowOf(hash, labels) + label, error);
    });
    const before = forward[at - 1];
    if (!before) break;
    const onward = times(backward, odds[at] as Float64Array);
    for (let cell = 0; cell < pairs.length; cell++)
      pairs[cell] = (before[Math.floor(cell / labels)] as number) * (onward[cell % labels] as number);
    normalise(times(pairs, moves));
    const taken = (wanted[at - 1] as number) * labels + (wanted[at] as number);
    for (let cell = 0; cell < pairs.length; cell++)
      add(firstMove + cell, Number(cell === taken) - (pairs[cell] as number));
    backward = normalise(carry(onward, moves, false));
  }
}

/** Each example comes in several spellings, of which an epoch sees one. */
export function trainCrf(examples: LabelledSequence[][], labels: number): CrfData {
  const random = seededRandom();
  const weights = new Float32Array((BUCKETS + labels) * labels);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const spellings of shuffled(examples, random)) {
      const whole = spellings[Math.floor(random() * spellings.length)] as LabelledSequence;
      const luck = ownRandom(random);
      const sequence = whole.sequence.map((features) => features.filter(() => luck() >= DROPOUT));
      learnFrom({ sequence, labels: whole.labels }, weights, labels, LEARNING_RATE * (1 - epoch / EPOCHS));
    }
  }
  // All features are present in use, so they weigh less than in training. The moves were never hidden.
  const firstMove = rowAfter(0, labels);
  return { labels, ...packed(weights.map((weight, cell) => (cell < firstMove ? weight * (1 - DROPOUT) : weight))) };
}

/** For two labels, of which the second is rare: each word's log odds of having it, if its neighbours do not. */
export function oddsOf({ weights, step }: CrfData, sequence: Sequence): number[] {
  const move = (before: number, label: number): number => weights[rowAfter(before, 2) + label] as number;
  const moves = move(0, 1) + move(1, 0) - 2 * move(0, 0);
  return sequence.map((features) => {
    const [no = 0, yes = 0] = wordScores(features, weights, 2);
    return (yes - no + moves) * step;
  });
}
