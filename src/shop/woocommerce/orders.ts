import { z } from "zod";
import type { OrderStatus, PaymentStatus } from "../../domain/order.js";
import { dayOf } from "../../domain/time.js";
import { tidyPhone } from "../../language/entities/phones.js";
import { plainText } from "../files/html.js";
import { joinAddress, type PlatformOrder } from "../live/platform.js";
import { looseText } from "../live/rest-client.js";

const day = z
  .string()
  .transform((utc) => Date.parse(`${utc}Z`))
  .pipe(z.number().transform(dayOf));

const addressSchema = z.object({
  first_name: looseText,
  last_name: looseText,
  phone: looseText,
  address_1: looseText,
  address_2: looseText,
  city: looseText,
  state: looseText,
  postcode: looseText,
});

export const orderSchema = z.object({
  id: z.number(),
  number: z.coerce.string(),
  status: z.string(),
  currency: z.literal("VND"),
  total: z.coerce.number(),
  date_created_gmt: day,
  date_paid_gmt: day.nullish(),
  date_completed_gmt: day.nullish(),
  payment_method: looseText,
  payment_method_title: looseText,
  billing: addressSchema,
  shipping: addressSchema,
  refunds: z.array(z.unknown()),
  meta_data: z.array(z.object({ key: z.string(), value: z.unknown() })),
  line_items: z.array(
    z.object({ name: looseText, product_id: z.number(), variation_id: z.number(), quantity: z.number() }),
  ),
});
export type WireOrder = z.output<typeof orderSchema>;

/** WooCommerce keeps no tracking codes itself. Its Shipment Tracking extension, and others like it, keep them here. */
const TRACKING_KEY = "_wc_shipment_tracking_items";
const shipmentsSchema = z
  .array(z.object({ tracking_provider: looseText, custom_tracking_provider: looseText, tracking_number: looseText }))
  .catch([]);

/** `failed` and `refunded` speak of money and not of the goods, so they stay unknown, like any plugin's status. */
const STATUSES = new Map<string, OrderStatus>([
  ["pending", "pending"],
  ["on-hold", "pending"],
  ["processing", "confirmed"],
  ["completed", "sent"],
  ["cancelled", "cancelled"],
]);

const METHODS = new Map([
  ["cod", "cod"],
  ["bacs", "bank_transfer"],
]);

export const isPlaced = ({ status }: WireOrder): boolean => !["trash", "auto-draft", "checkout-draft"].includes(status);

function paymentOf({ status, refunds, date_paid_gmt, payment_method }: WireOrder): PaymentStatus {
  if (status === "refunded") return "refunded";
  if (refunds.length > 0) return "unknown";
  if (!date_paid_gmt) return "unpaid";
  // Cash on delivery can be stamped as paid when the order is only being processed.
  return payment_method === "cod" && status !== "completed" ? "unknown" : "paid";
}

/** `ownStatuses` is what the shop says its statuses mean. */
export function orderOf(order: WireOrder, ownStatuses?: Map<string, OrderStatus>): PlatformOrder {
  const shipment = shipmentsSchema.parse(order.meta_data.find(({ key }) => key === TRACKING_KEY)?.value).at(-1);
  const trackingCode = shipment?.tracking_number || undefined;
  const usual = order.status === "processing" && trackingCode ? "shipping" : STATUSES.get(order.status);
  const status = ownStatuses?.get(order.status) ?? usual ?? "unknown";
  const { billing, shipping } = order;
  const to = shipping.address_1 ? shipping : billing;
  return {
    id: order.id,
    code: order.number,
    createdOn: order.date_created_gmt,
    sentOn: (status === "sent" && order.date_completed_gmt) || undefined,
    deliveredOn: (status === "delivered" && order.date_completed_gmt) || undefined,
    customerName: `${billing.last_name} ${billing.first_name}`.trim(),
    phone: tidyPhone(billing.phone || shipping.phone) ?? "",
    address: joinAddress(to.address_1, to.address_2, to.city, to.state),
    addressFields: to,
    status,
    paymentMethod: METHODS.get(order.payment_method) ?? order.payment_method_title,
    paymentStatus: paymentOf(order),
    carrier: shipment?.custom_tracking_provider || shipment?.tracking_provider || undefined,
    trackingCode,
    lines: order.line_items.map(({ name, product_id, variation_id, quantity }) => ({
      variantId: variation_id || product_id,
      name: plainText(name),
      quantity,
    })),
    total: order.total,
  };
}
