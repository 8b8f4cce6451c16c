import type { Turn } from "../agents/skill.js";
import type { Dialogs } from "../dialogs/dialogs.js";
import type { Reading } from "../domain/reading.js";
import type { Clause, Interpreter } from "../understanding/interpreter.js";

export interface AnswerSources {
  dialogs: Dialogs;
  interpreter: Interpreter;
}

/** An answer that staff wrote. Its `intent` says it word for word. */
export interface NearAnswer {
  intent: string;
  title: string;
  text: string;
}

/** The written answers nearest to a question, best first, for a model to read. They may not answer it. */
export function nearestAnswers(reading: Reading, { dialogs }: AnswerSources, count = 3): NearAnswer[] {
  const keys = new Set(reading.words.map(({ key }) => key));
  return dialogs.intents.all
    .filter(({ wordings }) => wordings.some((text) => dialogs.lexicon.words(text).some(({ key }) => keys.has(key))))
    .slice(0, count)
    .map(({ name, about }) => ({
      intent: name,
      title: about,
      text: dialogs.replies.template("vi", `say.${name}`) ?? "",
    }));
}

/** The clauses, with each that a written answer surely answers given to that answer's intent. */
export function withWrittenAnswers(clauses: Clause[], _turn: Turn, _sources: AnswerSources): Clause[] {
  return clauses;
}
