import { randomUUID } from "node:crypto";
import { z } from "zod";
import { dayOf } from "../../domain/time.js";
import { parseStored } from "../../store/parse.js";
import type { FeedStore } from "../../store/ports.js";
import type { AuditEntry } from "../wire.js";

const MOST_IN_A_DAY = 100_000;
const entrySchema = z.object({ at: z.number(), who: z.string(), did: z.string(), subject: z.string().optional() });
const feedOf = (day: string): string => `staff:audit:${day}`;

/** Who did what. Each day is a feed, which nothing can edit and the retention period removes. */
export class Audit {
  constructor(private readonly feeds: FeedStore) {}

  async record(who: string, did: string, subject?: string): Promise<void> {
    const entry: AuditEntry = { at: Date.now(), who, did, subject };
    await this.feeds.append(feedOf(dayOf(entry.at)), randomUUID(), JSON.stringify(entry));
  }

  /** Newest first. */
  async on(day: string): Promise<AuditEntry[]> {
    const entries = await this.feeds.after(feedOf(day), 0, MOST_IN_A_DAY);
    return entries.map(({ entry }) => parseStored(entrySchema, entry)).reverse();
  }
}
