import { basename } from "node:path";
import { z } from "zod";
import type { Dialogs } from "../../dialogs/dialogs.js";
import { exampleFiles, readExamples } from "../../dialogs/examples.js";
import { readYaml } from "../../dialogs/yaml-file.js";
import { highest, sum, unique } from "../../domain/lists.js";
import { foldAccents } from "../../language/accents.js";
import { seededRandom, shuffled } from "../training/descent.js";
import { type AnswerGate, chanceOf } from "./gate.js";
import { isOfOneWord, type LikenessFeatures, likenessOf, profileOf } from "./likeness.js";
import { fitOdds } from "./odds.js";
import type { Phraser, Phrasing } from "./phrasing.js";

const texts = z.array(z.string());
const shopSchema = z.strictObject({
  lessons: z.record(
    z.string(),
    z.strictObject({ answer: z.string(), asked: texts, near: texts, overlaps: texts.default([]) }),
  ),
  others: texts,
});

/** A question, put to a shop whose lessons were each taught with a few of their wordings. */
export interface AnswerCase {
  shop: string;
  text: string;
  /** `near` questions were written to look like a lesson's. `everyday` ones are the shipped examples. */
  kind: "rewording" | "near" | "other" | "everyday";
  /** How many wordings each lesson had. */
  taught: number;
  lessons: { title: string; features: LikenessFeatures; isRight: boolean }[];
}

/** What the gate would have made of a case, fitted on other shops. */
export interface AnswerTrial extends AnswerCase {
  best?: AnswerCase["lessons"][number];
  chance: number;
}

/** How many wordings the lessons have in each round. Staff are asked for three. */
const ROUNDS = [3, 3, 3, 3, 3, 1, 2, 5];
const EVERYDAY_A_ROUND = 80;
const FOLDS = 4;
/** A word gets weights only if so many shops are asked it, and small ones, or it would learn one lesson by heart. */
const FEWEST_SHOPS = 4;
const WORD_SHRINKAGE = 60;
/** How many missed rewordings a wrong answer is as bad as. */
const WRONG_TAKE = 3;
/** The share of the questions that no lesson answers which may still get one. Other writers' are taken more often. */
const MOST_TAKEN = 0.01;
/** What those questions are taken to be made of. Few real ones look as much like a lesson as the `near` ones do. */
const MIX = [
  ["near", 0.2],
  ["other", 0.4],
  ["everyday", 0.4],
] as const;

export function loadCases({ folders, intents }: Dialogs, phraser: Phraser): AnswerCase[] {
  const random = seededRandom();
  const read = (text: string): Phrasing => phraser.remembered(text);
  // Questions on a shop's other services may well be a lesson's own.
  const everyday = shuffled(readExamples(exampleFiles(folders), intents), random)
    .filter(({ clauses: [first, second] }) => !second && first?.intent !== "shop_services")
    .slice(0, 1500);

  return folders.filesIn("answers/shops", /\.yaml$/).flatMap((path) => {
    const { lessons, others } = readYaml(path, shopSchema);
    return ROUNDS.flatMap((taught, round) => {
      // Many customers type no diacritics.
      const typed = (text: string): string => (round % 4 === 1 ? foldAccents(text) : text);
      const dealt = Object.entries(lessons).map(([title, lesson]) => {
        const asked = shuffled(lesson.asked, random);
        const profile = profileOf(asked.slice(0, taught).map(read), read(title), read(lesson.answer));
        return { ...lesson, title, profile, rewordings: asked.slice(taught) };
      });
      const caseOf = (text: string, kind: AnswerCase["kind"], among = dealt, right?: string): AnswerCase => ({
        shop: basename(path, ".yaml"),
        text,
        kind,
        taught,
        lessons: among.flatMap(({ title, profile }) => {
          const features = likenessOf(read(typed(text)), profile);
          return features ? { title, features, isRight: title === right } : [];
        }),
      });
      const from = Math.floor(random() * (everyday.length - EVERYDAY_A_ROUND));
      return [
        ...dealt.flatMap(({ rewordings, title }) => rewordings.map((text) => caseOf(text, "rewording", dealt, title))),
        ...dealt.flatMap(({ near }) => near.map((text) => caseOf(text, "near"))),
        ...others.map((text) => caseOf(text, "other")),
        ...everyday.slice(from, from + EVERYDAY_A_ROUND).map(({ text, clauses: [{ intent = "" } = {}] }) =>
          caseOf(
            text,
            "everyday",
            dealt.filter(({ overlaps }) => !overlaps.includes(intent)),
          ),
        ),
      ];
    });
  });
}

/** Each lesson is weighed by itself against saying nothing, so that none depends on which others there are. */
export function fitWeights(cases: AnswerCase[]): LikenessFeatures {
  const shopsWith = new Map<string, Set<string>>();
  for (const { shop, lessons } of cases.filter(({ kind }) => kind !== "everyday"))
    for (const name of lessons.flatMap(({ features }) => Object.keys(features)))
      shopsWith.set(name, (shopsWith.get(name) ?? new Set()).add(shop));
  const names = [...shopsWith].flatMap(([name, shops]) => (shops.size >= FEWEST_SHOPS ? name : []));
  return fitOdds(
    cases.flatMap(({ kind, lessons }) =>
      lessons.map((lesson) => ({ ...lesson, weight: kind === "near" || kind === "other" ? WRONG_TAKE : 1 })),
    ),
    [
      ...names.filter((name) => !isOfOneWord(name)).map((name) => ({ name, floor: 0, shrinkage: 1 })),
      ...names
        .filter(isOfOneWord)
        .sort()
        .map((name) => ({ name, floor: -Infinity, shrinkage: WORD_SHRINKAGE })),
    ],
  );
}

export function leaveShopsOut(cases: AnswerCase[]): AnswerTrial[] {
  const shops = unique(cases.map(({ shop }) => shop));
  return Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const isLeftOut = ({ shop }: AnswerCase): boolean => shops.indexOf(shop) % FOLDS === fold;
    const weights = fitWeights(cases.filter((each) => !isLeftOut(each)));
    return cases.filter(isLeftOut).map((each) => {
      const [best] = highest(each.lessons, ({ features }) => chanceOf(features, weights));
      return { ...each, best, chance: chanceOf(best?.features, weights) };
    });
  });
}

/** The share of the cases of a kind, taught with three wordings, that pass a test. */
export function shareOf(
  trials: AnswerTrial[],
  kind: AnswerCase["kind"],
  test: (trial: AnswerTrial) => boolean,
  taught = 3,
): number {
  const among = trials.filter((trial) => trial.kind === kind && trial.taught === taught);
  return among.filter(test).length / among.length;
}

/** `sure` keeps wrong answers within bounds, and `likely` is the chance from which a guess is right one time in three. */
export function fitThresholds(trials: AnswerTrial[]): Omit<AnswerGate, "weights"> {
  const steps = Array.from({ length: 99 }, (_, at) => (at + 1) / 100);
  const taken = (least: number): number =>
    sum(MIX.map(([kind, share]) => share * shareOf(trials, kind, ({ chance }) => chance >= least)));
  const sure = steps.find((least) => taken(least) <= MOST_TAKEN) ?? 1;
  const gain = (least: number): number =>
    sum(trials.map(({ chance, best }) => (chance < least || chance >= sure ? 0 : best?.isRight ? 2 : -1)));
  return {
    sure,
    likely:
      highest(
        steps.filter((least) => least <= sure),
        gain,
      )[0] ?? sure,
  };
}
