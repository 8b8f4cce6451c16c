import { z } from "zod";

/**
 * How far the bot has got with a customer. `idle`: only small talk. `unresolved`: the last request was declined or
 * waits for the customer, or they said that they were not helped. `confirmed`: they thanked it after an answer.
 */
export const standingSchema = z.enum(["idle", "unresolved", "answered", "confirmed", "handoff"]);
export type Standing = z.infer<typeof standingSchema>;

/** A run of turns with no day of silence in it. A conversation on Zalo lasts for years, so reports count these. */
export const visitSchema = z.object({ beganAt: z.number(), standing: standingSchema, wasAskedToRate: z.boolean() });
export type Visit = z.infer<typeof visitSchema>;

/** The intents that the rating's two buttons stand for. */
export const RATINGS = { good: "rate_good", bad: "rate_bad" } as const;
