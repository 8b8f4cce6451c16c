import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Switchboard } from "../../conversation/switchboard.js";
import { memorySchema } from "../../domain/memory.js";
import { ticketSchema } from "../../domain/ticket.js";
import { turnRecordSchema } from "../../domain/turn.js";
import { readMemory } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import type { Desk } from "../../tickets/desk.js";
import type { TrialTurn } from "./wire.js";

const WHO = { conversation: "trial:owner", customer: "trial:owner" };
const KEPT = { turns: 4, tickets: 5 };

/** All that a trial chat remembers. The page holds it, so any instance can take the next message and none stores it. */
const chatSchema = z.object({ memory: memorySchema, turns: z.array(turnRecordSchema), tickets: z.array(ticketSchema) });
export const trialMessageSchema = z.object({
  text: z.string().trim().min(1).max(2000),
  payload: z.string().max(2000).optional(),
  chat: chatSchema.optional(),
});
export type TrialMessage = z.output<typeof trialMessageSchema>;

/** A bot with an empty store of its own, which is thrown away after use. */
export interface ScratchBot {
  switchboard: Switchboard;
  store: Store;
  desk: Desk;
}

async function resume(
  { store, desk }: ScratchBot,
  { memory, turns, tickets }: z.output<typeof chatSchema>,
): Promise<void> {
  const { conversation } = WHO;
  const [version, at] = [memory.turns, Date.now()];
  await store.archive.write({
    kind: "conversation",
    key: conversation,
    version,
    memory: JSON.stringify(memory),
    address: null,
    at,
  });
  for (const [index, turn] of turns.entries()) {
    const number = version - turns.length + index + 1;
    await store.archive.write({ kind: "turn", conversation, number, record: JSON.stringify(turn), at });
  }
  for (const ticket of tickets) await desk.save(ticket);
}

export async function takeTrialTurn(bot: ScratchBot, { chat, ...said }: TrialMessage): Promise<TrialTurn> {
  const { switchboard, store } = bot;
  // As in the widget, the greeting comes before the first message.
  await (chat ? resume(bot, chat) : switchboard.welcome(WHO));
  const { turn } = await switchboard.handle({ ...WHO, ...said, id: randomUUID() });
  const memory = await readMemory(store.conversations, WHO.conversation);
  const turns = await store.conversations.transcript(WHO.conversation, KEPT.turns);
  const tickets = await store.directory.tickets({ conversations: [WHO.conversation] });
  return {
    turn,
    chat: {
      memory,
      turns: turns.map((each) => ({ ...each, reply: { ...each.reply, cards: [] } })),
      tickets: tickets.sort((a, b) => a.openedAt - b.openedAt).slice(-KEPT.tickets),
    },
  };
}
