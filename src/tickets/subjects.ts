import { orderCodeOf } from "../domain/change.js";
import { codeKey } from "../domain/order.js";
import type { Ticket } from "../domain/ticket.js";
import { dayOf } from "../domain/time.js";

export const about = {
  conversation: (key: string): string => `conversation:${key}`,
  order: (code: string): string => `order:${codeKey(code)}`,
  sku: (sku: string): string => `sku:${sku}`,
  buyer: (source: string): string => `buyer:${source}`,
  /** Purchases and cancellations, by the day in Vietnam on which they were asked for. */
  sales: (day: string): string => `sales:${day}`,
  /** Apart from the open ones, so that a search for those never wades through months of these. */
  closed: (subject: string): string => `closed:${subject}`,
};

/** Once a ticket is closed, only what the shop's data may not show yet is left. */
function subjectsForWork({ change, conversation, sources = [], closedAt, verdict, withdrawnAt }: Ticket): string[] {
  const order = change ? [about.order(orderCodeOf(change))] : [];
  const isPurchase = change?.action === "place_order" && !withdrawnAt;
  const goods = isPurchase ? change.order.lines.map(({ sku }) => about.sku(sku)) : [];
  if (closedAt === undefined)
    return [about.conversation(conversation), ...order, ...goods, ...(isPurchase ? sources.map(about.buyer) : [])];
  return verdict || withdrawnAt ? [...order, ...(verdict === "done" ? goods : [])].map(about.closed) : [];
}

/** What a ticket can be found by. */
export function subjectsOf(ticket: Ticket): string[] {
  const { change, openedAt, closedAt } = ticket;
  const sales =
    change?.action === "place_order" || change?.action === "cancel_order" ? [about.sales(dayOf(openedAt))] : [];
  return [...subjectsForWork(ticket), ...(closedAt === undefined ? sales : sales.map(about.closed))];
}
