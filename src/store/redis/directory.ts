import type { Redis } from "ioredis";
import { type Ticket, ticketSchema } from "../../domain/ticket.js";
import { type DirectoryStore, figureKey } from "../directory.js";
import { parseStored } from "../parse.js";
import type { QueueChanges, TicketStore } from "../ports.js";
import { keyOf } from "./connection.js";
import type { RedisQueue } from "./queue.js";
import { scanKeys } from "./scan.js";

export const RECENT = keyOf("recent");
export const SEARCH = keyOf("search");
export const phoneKey = (phone: string): string => keyOf("phone", phone);

/** The sorted sets in which a turn lists its conversation. */
export const listsOf = ({ phones = [], figures = [] }: QueueChanges): string[] => [
  RECENT,
  ...[...phones, ...figures.map(figureKey)].map(phoneKey),
];

/** For the script that commits a turn. `lists` is JSON. The state notes each list, so that erasing can find them. */
export const DIRECTORY_LUA = `
local function list(state, conversation, lists, at, life)
  for _, key in ipairs(cjson.decode(lists)) do
    redis.call('ZADD', key, at, conversation)
    redis.call('ZREMRANGEBYSCORE', key, '-inf', at - life)
    redis.call('PEXPIRE', key, life)
    redis.call('HSET', state, key, '')
  end
end`;

export class RedisDirectory implements DirectoryStore {
  constructor(
    private readonly redis: Redis,
    private readonly ticketStore: TicketStore,
    private readonly queues: Pick<RedisQueue<unknown>, "keysOf">[],
    private readonly retentionMs: number,
  ) {}

  recent(count: number): Promise<string[]> {
    return this.#latest(RECENT, count);
  }

  withPhone(phone: string, count: number): Promise<string[]> {
    return this.#latest(phoneKey(phone), count);
  }

  withFigure(figure: string, count: number): Promise<string[]> {
    return this.withPhone(figureKey(figure), count);
  }

  async tickets({ phone, conversations }: { phone?: string; conversations: string[] }): Promise<Ticket[]> {
    const found = new Map<string, Ticket>();
    for await (const keys of scanKeys(this.redis, keyOf("ticket", ""))) {
      const tickets = (await this.redis.mget(keys)).flatMap((json) => (json ? parseStored(ticketSchema, json) : []));
      for (const ticket of tickets) {
        if (conversations.includes(ticket.conversation) || (phone && ticket.phone === phone))
          found.set(ticket.id, ticket);
      }
    }
    return [...found.values()];
  }

  async valueKeys(prefixes: string[]): Promise<string[]> {
    const kind = keyOf("value", "");
    const keys = await this.#keysUnder(kind, (rest) => prefixes.some((prefix) => rest.startsWith(prefix)));
    return keys.map((key) => key.slice(kind.length));
  }

  /** The state goes last, so that an erasure that was cut short can be found and run again. */
  async erase(conversations: string[]): Promise<void> {
    // A ticket closed long ago leaves its lists and expires at once.
    for (const ticket of await this.tickets({ conversations }))
      await this.ticketStore.save({ ...ticket, closedAt: 0 }, []);
    const isTheirs = (rest: string): boolean => conversations.includes(JSON.parse(rest)[0]);
    for (const key of await this.#keysUnder(keyOf("answered", ""), isTheirs)) await this.redis.del(key);
    for (const conversation of conversations) await this.#eraseOne(conversation);
  }

  async #eraseOne(conversation: string): Promise<void> {
    const stateKey = keyOf("conversation", conversation);
    const state = await this.redis.hgetall(stateKey);
    const erasing = this.redis.multi();
    for (let number = Number(state.version ?? 0); number > 0; number--)
      erasing.del(keyOf("turn", conversation, String(number)));
    for (const list of Object.keys(state).filter((field) => field.startsWith(keyOf())))
      erasing.zrem(list, conversation);
    if (state.line) erasing.zrem(SEARCH, state.line);
    for (const queue of this.queues) {
      const [ids = "", items = "", due = ""] = queue.keysOf(conversation);
      erasing.del(ids, items).zrem(due, conversation);
    }
    const results = await erasing.del(keyOf("feed", conversation), keyOf("feed-ids", conversation), stateKey).exec();
    const [failure] = results?.find(([error]) => error) ?? [];
    if (failure) throw failure;
  }

  #latest(list: string, count: number): Promise<string[]> {
    return this.redis.zrevrangebyscore(list, "+inf", Date.now() - this.retentionMs, "LIMIT", 0, count);
  }

  async #keysUnder(kind: string, isWanted: (rest: string) => boolean): Promise<string[]> {
    const wanted = new Set<string>();
    for await (const keys of scanKeys(this.redis, kind)) {
      for (const key of keys) if (isWanted(key.slice(kind.length))) wanted.add(key);
    }
    return [...wanted];
  }
}
