import type { Redis } from "ioredis";
import type { Entry, StatisticsStore, Tally } from "../statistics.js";
import { keyOf, type Script, script } from "./connection.js";

const periodKey = (period: string): string => keyOf("statistics", period);

/** KEYS: the periods. ARGV: the entry of each. */
const ADD = `
for at, key in ipairs(KEYS) do
  local entry = cjson.decode(ARGV[at])
  for name, amount in pairs(entry.tally) do redis.call('HINCRBYFLOAT', key, name, amount) end
  redis.call('PEXPIREAT', key, math.ceil(entry.expiresAt))
end`;

export class RedisStatistics implements StatisticsStore {
  readonly #add: Script<unknown>;

  constructor(private readonly redis: Redis) {
    this.#add = script(redis, "addStatistics", ADD);
  }

  async add(entries: Entry[]): Promise<void> {
    const keys = entries.map(({ period }) => periodKey(period));
    await this.#add(keys, ...entries.map((entry) => JSON.stringify(entry)));
  }

  read(periods: string[]): Promise<Tally[]> {
    return Promise.all(periods.map((period) => this.#read(period)));
  }

  async #read(period: string): Promise<Tally> {
    const totals = await this.redis.hgetall(periodKey(period));
    return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, Number(total)]));
  }
}
