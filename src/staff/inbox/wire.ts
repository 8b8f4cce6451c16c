// What the inbox's page and its API both know. The page imports this, so it may import nothing of Node's.
import type { Order } from "../../domain/order.js";
import type { Ticket } from "../../domain/ticket.js";
import type { TurnRecord } from "../../domain/turn.js";

/** `work`: a ticket or a hold has changed, or a customer has written to staff. `turns`: any conversation has. */
export const TOPICS = { work: "inbox", turns: "turns" };

/** The reason of the ticket that keeps a conversation in the inbox when staff take it uncalled. */
export const TAKEN = "taken";
export const LONGEST_REASON = 500;
/** How many entries of a list are given at once. */
export const PAGE = 100;
const CONSOLE = "console:";

/** A channel's own inbox can hold a conversation too, and no member's name may pass for it. */
export const holderOf = (name: string): string => CONSOLE + name;
export const nameOf = (holder: string): string => holder.replace(CONSOLE, "");

/** Work to do in the shop's books, as against a customer who waits for an answer. */
export const isRequest = ({ result, reason }: Pick<Ticket, "result" | "reason">): boolean =>
  result !== undefined || reason === "transfer_made";

export interface Summary {
  conversation: string;
  name?: string;
  phone?: string;
  /** The customer's latest words. */
  said: string;
  at: number;
  holder?: string;
  /** The customer has written since the holder last did. */
  isUnanswered: boolean;
}

export interface Waiting extends Summary {
  reasons: string[];
  urgent: boolean;
  since: number;
}

export interface InboxView {
  /** A page of each: urgent ones first, and then each sender's oldest, each sender's second, and so on. */
  waiting: Waiting[];
  requests: Ticket[];
  counts: { waiting: number; requests: number };
}

export interface ConversationView extends Summary {
  turns: TurnRecord[];
  hasEarlierTurns: boolean;
  tickets: Ticket[];
  /** Keys of the orders that the customer has proved theirs. */
  verified: string[];
  /** False when nothing can be pushed to the customer's channel. */
  isReachable: boolean;
  longestReply: number;
  /** How long a purchase holds its goods. */
  holdMs: number;
}

export interface OrderView extends Order {
  items: { sku: string; name: string; quantity: number }[];
}

/** What is kept of a customer who may be exported or erased. */
export interface Found extends Summary {
  openTickets: number;
}
