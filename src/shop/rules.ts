import type { ActionName, Change, ChangeResult } from "../domain/change.js";
import type { Order, OrderStatus } from "../domain/order.js";
import { daysBetween } from "../domain/time.js";

/** An order, with what has been asked of it that the shop's data does not show yet. */
export interface OrderRecord extends Order {
  requested: { change: Change; result: ChangeResult; verdict?: "done" }[];
  /** The latest request, if staff turned it down. */
  declined?: ActionName;
  /** The code that it was looked up by, when that order has been merged into this one. */
  mergedFrom?: string;
}

export type OrderAction = Exclude<ActionName, "place_order">;

/** A request is allowed in these states, and stops counting once the shop's own data has moved past them. */
export const ALLOWED_WHILE: Record<OrderAction, OrderStatus[]> = {
  cancel_order: ["pending", "confirmed"],
  change_address: ["pending", "confirmed"],
  request_return: ["delivered", "sent"],
};

export type RefusalReason =
  "outdated" | "status_unknown" | "status" | "cancel_requested" | "window_closed" | "no_delivery_date";

export function isRequested(order: OrderRecord, action: ActionName): boolean {
  return order.requested.some(({ change }) => change.action === action);
}

/** Why the shop's rules forbid an action on an order, if they do. */
export function refusalOf(
  action: OrderAction,
  order: OrderRecord,
  returnDays: number,
  today: string,
): RefusalReason | undefined {
  if (isRequested(order, "cancel_order")) return "cancel_requested";
  if (order.asOf) return "outdated";
  if (order.status === "unknown") return "status_unknown";
  if (!ALLOWED_WHILE[action].includes(order.status)) return "status";
  if (action !== "request_return") return undefined;
  // Goods cannot have arrived before they were sent, so until then the window is surely open.
  if (!order.deliveredOn && order.sentOn && daysBetween(order.sentOn, today) <= returnDays) return undefined;
  if (!order.deliveredOn) return "no_delivery_date";
  return daysBetween(order.deliveredOn, today) > returnDays ? "window_closed" : undefined;
}
