import type { Redis } from "ioredis";
import type { Archive, ArchiveRecord, NativeRecord } from "../archive.js";
import { ArchiveReader } from "./archive-reader.js";
import { keyOf } from "./connection.js";
import { answeredKey, stateKey, turnKey } from "./conversations.js";
import { phoneKey, RECENT } from "./directory.js";
import { redisChannelOf } from "./events.js";
import { scanKeys } from "./scan.js";
import { valueKey } from "./values.js";

export class RedisArchive implements Archive {
  constructor(
    private readonly redis: Redis,
    private readonly retentionMs: number,
  ) {}

  read(): AsyncIterable<ArchiveRecord> {
    return new ArchiveReader(this.redis, this.retentionMs).read();
  }

  async write(record: NativeRecord): Promise<void> {
    await Promise.all(this.#commands(record));
  }

  async clear(keptKey: string): Promise<void> {
    for await (const keys of scanKeys(this.redis, keyOf())) {
      const unwanted = keys.filter((key) => key !== valueKey(keptKey));
      if (unwanted.length > 0) await this.redis.unlink(unwanted);
    }
  }

  /** Every open store listens for events, this one among them. */
  async hasOtherUsers(): Promise<boolean> {
    return (await this.redis.publish(redisChannelOf(this.redis, "roll-call"), "")) > 1;
  }

  #commands(record: NativeRecord): Promise<unknown>[] {
    const { redis } = this;
    if (record.kind === "queued") {
      const { queue, conversation, id, item, dueAt } = record;
      return [
        redis.rpush(keyOf(queue, "ids", conversation), id),
        redis.hset(keyOf(queue, "items", conversation), id, item),
        redis.zadd(keyOf(queue, "due"), dueAt, conversation),
      ];
    }
    const until = Math.ceil(record.at + this.retentionMs);
    // Conversations come oldest first, so a list ends with the life of its latest.
    const listIn = (list: string, conversation: string): Promise<unknown>[] => [
      redis.zadd(list, record.at, conversation),
      redis.hset(stateKey(conversation), list, ""),
      ...[list, stateKey(conversation)].map((key) => redis.pexpireat(key, until)),
    ];
    switch (record.kind) {
      case "conversation": {
        const { key, version, memory, address } = record;
        return [redis.hset(stateKey(key), { version, memory, ...(address && { address }) }), ...listIn(RECENT, key)];
      }
      case "phone":
        return listIn(phoneKey(record.phone), record.conversation);
      case "turn":
        return [redis.set(turnKey(record.conversation, record.number), record.record, "PXAT", until)];
      case "answer":
        return [redis.set(answeredKey(record.conversation, record.messageId), record.number, "PXAT", until)];
      case "entry": {
        const [entries, ids] = [keyOf("feed", record.feed), keyOf("feed-ids", record.feed)];
        return [
          redis.rpush(entries, record.entry),
          redis.hset(ids, record.id, record.position),
          ...[entries, ids].map((key) => redis.pexpireat(key, until)),
        ];
      }
    }
  }
}
