import type { Redis } from "ioredis";
import { parseStored } from "../parse.js";
import {
  type Lesson,
  type LessonStore,
  lessonSchema,
  type Miss,
  type MissStore,
  MOST_MISSES,
  missSchema,
} from "../teaching.js";
import { keyOf, type RedisScript, script } from "./connection.js";

const MISSES = keyOf("misses");
const LESSONS = keyOf("lessons");
const missKey = (id: string): string => keyOf("miss", id);

/** KEYS: the index, and then each miss. ARGV: how many to keep, and then each miss's time, expiry and text. */
const ADD = `
for at = 2, #KEYS do
  redis.call('ZADD', KEYS[1], ARGV[at * 3 - 4], KEYS[at])
  redis.call('SET', KEYS[at], ARGV[at * 3 - 2], 'PXAT', ARGV[at * 3 - 3])
end
for _, old in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1 - ARGV[1])) do
  redis.call('DEL', old)
  redis.call('ZREM', KEYS[1], old)
end`;

export class RedisMisses implements MissStore {
  readonly #add: RedisScript<unknown>;

  constructor(
    private readonly redis: Redis,
    private readonly retentionMs: number,
  ) {
    this.#add = script(redis, "addMisses", ADD);
  }

  async add(misses: Miss[]): Promise<void> {
    const values = misses.flatMap((miss) => [miss.at, Math.ceil(miss.at + this.retentionMs), JSON.stringify(miss)]);
    await this.#add([MISSES, ...misses.map(({ id }) => missKey(id))], MOST_MISSES, ...values);
  }

  async all(): Promise<Miss[]> {
    const keys = await this.redis.zrevrange(MISSES, 0, -1);
    const misses = keys.length > 0 ? await this.redis.mget(keys) : [];
    return misses.flatMap((miss) => (miss ? parseStored(missSchema, miss) : []));
  }

  async remove(ids: string[]): Promise<void> {
    const keys = ids.map(missKey);
    if (keys.length > 0) await Promise.all([this.redis.del(keys), this.redis.zrem(MISSES, keys)]);
  }
}

export class RedisLessons implements LessonStore {
  constructor(private readonly redis: Redis) {}

  async save(lesson: Lesson): Promise<void> {
    await this.redis.hset(LESSONS, lesson.id, JSON.stringify(lesson));
  }

  async all(): Promise<Lesson[]> {
    const lessons = await this.redis.hvals(LESSONS);
    return lessons.map((lesson) => parseStored(lessonSchema, lesson)).sort((a, b) => a.at - b.at);
  }

  async remove(ids: string[]): Promise<void> {
    if (ids.length > 0) await this.redis.hdel(LESSONS, ...ids);
  }
}
