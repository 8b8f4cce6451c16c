import { resolve } from "node:path";
import { type Dialogs, loadDialogs } from "../dialogs/dialogs.js";
import { Reader } from "../language/reader.js";
import { featuresOf } from "../understanding/classifier/features.js";
import { softmax } from "../understanding/classifier/model.js";
import { loadClassifier, NO_SHOP, trainOn } from "../understanding/classifier/trained.js";
import { Judge } from "../understanding/judge.js";
import { score, type Trial } from "../understanding/score.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { type Labelled, readLabelled } from "./labelled-messages.js";

interface Options {
  train?: string;
  holdOut?: boolean;
  show?: boolean;
}

const NO_SPECIALIST = "none";
const MOST_ROWS = 12;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(6);
const labelOf = ({ intent, agent }: Labelled): string => intent ?? agent ?? "";

/** The classifier alone, on any set of labels. */
function trialsOfClassifier(rows: Labelled[], training: Labelled[], { lexicon }: Dialogs): Trial[] {
  const classifier = trainOn(
    training.map((row) => ({ text: row.text, intent: labelOf(row) })),
    lexicon,
  );
  const reader = new Reader(lexicon, NO_SHOP);
  return rows.map((row) => {
    const chances = softmax(classifier.scores(featuresOf(reader.read(row.text))));
    const confidence = Math.max(...chances);
    return {
      text: row.text,
      wanted: labelOf(row),
      got: classifier.data.labels[chances.indexOf(confidence)] ?? "",
      confidence,
    };
  });
}

/** The bot's own router, scored on the specialist that it picks. A label that names no specialist means none. */
function trialsOfRouter(rows: Labelled[], judge: Judge, { lexicon, agents, intents }: Dialogs): Trial[] {
  const reader = new Reader(lexicon, NO_SHOP);
  return rows.map(({ text, intent = "", agent = intents.get(intent).agent }) => {
    const verdict = judge.judge(reader.read(text));
    return {
      text,
      wanted: agent && agents.has(agent) ? agent : NO_SPECIALIST,
      got: verdict.intent.agent ?? NO_SPECIALIST,
      confidence: verdict.confidence,
    };
  });
}

function report(trials: Trial[]): string {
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
  const ownJudge = (): Judge => {
    const others = () => dialogs.intents.readExamples().filter(({ source }) => source !== resolve(file));
    return new Judge(
      dialogs.intents,
      dialogs.lexicon,
      holdOut ? trainOn(others(), dialogs.lexicon) : loadClassifier(dialogs, DATA_DIR),
    );
  };
  const trials = train
    ? trialsOfClassifier(rows, readLabelled(train), dialogs)
    : trialsOfRouter(rows, ownJudge(), dialogs);
  const wrong = show ? trials.filter(({ wanted, got }) => wanted !== got) : [];
  for (const { text, wanted, got, confidence } of wrong)
    console.log(`✗ ${wanted} → ${got} (${confidence.toFixed(2)})  ${text}`);
  console.log(report(trials));
}
