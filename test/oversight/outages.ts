import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { fillDiskOf } from "../support/full-disk.js";
import { programForSuite } from "../support/programs.js";
import { hasRedis, startRedis } from "../support/redis.js";

async function fullDisk() {
  let free = () => {};
  const begin = () => {
    free = fillDiskOf(process.pid);
    onTestFinished(free);
  };
  return { variables: {}, begin, end: () => free() };
}

async function fullRedis() {
  const { url } = await startRedis("--maxmemory-policy", "noeviction");
  async function limit(bytes: number) {
    const client = new Redis(url);
    await client.config("SET", "maxmemory", bytes);
    client.disconnect();
  }
  return { variables: { REDIS_URL: url }, begin: () => limit(1), end: () => limit(0) };
}

export async function lostRedis() {
  const { url, kill, start } = await startRedis();
  return { variables: { REDIS_URL: url }, begin: kill, end: start };
}

/** The real ways of losing a store that this machine can bring about. */
export const OUTAGES = [
  { name: "a full disk", kind: "store-full", prepare: fullDisk, isPossible: programForSuite("prlimit") },
  { name: "Redis at maxmemory", kind: "store-full", prepare: fullRedis, isPossible: hasRedis },
  { name: "Redis gone", kind: "store-down", prepare: lostRedis, isPossible: hasRedis },
].filter(({ isPossible }) => isPossible);
