import { z } from "zod";
import { isCustomers } from "../../conversation/visit.js";
import { holdOf, type Memory } from "../../domain/memory.js";
import type { Ticket } from "../../domain/ticket.js";
import { hasReply, type TurnRecord } from "../../domain/turn.js";
import { shorten } from "../../language/format.js";
import { readMemory } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import type { ConversationSummary } from "./wire.js";

export const conversationSchema = z.string().min(1).max(200);
export const aboutConversation = z.object({ conversation: conversationSchema });
/** The audit log files an action in a conversation under its key. */
export const auditSubject = ({ conversation }: { conversation: string }): string => conversation;
export const idSchema = z.string().min(1).max(64);
export const findSchema = z.string().trim().max(200);

const TURNS_LOOKED_AT = 6;
const LONGEST_PREVIEW = 140;

export interface StoredConversation {
  memory?: Memory;
  turns: TurnRecord[];
}

/** A draft that was let through as it stood is the bot's reply. */
export const isStaffReply = (turn: TurnRecord): boolean =>
  turn.staff !== undefined && hasReply(turn) && turn.ofDraft?.verdict !== "sent";

export const previewOf = (text: string): string => shorten(text, LONGEST_PREVIEW);

export async function readStored(
  { conversations }: Store,
  conversation: string,
  count: number,
): Promise<StoredConversation> {
  const [memory, turns] = await Promise.all([
    readMemory(conversations, conversation),
    conversations.transcript(conversation, count),
  ]);
  return { memory, turns };
}

/** An open ticket outlives its conversation, and then it is all that there is to go by. */
export function summaryOf(
  conversation: string,
  { memory, turns }: StoredConversation,
  ticket?: Ticket,
): ConversationSummary {
  const holder = memory && holdOf(memory)?.holder;
  return {
    conversation,
    name: memory?.contact.name,
    phone: memory?.claim.phone ?? memory?.contact.phone ?? ticket?.phone,
    said: previewOf(turns.findLast(({ said }) => said)?.said ?? ticket?.notes.at(-1) ?? ""),
    at: memory?.lastTurnAt ?? ticket?.openedAt ?? 0,
    holder,
    isUnanswered: holder !== undefined && turns.findLastIndex(isCustomers) > turns.findLastIndex(isStaffReply),
    heard: memory?.heard ?? 0,
    unanswered: memory?.unanswered ?? 0,
  };
}

export async function summarise(store: Store, conversation: string, ticket?: Ticket): Promise<ConversationSummary> {
  return summaryOf(conversation, await readStored(store, conversation, TURNS_LOOKED_AT), ticket);
}
