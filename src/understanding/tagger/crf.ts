import { inTurn, ownRandom, packed, seededRandom, shuffled } from "../training/descent.js";

/** For each word, the hashes of its features. */
export type Sequence = number[][];

/** A sequence to learn from. Training holds tens of millions of features, so they lie in one run, outside the heap. */
export interface LabelledSequence {
  hashes: Int32Array;
  /** Where each word's hashes end. */
  ends: number[];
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
const NEGLIGIBLE_ERROR = 1e-3;

type Weights = Int16Array | Float32Array;

const rowOf = (hash: number, labels: number): number => (hash & (BUCKETS - 1)) * labels;
const rowAfter = (label: number, labels: number): number => (BUCKETS + label) * labels;

export function labelled(sequence: Sequence, labels: number[]): LabelledSequence {
  let end = 0;
  const ends = sequence.map(({ length }) => (end += length));
  const hashes = new Int32Array(end);
  sequence.forEach((features, at) => void hashes.set(features, ends[at - 1]));
  return { hashes, ends, labels };
}

/** Fills `scores` with each label's score for a word's features. Adding four rows at a time halves the work. */
function score(scores: Float64Array, weights: Weights, hashes: ArrayLike<number>, from = 0, to = hashes.length): void {
  const labels = scores.length;
  for (let label = 0; label < labels; label++) scores[label] = 0;
  let at = from;
  for (; at + 4 <= to; at += 4) {
    const first = rowOf(hashes[at] as number, labels);
    const second = rowOf(hashes[at + 1] as number, labels);
    const third = rowOf(hashes[at + 2] as number, labels);
    const fourth = rowOf(hashes[at + 3] as number, labels);
    for (let label = 0; label < labels; label++)
      scores[label] =
        (scores[label] as number) +
        (weights[first + label] as number) +
        (weights[second + label] as number) +
        (weights[third + label] as number) +
        (weights[fourth + label] as number);
  }
  for (; at < to; at++) {
    const row = rowOf(hashes[at] as number, labels);
    for (let label = 0; label < labels; label++)
      scores[label] = (scores[label] as number) + (weights[row + label] as number);
  }
}

/** The likeliest label of each word, by the Viterbi algorithm. */
export function decode({ weights, labels }: CrfData, sequence: Sequence): number[] {
  if (sequence.length === 0) return [];
  const moves = weights.subarray(rowAfter(0, labels));
  const cameFrom = new Uint8Array(sequence.length * labels);
  let [best, scores] = [new Float64Array(labels), new Float64Array(labels)];
  for (let at = 0; at < sequence.length; at++) {
    score(scores, weights, sequence[at] as number[]);
    for (let label = 0; at > 0 && label < labels; label++) {
      let top = -Infinity;
      for (let before = 0; before < labels; before++) {
        const total = (best[before] as number) + (moves[before * labels + label] as number);
        if (total <= top) continue;
        top = total;
        cameFrom[at * labels + label] = before;
      }
      scores[label] = (scores[label] as number) + top;
    }
    [best, scores] = [scores, best];
  }
  const path = [best.indexOf(best.reduce((top, next) => Math.max(top, next)))];
  for (let at = sequence.length - 1; at > 0; at--) path.push(cameFrom[at * labels + (path.at(-1) as number)] as number);
  return path.reverse();
}

function exponentiate(values: Float64Array): void {
  for (let at = 0; at < values.length; at++) values[at] = Math.exp(values[at] as number);
}

function normalise(values: Float64Array): void {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at] as number;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] as number) / total;
}

function multiply(one: Float64Array, other: Float64Array): void {
  for (let at = 0; at < one.length; at++) one[at] = (one[at] as number) * (other[at] as number);
}

/** Gradient ascent on sequences' likelihood, by the forward-backward algorithm. It allocates nothing as it goes. */
class Ascent {
  readonly weights: Float32Array;
  /** The part of `weights` that is for one label after another, and the odds that it gave as the sequence began. */
  readonly #moves: Float32Array;
  readonly #moveOdds: Float64Array;
  /** The features that are not hidden this time, and where each word's begin. */
  readonly #seen: Int32Array;
  readonly #starts: Int32Array;
  /** For each word, its labels' odds by its own features, and their chances by all the words up to it. */
  readonly #odds: Float64Array[];
  readonly #forward: Float64Array[];
  readonly #backward: Float64Array;
  readonly #onward: Float64Array;
  readonly #pairs: Float64Array;

  constructor(
    private readonly labels: number,
    sequences: LabelledSequence[],
  ) {
    const words = sequences.reduce((most, { ends }) => Math.max(most, ends.length), 0);
    const row = (): Float64Array => new Float64Array(labels);
    this.weights = new Float32Array((BUCKETS + labels) * labels);
    this.#moves = this.weights.subarray(rowAfter(0, labels));
    this.#moveOdds = new Float64Array(labels * labels);
    this.#seen = new Int32Array(sequences.reduce((most, { hashes }) => Math.max(most, hashes.length), 0));
    this.#starts = new Int32Array(words + 1);
    this.#odds = Array.from({ length: words }, row);
    this.#forward = Array.from({ length: words }, row);
    this.#backward = row();
    this.#onward = row();
    this.#pairs = new Float64Array(labels * labels);
  }

