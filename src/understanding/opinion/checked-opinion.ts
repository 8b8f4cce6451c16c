import type { Intent, Intents } from "../../dialogs/intents.js";
import type { Command } from "../../domain/command.js";
import type { Reading } from "../../domain/reading.js";
import type { Answer } from "../../domain/request.js";
import type { Correction } from "../../domain/turn.js";
import type { Log } from "../../telemetry/log.js";
import { commandOf } from "../commands.js";
import type { Clause } from "../intent-picker.js";
import type { CaseFile } from "./case-file.js";
import type { Opinion, OpinionRequest } from "./opinion.js";
import { type ClauseReader, taggedAs, wordsOf } from "./pointed.js";
import { withSafeguards } from "./safeguards.js";
import { inPlaceOf, writtenAnswer } from "./written-answer.js";

/** The model's opinion, as far as it passed the checks. */
export interface CheckedOpinion {
  commands: Command[];
  /** Its own answers, by the reading of the command that each is for. */
  written: Map<Reading, Answer>;
  corrections: Correction[];
}

export interface OpinionChecks {
  intents: Intents;
  read: ClauseReader;
  /** Whether an intent's skill only tells, so that a model may answer in its place. */
  onlyTells(intent: Intent): boolean;
  log: Log;
}

const MOST_REQUESTS = 6;

const isMeant = (local: Intent, named: Intent): boolean => local === named || (!!local.kin && local.kin === named.kin);

/** A model that names no intent that there is has not understood its task. Only where code has no real answer is its text tried. */
function wordsAlone([request]: OpinionRequest[], file: CaseFile, { log }: OpinionChecks): CheckedOpinion | undefined {
  const [clause, another] = file.clauses;
  const [done] = file.draft?.done ?? [];
  const isWanting = clause && !another && done?.answer.isPartial && done.answer.outcome === "answered";
  const answer = isWanting && request && writtenAnswer(request, clause.intent, file, log);
  if (!answer) return undefined;
  const command = commandOf(clause, file.turn.shop.catalog.lexicon);
  const written = new Map([[command.reading, { ...answer, shown: done.answer.shown, cards: done.answer.cards }]]);
  return { commands: [command], written, corrections: [] };
}

/** Nothing, where the opinion is of no use. No command that it gives is a yes, since no intent stands for one. */
export function checkOpinion(opinion: Opinion, file: CaseFile, checkers: OpinionChecks): CheckedOpinion | undefined {
  const { intents, read, onlyTells, log } = checkers;
  const { turn, clauses } = file;
  const requests = opinion.requests.slice(0, MOST_REQUESTS);
  if (!requests.every(({ intent }) => intents.has(intent) && !intents.get(intent).internal))
    return wordsAlone(requests, file, checkers);

  const written = new Map<Reading, Answer>();
  const corrections: Correction[] = [];
  const commands = requests.map((request): Command => {
    const intent = intents.get(request.intent);
    const words = (requests.length > 1 && wordsOf(request, file)) || turn.reading.text;
    const own = clauses.filter(({ reading }) => reading.text.includes(words) || words.includes(reading.text.trim()));
    const [local, another] = own;
    const isAgreed = own.some((clause) => isMeant(clause.intent, intent));
    if (local && !another && intent.name !== "vague" && (!isAgreed || local.certainty === "unclear"))
      corrections.push({ text: words, read: local.intent.name, meant: intent.name });

    const clause: Clause = { ...read(words), reading: taggedAs(request, words, file, read), intent, certainty: "sure" };
    const command = {
      ...commandOf({ ...clause, unexplained: undefined }, turn.shop.catalog.lexicon),
      after: request.after ?? undefined,
    };
    const mayWrite = intent.name === "vague" || (intent.agent !== undefined && onlyTells(intent));
    const answer = mayWrite && (writtenAnswer(request, intent, file, log) ?? inPlaceOf(request, intent, file));
    if (!answer) return command;
    written.set(command.reading, answer);
    return { ...command, kind: "ask", intent: intent.command === "refer" ? "product_overview" : intent.name };
  });
  return { commands: withSafeguards(commands, opinion.cart, file, intents), written, corrections };
}
