import { report } from "../../agents/flow/run-flow.js";
import type { Job, Turn } from "../../agents/skill.js";
import { ACTIONS } from "../../agents/skills.js";
import type { Intents } from "../../dialogs/intents.js";
import type { AnsweredRequest } from "../../dialogue/settle.js";
import { requestFor } from "../../dialogue/step.js";
import type { ChangeResult, Operation } from "../../domain/change.js";
import type { Command } from "../../domain/command.js";
import { type Memory, readBackOf } from "../../domain/memory.js";
import type { Desk } from "../../tickets/desk.js";
import { noDetails } from "../../understanding/details.js";

/** An action that was carried out by a turn that was never stored, so that memory still waits for its yes. */
export interface UntoldAction {
  intent: string;
  change: Operation;
  result: ChangeResult;
}

const STILL_HEARD: Command["kind"][] = ["ask", "staff", "chat"];

export async function findUntold(memory: Memory, desk: Desk): Promise<UntoldAction | undefined> {
  const readBack = readBackOf(memory);
  const ticket = readBack && (await desk.get(readBack.token));
  const intent = memory.frames.find((frame) => frame.readBack)?.intent ?? "";
  return readBack && ticket && { intent, change: readBack.change, result: ticket.result ?? "unknown" };
}

/** A yes, a no or a correction comes too late, and is answered by the receipt alone. */
export function withoutLateAnswers(commands: Command[], untold: UntoldAction, intents: Intents): Command[] {
  const { skill } = intents.get(untold.intent);
  return commands.filter(({ kind, intent, details }) => {
    const other = intents.get(intent);
    const isOtherMatter = kind === "start" && other.skill !== skill && !other.ends.includes(skill);
    return STILL_HEARD.includes(kind) || isOtherMatter || details.codes.length > 0;
  });
}

/** The action's receipt, which closes its frame. */
export async function tellUntold(
  untold: UntoldAction,
  turn: Turn,
  intents: Intents,
  signal: AbortSignal,
): Promise<AnsweredRequest[]> {
  const { intent, change, result } = untold;
  const { memory, reading } = turn;
  const action = ACTIONS.find(({ name }) => name === change.action);
  const frame = memory.frames.findLast((each) => each.intent === intent);
  const request = { ...requestFor(intent, { reading, details: noDetails() }, memory), frame };
  const job: Job = { ...turn, request, intent: intents.get(intent), priority: 0, earlier: [], signal };
  return action ? [{ request, answer: await report(action, change, result, job) }] : [];
}
