import { z } from "zod";
import { holdOf, type Memory } from "../../domain/memory.js";
import type { Ticket } from "../../domain/ticket.js";
import type { TurnRecord } from "../../domain/turn.js";
import { tidyPhone } from "../../language/entities/phones.js";
import { shorten } from "../../language/format.js";
import type { Store } from "../../store/ports.js";
import type { Summary } from "./wire.js";

export const conversationSchema = z.string().min(1).max(200);
export const findSchema = z.string().trim().max(200);

const TURNS_LOOKED_AT = 6;
const LONGEST_PREVIEW = 140;

export interface Stored {
  memory?: Memory;
  turns: TurnRecord[];
}

export const isStaffReply = ({ staff, reply }: TurnRecord): boolean => staff !== undefined && reply.text !== "";
const isCustomers = ({ said, photos }: TurnRecord): boolean => said !== "" || Boolean(photos?.length);

export async function readStored({ conversations }: Store, conversation: string, count: number): Promise<Stored> {
  const [{ memory }, turns] = await Promise.all([
    conversations.load(conversation, ""),
    conversations.transcript(conversation, count),
  ]);
  return { memory, turns };
}

/** An open ticket outlives its conversation, and then it is all that there is to go by. */
export function summaryOf(conversation: string, { memory, turns }: Stored, ticket?: Ticket): Summary {
  const holder = memory && holdOf(memory)?.holder;
  return {
    conversation,
    name: memory?.contact.name,
    phone: memory?.claim.phone ?? memory?.contact.phone ?? ticket?.phone,
    said: shorten(turns.findLast(({ said }) => said)?.said ?? ticket?.notes.at(-1) ?? "", LONGEST_PREVIEW),
    at: memory?.lastTurnAt ?? ticket?.openedAt ?? 0,
    holder,
    isUnanswered: holder !== undefined && turns.findLastIndex(isCustomers) > turns.findLastIndex(isStaffReply),
  };
}

export async function summarise(store: Store, conversation: string, ticket?: Ticket): Promise<Summary> {
  return summaryOf(conversation, await readStored(store, conversation, TURNS_LOOKED_AT), ticket);
}

/** A conversation's key has its channel and a colon before it, and may have any digits in it. */
export const phoneIn = (find: string): string | undefined => (find.includes(":") ? undefined : tidyPhone(find));

/** The conversations that have a phone number, or the one that has a key. */
export async function findConversations(store: Store, find: string, count: number): Promise<string[]> {
  const phone = phoneIn(find);
  if (phone) return store.directory.withPhone(phone, count);
  return (await store.conversations.load(find, "")).memory ? [find] : [];
}
