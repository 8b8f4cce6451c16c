import type { Redis } from "ioredis";
import type { FeedStore } from "../ports.js";
import { keyOf, type RedisScript, script } from "./connection.js";

const APPEND = `
local id, entry, life = unpack(ARGV)
local earlier = redis.call('HGET', KEYS[2], id)
if earlier then return { tonumber(earlier), 0 } end
local position = redis.call('RPUSH', KEYS[1], entry)
redis.call('HSET', KEYS[2], id, position)
redis.call('PEXPIRE', KEYS[1], life)
redis.call('PEXPIRE', KEYS[2], life)
return { position, 1 }`;

export class RedisFeeds implements FeedStore {
  readonly #append: RedisScript<[position: number, added: number]>;

  constructor(
    private readonly redis: Redis,
    private readonly retentionMs: number,
  ) {
    this.#append = script(redis, "appendToFeed", APPEND);
  }

  async append(feed: string, id: string, entry: string): Promise<{ position: number; added: boolean }> {
    const [position, added] = await this.#append(
      [keyOf("feed", feed), keyOf("feed-ids", feed)],
      id,
      entry,
      this.retentionMs,
    );
    return { position, added: added === 1 };
  }

  async after(feed: string, position: number, count: number): Promise<{ position: number; entry: string }[]> {
    // Redis counts a negative index from the end.
    const from = Math.max(position, 0);
    const entries = count > 0 ? await this.redis.lrange(keyOf("feed", feed), from, from + count - 1) : [];
    return entries.map((entry, index) => ({ position: from + index + 1, entry }));
  }
}
