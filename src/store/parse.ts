import type { ZodType } from "zod";
import type { Memory } from "../domain/memory.js";
import type { ConversationStore, ValueStore } from "./ports.js";

/** Stored state outlives deployments, so it is checked whenever it is read. */
export function parseStored<Value>(schema: ZodType<Value>, json: string): Value {
  return schema.parse(JSON.parse(json));
}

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
