import { z } from "zod";

/**
 * How far the bot has got with a customer. `idle`: only small talk. `unresolved`: a request failed or is still open.
 * `confirmed`: every request was answered, and they thanked it.
 */
export const visitStatusSchema = z.enum(["idle", "unresolved", "answered", "confirmed", "handoff"]);
export type VisitStatus = z.infer<typeof visitStatusSchema>;

/** Why a visit is unresolved, the gravest first. A later turn can put only the last three right. */
export const shortfallSchema = z.enum(["rejected", "outage", "unanswered", "unclear", "unsure", "waiting"]);
export type Shortfall = z.infer<typeof shortfallSchema>;

/** A run of turns with no day of silence in it. A conversation on Zalo lasts for years, so reports count these. */
export const visitSchema = z.object({
  beganAt: z.number(),
  standing: visitStatusSchema,
  wasAskedToRate: z.boolean(),
  /** The gravest shortfall that nothing can put right any more. */
  failure: shortfallSchema.optional(),
  /** What the last request left in doubt, which the next message settles one way or the other. */
  doubt: z.object({ kind: z.enum(["unclear", "unsure"]), guesses: z.array(z.string()) }).optional(),
  isWaiting: z.boolean().optional(),
  rating: z.enum(["good", "bad"]).optional(),
  /** Goods were put in a cart, and no order has followed. */
  hasCart: z.boolean().optional(),
  /** Digests of the goods that the shop lacked, so that each counts once. */
  lacks: z.array(z.string()).optional(),
});
export type Visit = z.infer<typeof visitSchema>;

export function shortfallOf({ failure, doubt, isWaiting }: Visit): Shortfall | undefined {
  return failure ?? doubt?.kind ?? (isWaiting ? "waiting" : undefined);
}

/** The intents that the rating's two buttons stand for. */
export const RATINGS = { good: "rate_good", bad: "rate_bad" } as const;
