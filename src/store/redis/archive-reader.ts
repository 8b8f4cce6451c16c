import type { Redis } from "ioredis";
import type { ArchiveRecord } from "../archive.js";
import { keyOf } from "./connection.js";
import { phoneKey, RECENT } from "./directory.js";
import { scanKeys } from "./scan.js";

/** `name` is what follows the kind in the key. A key that has expired since it was listed gives nothing. */
type Read = (key: string, name: string) => Promise<ArchiveRecord[]>;

/** Turns each kind of key into records. Indexes are not read, since writing the records makes them again. */
export class ArchiveReader {
  constructor(
    private readonly redis: Redis,
    private readonly retentionMs: number,
  ) {}

  async *read(): AsyncIterable<ArchiveRecord> {
    const { redis } = this;
    yield* this.#each("conversation", (key, name) => this.#conversation(key, name));
    yield* this.#texts("turn", async (record, _, name) => {
      const colon = name.lastIndexOf(":");
      const [conversation, number] = [name.slice(0, colon), Number(name.slice(colon + 1))];
      return { kind: "turn", conversation, number, record, at: JSON.parse(record).at };
    });
    yield* this.#texts("answered", async (number, key, name) => {
      const [conversation, messageId] = JSON.parse(name);
      return { kind: "answer", conversation, messageId, number: Number(number), at: await this.#writtenAt(key) };
    });
    for (const queue of ["inbox", "outbox"] as const)
      yield* this.#each(`${queue}:ids`, (key, conversation) => this.#queued(queue, key, conversation));
    yield* this.#each("feed", (key, feed) => this.#entries(key, feed), 20);
    yield* this.#texts("ticket", async (ticket, _, id) => {
      const lists = await redis.smembers(keyOf("ticket-subjects", id));
      return { kind: "ticket", ticket, subjects: lists.map((list) => list.slice(keyOf("tickets-about", "").length)) };
    });
    for (const lesson of await redis.hvals(keyOf("lessons"))) yield { kind: "lesson", lesson };
    yield* this.#texts("miss", async (miss) => ({ kind: "miss", miss }));
    yield* this.#each("statistics", async (key, period) => {
      const totals = Object.entries(await redis.hgetall(key)).map(([name, total]) => [name, Number(total)]);
      return [{ kind: "statistics", period, tally: Object.fromEntries(totals), expiresAt: await this.#expiry(key) }];
    });
    yield* this.#texts("counter", async (total, key, name) => {
      return { kind: "counter", key: name, total: Number(total), expiresAt: await this.#expiry(key) };
    });
    // Few at a time, since a value may be a photo.
    yield* this.#texts("value", (value, key, name) => this.#value(value, key, name), 4);
  }

  async #conversation(key: string, conversation: string): Promise<ArchiveRecord[]> {
    const { version, memory, address = null, ...lists } = await this.redis.hgetall(key);
    if (!memory) return [];
    const at = Number((await this.redis.zscore(RECENT, conversation)) ?? (await this.#writtenAt(key)));
    const phones = Object.keys(lists).filter((list) => list.startsWith(phoneKey("")));
    return [
      { kind: "conversation", key: conversation, version: Number(version), memory, address, at },
      ...phones.map(
        (list): ArchiveRecord => ({ kind: "phone", conversation, phone: list.slice(phoneKey("").length), at }),
      ),
    ];
  }

  async #queued(queue: "inbox" | "outbox", key: string, conversation: string): Promise<ArchiveRecord[]> {
    const ids = await this.redis.lrange(key, 0, -1);
    const items = await this.redis.hgetall(keyOf(queue, "items", conversation));
    const dueAt = Number(await this.redis.zscore(keyOf(queue, "due"), conversation));
    return ids.map((id) => ({ kind: "queued", queue, conversation, id, item: items[id] as string, dueAt }));
  }

  async #entries(key: string, feed: string): Promise<ArchiveRecord[]> {
    const entries = await this.redis.lrange(key, 0, -1);
    const positions = Object.entries(await this.redis.hgetall(keyOf("feed-ids", feed)));
    const at = await this.#writtenAt(key);
    return positions
      .map(([id, position]) => ({ id, position: Number(position), entry: entries[Number(position) - 1] as string }))
      .sort((a, b) => a.position - b.position)
      .map((entry) => ({ kind: "entry", feed, ...entry, at }));
  }

  async #value(value: string, key: string, name: string): Promise<ArchiveRecord> {
    const expiresAt = await this.#expiry(key);
    return { kind: "value", key: name, value, expiresAt: expiresAt === Infinity ? null : expiresAt };
  }

  async #expiry(key: string): Promise<number> {
    const lifeMs = await this.redis.pttl(key);
    return lifeMs === -1 ? Infinity : Date.now() + lifeMs;
  }

  async #writtenAt(key: string): Promise<number> {
    return Math.min((await this.#expiry(key)) - this.retentionMs, Date.now());
  }

  #texts(
    kind: string,
    read: (text: string, key: string, name: string) => Promise<ArchiveRecord>,
    atOnce?: number,
  ): AsyncIterable<ArchiveRecord> {
    const readText: Read = async (key, name) => {
      const text = await this.redis.get(key);
      return text === null ? [] : [await read(text, key, name)];
    };
    return this.#each(kind, readText, atOnce);
  }

  async *#each(kind: string, read: Read, atOnce = 500): AsyncIterable<ArchiveRecord> {
    const prefix = keyOf(kind, "");
    for await (const keys of scanKeys(this.redis, prefix)) {
      while (keys.length > 0)
        yield* (await Promise.all(keys.splice(0, atOnce).map((key) => read(key, key.slice(prefix.length))))).flat();
    }
  }
}
