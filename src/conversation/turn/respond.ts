import type { Turn } from "../../agents/skill.js";
import type { Command } from "../../domain/command.js";
import type { Correction } from "../../domain/turn.js";
import { Deadline } from "../../resilience/deadline.js";
import type { Log } from "../../telemetry/log.js";
import { bareCommand } from "../../understanding/commands.js";
import type { DoubtfulMessage } from "../../understanding/opinion/case-file.js";
import type { PhotoReader } from "../../understanding/opinion/photo-reader.js";
import type { SecondOpinion } from "../../understanding/opinion/second-opinion.js";
import { isDoubtful, mayBePersonal } from "./doubts.js";
import type { Exchange, ExchangeParts } from "./exchange.js";
import { readWhole, type Understanding, type UnderstandParts } from "./understand.js";
import { type AnswerSources, nearestAnswers } from "./written-answers.js";

export interface RespondParts extends UnderstandParts, ExchangeParts, AnswerSources {
  secondOpinion?: SecondOpinion;
  photoReader?: PhotoReader;
}

interface Clock {
  deadline: Deadline;
  log: Log;
}

/** The model may take this share of the time left. The rest is for obeying it, or doing without it. */
const MODEL_SHARE = 0.85;

/** Whatever goes wrong with the model's part, the turn goes on without it. */
async function inTime<Result>(
  { deadline, log }: Clock,
  ask: (limit: Deadline) => Promise<Result>,
): Promise<Result | undefined> {
  const limit = new Deadline(deadline.remainingMs * MODEL_SHARE, deadline.signal);
  try {
    return await limit.race(ask(limit));
  } catch (error) {
    log.warn({ err: error }, "the model's part of a turn failed");
    return undefined;
  } finally {
    limit.clear();
  }
}

/** A photo of goods that the shop may have needs no staff, unless the words beside it are about something else. */
function afterLooking(commands: Command[], { sight, reading, memory }: Turn, { intents }: RespondParts): Command[] {
  const others = commands.filter(({ intent, kind }) => intent !== "photo" && kind !== "chat" && kind !== "resume");
  const isShopping =
    memory.frames.at(-1)?.kind !== "order" && others.every(({ intent }) => intents.get(intent).agent === "catalog");
  if (!sight?.matches.length || !isShopping) return commands;
  return others.length > 0 ? others : [bareCommand(intents.get("product_overview"), reading)];
}

/**
 * Has a message's commands obeyed. With a model, code first drafts its reply, and in doubt the model keeps the draft or
 * overrules it. Gives the readings that the model corrected, or nothing if it was not asked.
 */
export async function respond(
  exchange: Exchange,
  turn: Turn,
  { commands, clauses }: Understanding,
  parts: RespondParts,
  clock: Clock,
): Promise<Correction[] | undefined> {
  const { secondOpinion, photoReader, intents, crew } = parts;
  if (photoReader && turn.message.photos?.length)
    turn.sight = await inTime(clock, (limit) => photoReader.look(turn, limit));
  // Neither an emergency nor a refusal to give medical advice is a model's to overrule.
  const isSettled = clauses?.some(
    ({ intent, certainty }) => (intent.urgent || intent.skill === "no_medical_advice") && certainty === "sure",
  );
  turn.isKeptFromModel = secondOpinion && clauses && mayBePersonal(turn, clauses);
  if (!secondOpinion || !clauses || isSettled || turn.isKeptFromModel) {
    await exchange.obey(afterLooking(commands, turn, parts));
    return undefined;
  }

  const draft = await exchange.draft(commands);
  const doubt = (): DoubtfulMessage => ({
    turn,
    clauses,
    draft: draft && { done: draft.done, frames: draft.memory.frames, quoted: [...draft.quoted.values()] },
    written: nearestAnswers(turn.reading, parts).map(({ title, text }) => ({
      page: title,
      heading: title,
      text,
      isWritten: true,
    })),
  });
  const checkers = {
    intents,
    log: clock.log,
    onlyTells: crew.onlyTells,
    read: (text: string) => readWhole(text, turn, parts),
  };
  // A specialist with tools of its own may have asked the model already.
  const isAsked = turn.meter.calls === 0 && isDoubtful(turn, clauses, draft);
  const opinion = isAsked ? await inTime(clock, (limit) => secondOpinion.on(doubt(), checkers, limit)) : undefined;
  const wasCalled = isAsked && turn.meter.calls > 0;
  if (typeof opinion === "object") {
    await exchange.obey(opinion.commands, opinion.written);
    return opinion.corrections;
  }
  await (draft ? exchange.adopt(draft, opinion === "upheld") : exchange.obey(commands));
  return wasCalled ? [] : undefined;
}
