import type { Intent, Intents } from "../dialogs/intents.js";
import { highest, sum } from "../domain/lists.js";

export interface Ranked {
  intent: Intent;
  chance: number;
}

/** The chances below which a reading is too doubtful to answer, and to act on or keep from a model. */
export interface Thresholds {
  answer: number;
  act: number;
}

/** How many needless questions one mistake is as bad as. These are the product's values, and the thresholds follow. */
const COST_OF_MISTAKE = { answer: 3, act: 7 };
const CANDIDATES = Array.from({ length: 19 }, (_, at) => (at + 1) / 20);

export function rank(labels: string[], chances: Float64Array, intents: Intents): Ranked[] {
  return labels
    .flatMap((name, at) => {
      const chance = chances[at] as number;
      return chance > 1e-3 && intents.has(name) ? { intent: intents.get(name), chance } : [];
    })
    .sort((a, b) => b.chance - a.chance);
}

/** The likeliest intent of the likeliest kin, with the chance of the whole kin. */
export function winnerOf(ranked: Ranked[]): Ranked | undefined {
  const ofKin = ranked.map(({ intent }) => ({
    intent,
    chance: sum(ranked.filter((other) => other.intent.kin === intent.kin).map(({ chance }) => chance)),
  }));
  return highest(ofKin, ({ chance }) => chance)[0];
}

/** The thresholds that cost least on examples that the classifier had not seen. */
export function fitThresholds(trials: { chance: number; isRight: boolean }[]): Thresholds {
  const cheapest = (mistake: number): number => {
    const cost = (least: number): number =>
      sum(trials.map(({ chance, isRight }) => (chance < least ? 1 : isRight ? 0 : mistake)));
    return highest(CANDIDATES, (least) => -cost(least))[0] as number;
  };
  return { answer: cheapest(COST_OF_MISTAKE.answer), act: cheapest(COST_OF_MISTAKE.act) };
}
