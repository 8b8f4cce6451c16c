import { pino } from "pino";
import { onTestFinished } from "vitest";
import { DAY_MS } from "../../src/domain/time.js";
import { openRedisStore } from "../../src/store/redis/store.js";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { hasRedis, startRedis } from "./redis.js";
import { scratchDir } from "./scratch.js";

const starting =
  (open) =>
  async (retentionMs = DAY_MS) => {
    const store = await open({ retentionMs, log: pino({ level: "silent" }) });
    onTestFinished(() => store.close());
    return store;
  };

/** Each kind of store, for a contract that all must keep. `start` opens an empty one for the length of a test. */
export const STORES = [
  { name: "SQLite", isHere: true, start: starting((options) => openSqliteStore(scratchDir(), options)) },
  {
    name: "Redis",
    isHere: hasRedis,
    start: starting(async (options) => openRedisStore((await startRedis()).url, options)),
  },
];
