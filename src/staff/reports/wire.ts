// What the reports' page and API both know. The page imports this, so it may import nothing of Node's.
import type { Level } from "../../domain/turn.js";
import type { Standing } from "../../domain/visit.js";
import type { Grain } from "../../store/statistics.js";
import type { Percentiles } from "../../telemetry/reply-times.js";

export const RANGES = ["24h", "7d", "30d", "90d"] as const;
export type Range = (typeof RANGES)[number];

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
