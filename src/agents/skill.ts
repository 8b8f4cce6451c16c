import type { Intent } from "../dialogs/intents.js";
import type { Voice } from "../dialogs/voice.js";
import type { CitedPassage } from "../domain/answer-source.js";
import type { WaitingOrder } from "../domain/frames.js";
import type { Memory } from "../domain/memory.js";
import type { Message } from "../domain/message.js";
import type { Product } from "../domain/product.js";
import type { Reading } from "../domain/reading.js";
import type { Answer, Request } from "../domain/request.js";
import type { Trace, TurnRecord } from "../domain/turn.js";
import type { Meter } from "../llm/model.js";
import type { Shop } from "../shop/shop.js";
import type { WaitlistEntry } from "../shop/waitlist.js";
import type { Locks } from "../store/ports.js";
import type { Desk } from "../tickets/desk.js";
import type { ToolRegistry } from "../tools/registry.js";
import type { ToolContext } from "../tools/tool.js";
import type { OrderAccess } from "./order-access.js";

/** What a model saw in a message's photos. Nobody has checked it. */
export interface PhotoReading {
  kind: "product" | "damage" | "receipt" | "other";
  /** One line, for staff. */
  description: string;
  /** Products that it may show, which the customer is asked to confirm. */
  matches: Product[];
}

/** What the specialists share while they work on one message. */
export interface Turn {
  /** Its `text` is masked, like the reading's. */
  message: Message;
  receivedAt: number;
  /** The whole message. */
  reading: Reading;
  /** Changes to it are stored when the turn commits. */
  memory: Memory;
  voice: Voice;
  shop: Shop;
  desk: Desk;
  locks: Locks;
  orders: OrderAccess;
  /** This conversation's orders that the customer can still change, oldest first. */
  waitingOrders: WaitingOrder[];
  /** Set where the channel lets the bot write first. */
  waitlist?: WaitlistEntry;
  tools: ToolRegistry;
  meter: Meter;
  sight?: PhotoReading;
  /** The message may hold a name or an address that nothing has recognised, and so cannot be hidden from a model. */
  isKeptFromModel?: boolean;
  toolCalls: NonNullable<Trace["tools"]>;
  /** Passages that were put into words, by those words. A reply that has the words rests on the passage. */
  quoted: Map<string, CitedPassage>;
  /** The last few turns, oldest first, for a model to read. */
  recentTurns(): Promise<TurnRecord[]>;
  /** Whether staff have taken the conversation since the turn began. It asks the store. */
  isTakenOver(): Promise<boolean>;
}

/** One request, as a specialist gets it. */
export interface Job extends Turn {
  request: Request;
  intent: Intent;
  /** Higher goes first, wherever work waits. */
  priority: number;
  signal: AbortSignal;
  /** The answers of the tasks that this one waited for. */
  earlier: Answer[];
  /** What to say in place of a canned line, should the skill fail or run out of time from now on. */
  ifCutShort?: Answer;
}

/** Answers a kind of request from the shop's data, with no model. An intent names its skill in `intents.yaml`. */
export type Skill = (job: Job) => Answer | Promise<Answer>;

/** Who a tool is called for, taken from the conversation and from nowhere else. */
export function toolContextOf({ message, memory, orders, signal, priority, toolCalls }: Job): ToolContext {
  return { customer: message.customer, memory, priority, signal, toolCalls, ownOrders: () => orders.proved(signal) };
}
