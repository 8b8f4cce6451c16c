// Fits the gate of the pages on dialogs/gate/shops/, and prints how it does on shops left out. `--show` lists its faults.
import { writeFileSync } from "node:fs";
import { stringify } from "yaml";
import { loadDialogs } from "../dialogs/dialogs.js";
import { loadExamples } from "../shop/pages/gate/examples.js";
import { fitJudges, fitThresholds, leaveOut, type PageTrial, shopsOf, weightOf } from "../shop/pages/gate/fit.js";
import { GATE_FILE } from "../shop/pages/gate/gate.js";

const examples = loadExamples(loadDialogs().lexicon);
const shops = shopsOf(examples);
const trials = shops.flatMap((shop) => leaveOut([shop], examples));
const { sure, likely } = fitThresholds(trials);
const fitted = stringify({ sure, likely, ...fitJudges(examples) });
writeFileSync(GATE_FILE, `# Written by \`npm run fit:gate\`. Do not edit.\n${fitted}`);

const isAnswerable = ({ example }: PageTrial): boolean => example.phrases.length > 0;
const isWronglySure = ({ chance, isRight }: PageTrial): boolean => chance >= sure && !isRight;

function summaryOf(all: PageTrial[]): Record<string, string | number> {
  const percent = (among: PageTrial[], test: (trial: PageTrial) => boolean): string =>
    `${((100 * weightOf(among.filter(test))) / weightOf(among)).toFixed(1)}%`;
  const [answerable, others] = [all.filter(isAnswerable), all.filter((trial) => !isAnswerable(trial))];
  return {
    questions: Math.round(weightOf(all)),
    answerable: Math.round(weightOf(answerable)),
    "ranked first": percent(answerable, ({ isRight }) => isRight),
    "right, sure": percent(answerable, ({ isRight, chance }) => isRight && chance >= sure),
    "right, likely": percent(answerable, ({ isRight, chance }) => isRight && chance >= likely && chance < sure),
    "others refused": percent(others, ({ chance }) => chance < likely),
    "wrong, of all": percent(all, isWronglySure),
  };
}

if (process.argv.includes("--show")) {
  for (const trial of trials.filter((_, at) => at % 2 === 0)) {
    const { example, chance, text, isRight } = trial;
    if (!isWronglySure(trial) && !(isAnswerable(trial) && chance < sure)) continue;
    const got = isRight ? "right" : `${JSON.stringify(text.slice(0, 70))} for [${example.phrases}]`;
    console.log(`${chance.toFixed(2)} ${example.text}: ${got}`);
  }
}
const rows = shops.map((shop) => [shop, summaryOf(trials.filter(({ example }) => example.shop === shop))]);
console.table(Object.fromEntries([...rows, ["all", summaryOf(trials)]]));
