import { highest, sum, unique } from "../../../domain/lists.js";
import { type QuestionKind, sortOf } from "../question.js";
import { isRight, type PageExample } from "./examples.js";
import { chanceOf, type Judge, type PageGate, winnerOf } from "./gate.js";
import { fitLogistic, type RankingCase } from "./logistic.js";

/** What the gate would have said to a question of a shop that it was not fitted on. */
export interface PageTrial {
  example: PageExample;
  chance: number;
  text: string;
  isRight: boolean;
}

/** The share of all questions that may get a wrong answer as sure. */
const MOST_WRONG = 0.032;

/** Ranking is learnt from the questions that have an answer, and trust from what that ranking picks for every question. */
function fitJudge(examples: PageExample[]): Judge {
  const choices = examples.map((example) => ({
    weight: example.weight,
    options: example.candidates.map(({ excerpt, features }) => ({ features, isRight: isRight(example, excerpt) })),
  }));
  const ranking = fitLogistic(choices.filter(({ options }) => options.some(({ isRight }) => isRight)));
  const verdicts = examples.flatMap((example): RankingCase | [] => {
    const winner = winnerOf(example.candidates, ranking, example.question);
    if (!winner || winner.isRuledOut) return [];
    const answers = isRight(example, winner);
    const refusal = { features: {}, isRight: !answers };
    return { weight: example.weight, options: [{ features: winner.features, isRight: answers }, refusal] };
  });
  return { ranking, trust: fitLogistic(verdicts) };
}

export function fitJudges(examples: PageExample[]): Record<QuestionKind, Judge> {
  const judgeOf = (wanted: QuestionKind): Judge =>
    fitJudge(examples.filter(({ question }) => sortOf(question) === wanted));
  return { general: judgeOf("general"), particular: judgeOf("particular") };
}

/** Answers these shops' questions with weights fitted on the other shops. */
export function leaveOut(shops: string[], examples: PageExample[]): PageTrial[] {
  const judges = fitJudges(examples.filter(({ shop }) => !shops.includes(shop)));
  return examples
    .filter(({ shop }) => shops.includes(shop))
    .map((example) => {
      const { ranking, trust } = judges[sortOf(example.question)];
      const best = winnerOf(example.candidates, ranking, example.question);
      const text = best?.text ?? "";
      return { example, chance: best ? chanceOf(best, trust) : 0, text, isRight: isRight(example, { text }) };
    });
}

export const shopsOf = (examples: PageExample[]): string[] => unique(examples.map(({ shop }) => shop));

export const weightOf = (trials: PageTrial[]): number => sum(trials.map(({ example }) => example.weight));

/** `sure` is the lowest chance that keeps wrong answers within bounds, and `likely` the one from which right guesses most outnumber wrong ones. */
export function fitThresholds(trials: PageTrial[]): Pick<PageGate, "sure" | "likely"> {
  const steps = Array.from({ length: 100 }, (_, at) => (at + 1) / 100);
  const from = (least: number, right: boolean): number =>
    weightOf(trials.filter(({ chance, isRight }) => chance >= least && isRight === right));
  const sure = steps.find((least) => from(least, false) <= MOST_WRONG * weightOf(trials)) ?? 1;
  const [likely = sure] = highest(
    steps.filter((least) => least <= sure),
    (least) => from(least, true) - from(least, false),
  );
  return { sure, likely };
}
