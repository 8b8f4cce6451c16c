import { z } from "zod";

/** Words of the shop's own. `isWritten`: they are an answer that staff wrote, and `page` is its title. */
export const citedPassageSchema = z.object({
  page: z.string(),
  heading: z.string(),
  text: z.string(),
  isWritten: z.boolean().optional(),
});
export type CitedPassage = z.infer<typeof citedPassageSchema>;

const shopDetailSchema = z.enum(["address", "hours", "hotline", "bank", "delivery", "returnDays"]);
export type ShopDetail = z.infer<typeof shopDetailSchema>;

/** `proof`: nothing is told of an order without its code and phone. `scope`: it is none of the shop's business. */
const shopRuleSchema = z.enum(["proof", "change", "return", "delivery", "scope"]);
export type ShopRule = z.infer<typeof shopRuleSchema>;

/** One thing that a reply rests on. It may be personal, so it is kept apart from the trace and never logged. */
export const answerSourceSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("product"), name: z.string(), options: z.array(z.string()) }),
  citedPassageSchema.extend({ kind: z.literal("passage") }),
  z.object({ kind: z.literal("order"), code: z.string() }),
  z.object({ kind: z.literal("shop"), detail: shopDetailSchema, value: z.string().optional() }),
  /** The rule by which something was refused or held back. */
  z.object({ kind: z.literal("rule"), rule: shopRuleSchema }),
]);
export type AnswerSource = z.infer<typeof answerSourceSchema>;
