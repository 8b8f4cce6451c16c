import type { Intent, Intents } from "../dialogs/intents.js";
import type { IntentCommand } from "../domain/command.js";
import { highest, sum } from "../domain/lists.js";
import { SITUATIONS, type Situation } from "../domain/situation.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, indexesWhere } from "../language/spans.js";
import type { TaggedReading } from "./tagger/tagger.js";

/** `sure` enough to act on, `likely` enough to answer, or `unclear`. */
export type Certainty = "sure" | "likely" | "unclear";

export interface RankedIntent {
  intent: Intent;
  chance: number;
}

/** The chances below which a reading is too doubtful to ask for its details, to answer, and to act on or keep from a model. */
export interface Thresholds {
  ask: number;
  answer: number;
  act: number;
}

/** How many needless questions one mistake is as bad as. These are the product's values, and the thresholds follow. */
const COST_OF_MISTAKE = { ask: 1.7, answer: 3, act: 7 };
/** A less likely reading is not worth offering. */
export const FAIR_GUESS = 0.15;
const CLOSE_RACE = 0.3;
const AS_GOOD = 1.03;
const CANDIDATES = Array.from({ length: 19 }, (_, at) => (at + 1) / 20);

export function rank(labels: string[], chances: Float64Array, intents: Intents): RankedIntent[] {
  return indexesWhere(labels, (name, at) => (chances[at] as number) > 1e-3 && intents.has(name))
    .map((at) => ({ intent: intents.get(labels[at] as string), chance: chances[at] as number }))
    .sort((a, b) => b.chance - a.chance);
}

/** The likeliest intent of the likeliest kin, with the chance of the whole kin. Within it, a keyword settles a close race. */
export function winnerOf(ranked: RankedIntent[], keywords: Intent[]): RankedIntent | undefined {
  const ofKin = ({ intent }: RankedIntent): RankedIntent[] => ranked.filter((other) => other.intent.kin === intent.kin);
  const chanceOf = (each: RankedIntent): number => sum(ofKin(each).map(({ chance }) => chance));
  const [best] = highest(ranked, chanceOf);
  const named =
    best && ofKin(best).find(({ intent, chance }) => keywords.includes(intent) && chance >= best.chance * CLOSE_RACE);
  return best && { intent: (named ?? best).intent, chance: chanceOf(best) };
}

/** What these lead to is a question or a read-back, which the customer can put right. */
const CORRECTED: IntentCommand[] = ["start", "give", "withhold", "change"];
const RECITING = ["pages", "haggle", "bank_details", "shop_contact"];
/** A question this short may be only its subject: "phí đổi size". */
const FEW_WORDS = 8;
const STORY_WORDS = 35;
const PLEASANTRY_WORDS = 4;
const ASKING_WHICH = ["place_order", "tell_stock", "tell_restock", "advise_size"];

export function certaintyOf(
  { intent, chance }: RankedIntent,
  clause: TaggedReading,
  thresholds: Thresholds,
  situation: Situation,
): Certainty {
  const hasDetails = clause.tags.length > 0;
  const isBrief = clause.words.length <= PLEASANTRY_WORDS;
  const isAsideToCart = SITUATIONS[situation] === "buying" && !hasMark(clause, "asking");
  // An attribute that is not found is declined, and a pleasantry commits to nothing, unless it passes over a request.
  const isHarmless =
    (intent.skill === "tell_attribute" && (clause.tags.some(({ tag }) => tag === "a") || isQuestion(clause))) ||
    (intent.kin === "pleasantry" && !hasDetails && (isBrief || isAsideToCart)) ||
    // With no goods named or in view, all that comes of it is "which product?".
    (situation === "start" && !hasDetails && ASKING_WHICH.includes(intent.skill) && clause.words.length <= FEW_WORDS);
  // A question is no order, unless it has the verb.
  const mayOrder = hasDetails && (!isQuestion(clause) || hasMark(clause, "place_order", "wish"));
  // With no business under way there is nothing to drop, and a guess at an order would open a cart for nothing.
  const isBusy = ["buying", "afterSale"].includes(SITUATIONS[situation]);
  const isEdit = intent.command === "drop" || (intent.command === "add" && mayOrder);
  const isCorrected = isHarmless || CORRECTED.includes(intent.command) || (isBusy && isEdit);
  // A long story that asks nothing is not a question on whatever it mentions most.
  if (
    intent.command === "ask" &&
    clause.words.length > STORY_WORDS &&
    !isQuestion(clause) &&
    !hasMark(clause, "asking")
  )
    return "unclear";
  if (chance >= thresholds.act) return "sure";
  // A passage or a bank account, in reply to someone who asked nothing, is plainly beside the point.
  const isUnasked = !isQuestion(clause) && !hasMark(clause, "wish", "asking") && clause.words.length > FEW_WORDS;
  if (isUnasked && !isCorrected && RECITING.includes(intent.skill)) return "unclear";
  return chance >= (isCorrected ? thresholds.ask : thresholds.answer) ? "likely" : "unclear";
}

/** The thresholds that cost least on examples that the classifier had not seen. */
export function fitThresholds(trials: { chance: number; isRight: boolean }[]): Thresholds {
  const cheapest = (mistake: number): number => {
    const cost = (least: number): number =>
      sum(trials.map(({ chance, isRight }) => (chance < least ? 1 : isRight ? 0 : mistake)));
    // Neighbouring thresholds cost much the same, so the very cheapest would jump about from one training to the next.
    const lowest = Math.min(...CANDIDATES.map(cost));
    const asGood = CANDIDATES.filter((least) => cost(least) <= lowest * AS_GOOD);
    return sum(asGood) / asGood.length;
  };
  return {
    ask: cheapest(COST_OF_MISTAKE.ask),
    answer: cheapest(COST_OF_MISTAKE.answer),
    act: cheapest(COST_OF_MISTAKE.act),
  };
}
