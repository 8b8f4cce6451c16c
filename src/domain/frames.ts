import { z } from "zod";
import { operationSchema } from "./change.js";
import { addressSchema, itemSchema } from "./command.js";
import { pickSchema } from "./product.js";
import { HOUR_MS } from "./time.js";

/** A detail that the bot can wait for. */
export const detailSchema = z.enum([
  "proof",
  "place",
  "product",
  "variant",
  "items",
  "reason",
  "contact",
  "address",
  "yes",
  "choice",
]);
export type Detail = z.infer<typeof detailSchema>;

/** A yes that comes later than this is about something else. */
export const OFFER_LASTS_MS = HOUR_MS;

/** A change, as the customer was shown it. `token` names its buttons and, after a yes, its ticket. */
export const readBackSchema = z.object({
  token: z.string(),
  change: operationSchema,
  at: z.number(),
  turn: z.number(),
});
export type ReadBack = z.infer<typeof readBackSchema>;

/** `left` is how many the shop had, when that was too few. */
export const cartLineSchema = pickSchema.extend({ quantity: z.number(), left: z.number().optional() });
export type CartLine = z.infer<typeof cartLineSchema>;

export const recipientSchema = z.object({
  name: z.string().optional(),
  phone: z.string().optional(),
  address: addressSchema.optional(),
});

const frame = z.object({
  intent: z.string(),
  /** What the customer has said of it, for staff. */
  story: z.array(z.string()),
  /** What they added that code cannot act on. An action with remarks is left to staff. */
  remarks: z.array(z.string()),
  /** What it last asked for. Other questions may have come since. */
  awaits: detailSchema.optional(),
  readBack: readBackSchema.optional(),
});

const purchaseSchema = frame.extend({
  kind: z.literal("purchase"),
  lines: z.array(cartLineSchema),
  /** The lines before the last change. */
  earlier: z.array(cartLineSchema).optional(),
  /** What was asked for that is not yet one product. It is asked about, and never just left out. */
  unsettled: z.array(itemSchema),
  recipient: recipientSchema,
  /** The recipient is that of an earlier purchase, and the customer has not spoken of it since. */
  isRecipientKept: z.boolean().optional(),
  paymentMethod: z.string().optional(),
  /** The tickets of the waiting orders that it changes or merges. */
  revises: z.array(z.string()).optional(),
  /** The cart as it was before it joined a waiting order, for a customer who wants it sent by itself after all. */
  unmerged: z.object({ lines: z.array(cartLineSchema), recipient: recipientSchema }).optional(),
});
export type Purchase = z.infer<typeof purchaseSchema>;

/** An order of this conversation that staff have not taken up, as the purchase that made it. */
export interface WaitingOrder extends Pick<Purchase, "lines" | "recipient" | "paymentMethod" | "remarks"> {
  ticket: string;
  code: string;
}

/** A question or a request about an earlier order. */
const orderMatterSchema = frame.extend({
  kind: z.literal("order"),
  code: z.string().optional(),
  phone: z.string().optional(),
  /** Where it is to go instead. */
  address: addressSchema.optional(),
  /** The goods that the customer has named, and the colour or size that they want instead. */
  items: z.array(itemSchema),
  reason: z.string().optional(),
  isExchange: z.boolean().optional(),
  /** Staff have it, for want of a code. It stays open in case one is found. */
  isWithStaff: z.boolean().optional(),
});
export type OrderMatter = z.infer<typeof orderMatterSchema>;

/** A tool that a model has proposed to call. `input` is JSON. */
const toolCallSchema = frame.extend({ kind: z.literal("tool"), tool: z.string(), input: z.string() });

/** A piece of business that takes several turns. It owns its details and its open question. */
export const frameSchema = z.discriminatedUnion("kind", [purchaseSchema, orderMatterSchema, toolCallSchema]);
export type Frame = z.infer<typeof frameSchema>;
export type FrameOf<Kind extends Frame["kind"]> = Extract<Frame, { kind: Kind }>;

export const purchaseIn = (frames: Frame[]): Purchase | undefined => frames.find((each) => each.kind === "purchase");
