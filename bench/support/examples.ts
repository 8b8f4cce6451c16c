import type { Dialogs } from "../../src/dialogs/dialogs.js";
import { exampleFiles, readExamples } from "../../src/dialogs/examples.js";

/** The example messages that ask one thing. */
export function examplesOf({ folders, intents }: Dialogs): { text: string; intent: string }[] {
  return readExamples(exampleFiles(folders), intents).flatMap(({ text, clauses: [only, another] }) =>
    only && !another ? { text, intent: only.intent } : [],
  );
}
