import { interrupted } from "../../dialogue/settle.js";
import type { Memory } from "../../domain/memory.js";
import { UNDELIVERED } from "../../domain/ticket.js";
import type { DeliveryProblem } from "../../jobs/outbox.js";
import type { TurnResult } from "../turn/turn-result.js";
import { plainTurn } from "../turn/turn-result.js";
import type { Respond, Turns, TurnsParts } from "../turns.js";

/**
 * Hands a customer whose reply did not reach them to staff, once for each reply. It is a turn that says nothing, so
 * that reports count the visit as handed over. A reply that was only held up takes its call back when it arrives.
 */
export async function followUp(
  { desk }: TurnsParts,
  turns: Turns,
  { conversation, id, fate }: DeliveryProblem,
): Promise<void> {
  if (fate === "late") {
    const held = (await desk.openIn(conversation)).filter(({ reason }) => reason === UNDELIVERED.held);
    for (const ticket of held) await desk.close(ticket.id);
    return;
  }
  const reason = UNDELIVERED[fate];
  const callStaff = async (memory: Memory): Promise<TurnResult> => {
    // Whatever they write next may not be an answer to what was held up.
    Object.assign(memory, interrupted(memory, { keepsFrames: true }));
    await desk.call({ reason, urgent: false, conversation, notes: [], photos: [], phone: memory.claim.phone });
    return plainTurn("", "", { intents: [reason], outcome: "handoff" });
  };
  // Someone who was only greeted, or who has been erased, waits for nothing.
  const respond: Respond = (memory) => memory.visit && callStaff(memory);
  const message = { id: `${reason}:${id}`, conversation, customer: "", text: "" };
  await turns.exclusively(message, {}, (arrival) => turns.commit(arrival, respond));
}
