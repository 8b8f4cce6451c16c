import { z } from "zod";
import type { OrderStatus, ParcelStage, PaymentStatus } from "../../domain/order.js";
import { dayOf } from "../../domain/time.js";
import { tidyPhone } from "../../language/entities/phones.js";
import { joinAddress, type PlatformOrder } from "../live/platform.js";
import { looseText } from "../live/rest-client.js";

const word = looseText.transform((text) => text.toLowerCase());
/** Haravan's times are UTC, and some lack the Z that says so. */
const time = z
  .string()
  .transform((text) => Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(text) ? text : `${text}Z`))
  .pipe(z.number());
const day = time.transform(dayOf);

const addressSchema = z
  .object({
    name: looseText,
    phone: looseText,
    address1: looseText,
    address2: looseText,
    ward: looseText,
    district: looseText,
    province: looseText,
  })
  .nullish();

/** What it takes to find an order again. */
export const orderEntrySchema = z.object({
  id: z.number(),
  name: z.string(),
  created_at: time,
  shipping_address: addressSchema,
  billing_address: addressSchema,
});
export type OrderEntry = z.output<typeof orderEntrySchema>;

export const phoneOf = ({ shipping_address, billing_address }: OrderEntry): string =>
  tidyPhone(shipping_address?.phone || billing_address?.phone || "") ?? "";

const fulfillmentSchema = z.object({
  status: word,
  carrier_status_code: word,
  tracking_company: looseText,
  tracking_number: looseText,
  delivered_date: day.nullish(),
});

const wireSchema = orderEntrySchema.extend({
  currency: z.literal("VND"),
  total_price: z.number(),
  gateway: looseText,
  gateway_code: word,
  financial_status: word,
  fulfillment_status: word,
  confirmed_status: word,
  cancelled_status: word,
  closed_status: word,
  fulfillments: z.array(fulfillmentSchema).nullish(),
  line_items: z.array(z.object({ variant_id: z.number().nullish(), name: looseText, quantity: z.number() })),
});
type WireOrder = z.output<typeof wireSchema>;
type Fulfillment = z.output<typeof fulfillmentSchema>;

const METHODS = new Map([
  ["cod", "cod"],
  ["bankdeposit", "bank_transfer"],
]);

/** A part payment or part refund has no word here, and is told as unknown. */
const PAYMENTS = new Map<string, PaymentStatus>([
  ["pending", "unpaid"],
  ["voided", "unpaid"],
  ["paid", "paid"],
  ["refunded", "refunded"],
]);

const DELIVERIES = new Map<string, { status: OrderStatus; stage?: ParcelStage }>([
  ["pending", { status: "confirmed" }],
  ["readytopick", { status: "confirmed" }],
  ["picking", { status: "confirmed" }],
  ["delivering", { status: "shipping" }],
  ["notmeetcustomer", { status: "shipping", stage: "delivery_failed" }],
  ["waitingforreturn", { status: "shipping", stage: "returning" }],
  ["delivered", { status: "delivered" }],
  ["return", { status: "returned" }],
]);

const CONFIRMATIONS = new Map<string, OrderStatus>([
  ["unconfirmed", "pending"],
  ["confirmed", "confirmed"],
]);

function statusOf(order: WireOrder, parcels: Fulfillment[]): OrderStatus {
  if (order.cancelled_status === "cancelled") return "cancelled";
  if (order.cancelled_status !== "uncancelled") return "unknown";
  if (parcels.length === 0) {
    const isOpen = ["", "notfulfilled"].includes(order.fulfillment_status) && order.closed_status !== "closed";
    return (isOpen && CONFIRMATIONS.get(order.confirmed_status)) || "unknown";
  }
  // One word cannot describe an order that is partly sent, or whose parcels are at different stages.
  const [status, ...others] = parcels.map((parcel) => DELIVERIES.get(parcel.carrier_status_code)?.status);
  const isWhole = order.fulfillment_status !== "partial" && others.every((other) => other === status);
  return (isWhole && status) || "unknown";
}

export const orderSchema = wireSchema.transform((order): PlatformOrder => {
  const parcels = (order.fulfillments ?? []).filter(
    ({ status, carrier_status_code }) => status !== "cancelled" && carrier_status_code !== "cancel",
  );
  const parcel = parcels.at(-1);
  const stage = DELIVERIES.get(parcel?.carrier_status_code ?? "")?.stage;
  const status = statusOf(order, parcels);
  const to = order.shipping_address ?? order.billing_address;
  return {
    id: order.id,
    code: order.name.replace(/^#/, ""),
    createdOn: dayOf(order.created_at),
    deliveredOn: (status === "delivered" && parcel?.delivered_date) || undefined,
    customerName: to?.name ?? "",
    phone: phoneOf(order),
    address: joinAddress(to?.address1, to?.address2, to?.ward, to?.district, to?.province),
    status,
    paymentMethod: METHODS.get(order.gateway_code) ?? order.gateway,
    paymentStatus: PAYMENTS.get(order.financial_status) ?? "unknown",
    carrier: parcel?.tracking_company || undefined,
    trackingCode: parcel?.tracking_number || undefined,
    parcel: stage && { stage },
    lines: order.line_items.map(({ variant_id, name, quantity }) => ({ variantId: variant_id ?? 0, name, quantity })),
    total: order.total_price,
  };
});
