import type { Redis } from "ioredis";
import type { Ticket } from "../../domain/ticket.js";
import { parseTickets } from "../parse.js";
import type { TicketStore } from "../ports.js";
import { keyOf, type RedisScript, script } from "./connection.js";

const OPEN = keyOf("open-tickets");
/** Further ahead than any date, so that urgent tickets sort first. */
const URGENT_HEAD_START_MS = 1e13;
const ticketKey = (id: string): string => keyOf("ticket", id);
const subjectKey = (subject: string): string => keyOf("tickets-about", subject);

/** KEYS: the ticket, the set of its subjects' keys, the open tickets, and then each subject. */
const SAVE = `
local id, ticket, rank, life = unpack(ARGV)
redis.call('SET', KEYS[1], ticket)
for _, subject in ipairs(redis.call('SMEMBERS', KEYS[2])) do redis.call('SREM', subject, id) end
redis.call('DEL', KEYS[2])
for at = 4, #KEYS do
  -- A subject lasts as long as the longest-lived of its tickets.
  local left = redis.call('PTTL', KEYS[at])
  redis.call('SADD', KEYS[at], id)
  redis.call('SADD', KEYS[2], KEYS[at])
  if life == '' then redis.call('PERSIST', KEYS[at])
  elseif left ~= -1 then redis.call('PEXPIRE', KEYS[at], math.max(left, tonumber(life))) end
end
if life == '' then return redis.call('ZADD', KEYS[3], rank, id) end
redis.call('ZREM', KEYS[3], id)
redis.call('PEXPIRE', KEYS[1], life)
redis.call('PEXPIRE', KEYS[2], life)`;

export class RedisTickets implements TicketStore {
  readonly #save: RedisScript<unknown>;

  constructor(
    private readonly redis: Redis,
    private readonly retentionMs: number,
  ) {
    this.#save = script(redis, "saveTicket", SAVE);
  }

  async save(ticket: Ticket, subjects: string[]): Promise<void> {
    const { id, urgent, openedAt, closedAt } = ticket;
    const keys = [ticketKey(id), keyOf("ticket-subjects", id), OPEN, ...subjects.map(subjectKey)];
    const rank = openedAt - (urgent ? URGENT_HEAD_START_MS : 0);
    const lifeMs = closedAt === undefined ? "" : Math.ceil(closedAt + this.retentionMs - Date.now());
    await this.#save(keys, id, JSON.stringify(ticket), rank, lifeMs);
  }

  async get(id: string): Promise<Ticket | undefined> {
    return (await this.#read([id]))[0];
  }

  async openAbout(subjects: string[]): Promise<Ticket[]> {
    if (subjects.length === 0) return [];
    const tickets = await this.#readOpen(await this.redis.sunion(subjects.map(subjectKey)));
    return tickets.sort((a, b) => a.openedAt - b.openedAt);
  }

  async closedAbout(subjects: string[], since: number): Promise<Ticket[]> {
    if (subjects.length === 0) return [];
    const keys = subjects.map(subjectKey);
    const ids = await this.redis.sunion(keys);
    const tickets = await this.#read(ids);
    const kept = new Set(tickets.map(({ id }) => id));
    const expired = ids.filter((id) => !kept.has(id));
    if (expired.length > 0) await Promise.all(keys.map((key) => this.redis.srem(key, expired)));
    return tickets.filter(({ closedAt = -Infinity }) => closedAt > since).sort((a, b) => a.openedAt - b.openedAt);
  }

  async open(count: number): Promise<Ticket[]> {
    return this.#readOpen(await this.redis.zrangebyscore(OPEN, "-inf", "+inf", "LIMIT", 0, count));
  }

  /** A ticket may have been closed since its id was read. */
  async #readOpen(ids: string[]): Promise<Ticket[]> {
    return (await this.#read(ids)).filter(({ closedAt }) => closedAt === undefined);
  }

  async #read(ids: string[]): Promise<Ticket[]> {
    const tickets = ids.length > 0 ? await this.redis.mget(ids.map(ticketKey)) : [];
    return parseTickets(`[${tickets.filter(Boolean).join()}]`);
  }
}
