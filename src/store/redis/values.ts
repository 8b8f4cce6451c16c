import type { Redis } from "ioredis";
import type { ValueStore } from "../ports.js";
import { keyOf } from "./connection.js";

export const valueKey = (key: string): string => keyOf("value", key);

export class RedisValues implements ValueStore {
  constructor(private readonly redis: Redis) {}

  async get(key: string): Promise<string | undefined> {
    return (await this.redis.get(valueKey(key))) ?? undefined;
  }

  async set(key: string, value: string, lifeMs?: number): Promise<void> {
    await this.#set(key, value, lifeMs);
  }

  async setIfAbsent(key: string, value: string, lifeMs?: number): Promise<boolean> {
    return (await this.#set(key, value, lifeMs, "NX")) === "OK";
  }

  async delete(key: string): Promise<void> {
    await this.redis.del(valueKey(key));
  }

  #set(key: string, value: string, lifeMs: number | undefined, ...conditions: string[]): Promise<unknown> {
    // Redis takes only a whole, positive number of milliseconds.
    const life = lifeMs === undefined ? [] : ["PX", Math.max(Math.ceil(lifeMs), 1)];
    return this.redis.call("SET", valueKey(key), value, ...life, ...conditions);
  }
}