  learnFrom(sequence: LabelledSequence, rate: number, luck: () => number): void {
    const wanted = sequence.labels;
    const words = sequence.ends.length;
    this.#hideSome(sequence, luck);
    this.#moveOdds.set(this.#moves);
    exponentiate(this.#moveOdds);
    for (let at = 0; at < words; at++) this.#goForward(at);
    this.#backward.fill(1);
    for (let at = words - 1; at >= 0; at--) {
      this.#learnWord(at, wanted[at] as number, rate);
      if (at > 0) this.#learnMove(at, (wanted[at - 1] as number) * this.labels + (wanted[at] as number), rate);
    }
  }

  #hideSome({ hashes, ends }: LabelledSequence, luck: () => number): void {
    const seen = this.#seen;
    for (let word = 0, at = 0, kept = 0; word < ends.length; word++) {
      for (const end = ends[word] as number; at < end; at++) {
        seen[kept] = hashes[at] as number;
        kept += Number(luck() >= DROPOUT);
      }
      this.#starts[word + 1] = kept;
    }
  }

  #goForward(at: number): void {
    const { labels } = this;
    const moves = this.#moveOdds;
    const odds = this.#odds[at] as Float64Array;
    const forward = this.#forward[at] as Float64Array;
    score(odds, this.weights, this.#seen, this.#starts[at], this.#starts[at + 1]);
    exponentiate(odds);
    if (at === 0) forward.set(odds);
    else {
      const before = this.#forward[at - 1] as Float64Array;
      for (let to = 0; to < labels; to++) {
        let carried = 0;
        for (let from = 0; from < labels; from++)
          carried += (before[from] as number) * (moves[from * labels + to] as number);
        forward[to] = carried * (odds[to] as number);
      }
    }
    normalise(forward);
  }

  #learnWord(at: number, wanted: number, rate: number): void {
    const { labels, weights } = this;
    const seen = this.#seen;
    const chances = this.#forward[at] as Float64Array;
    multiply(chances, this.#backward);
    normalise(chances);
    for (let label = 0; label < labels; label++) {
      const error = Number(label === wanted) - (chances[label] as number);
      if (Math.abs(error) <= NEGLIGIBLE_ERROR) continue;
      for (let next = this.#starts[at] as number, end = this.#starts[at + 1] as number; next < end; next++) {
        const cell = rowOf(seen[next] as number, labels) + label;
        weights[cell] = (weights[cell] as number) + rate * error;
      }
    }
  }

  /** Learns the move onto a word, and carries the backward odds to the word before. */
  #learnMove(at: number, wanted: number, rate: number): void {
    const { labels } = this;
    const moves = this.#moves;
    const moveOdds = this.#moveOdds;
    const backward = this.#backward;
    const onward = this.#onward;
    const pairs = this.#pairs;
    const before = this.#forward[at - 1] as Float64Array;
    const odds = this.#odds[at] as Float64Array;
    for (let to = 0; to < labels; to++) onward[to] = (backward[to] as number) * (odds[to] as number);
    let total = 0;
    for (let from = 0, cell = 0; from < labels; from++) {
      const chance = before[from] as number;
      let carried = 0;
      for (let to = 0; to < labels; to++, cell++) {
        const pair = chance * (onward[to] as number) * (moveOdds[cell] as number);
        carried += (onward[to] as number) * (moveOdds[cell] as number);
        pairs[cell] = pair;
        total += pair;
      }
      backward[from] = carried;
    }
    normalise(backward);
    for (let cell = 0; cell < pairs.length; cell++)
      moves[cell] = (moves[cell] as number) + rate * (Number(cell === wanted) - (pairs[cell] as number) / total);
  }
}

/** Each example comes in several spellings, of which an epoch sees one. */
export function trainCrf(examples: LabelledSequence[][], labels: number): CrfData {
  const random = seededRandom();
  const ascent = new Ascent(labels, examples.flat());
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const [at, spellings] of shuffled([...examples.entries()], random)) {
      const sequence = inTurn(spellings, at + epoch);
      ascent.learnFrom(sequence, LEARNING_RATE * (1 - epoch / EPOCHS), ownRandom(random));
    }
  }
  // All features are present in use, so they weigh less than in training. The moves were never hidden.
  const { weights } = ascent;
  for (let cell = 0; cell < rowAfter(0, labels); cell++) weights[cell] = (weights[cell] as number) * (1 - DROPOUT);
  return { labels, ...packed(weights) };
}

/** For two labels, of which the second is rare: each word's log odds of having it, if its neighbours do not. */
export function oddsOf({ weights, step }: CrfData, sequence: Sequence): number[] {
  const move = (before: number, label: number): number => weights[rowAfter(before, 2) + label] as number;
  const moves = move(0, 1) + move(1, 0) - 2 * move(0, 0);
  const scores = new Float64Array(2);
  return sequence.map((features) => {
    score(scores, weights, features);
    return ((scores[1] as number) - (scores[0] as number) + moves) * step;
  });
}
