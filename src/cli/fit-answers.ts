// Fits the gate of written answers on dialogs/answers/shops/, and prints how it does on shops left out. `--show` lists its faults.
import { writeFileSync } from "node:fs";
import { stringify } from "yaml";
import { loadDialogs } from "../dialogs/dialogs.js";
import { unique } from "../domain/lists.js";
import {
  type AnswerCase,
  type AnswerTrial,
  fitThresholds,
  fitWeights,
  leaveShopsOut,
  loadCases,
  shareOf,
} from "../understanding/answers/fit.js";
import { GATE_FILE } from "../understanding/answers/gate.js";
import { Phraser } from "../understanding/answers/phrasing.js";
import { loadModels } from "../understanding/models.js";

const dialogs = loadDialogs();
const cases = loadCases(dialogs, new Phraser(dialogs, loadModels(dialogs)));
const trials = leaveShopsOut(cases);
const { sure, likely } = fitThresholds(trials);
const fitted = stringify({ sure, likely, weights: fitWeights(cases) });
writeFileSync(GATE_FILE, `# Written by \`npm run fit:answers\`. Do not edit.\n${fitted}`);

const isSaid = ({ chance }: AnswerTrial): boolean => chance >= sure;
const isRight = ({ best }: AnswerTrial): boolean => best?.isRight === true;

function summaryOf(taught: number): Record<string, string> {
  const percent = (kind: AnswerCase["kind"], test: (trial: AnswerTrial) => boolean): string =>
    `${(100 * shareOf(trials, kind, test, taught)).toFixed(1)}%`;
  return {
    "rewordings answered": percent("rewording", (trial) => isSaid(trial) && isRight(trial)),
    offered: percent("rewording", (trial) => !isSaid(trial) && trial.chance >= likely && isRight(trial)),
    "by another lesson": percent("rewording", (trial) => isSaid(trial) && !isRight(trial)),
    "look-alikes taken": percent("near", isSaid),
    "others taken": percent("other", isSaid),
    "everyday taken": percent("everyday", isSaid),
  };
}

if (process.argv.includes("--show")) {
  const isFault = (trial: AnswerTrial): boolean => (isSaid(trial) ? !isRight(trial) : trial.kind === "rewording");
  const faults = new Map(
    trials.filter((trial) => trial.taught === 3 && isFault(trial)).map((trial) => [trial.text, trial]),
  );
  for (const { kind, chance, text, best } of faults.values())
    console.log(`${kind} ${chance.toFixed(2)} ${text}: ${best?.title}`);
}
const counts = unique(cases.map(({ taught }) => taught)).sort();
console.table(Object.fromEntries(counts.map((taught) => [`${taught} taught`, summaryOf(taught)])));
