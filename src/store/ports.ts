import type { Memory } from "../domain/memory.js";
import type { Ticket } from "../domain/ticket.js";
import type { TurnRecord } from "../domain/turn.js";
import type { Log } from "../telemetry/log.js";
import type { Archive } from "./archive.js";
import type { DirectoryStore } from "./directory.js";
import type { Address, Incoming, Outgoing } from "./mail.js";
import type { SearchStore } from "./search.js";
import type { PeriodTally, StatisticsStore } from "./statistics.js";
import type { LessonStore, MissStore } from "./teaching.js";

/** What a turn does to the queues, in the same write as the turn itself. */
export interface QueueChanges {
  /** Ids of the messages that it answers. They leave the inbox, and each is known as answered from then on. */
  answers?: string[];
  /** Becomes the conversation's latest address. */
  address?: Address;
  /** Numbers by which the directory finds the conversation from now on. */
  phones?: string[];
  /** Figures of the reports under which the directory lists the conversation from now on. */
  figures?: string[];
  /** Are added to the statistics, so that a turn is counted exactly when it is stored. */
  counts?: PeriodTally[];
  /** Joins the outbox. */
  outgoing?: Outgoing;
}

export type EnqueueResult = "stored" | "repeated" | "full";

/** A conversation that has just been given work is left to the instance that gave it for this long. */
export const LEASE_MS = 2000;

/** A queue for each conversation. One that has items is due at some time, which is how abandoned work is found. */
export interface QueueStore<Item> {
  /** The first items, oldest first. They stay until they are removed. */
  peek(conversation: string, count: number): Promise<Item[]>;
  remove(conversation: string, id: string): Promise<void>;
  /** Conversations that are due, longest overdue first. Each is then not due again for `LEASE_MS`. */
  claimDue(count: number): Promise<string[]>;
  /** Sets when a conversation is next due, if it has items. */
  postpone(conversation: string, until: number): Promise<void>;
}

export interface ConversationStore {
  /** What a conversation remembers, and the turn that already answered this message, if one did. */
  load(conversation: string, messageId: string): Promise<{ memory?: Memory; answered?: TurnRecord }>;
  /**
   * Stores memory and turn as one durable write. `memory.turns` is the version: the write happens only if it is one
   * more than what is stored, and the result says whether it did.
   */
  commit(conversation: string, memory: Memory, turn: TurnRecord, posting?: QueueChanges): Promise<boolean>;
  /** Puts a message in the inbox, unless it is there or was answered, or `most` messages wait there already. */
  receive(conversation: string, incoming: Incoming, most: number): Promise<EnqueueResult>;
  /** Where the customer last wrote from. A conversation of requests and responses has no address. */
  address(conversation: string): Promise<Address | undefined>;
  /** The latest turns, oldest first. */
  transcript(conversation: string, count: number): Promise<TurnRecord[]>;
}

export interface TicketStore {
  /** Adds or replaces a ticket. It can be found by each of its subjects. */
  save(ticket: Ticket, subjects: string[]): Promise<void>;
  get(id: string): Promise<Ticket | undefined>;
  /** Open tickets that have any of these subjects, oldest first. */
  openAbout(subjects: string[]): Promise<Ticket[]>;
  /** The same for tickets that were closed after `since`, and are still kept. */
  closedAbout(subjects: string[], since: number): Promise<Ticket[]>;
  /** Open tickets, urgent ones first and then oldest first. */
  open(count: number): Promise<Ticket[]>;
}

export interface CounterStore {
  /** Adds to each counter at once and returns their totals. A counter is forgotten `lifeMs` after it first rose. */
  add(keys: string[], amount: number, lifeMs: number): Promise<number[]>;
}

/** Small things that every instance must agree on: secrets, tokens, a pinned level. */
export interface ValueStore {
  get(key: string): Promise<string | undefined>;
  /** With no `lifeMs` the value is kept until it is deleted. */
  set(key: string, value: string, lifeMs?: number): Promise<void>;
  /** Sets the value only if the key has none, and says whether it did. */
  setIfAbsent(key: string, value: string, lifeMs?: number): Promise<boolean>;
  delete(key: string): Promise<void>;
}

/** Append-only lists that a reader can come back to, such as a web chat's activities. */
export interface FeedStore {
  /** Adds an entry and returns its position, counted from 1. An `id` that the feed already has adds nothing. */
  append(feed: string, id: string, entry: string): Promise<{ position: number; added: boolean }>;
  /** The entries after a position, oldest first. */
  after(feed: string, position: number, count: number): Promise<{ position: number; entry: string }[]>;
}

/** News for whoever is listening now, on any instance. Nothing is kept, so a listener reads the facts from a store. */
export interface Events {
  publish(topic: string, news: string): Promise<void>;
  /** Resolves, once it is listening, to the function that stops it. */
  subscribe(topic: string, listener: (news: string) => void): Promise<() => void>;
}

export interface Locks {
  /** Runs the work when all earlier work under this key has ended. An abort gives up the wait, never the work. */
  hold<Result>(key: string, signal: AbortSignal, work: () => Promise<Result>): Promise<Result>;
}

/**
 * Turns, conversations, feeds and closed tickets are forgotten a retention period after they were last written. Open
 * tickets and values with no life stay.
 */
export interface Store {
  conversations: ConversationStore;
  inbox: QueueStore<Incoming>;
  outbox: QueueStore<Outgoing>;
  tickets: TicketStore;
  directory: DirectoryStore;
  search: SearchStore;
  counters: CounterStore;
  values: ValueStore;
  feeds: FeedStore;
  misses: MissStore;
  lessons: LessonStore;
  statistics: StatisticsStore;
  archive: Archive;
  events: Events;
  locks: Locks;
  /** False while the store is known to be out of reach or to refuse writes, so that nobody waits for it. */
  readonly isUp: boolean;
  /** Why it is not up. */
  readonly outage?: Outage;
  /** Rejects when the store cannot be used. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface Outage {
  kind: "store-down" | "store-full";
  detail: string;
}

export interface StoreOptions {
  retentionMs: number;
  log: Log;
}
