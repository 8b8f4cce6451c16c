import { z } from "zod";
import { changeResultSchema, changeSchema } from "./change.js";
import { photoSchema } from "./message.js";

/** Work for the shop's staff. One that carries a change is also the record that makes the change happen once. */
export const ticketSchema = z.object({
  id: z.string(),
  /** An action's name, or the intent that called for staff. */
  reason: z.string(),
  urgent: z.boolean(),
  conversation: z.string(),
  /** Others read the conversation, as in a group chat. */
  isShared: z.boolean().optional(),
  /** What the customer wrote. */
  notes: z.array(z.string()),
  photos: z.array(photoSchema),
  /** Set only when the customer was verified for this order. */
  orderCode: z.string().optional(),
  /** The number that the customer gave, verified or not. */
  phone: z.string().optional(),
  /** The order's state when the ticket was filed. */
  facts: z.record(z.string(), z.string()).optional(),
  change: changeSchema.optional(),
  result: changeResultSchema.optional(),
  openedAt: z.number(),
  closedAt: z.number().optional(),
});
export type Ticket = z.infer<typeof ticketSchema>;

/** The reasons of the calls for a customer whose reply was given up, or has yet to get through. */
export const UNDELIVERED = { dropped: "reply_dropped", held: "reply_held" };
