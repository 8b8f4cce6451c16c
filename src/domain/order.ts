import { z } from "zod";

/** `unknown`, here and below: the shop's system says something that the bot does not understand, and will not guess. */
export const orderStatusSchema = z.enum([
  "pending",
  "confirmed",
  "shipping",
  // The shop has finished with it, and does not know whether it has arrived.
  "sent",
  "delivered",
  "cancelled",
  "returned",
  "unknown",
]);
export type OrderStatus = z.infer<typeof orderStatusSchema>;

export const paymentStatusSchema = z.enum(["unpaid", "paid", "refund_pending", "refunded", "unknown"]);
export type PaymentStatus = z.infer<typeof paymentStatusSchema>;

/** The carrier's latest word on an order's parcel. */
const parcelSchema = z.object({
  stage: z.enum([
    "awaiting_pickup",
    "in_transit",
    "out_for_delivery",
    "delayed",
    "delivery_failed",
    "delivered",
    "returning",
    "returned",
    "cancelled",
    "trouble",
    "unknown",
  ]),
  /** When it reached that stage, in epoch milliseconds. */
  at: z.number().optional(),
  expectedOn: z.string().optional(),
  deliveredOn: z.string().optional(),
});
export type Parcel = z.infer<typeof parcelSchema>;
export type ParcelStage = Parcel["stage"];

export const orderLineSchema = z.object({ sku: z.string(), quantity: z.number() });
export type OrderLine = z.infer<typeof orderLineSchema>;

export const orderSchema = z.object({
  code: z.string(),
  /** Days are `YYYY-MM-DD`, in Vietnam's time zone. */
  createdOn: z.string(),
  sentOn: z.string().optional(),
  deliveredOn: z.string().optional(),
  customerName: z.string(),
  /** Digits, beginning with 0. */
  phone: z.string(),
  address: z.string(),
  status: orderStatusSchema,
  /** `cod`, `bank_transfer`, `card`, a wallet's name, or `unknown`. */
  paymentMethod: z.string(),
  paymentStatus: paymentStatusSchema,
  carrier: z.string().optional(),
  trackingCode: z.string().optional(),
  parcel: parcelSchema.optional(),
  lines: z.array(orderLineSchema),
  /** In đồng, delivery included. */
  total: z.number(),
  /** The code that an order taken in the chat has, and the đồng that `total` is less for it. */
  promotion: z.object({ code: z.string(), off: z.number() }).optional(),
  /** Set only on a last-known copy served in an outage: when it was read, in epoch milliseconds. */
  asOf: z.number().optional(),
});
export type Order = z.infer<typeof orderSchema>;

/** Codes are compared without case or punctuation: "#dh-12" is "DH12". */
export function codeKey(code: string): string {
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}
