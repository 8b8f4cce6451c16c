import { z } from "zod";
import { codeKey, type Order, orderStatusSchema, paymentStatusSchema } from "../../domain/order.js";
import { tidyPhone } from "../../language/entities/phones.js";
import { amount, day, filled, oneOf, optional } from "./cells.js";
import { readTable } from "./table.js";

const rowSchema = z.object({
  code: filled,
  created_at: day,
  customer_name: z.string(),
  // An order with no usable number cannot be verified, but it must not stop the others from loading.
  phone: z.string().transform((written) => tidyPhone(written) ?? ""),
  address: z.string(),
  status: oneOf(orderStatusSchema.options),
  payment_method: filled.toLowerCase(),
  payment_status: oneOf(paymentStatusSchema.options),
  carrier: optional,
  tracking_code: optional,
  delivered_at: optional.pipe(day.optional()),
  sku: filled,
  quantity: amount,
  total: amount,
});

/** A row is an order's line. The result is keyed by `codeKey`. */
export function readOrders(path: string): Map<string, Order> {
  const orders = new Map<string, Order>();
  readTable(path, rowSchema, (row) => {
    const line = { sku: row.sku, quantity: row.quantity };
    const earlier = orders.get(codeKey(row.code));
    if (earlier && (earlier.phone !== row.phone || earlier.status !== row.status)) {
      return `an earlier row of order ${row.code} has another phone or status; make them agree`;
    }
    if (earlier) return void earlier.lines.push(line);
    orders.set(codeKey(row.code), {
      code: row.code,
      createdOn: row.created_at,
      deliveredOn: row.delivered_at,
      customerName: row.customer_name,
      phone: row.phone,
      address: row.address,
      status: row.status,
      paymentMethod: row.payment_method,
      paymentStatus: row.payment_status,
      carrier: row.carrier,
      trackingCode: row.tracking_code,
      lines: [line],
      total: row.total,
    });
    return undefined;
  });
  return orders;
}
