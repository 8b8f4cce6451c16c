import { z } from "zod";

/** A model that is not held to the schema may leave out what it has nothing to say of. */
const orNull = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().default(null);

const lineSchema = z.object({ product: z.string(), options: z.array(z.string()).default([]), quantity: z.number() });
export type WrittenLine = z.output<typeof lineSchema>;

const detailSchema = z.object({
  tag: z.enum(["goods", "wanted", "unwanted", "attribute", "measures", "place", "name", "address"]),
  value: z.string(),
});
export type WrittenDetail = z.output<typeof detailSchema>;

const answerSchema = z.object({
  kind: z.enum(["answer", "unknown", "which_product", "which_option", "what_meant"]),
  text: z.string(),
  quote: orNull(z.string()),
  offer: orNull(lineSchema),
});
export type WrittenAnswer = z.output<typeof answerSchema>;

const requestSchema = z.object({
  /** No enum, which would send the list of intents twice. */
  intent: z.string(),
  words: z.string().default(""),
  details: z.array(detailSchema).default([]),
  answer: orNull(answerSchema),
  after: orNull(z.number()),
});
export type WrittenRequest = z.output<typeof requestSchema>;

/** What the model makes of a message, unchecked. With no requests, the draft stands. `dialogs/prompts.yaml` explains it. */
export const opinionSchema = z.object({
  requests: z.array(requestSchema),
  cart: orNull(z.array(lineSchema)),
});
export type Opinion = z.output<typeof opinionSchema>;
