// What the reports' page and API both know. The page imports this, so it may import nothing of Node's.
import type { Level } from "../../domain/turn.js";
import type { Standing } from "../../domain/visit.js";

export const RANGES = ["24h", "7d", "30d", "90d"] as const;
export type Range = (typeof RANGES)[number];
export type Grain = "hour" | "day";

export interface Percentiles {
  p50: number;
  p95: number;
  p99: number;
}

export interface Figures {
  conversations: number;
  messages: number;
  standings: Record<Standing, number>;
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
