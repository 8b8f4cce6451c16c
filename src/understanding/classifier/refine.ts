import { unique } from "../../domain/lists.js";
import { packed, seededRandom } from "../training/descent.js";
import type { Features } from "./features.js";
import { type ModelData, scoresOf, softmax, UNKNOWN_RARITY, type Vector, Vocabulary } from "./model.js";
import { descend, type TrainingCase, thinned } from "./train.js";

/** A case from a staff lesson, for a model that is already trained. `frames` are the example without its subject, which must teach nothing. */
export interface FurtherCase extends TrainingCase {
  frames: Features[];
}

/** A text, what the base model makes of it, and the chances that the refined one should give. */
interface Row {
  vector: Vector;
  before: Float64Array;
  wanted: Float64Array;
}

const ROUNDS = 40;
const LEARNING_RATE = 2;
const DROPOUT = 0.45;
/** In each round, for each lesson and besides. */
const REHEARSALS = { each: 12, least: 1500 };
/** A lesson is practised until it leads by this much, so that a rewording of it is still sure enough to be acted on. */
const LEAD = 5;

/** The base model, with room for the lessons' new features and labels. It scores every text as the base does. */
function widened(
  base: ModelData,
  cases: TrainingCase[],
): { vocabulary: Vocabulary; labels: string[]; weights: Float32Array } {
  const features = unique([...base.features, ...cases.flatMap(({ spellings }) => spellings.flat(2))]);
  const labels = unique([...base.labels, ...cases.map(({ label }) => label)]);
  const rarity = new Float32Array(features.length).fill(UNKNOWN_RARITY);
  rarity.set(base.rarity);
  const weights = new Float32Array(features.length * labels.length);
  const width = base.labels.length;
  for (let row = 0; row < base.features.length; row++) {
    for (let label = 0; label < width; label++)
      weights[row * labels.length + label] = (base.weights[row * width + label] as number) * base.step;
  }
  return { vocabulary: new Vocabulary(features, rarity), labels, weights };
}

function addTo<Sums extends Float32Array | Float64Array>(sums: Sums, more: Sums): Sums {
  for (let at = 0; at < sums.length; at++) sums[at] = (sums[at] as number) + (more[at] as number);
  return sums;
}

function only({ ids, values }: Vector, keeps: (id: number) => boolean): Vector {
  return { ids: ids.filter(keeps), values: values.filter((_, at) => keeps(ids[at] as number)) };
}

/**
 * Goes on training from a model's weights, so that a few lessons count. Only the lessons' own features move, and
 * `rehearsal`, the texts that the model was trained on, is held to the chances that it had, so nothing is forgotten.
 */
export function refine(base: ModelData, cases: FurtherCase[], rehearsal: Features[]): ModelData {
  const { vocabulary, labels, weights } = widened(base, cases);
  const random = seededRandom();
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const taught = cases.map(({ label, spellings, frames }) => ({
    label: labels.indexOf(label),
    vectors: spellings.map((each) => vocabulary.vectorOf(each)),
    frames: frames.map((each) => vocabulary.vectorOf(each)),
  }));
  const movable = new Set(taught.flatMap(({ vectors }) => vectors.flatMap(({ ids }) => ids)));
  const change = new Float32Array(weights.length);

  const unchanged = (vector: Vector): Row => {
    const before = scoresOf(vector, weights, labels.length);
    const wanted = softmax(before.slice().fill(-Infinity, base.labels.length));
    return { vector: only(vector, (id) => movable.has(id)), before, wanted };
  };
  const asTaught = (vector: Vector, label: number): Row => {
    const before = scoresOf(vector, weights, labels.length).map((score, at) => (at === label ? score - LEAD : score));
    return { vector, before, wanted: before.map((_, at) => Number(at === label)) };
  };
  const kept = rehearsal.map((features) => unchanged(vocabulary.vectorOf(features)));

  for (let round = 0; round < ROUNDS; round++) {
    const rate = LEARNING_RATE * (1 - round / ROUNDS);
    const practise = ({ vector, before, wanted }: Row): void => {
      const scores = addTo(scoresOf(vector, change, labels.length), before);
      descend(change, vector, softmax(scores), (label) => wanted[label] as number, rate);
    };
    const rehearsals = REHEARSALS.each + REHEARSALS.least / taught.length;
    for (const { label, vectors, frames } of taught) {
      for (let count = 0; count < rehearsals; count++) practise(pick(kept));
      for (const frame of frames) practise(unchanged(frame));
      practise(asTaught(thinned(pick(vectors), DROPOUT, random), label));
      practise(asTaught(pick(vectors), label));
    }
  }
  const { features, rarity } = vocabulary;
  return { labels, features, rarity, ...packed(addTo(weights, change)) };
}
