import { type Memory, memorySchema } from "../../domain/memory.js";
import { type TurnRecord, turnRecordSchema } from "../../domain/turn.js";
import type { ConversationStore } from "../ports.js";
import type { Database } from "./database.js";

const parseTurn = (record: string): TurnRecord => turnRecordSchema.parse(JSON.parse(record));

export class SqliteConversations implements ConversationStore {
  constructor(private readonly database: Database) {}

  async load(conversation: string, messageId: string): Promise<{ memory?: Memory; answered?: TurnRecord }> {
    const row = this.database.first<{ memory: string; record: string | null }>(
      `SELECT memory, (SELECT record FROM turns WHERE conversation = key AND message_id = ?) AS record
       FROM conversations WHERE key = ?`,
      messageId,
      conversation,
    );
    if (!row) return {};
    return {
      memory: memorySchema.parse(JSON.parse(row.memory)),
      answered: row.record ? parseTurn(row.record) : undefined,
    };
  }

  commit(conversation: string, memory: Memory, turn: TurnRecord): Promise<boolean> {
    const [state, record] = [JSON.stringify(memory), JSON.stringify(turn)];
    const sql =
      memory.turns === 1
        ? "INSERT OR IGNORE INTO conversations VALUES (?1, ?2, ?3, ?4)"
        : "UPDATE conversations SET version = ?2, memory = ?3, updated_at = ?4 WHERE key = ?1 AND version = ?2 - 1";
    return this.database.write(() => {
      if (this.database.run(sql, conversation, memory.turns, state, turn.at) === 0) return false;
      this.database.run("INSERT INTO turns VALUES (?, ?, ?, ?)", conversation, memory.turns, turn.messageId, record);
      return true;
    });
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
