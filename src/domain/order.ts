import { z } from "zod";

export const orderStatusSchema = z.enum(["pending", "confirmed", "shipping", "delivered", "cancelled", "returned"]);
export type OrderStatus = z.infer<typeof orderStatusSchema>;

export const paymentStatusSchema = z.enum(["unpaid", "paid", "refund_pending", "refunded", "unknown"]);
export type PaymentStatus = z.infer<typeof paymentStatusSchema>;

export const orderLineSchema = z.object({ sku: z.string(), quantity: z.number() });
export type OrderLine = z.infer<typeof orderLineSchema>;

export const orderSchema = z.object({
  code: z.string(),
  /** Days are `YYYY-MM-DD`, in Vietnam's time zone. */
  createdOn: z.string(),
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
  lines: z.array(orderLineSchema),
  /** In đồng, delivery included. */
  total: z.number(),
});
export type Order = z.infer<typeof orderSchema>;

/** Codes are compared without case or punctuation: "#dh-12" is "DH12". */
export function codeKey(code: string): string {
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}
