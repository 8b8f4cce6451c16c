import type { Memory } from "../../domain/memory.js";
import type { TurnRecord } from "../../domain/turn.js";
import { figureKey } from "../directory.js";
import { type Address, addressSchema, type Incoming, type Outgoing } from "../mail.js";
import { parseMemory, parseStored, parseTurn } from "../parse.js";
import type { ConversationStore, EnqueueResult, QueueChanges } from "../ports.js";
import type { Database } from "./database.js";
import type { SqliteQueue } from "./queue.js";
import type { SqliteStatistics } from "./statistics.js";

const LOAD = `SELECT memory, coalesce(
    (SELECT record FROM turns WHERE conversation = ?1 AND message_id = ?2),
    (SELECT record FROM merged_messages AS merged JOIN turns USING (conversation, number)
     WHERE conversation = ?1 AND merged.message_id = ?2)
  ) AS record FROM conversations WHERE key = ?1`;
const BEGIN = "INSERT OR IGNORE INTO conversations VALUES (?1, ?2, ?3, ?4, ?5)";
const CONTINUE = `UPDATE conversations SET version = ?2, memory = ?3, updated_at = ?4, address = coalesce(?5, address)
  WHERE key = ?1 AND version = ?2 - 1`;

type Loaded = { memory: string; record: string | null };

export class SqliteConversations implements ConversationStore {
  constructor(
    private readonly database: Database,
    private readonly inbox: SqliteQueue<Incoming>,
    private readonly outbox: SqliteQueue<Outgoing>,
    private readonly statistics: SqliteStatistics,
  ) {}

  async load(conversation: string, messageId: string): Promise<{ memory?: Memory; answered?: TurnRecord }> {
    const row = this.database.first<Loaded>(LOAD, conversation, messageId);
    if (!row) return {};
    return {
      memory: parseMemory(row.memory),
      answered: row.record ? parseTurn(row.record) : undefined,
    };
  }

  commit(conversation: string, memory: Memory, turn: TurnRecord, posting: QueueChanges = {}): Promise<boolean> {
    const { database } = this;
    const number = memory.turns;
    const [state, record] = [JSON.stringify(memory), JSON.stringify(turn)];
    const address = posting.address ? JSON.stringify(posting.address) : null;
    return database.write(() => {
      if (database.run(number === 1 ? BEGIN : CONTINUE, conversation, number, state, turn.at, address) === 0)
        return false;
      database.run("INSERT INTO turns VALUES (?, ?, ?, ?, ?)", conversation, number, turn.messageId, record, turn.at);
      for (const id of posting.answers ?? []) {
        this.inbox.drop(conversation, id);
        if (id !== turn.messageId)
          database.run("INSERT OR IGNORE INTO merged_messages VALUES (?, ?, ?)", conversation, id, number);
      }
      for (const phone of [...(posting.phones ?? []), ...(posting.figures ?? []).map(figureKey)])
        database.run("INSERT OR IGNORE INTO phones VALUES (?, ?)", conversation, phone);
      if (posting.outgoing) this.outbox.push(conversation, posting.outgoing);
      this.statistics.append(posting.counts ?? []);
      return true;
    });
  }

  receive(conversation: string, incoming: Incoming, most: number): Promise<EnqueueResult> {
    return this.database.write(() => {
      const waiting = this.inbox.ids(conversation);
      if (waiting.includes(incoming.id) || this.database.first<Loaded>(LOAD, conversation, incoming.id)?.record)
        return "repeated";
      if (waiting.length >= most) return "full";
      this.inbox.push(conversation, incoming);
      return "stored";
    });
  }

  async address(conversation: string): Promise<Address | undefined> {
    const sql = "SELECT address FROM conversations WHERE key = ?";
    const address = this.database.first<{ address: string | null }>(sql, conversation)?.address;
    return address ? parseStored(addressSchema, address) : undefined;
  }

  async transcript(conversation: string, count: number): Promise<TurnRecord[]> {
    return this.database
      .all<{ record: string }>(
        "SELECT record FROM turns WHERE conversation = ? ORDER BY number DESC LIMIT ?",
        conversation,
        count,
      )
      .map(({ record }) => parseTurn(record))
      .reverse();
  }
}
