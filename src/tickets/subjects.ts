import { hash } from "node:crypto";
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
  /** Purchases with a discount code, by their phone or their customer. A digest keeps the phone out of the store's keys. */
  redeemer: (who: string): string => `redeemer:${hash("sha256", who, "base64url").slice(0, 24)}`,
  /** Apart from the open ones, so that a search for those never wades through months of these. */
  closed: (subject: string): string => `closed:${subject}`,
};

/** Once it is closed, only what the shop's data may not show is left. */
function subjectsForWork({ change, conversation, sources = [], closedAt, verdict, withdrawnAt }: Ticket): string[] {
  const order = change ? [about.order(orderCodeOf(change))] : [];
  const bought = change?.action === "place_order" && !withdrawnAt && verdict !== "declined" ? change.order : undefined;
  const goods = bought?.lines.map(({ sku }) => about.sku(sku)) ?? [];
  const redeemers = bought?.promotion ? [bought.phone, ...sources.slice(0, 1)].map(about.redeemer) : [];
  if (closedAt === undefined)
    return [
      about.conversation(conversation),
      ...order,
      // Only those that hold goods, or each buyer in a rush would wait for all the others to be read.
      ...(change?.action === "place_order" && change.unheld ? [] : goods),
      ...redeemers,
      ...(bought ? sources.map(about.buyer) : []),
    ];
  return [...(verdict || withdrawnAt ? order : []), ...(verdict === "done" ? goods : []), ...redeemers].map(
    about.closed,
  );
}

/** What a ticket can be found by. An order that was changed is one sale, which its latest ticket stands for. */
export function subjectsOf(ticket: Ticket): string[] {
  const { change, openedAt, closedAt, replacedBy } = ticket;
  const isSale = (change?.action === "place_order" && !replacedBy) || change?.action === "cancel_order";
  const sales = isSale ? [about.sales(dayOf(openedAt))] : [];
  return [...subjectsForWork(ticket), ...(closedAt === undefined ? sales : sales.map(about.closed))];
}
