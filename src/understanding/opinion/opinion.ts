import { z } from "zod";

/** A model that is not held to the schema may leave out what it has nothing to say of. */
const orNull = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().default(null);

const opinionLineSchema = z.object({
  product: z.string(),
  options: z.array(z.string()).default([]),
  quantity: z.number(),
});
export type OpinionLine = z.output<typeof opinionLineSchema>;

const opinionDetailSchema = z.object({
  tag: z.enum(["goods", "wanted", "unwanted", "attribute", "measures", "place", "name", "address"]),
  value: z.string(),
});
export type OpinionDetail = z.output<typeof opinionDetailSchema>;

const opinionAnswerSchema = z.object({
  kind: z.enum(["answer", "unknown", "which_product", "which_option", "what_meant"]),
  text: z.string(),
  quote: orNull(z.string()),
  offer: orNull(opinionLineSchema),
});
export type OpinionAnswer = z.output<typeof opinionAnswerSchema>;

const opinionRequestSchema = z.object({
  /** No enum, which would send the list of intents twice. */
  intent: z.string(),
  words: z.string().default(""),
  details: z.array(opinionDetailSchema).default([]),
  answer: orNull(opinionAnswerSchema),
  after: orNull(z.number()),
});
export type OpinionRequest = z.output<typeof opinionRequestSchema>;

/** What the model makes of a message, unchecked. With no requests, the draft stands. `dialogs/prompts.yaml` explains it. */
export const opinionSchema = z.object({
  requests: z.array(opinionRequestSchema),
  cart: orNull(z.array(opinionLineSchema)),
});
export type Opinion = z.output<typeof opinionSchema>;
