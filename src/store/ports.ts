import type { Memory } from "../domain/memory.js";
import type { Ticket } from "../domain/ticket.js";
import type { TurnRecord } from "../domain/turn.js";

export interface ConversationStore {
  /** What a conversation remembers, and the turn that already answered this message, if one did. */
  load(conversation: string, messageId: string): Promise<{ memory?: Memory; answered?: TurnRecord }>;
  /**
   * Stores memory and turn as one durable write. `memory.turns` is the version: the write happens only if it is one
   * more than what is stored, and the result says whether it did.
   */
  commit(conversation: string, memory: Memory, turn: TurnRecord): Promise<boolean>;
  /** The latest turns, oldest first. */
  transcript(conversation: string, count: number): Promise<TurnRecord[]>;
}

export interface TicketStore {
  /** Adds or replaces a ticket. While it is open, it can be found by each of its subjects. */
  save(ticket: Ticket, subjects: string[]): Promise<void>;
  get(id: string): Promise<Ticket | undefined>;
  /** Open tickets that have any of these subjects, oldest first. */
  openAbout(subjects: string[]): Promise<Ticket[]>;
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

export interface Store {
  conversations: ConversationStore;
  tickets: TicketStore;
  counters: CounterStore;
  values: ValueStore;
  feeds: FeedStore;
  events: Events;
  locks: Locks;
  /** Rejects when the store cannot be used. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
