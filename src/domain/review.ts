import { z } from "zod";

/**
 * What became of one request.
 * - `answered` includes a refusal by the shop's rules, and "we do not sell that".
 * - `unsure`: answered, on a reading that the bot doubted.
 * - `waiting`: the bot asked for a detail. `unclear`: it asked what was meant.
 * - `unanswered`: the shop's data has no answer. `outage`: the customer got a canned line.
 * - `remark`: words that were not made out, and seem to ask nothing. `off-topic`: none of the shop's business.
 */
const requestResultSchema = z.enum([
  "answered",
  "unsure",
  "waiting",
  "unclear",
  "unanswered",
  "outage",
  "handoff",
  "remark",
  "off-topic",
]);
export type RequestResult = z.infer<typeof requestResultSchema>;

/** Goods that were asked for: in the customer's words if the catalog has no such thing, and else by its name. */
export const missingGoodsSchema = z.object({
  goods: z.string(),
  why: z.enum(["not-sold", "not-found", "sold-out", "no-such-option"]),
});
export type MissingGoods = z.infer<typeof missingGoodsSchema>;

/** How well a turn served its customer, for reports and for teaching. Small talk is no request. */
export const turnReviewSchema = z.object({
  /** `guesses`: the intents that an unclear request was offered. */
  requests: z.array(
    z.object({ intent: z.string(), result: requestResultSchema, guesses: z.array(z.string()).optional() }),
  ),
  /** The customer said that the reply before was wrong. */
  isRejection: z.boolean().optional(),
  /** Business of the bot's still waits for the customer. */
  isOpen: z.boolean().optional(),
  /** Goods were put in a cart, or it was moved on. */
  isOfCart: z.boolean().optional(),
  lacks: z.array(missingGoodsSchema).optional(),
});
export type TurnReview = z.infer<typeof turnReviewSchema>;
