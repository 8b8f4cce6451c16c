import type { Redis } from "ioredis";
import type { Memory } from "../../domain/memory.js";
import type { TurnRecord } from "../../domain/turn.js";
import { type Address, addressSchema, type Incoming, type Outgoing } from "../mail.js";
import { parseMemory, parseStored, parseTurn } from "../parse.js";
import { type ConversationStore, type EnqueueResult, LEASE_MS, type QueueChanges } from "../ports.js";
import { keyOf, type RedisScript, script } from "./connection.js";
import { DIRECTORY_LUA, listsOf } from "./directory.js";
import { QUEUE_LUA, type RedisQueue } from "./queue.js";
import { additionsOf, STATISTICS_LUA } from "./statistics.js";

// Each turn has a key of its own, so that old turns expire even in a conversation that goes on for years.
export const stateKey = (conversation: string): string => keyOf("conversation", conversation);
export const turnKey = (conversation: string, number: number | ""): string =>
  keyOf("turn", conversation, String(number));
export const answeredKey = (conversation: string, id: string): string =>
  keyOf("answered", JSON.stringify([conversation, id]));

const LOAD = `
local number = redis.call('GET', KEYS[2])
return { redis.call('HGET', KEYS[1], 'memory'), number and redis.call('GET', ARGV[1] .. number) }`;

/** KEYS: the state, the turn, the inbox's three, the outbox's three, and then one for each answered id. */
const COMMIT = `${QUEUE_LUA}${DIRECTORY_LUA}${STATISTICS_LUA}
local conversation, version, memory, turn, life, address, outgoingId, outgoing, due, lists, taken, counts = unpack(ARGV, 1, 12)
if tonumber(redis.call('HGET', KEYS[1], 'version') or 0) ~= version - 1 then return 0 end
redis.call('HSET', KEYS[1], 'version', version, 'memory', memory)
if address ~= '' then redis.call('HSET', KEYS[1], 'address', address) end
list(KEYS[1], conversation, lists, taken, life)
redis.call('PEXPIRE', KEYS[1], life)
redis.call('SET', KEYS[2], turn, 'PX', life)
for at = 9, #KEYS do redis.call('SET', KEYS[at], version, 'PX', life) end
for at = 13, #ARGV do drop(3, conversation, ARGV[at]) end
if outgoing ~= '' then push(6, conversation, outgoingId, outgoing, due) end
count(counts)
return 1`;

const RECEIVE = `${QUEUE_LUA}
local conversation, id, incoming, due, most = unpack(ARGV)
if redis.call('EXISTS', KEYS[4]) == 1 or redis.call('HEXISTS', KEYS[2], id) == 1 then return 'repeated' end
if redis.call('LLEN', KEYS[1]) >= tonumber(most) then return 'full' end
push(1, conversation, id, incoming, due)
return 'stored'`;

const TRANSCRIPT = `
local last = tonumber(redis.call('HGET', KEYS[1], 'version') or 0)
local turns = {}
for number = last, math.max(last - ARGV[2] + 1, 1), -1 do
  local turn = redis.call('GET', ARGV[1] .. number)
  if not turn then break end
  table.insert(turns, turn)
end
return turns`;

export class RedisConversations implements ConversationStore {
  readonly #load: RedisScript<(string | null)[]>;
  readonly #commit: RedisScript<number>;
  readonly #receive: RedisScript<EnqueueResult>;
  readonly #transcript: RedisScript<string[]>;

  constructor(
    private readonly redis: Redis,
    private readonly inbox: RedisQueue<Incoming>,
    private readonly outbox: RedisQueue<Outgoing>,
    private readonly retentionMs: number,
  ) {
    this.#load = script(redis, "loadConversation", LOAD);
    this.#commit = script(redis, "commitTurn", COMMIT);
    this.#receive = script(redis, "receiveMessage", RECEIVE);
    this.#transcript = script(redis, "readTranscript", TRANSCRIPT);
  }

  async load(conversation: string, messageId: string): Promise<{ memory?: Memory; answered?: TurnRecord }> {
    const keys = [stateKey(conversation), answeredKey(conversation, messageId)];
    const [memory, turn] = await this.#load(keys, turnKey(conversation, ""));
    if (!memory) return {};
    return {
      memory: parseMemory(memory),
      answered: turn ? parseTurn(turn) : undefined,
    };
  }

  async commit(conversation: string, memory: Memory, turn: TurnRecord, posting: QueueChanges = {}): Promise<boolean> {
    const { answers = [], address, outgoing } = posting;
    const keys = [
      stateKey(conversation),
      turnKey(conversation, memory.turns),
      ...this.inbox.keysOf(conversation),
      ...this.outbox.keysOf(conversation),
      ...[turn.messageId, ...answers].map((id) => answeredKey(conversation, id)),
    ];
    const written = await this.#commit(
      keys,
      conversation,
      memory.turns,
      JSON.stringify(memory),
      JSON.stringify(turn),
      this.retentionMs,
      address ? JSON.stringify(address) : "",
      outgoing?.id ?? "",
      outgoing ? JSON.stringify(outgoing) : "",
      Date.now() + LEASE_MS,
      JSON.stringify(listsOf(posting)),
      turn.at,
      additionsOf(posting.counts ?? []),
      ...answers,
    );
    return written === 1;
  }

  receive(conversation: string, incoming: Incoming, most: number): Promise<EnqueueResult> {
    const keys = [...this.inbox.keysOf(conversation), answeredKey(conversation, incoming.id)];
    return this.#receive(keys, conversation, incoming.id, JSON.stringify(incoming), Date.now() + LEASE_MS, most);
  }

  async address(conversation: string): Promise<Address | undefined> {
    const address = await this.redis.hget(stateKey(conversation), "address");
    return address ? parseStored(addressSchema, address) : undefined;
  }

  async transcript(conversation: string, count: number): Promise<TurnRecord[]> {
    const turns = await this.#transcript([stateKey(conversation)], turnKey(conversation, ""), count);
    return turns.map((turn) => parseTurn(turn)).reverse();
  }
}
