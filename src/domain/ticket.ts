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
  /** Who filed it, in the form of `sourcesOf`. */
  sources: z.array(z.string()).optional(),
  /** Others read the conversation, as in a group chat. */
  isShared: z.boolean().optional(),
  /** What the customer wrote. */
  notes: z.array(z.string()),
  /** Their wishes that code could not act on, which a changed order takes over. They are in the notes too. */
  remarks: z.array(z.string()).optional(),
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
  /** What staff made of a request when they closed it. */
  verdict: z.enum(["done", "declined"]).optional(),
  /** The customer took the request back. It stays open until staff have seen that, since they may have begun. */
  withdrawnAt: z.number().optional(),
  /** The code of the order that a purchase was changed or merged into. */
  replacedBy: z.string().optional(),
});
export type Ticket = z.infer<typeof ticketSchema>;
export type StaffDecision = NonNullable<Ticket["verdict"]>;

/** Staff have yet to carry it out, and the customer still wants that. */
export const isPending = ({ closedAt, withdrawnAt }: Ticket): boolean =>
  closedAt === undefined && withdrawnAt === undefined;

/** The reasons of the calls for a customer whose reply was given up, or has yet to get through. */
export const UNDELIVERED = { dropped: "reply_dropped", held: "reply_held" };

/** The reason of the call for a conversation in which the bot's drafts wait for staff. */
export const AWAITS_REVIEW = "draft";
