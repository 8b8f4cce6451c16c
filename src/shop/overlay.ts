import { codeKey, type Order } from "../domain/order.js";
import { isPending, type Ticket } from "../domain/ticket.js";
import { ALLOWED_WHILE, type OrderRecord } from "./rules.js";

export const placedBy = ({ change }: Ticket): Order | [] => (change?.action === "place_order" ? change.order : []);

/** An order that so far exists only as its ticket. */
function chatOrder(tickets: Ticket[]): OrderRecord | undefined {
  const ticket = tickets.findLast(({ change }) => change?.action === "place_order");
  if (ticket?.change?.action !== "place_order") return undefined;
  const { change, result = "unknown", verdict } = ticket;
  if (isPending(ticket)) return { ...change.order, requested: [{ change, result }] };
  if (verdict === "done" && !ticket.withdrawnAt)
    return { ...change.order, status: "confirmed", requested: [{ change, result, verdict }] };
  return {
    ...change.order,
    status: "cancelled",
    requested: [],
    declined: verdict === "declined" ? change.action : undefined,
  };
}

function withRequest(order: OrderRecord, ticket: Ticket, listedAt: number): OrderRecord {
  const { change, result = "unknown", verdict, withdrawnAt, closedAt = Infinity } = ticket;
  if (!change || change.action === "place_order" || withdrawnAt) return order;
  if (!ALLOWED_WHILE[change.action].includes(order.status)) return order;
  if (verdict === "declined") return { ...order, declined: change.action };
  const latest = { ...order, declined: undefined };
  // An order that shows as delivered says nothing of a return, however new the data is.
  if (!verdict || change.action === "request_return")
    return { ...latest, requested: [...order.requested, { change, result, verdict }] };
  if (listedAt > closedAt) return latest;
  return change.action === "cancel_order"
    ? { ...latest, status: "cancelled", requested: [] }
    : { ...latest, address: change.address, total: order.total + (listedAt === 0 ? (change.feeChange ?? 0) : 0) };
}

/** Nothing but the bot knows the total of an order that is only a ticket, so it follows the address that was last asked for. */
function withNewFee(order: OrderRecord): OrderRecord {
  const change = order.requested.findLast(({ change }) => change.action === "change_address")?.change;
  return change?.action === "change_address" ? { ...order, total: order.total + (change.feeChange ?? 0) } : order;
}

/** The code of the order that a purchase was merged into, if it was. */
export function mergedInto(code: string, tickets: Ticket[]): string | undefined {
  const { replacedBy } = tickets.findLast(({ change }) => change?.action === "place_order") ?? {};
  return replacedBy && codeKey(replacedBy) !== codeKey(code) ? replacedBy : undefined;
}

/**
 * The shop's own order with its tickets laid over, oldest first. What staff have done stays true until the shop's data,
 * which dates from `listedAt`, is newer and has the order.
 */
export function layOver(own: Order | undefined, tickets: Ticket[], listedAt: number): OrderRecord | undefined {
  const order = own ? { ...own, requested: [] } : chatOrder(tickets);
  if (!order) return undefined;
  const record = tickets.reduce<OrderRecord>((sofar, ticket) => withRequest(sofar, ticket, own ? listedAt : 0), order);
  return own ? record : withNewFee(record);
}
