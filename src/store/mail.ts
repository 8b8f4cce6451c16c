import { z } from "zod";
import { messageSubjectSchema, photoSchema, replySchema } from "../domain/message.js";
import { traceSchema, turnProgressSchema } from "../domain/turn.js";

/** Whatever a channel needs to reach a customer later. Only that channel reads it. */
export const addressSchema = z.record(z.string(), z.json());
export type Address = z.infer<typeof addressSchema>;

/** A message that has been accepted and waits for its turn. */
export const incomingSchema = z.object({
  id: z.string(),
  conversation: z.string(),
  customer: z.string(),
  network: z.string().optional(),
  text: z.string(),
  payload: z.string().optional(),
  photos: z.array(photoSchema).optional(),
  about: messageSubjectSchema.optional(),
  verifiedPhone: z.string().optional(),
  isShared: z.boolean().optional(),
  sentAt: z.number().optional(),
  receivedAt: z.number(),
  address: addressSchema,
});
export type Incoming = z.infer<typeof incomingSchema>;

/** A reply that waits to be delivered. */
export const outgoingSchema = z.object({
  /** The same on every try, and unique to the reply. */
  id: z.string(),
  at: z.number(),
  address: addressSchema,
  reply: replySchema,
  progress: turnProgressSchema.optional(),
  trace: traceSchema,
});
export type Outgoing = z.infer<typeof outgoingSchema>;
