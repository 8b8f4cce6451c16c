import type { Redis } from "ioredis";
import type { PeriodTally, StatisticsStore, Tally } from "../statistics.js";
import { keyOf, type RedisScript, script } from "./connection.js";

const periodKey = (period: string): string => keyOf("statistics", period);

/** For the scripts that add to the statistics. `count` takes what `additionsOf` gives. */
export const STATISTICS_LUA = `
local function count(additions)
  for _, entry in ipairs(cjson.decode(additions)) do
    for name, amount in pairs(entry.tally) do redis.call('HINCRBYFLOAT', entry.key, name, amount) end
    redis.call('PEXPIREAT', entry.key, math.ceil(entry.expiresAt))
  end
end`;

export const additionsOf = (entries: PeriodTally[]): string =>
  JSON.stringify(entries.map(({ period, ...entry }) => ({ ...entry, key: periodKey(period) })));

const ADD = `${STATISTICS_LUA}
count(ARGV[1])`;

export class RedisStatistics implements StatisticsStore {
  readonly #add: RedisScript<unknown>;

  constructor(private readonly redis: Redis) {
    this.#add = script(redis, "addStatistics", ADD);
  }

  async add(entries: PeriodTally[]): Promise<void> {
    await this.#add([], additionsOf(entries));
  }

  read(periods: string[]): Promise<Tally[]> {
    return Promise.all(periods.map((period) => this.#read(period)));
  }

  async #read(period: string): Promise<Tally> {
    const totals = await this.redis.hgetall(periodKey(period));
    return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, Number(total)]));
  }
}
