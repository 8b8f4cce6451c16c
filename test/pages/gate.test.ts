import { expect, it } from "vitest";
import { loadExamples } from "../../src/shop/pages/gate/examples.js";
import { fitJudges, leaveOut, shopsOf, weightOf } from "../../src/shop/pages/gate/fit.js";
import { loadGate } from "../../src/shop/pages/gate/gate.js";
import { lexicon } from "./support.js";

it("is what its examples give, and answers shops left out; if not, run `npm run fit:gate`", {
  timeout: 180_000,
}, () => {
  const examples = loadExamples(lexicon);
  const everyThird = shopsOf(examples).filter((_, at) => at % 3 === 0);
  const trials = leaveOut(everyThird, examples);
  const gate = loadGate();

  expect(gate).toMatchObject(fitJudges(examples));
  const answered = trials.filter(({ chance, isRight }) => isRight && chance >= gate.sure);
  const answerable = trials.filter(({ example }) => example.phrases.length > 0);
  expect(weightOf(answered) / weightOf(answerable)).toBeGreaterThan(0.55);
  const wrong = trials.filter(({ chance, isRight }) => !isRight && chance >= gate.sure);
  expect(weightOf(wrong) / weightOf(trials)).toBeLessThan(0.06);
});
