import { z } from "zod";
import { pickSchema } from "./product.js";

/** In đồng. A side that is left out is open. */
export const budgetSchema = z.object({ min: z.number().optional(), max: z.number().optional() });
export type Budget = z.infer<typeof budgetSchema>;

/** Goods that are described and not named. `kind` is the word for what they are, and `text` all that was said. */
const descriptionSchema = z.object({ kind: z.string(), text: z.string() });
export type Description = z.infer<typeof descriptionSchema>;

/** One thing, in the customer's own words. Only the catalog can say what they mean. */
export const goodsWordsSchema = z.object({
  /** "áo polo nam", "ip11", "mã 26". Empty when they only point ("mẫu này") or name nothing. */
  name: z.string(),
  /** Options and other values asked for: "trắng L", "128g", "trên 4000". */
  wanted: z.array(z.string()),
  /** Values, brands and kinds that they do not want. */
  unwanted: z.array(z.string()),
  /** A place in the last list, counted from 0; -1 is the last. */
  position: z.number().optional(),
  budget: budgetSchema.optional(),
  /** A plain amount, which may say which product is meant: "set trắng 185k". */
  price: z.number().optional(),
  /** Where this is given the name is only a piece of it, and no product is known to be meant. */
  description: descriptionSchema.optional(),
});
export type GoodsWords = z.infer<typeof goodsWordsSchema>;

/** The goods that a customer can mean without naming them. */
export const goodsInViewSchema = z.object({
  /** The product on their page, or last spoken of. */
  inView: pickSchema.optional(),
  /** Names of the products last listed, in the order shown. */
  listed: z.array(z.string()),
});
export type GoodsInView = z.infer<typeof goodsInViewSchema>;

/** What a question on goods says, and what it leans on. */
export interface GoodsQuestion {
  /** At least one, and several when they are compared. */
  things: GoodsWords[];
  /** The attributes asked about, filtered or compared on, in the customer's words: "pin", "vải". */
  attributes: string[];
  quantity?: number;
  /** The customer's own measures, as typed now or earlier: "1m60 52kg". */
  measures?: string;
  /** What they asked for earlier, which holds for any list of goods until they say otherwise. */
  standing: Pick<GoodsWords, "budget" | "unwanted">;
  view: GoodsInView;
  /** Names of the products that have been in view, the latest last. */
  recent?: string[];
}
