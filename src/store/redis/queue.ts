import type { Redis } from "ioredis";
import type { ZodType } from "zod";
import { parseStored } from "../parse.js";
import { LEASE_MS, type QueueStore } from "../ports.js";
import { keyOf, type RedisScript, script } from "./connection.js";

/** For scripts that change a queue. `at` is the index in KEYS of the first of the queue's `keysOf`. */
export const QUEUE_LUA = `
local function push(at, conversation, id, item, due)
  redis.call('RPUSH', KEYS[at], id)
  redis.call('HSET', KEYS[at + 1], id, item)
  redis.call('ZADD', KEYS[at + 2], 'NX', due, conversation)
end
local function drop(at, conversation, id)
  redis.call('LREM', KEYS[at], 1, id)
  redis.call('HDEL', KEYS[at + 1], id)
  if redis.call('EXISTS', KEYS[at]) == 0 then redis.call('ZREM', KEYS[at + 2], conversation) end
end`;

const PEEK = `
local ids = redis.call('LRANGE', KEYS[1], 0, ARGV[1] - 1)
if #ids == 0 then return {} end
return redis.call('HMGET', KEYS[2], unpack(ids))`;

const CLAIM = `
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
for _, conversation in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[3], conversation) end
return due`;

export class RedisQueue<Item> implements QueueStore<Item> {
  readonly #due: string;
  readonly #peek: RedisScript<string[]>;
  readonly #remove: RedisScript<unknown>;
  readonly #claim: RedisScript<string[]>;

  constructor(
    private readonly redis: Redis,
    private readonly name: string,
    private readonly schema: ZodType<Item>,
  ) {
    this.#due = keyOf(name, "due");
    this.#peek = script(redis, "peekQueue", PEEK);
    this.#remove = script(redis, "removeFromQueue", `${QUEUE_LUA} drop(1, ARGV[1], ARGV[2])`);
    this.#claim = script(redis, "claimDue", CLAIM);
  }

  /** The ids in order, the items by id, and the times at which conversations are due. */
  keysOf(conversation: string): string[] {
    return [keyOf(this.name, "ids", conversation), keyOf(this.name, "items", conversation), this.#due];
  }

  async peek(conversation: string, count: number): Promise<Item[]> {
    return (await this.#peek(this.keysOf(conversation), count)).map((item) => parseStored(this.schema, item));
  }

  async remove(conversation: string, id: string): Promise<void> {
    await this.#remove(this.keysOf(conversation), conversation, id);
  }

  claimDue(count: number): Promise<string[]> {
    return this.#claim([this.#due], Date.now(), count, Date.now() + LEASE_MS);
  }

  async postpone(conversation: string, until: number): Promise<void> {
    await this.redis.zadd(this.#due, "XX", until, conversation);
  }
}
