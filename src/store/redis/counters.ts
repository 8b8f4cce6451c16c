import type { Redis } from "ioredis";
import type { CounterStore } from "../ports.js";
import { keyOf, type RedisScript, script } from "./connection.js";

const ADD = `
local totals = {}
for at, key in ipairs(KEYS) do
  if tonumber(ARGV[1]) == 0 then
    totals[at] = redis.call('GET', key) or '0'
  else
    redis.call('SET', key, 0, 'PX', ARGV[2], 'NX')
    totals[at] = redis.call('INCRBYFLOAT', key, ARGV[1])
  end
end
return totals`;

export class RedisCounters implements CounterStore {
  readonly #add: RedisScript<string[]>;

  constructor(redis: Redis) {
    this.#add = script(redis, "addToCounters", ADD);
  }

  async add(keys: string[], amount: number, lifeMs: number): Promise<number[]> {
    const counters = keys.map((key) => keyOf("counter", key));
    return (await this.#add(counters, amount, Math.ceil(lifeMs))).map(Number);
  }
}
