// What the reports' page and API both know. The page imports this, so it may import nothing of Node's.
import type { MissingGoods } from "../../domain/review.js";
import type { Level } from "../../domain/turn.js";
import type { Shortfall, VisitStatus } from "../../domain/visit.js";
import type { Grain } from "../../store/statistics.js";
import type { Percentiles } from "../../telemetry/reply-times.js";

export const RANGES = ["24h", "7d", "30d", "90d"] as const;
export type ReportRange = (typeof RANGES)[number];

export interface Figures {
  conversations: number;
  messages: number;
  standings: Record<VisitStatus, number>;
  /** Why the unresolved ones are. */
  shortfalls: Record<Shortfall, number>;
  /** Conversations in which goods were put in a cart, and no order followed. */
  carts: number;
  ratings: { good: number; bad: number };
  replyMs?: Percentiles;
  /** `cost` is in US dollars. */
  model: { calls: number; tokens: number; cost: number };
  /** Milliseconds at each level, added over the instances. */
  levels: Record<Level, number>;
}

export interface Topic {
  intent: string;
  about: string;
  asked: number;
  declined: number;
  handoff: number;
}

export interface Report {
  grain: Grain;
  total: Figures;
  periods: (Figures & { start: number })[];
  /** Most asked first. */
  topics: Topic[];
}

export interface Takings {
  orders: number;
  /** In đồng: the orders' totals, delivery included. */
  revenue: number;
}

/** What was bought in the chat, and what was asked for in vain. */
export interface Sales {
  total: Takings;
  /** The part of the total that staff have yet to confirm. */
  unconfirmed: Takings;
  /** Orders that were cancelled or turned down since, which are no part of the total. */
  cancelled: Takings;
  /** One for each of the report's. */
  periods: Takings[];
  /** Most sold first. */
  products: { name: string; quantity: number; orders: number }[];
  /** Most asked first. `key` names its figure. */
  lacks: (MissingGoods & { key: string; conversations: number })[];
  /** Orders and conversations older than this many days are no longer kept. */
  keptDays: number;
}

/** A conversation behind a figure. */
export interface CountedConversation {
  conversation: string;
  name?: string;
  at: number;
  /** What the customer asked or ordered. */
  said: string;
  standing?: VisitStatus;
  shortfall?: Shortfall;
  total?: number;
}

export interface CountedPage {
  /** Latest first. */
  rows: CountedConversation[];
  /** The `from` that goes on, if there may be more. */
  next?: number;
}

export const REPORTS_TOPIC = "reports";
