import { report } from "../agents/flow/run-flow.js";
import type { Job, Turn } from "../agents/skill.js";
import { ACTIONS } from "../agents/skills.js";
import type { Intents } from "../dialogs/intents.js";
import type { ChangeResult, Deed } from "../domain/change.js";
import type { Memory } from "../domain/memory.js";
import type { Answer, Routing } from "../domain/request.js";
import { hasEntity } from "../language/spans.js";
import type { Desk } from "../tickets/desk.js";

/** An action that was carried out by a turn that was never stored, so that memory still waits for its yes. */
export interface Untold {
  intent: string;
  change: Deed;
  result: ChangeResult;
}

const ANSWERS_READ_BACK = ["never_mind", "stale_button"];

export async function findUntold({ flow }: Memory, desk: Desk): Promise<Untold | undefined> {
  if (!flow?.readBack) return undefined;
  const ticket = await desk.get(flow.readBack.token);
  return ticket && { intent: flow.intent, change: flow.readBack.change, result: ticket.result ?? "unknown" };
}

/** A yes, a no or a correction comes too late, and is answered by the receipt alone. */
export function withoutLateAnswers(routing: Routing, untold: Untold, intents: Intents): Routing {
  const { skill, negated } = intents.get(untold.intent);
  const requests = routing.requests.filter(({ intent, reading }) => {
    const goesOn = intents.get(intent).skill === skill && !hasEntity(reading, "orderCode");
    return !goesOn && intent !== negated && !ANSWERS_READ_BACK.includes(intent);
  });
  return { ...routing, requests };
}

/** Gives the action's receipt, and closes its flow. */
export async function tellUntold(untold: Untold, turn: Turn, intents: Intents, signal: AbortSignal): Promise<Answer[]> {
  const { intent, change, result } = untold;
  const action = ACTIONS.find(({ name }) => name === change.action);
  const request = { intent, reading: turn.reading };
  const job: Job = { ...turn, request, intent: intents.get(intent), priority: 0, earlier: [], signal };
  turn.memory.question = undefined;
  return action ? [await report(action, change, result, job)] : [];
}
