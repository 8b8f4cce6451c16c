import type { Redis } from "ioredis";
import type { Outage } from "../ports.js";
import { keyOf } from "./connection.js";

export const OUT_OF_REACH: Outage = { kind: "store-down", detail: "Redis is out of reach." };

/** Gives nothing for an error that is the fault of one command alone. Before Redis 7, a script's comes in mid-sentence. */
export function outageOf(error: unknown): Outage | undefined {
  const [code] = /\b(OOM|MISCONF|READONLY|NOREPLICAS)\b/.exec(String(error)) ?? [];
  if (code === "OOM") return { kind: "store-full", detail: "Redis has reached its maxmemory." };
  if (code === "MISCONF") return { kind: "store-full", detail: "Redis cannot write to its disk." };
  return code ? { kind: "store-down", detail: `Redis answered ${code}.` } : undefined;
}

/** Redis refuses it as it would any write, and otherwise writes nothing, because there is no such key. */
export function probe(redis: Redis, filler: string): Promise<unknown> {
  return redis.set(keyOf("probe"), filler, "XX");
}
