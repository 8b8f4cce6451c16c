import { incomingSchema, outgoingSchema } from "../mail.js";
import type { Store, StoreOptions } from "../ports.js";
import { WriteWatch } from "../write-watch.js";
import { RedisArchive } from "./archive.js";
import { connect } from "./connection.js";
import { RedisConversations } from "./conversations.js";
import { RedisCounters } from "./counters.js";
import { RedisDirectory } from "./directory.js";
import { redisEvents } from "./events.js";
import { RedisFeeds } from "./feeds.js";
import { RedisLocks } from "./locks.js";
import { OUT_OF_REACH, outageOf, probe } from "./outage.js";
import { RedisQueue } from "./queue.js";
import { RedisSearch } from "./search.js";
import { RedisStatistics } from "./statistics.js";
import { RedisLessons, RedisMisses } from "./teaching.js";
import { RedisTickets } from "./tickets.js";
import { RedisValues } from "./values.js";

/** The store that several instances share. It needs Redis to open, and outlives any later loss of it. */
export async function openRedisStore(url: string, { retentionMs, log }: StoreOptions): Promise<Store> {
  const writes = new WriteWatch(outageOf, log);
  const redis = await connect(url, (error) => writes.failed(error));
  const subscriber = await connect(url);
  let isUp = true;
  redis.on("reconnecting", () => {
    if (isUp) log.error("Redis is out of reach, so customers get emergency replies");
    isUp = false;
  });
  redis.on("ready", () => {
    if (!isUp) log.info("Redis is back");
    isUp = true;
  });
  writes.start((filler) => probe(redis, filler));

  const inbox = new RedisQueue(redis, "inbox", incomingSchema);
  const outbox = new RedisQueue(redis, "outbox", outgoingSchema);
  const tickets = new RedisTickets(redis, retentionMs);
  return {
    conversations: new RedisConversations(redis, inbox, outbox, retentionMs),
    inbox,
    outbox,
    tickets,
    directory: new RedisDirectory(redis, tickets, [inbox, outbox], retentionMs),
    search: new RedisSearch(redis, retentionMs),
    counters: new RedisCounters(redis),
    values: new RedisValues(redis),
    feeds: new RedisFeeds(redis, retentionMs),
    misses: new RedisMisses(redis, retentionMs),
    lessons: new RedisLessons(redis),
    statistics: new RedisStatistics(redis),
    archive: new RedisArchive(redis, retentionMs),
    events: await redisEvents(redis, subscriber),
    locks: new RedisLocks(redis),
    get isUp() {
      return redis.status === "ready" && !writes.outage;
    },
    get outage() {
      return redis.status === "ready" ? writes.outage : OUT_OF_REACH;
    },
    ping: async () => void (await redis.ping()),
    async close() {
      writes.stop();
      subscriber.disconnect();
      // Quitting lets the last releases through, and fails only if Redis is away.
      await redis.quit().catch(() => redis.disconnect());
    },
  };
}
