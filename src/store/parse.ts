import { type ZodType, z } from "zod";
import { type Memory, memorySchema } from "../domain/memory.js";
import { ticketSchema } from "../domain/ticket.js";
import { turnRecordSchema } from "../domain/turn.js";
import type { ConversationStore, ValueStore } from "./ports.js";

/** Stored state outlives deployments, so it is checked whenever it is read. */
export function parseStored<Value>(schema: ZodType<Value>, json: string): Value {
  return schema.parse(JSON.parse(json));
}

/** The same for what is read at each turn, or by the thousand. A start need not wait for its compiling. */
function parserOf<Value>(schema: ZodType<Value>): (json: string) => Value {
  let compiled: ZodType<Value> | undefined;
  return (json) => {
    compiled ??= z.compile(schema);
    return parseStored(compiled, json);
  };
}

export const parseMemory = parserOf(memorySchema);
export const parseTurn = parserOf(turnRecordSchema);
export const parseTickets = parserOf(z.array(ticketSchema));

/** The JSON that is kept under a key, checked. */
export async function readValue<Value>(
  values: ValueStore,
  key: string,
  schema: ZodType<Value>,
): Promise<Value | undefined> {
  const json = await values.get(key);
  return json ? parseStored(schema, json) : undefined;
}

/** What a conversation remembers, for a caller that has no message to ask about. */
export async function readMemory(conversations: ConversationStore, conversation: string): Promise<Memory | undefined> {
  return (await conversations.load(conversation, "")).memory;
}
