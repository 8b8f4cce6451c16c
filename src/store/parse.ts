import type { ZodType } from "zod";

/** Stored state outlives deployments, so it is checked whenever it is read. */
export function parseStored<Value>(schema: ZodType<Value>, json: string): Value {
  return schema.parse(JSON.parse(json));
}
