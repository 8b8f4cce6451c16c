import type { Redis } from "ioredis";
import { type LastWritten, type SearchStore, SLICE } from "../search.js";
import { type RedisScript, script } from "./connection.js";
import { stateKey } from "./conversations.js";
import { RECENT, SEARCH } from "./directory.js";

/** KEYS: the lines and the recent conversations. A line is its words, a line break and its conversation. */
const PUT = `
local states, life = ARGV[1], ARGV[2]
for at = 3, #ARGV, 3 do
  local conversation, written, words = unpack(ARGV, at, at + 2)
  local state = states .. conversation
  if tonumber(redis.call('ZSCORE', KEYS[2], conversation)) == tonumber(written) and redis.call('EXISTS', state) == 1 then
    local line = words .. '\\n' .. conversation
    redis.call('ZREM', KEYS[1], redis.call('HGET', state, 'line') or '')
    redis.call('ZADD', KEYS[1], written, line)
    redis.call('HSET', state, 'line', line)
  end
end
redis.call('PEXPIRE', KEYS[1], life)`;

/** Gives how many lines it read, and then the conversations found. */
const FIND = `
local lines = redis.call('ZREVRANGE', KEYS[1], ARGV[1], ARGV[2])
local found = { #lines }
for _, line in ipairs(lines) do
  local has = string.find(line, ARGV[3], 1, true)
  local ends = has and string.find(line, '\\n', 1, true)
  for piece = 4, #ARGV do
    if not has or has > ends then break end
    has = string.find(line, ARGV[piece], 1, true)
  end
  if has and has < ends then table.insert(found, string.sub(line, ends + 1)) end
end
return found`;

export class RedisSearch implements SearchStore {
  readonly #put: RedisScript<unknown>;
  readonly #find: RedisScript<[read: number, ...found: string[]]>;

  constructor(
    private readonly redis: Redis,
    private readonly retentionMs: number,
  ) {
    this.#put = script(redis, "putSearchLines", PUT);
    this.#find = script(redis, "findInSearchLines", FIND);
  }

  /** It is asked every few seconds, so it also drops the lines that have expired. */
  async reached(): Promise<number> {
    await this.redis.zremrangebyscore(SEARCH, "-inf", Date.now() - this.retentionMs);
    const [, at = 0] = await this.redis.zrevrange(SEARCH, 0, 0, "WITHSCORES");
    return Number(at);
  }

  async writtenSince(at: number, count: number): Promise<LastWritten[]> {
    const from = Math.max(at, Date.now() - this.retentionMs);
    const pairs = await this.redis.zrangebyscore(RECENT, from, "+inf", "WITHSCORES", "LIMIT", 0, count);
    return pairs.flatMap((conversation, place) => (place % 2 ? [] : { conversation, at: Number(pairs[place + 1]) }));
  }

  async put(lines: (LastWritten & { words: string })[]): Promise<void> {
    const values = lines.flatMap(({ conversation, at, words }) => [conversation, at, words]);
    await this.#put([SEARCH, RECENT], stateKey(""), this.retentionMs, ...values);
  }

  async find(pieces: string[], count: number): Promise<string[]> {
    const found = new Set<string>();
    for (let from = 0; found.size < count; from += SLICE) {
      const [read, ...some] = await this.#find([SEARCH], from, from + SLICE - 1, ...pieces);
      for (const conversation of some) found.add(conversation);
      if (read < SLICE) break;
    }
    return [...found].slice(0, count);
  }
}
