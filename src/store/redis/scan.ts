import type { Redis } from "ioredis";

const KEYS_A_STEP = 2000;

/** The keys that begin with a prefix, each once. It goes in steps, between which Redis serves turns. */
export async function* scanKeys(redis: Redis, prefix: string): AsyncIterable<string[]> {
  const seen = new Set<string>();
  for await (const keys of redis.scanStream({ match: `${prefix}*`, count: KEYS_A_STEP })) {
    const fresh = (keys as string[]).filter((key) => !seen.has(key) && seen.add(key));
    if (fresh.length > 0) yield fresh;
  }
}
