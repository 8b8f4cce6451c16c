import { onTestFinished } from "vitest";
import { programForSuite } from "./programs.js";
import { launchRedis } from "./redis-server.js";
import { scratchDir } from "./scratch.js";

/** For `describe.skipIf(!hasRedis)`. */
export const hasRedis = programForSuite("redis-server") !== undefined;

/** An empty Redis that stops with the test. Give its `url` to a bot as `REDIS_URL`. */
export async function startRedis(...flags: string[]) {
  const redis = await launchRedis(scratchDir(), flags);
  onTestFinished(() => redis.kill());
  return redis;
}
