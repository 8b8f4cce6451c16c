// What the inbox's page and its API both know. The page imports this, so it may import nothing of Node's.
import type { Reply } from "../../domain/message.js";
import type { Order } from "../../domain/order.js";
import type { OrderForm } from "../../domain/order-form.js";
import type { NamedValues } from "../../domain/product.js";
import type { Ticket } from "../../domain/ticket.js";
import type { TurnRecord } from "../../domain/turn.js";

/** `work`: a ticket or a hold has changed, or a customer has written to staff. `turns`: any conversation has. */
export const TOPICS = { work: "inbox", turns: "turns" };

/** The reason of the ticket that keeps a conversation in the inbox when staff take it uncalled. */
export const TAKEN = "taken";
export const LONGEST_REASON = 500;
export const LONGEST_TITLE = 40;
/** Zalo and Teams take no larger picture, so the page makes a photo smaller first. */
export const MOST_PHOTO_BYTES = 1_000_000;
export const MOST_IN_ORDER = { lines: 20, quantity: 999 };
export const SAVED_REPLIES_TOPIC = "saved-replies";
/** How many entries of a list are given at once. */
export const PAGE = 100;
const CONSOLE = "console:";

/** A channel's own inbox can hold a conversation too, and no member's name may pass for it. */
export const holderOf = (name: string): string => CONSOLE + name;
export const nameOf = (holder: string): string => holder.replace(CONSOLE, "");

/** Work to do in the shop's books, as against a customer who waits for an answer. */
export const isRequest = ({ result, reason }: Pick<Ticket, "result" | "reason">): boolean =>
  result !== undefined || reason === "transfer_made";

/** What a customer with no name or number is called by: the end of their conversation's key. */
export const labelOf = (conversation: string): string => `#${conversation.slice(-4).toUpperCase()}`;

export interface ConversationSummary {
  conversation: string;
  name?: string;
  phone?: string;
  /** The customer's latest words, or those that a search found. */
  said: string;
  at: number;
  holder?: string;
  /** The customer has written since the holder last did. */
  isUnanswered: boolean;
  /** How many messages the customer has sent, and how many of them since they were last written to. */
  heard: number;
  unanswered: number;
}

export interface WaitingConversation extends ConversationSummary {
  reasons: string[];
  urgent: boolean;
  since: number;
}

export interface InboxView {
  /** A page of each: urgent ones first, and then each sender's oldest, each sender's second, and so on. */
  waiting: WaitingConversation[];
  requests: Ticket[];
  counts: { waiting: number; requests: number };
  /** When the newest open call or request that staff did not make themselves was filed, on whichever page. */
  newestAt: number;
  isSupervised: boolean;
}

/** A request that staff have closed. */
export interface FinishedRequest {
  ticket: Ticket;
  by: string;
}

export interface Cart extends OrderForm {
  /** `agreed`: the customer tapped yes to the read-back after staff had taken over. */
  stage: "gathering" | "read-back" | "agreed";
}

/** What the bot has made out so far. The rest of it is the summary's name and phone. */
export interface GatheredDetails {
  /** The latest thing that the customer asked for besides a person, and their words. */
  asked?: { intent: string; said: string };
  code?: string;
  address?: string;
  measures?: string;
  product?: string;
  cart?: Cart;
}

export interface DraftView {
  id: string;
  reply: Reply;
  /** It reads an action back, and only sending it as it is lets the customer confirm that. */
  isReadBack: boolean;
}

export interface ConversationView extends ConversationSummary {
  turns: TurnRecord[];
  hasEarlierTurns: boolean;
  tickets: Ticket[];
  gathered: GatheredDetails;
  /** In the order in which they are to be settled. */
  drafts: DraftView[];
  /** The ids in the traces of replies that the customer's channel has not taken for some seconds. */
  delayed: string[];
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

export interface ProductView {
  name: string;
  /** With no `stock`, it is sold and not counted. */
  variants: { sku: string; options: NamedValues; price: number; stock?: number }[];
}

export interface LookedUp {
  orders: OrderView[];
  products: ProductView[];
}

export interface SavedReply {
  id: string;
  title: string;
  text: string;
}

/** What is kept of a customer who may be exported or erased. */
export interface FoundCustomer extends ConversationSummary {
  openTickets: number;
}
