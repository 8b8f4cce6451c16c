import { resolve } from "node:path";
import { type Dialogs, loadDialogs } from "../dialogs/dialogs.js";
import { exampleFiles, plainExample, readExamples } from "../dialogs/examples.js";
import { Reader } from "../language/reader.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { Interpreter } from "../understanding/interpreter.js";
import { loadModels } from "../understanding/models.js";
import { type Prediction, score } from "../understanding/score.js";
import type { Models } from "../understanding/trained-models.js";
import { learn } from "../understanding/training/learn.js";
import { NO_SHOP } from "../understanding/training/typed-examples.js";
import { type LabelledMessage, readLabelled } from "./labelled-messages.js";

interface Options {
  train?: string;
  holdOut?: boolean;
  show?: boolean;
}

const NO_SPECIALIST = "none";
const MOST_ROWS = 12;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(6);
const labelOf = ({ intent, agent }: LabelledMessage): string => intent ?? agent ?? "";

const ALONE = { situation: "start", goods: NO_SHOP.goods } as const;

/** Each message, read whole and alone. `labelOf` gives what is scored of an intent. */
function trialsOf(
  rows: LabelledMessage[],
  models: Models,
  { intents, lexicon }: Dialogs,
  labelOf: (row: LabelledMessage) => string,
): Prediction[] {
  const reader = new Reader(lexicon, NO_SHOP);
  const interpreter = new Interpreter(intents, lexicon, models);
  return rows.map((row) => {
    const { intent, chance } = interpreter.wholeOf(reader.read(row.text), ALONE);
    return {
      text: row.text,
      wanted: labelOf(row),
      got: labelOf({ text: row.text, intent: intent.name }),
      confidence: chance,
    };
  });
}

/** The classifier, trained on any set of labels and scored on them. */
function trialsOfClassifier(rows: LabelledMessage[], training: LabelledMessage[], dialogs: Dialogs): Prediction[] {
  dialogs.intents.teach(Object.fromEntries(training.map((row) => [labelOf(row), { about: "", agent: "support" }])), {
    alone: true,
  });
  const examples = training.map((row) => plainExample(row.text, labelOf(row)));
  return trialsOf(rows, learn(examples, dialogs), dialogs, labelOf);
}

/** The bot's own reader, scored on the specialist that it picks. A label that names no specialist means none. */
function trialsOfReader(rows: LabelledMessage[], models: Models, dialogs: Dialogs): Prediction[] {
  const { agents, intents } = dialogs;
  return trialsOf(rows, models, dialogs, ({ intent = "", agent = intents.get(intent).agent }) =>
    agent && agents.has(agent) ? agent : NO_SPECIALIST,
  );
}

function report(trials: Prediction[]): string {
  const { accuracy, labels, confusions, thresholds } = score(trials);
  return [
    `${percent(accuracy).trim()} of ${trials.length} messages are routed rightly.`,
    "\nRecall, worst first",
    ...labels
      .sort((a, b) => a.recall - b.recall)
      .slice(0, MOST_ROWS)
      .map(({ label, count, recall }) => `  ${percent(recall)}  ${label} (${count})`),
    "\nConfusions",
    ...confusions
      .slice(0, MOST_ROWS)
      .map(({ wanted, got, count }) => `  ${String(count).padStart(6)}  ${wanted} → ${got}`),
    "\nConfidence  Coverage  Precision",
    ...thresholds.map(
      ({ threshold, coverage, precision }) =>
        `  ≥ ${threshold.toFixed(2)}      ${percent(coverage)}     ${percent(precision)}`,
    ),
  ].join("\n");
}

export function evaluate(file: string, { train, holdOut, show }: Options): void {
  const { SHOP_DIR, DATA_DIR } = parseSettings(readVariables());
  const rows = readLabelled(file);
  const dialogs = loadDialogs(SHOP_DIR);
  const others = exampleFiles(dialogs.folders).filter((source) => source !== resolve(file));
  const ownModels = (): Models =>
    holdOut ? learn(readExamples(others, dialogs.intents), dialogs) : loadModels(dialogs, DATA_DIR);
  const trials = train
    ? trialsOfClassifier(rows, readLabelled(train), dialogs)
    : trialsOfReader(rows, ownModels(), dialogs);
  const wrong = show ? trials.filter(({ wanted, got }) => wanted !== got) : [];
  for (const { text, wanted, got, confidence } of wrong)
    console.log(`✗ ${wanted} → ${got} (${confidence.toFixed(2)})  ${text}`);
  console.log(report(trials));
}
