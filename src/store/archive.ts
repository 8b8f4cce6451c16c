import type { Tally } from "./statistics.js";

/**
 * Everything that a store keeps, in a form that any store can take. What a store holds as JSON stays as that text.
 * `at` is when the retention period began, and like `expiresAt` is in epoch milliseconds.
 */
interface Shapes {
  conversation: { key: string; version: number; memory: string; address: string | null; at: number };
  phone: { conversation: string; phone: string; at: number };
  turn: { conversation: string; number: number; record: string; at: number };
  /** A message, and the number of the turn that answered it. */
  answer: { conversation: string; messageId: string; number: number; at: number };
  queued: { queue: "inbox" | "outbox"; conversation: string; id: string; item: string; dueAt: number };
  entry: { feed: string; position: number; id: string; entry: string; at: number };
  ticket: { ticket: string; subjects: string[] };
  lesson: { lesson: string };
  miss: { miss: string };
  statistics: { period: string; tally: Tally; expiresAt: number };
  counter: { key: string; total: number; expiresAt: number };
  value: { key: string; value: string; expiresAt: number | null };
}

export type ArchiveKind = keyof Shapes;
export type ArchiveRecord<Of extends ArchiveKind = ArchiveKind> = { [Each in Of]: { kind: Each } & Shapes[Each] }[Of];
/** The kinds that no port can write as they were. */
export type NativeRecord = ArchiveRecord<"conversation" | "phone" | "turn" | "answer" | "queued" | "entry">;

/** A store as a whole, for moving it. Nothing else may write to it meanwhile. */
export interface Archive {
  /** A conversation comes before its phones and turns, a turn before its answers, and queues and feeds in order. */
  read(): AsyncIterable<ArchiveRecord>;
  /** Records are written in the order of the calls, even if none is waited for. */
  write(record: NativeRecord): Promise<void>;
  /** Removes everything but one value. */
  clear(keptKey: string): Promise<void>;
  /** Whether another process is connected. The embedded store cannot tell, and has its folder's lock for this. */
  hasOtherUsers(): Promise<boolean>;
}
