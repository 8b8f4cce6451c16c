import { orderCodeOf } from "../domain/change.js";
import { codeKey } from "../domain/order.js";
import type { Ticket } from "../domain/ticket.js";

export const about = {
  conversation: (key: string): string => `conversation:${key}`,
  order: (code: string): string => `order:${codeKey(code)}`,
  sku: (sku: string): string => `sku:${sku}`,
  buyer: (source: string): string => `buyer:${source}`,
  /** Apart from the open ones, so that a search for those never wades through months of these. */
  closed: (subject: string): string => `closed:${subject}`,
};

/** What a ticket can be found by. Once it is closed, only what the shop's data may not show yet is left. */
export function subjectsOf({ change, conversation, sources = [], closedAt, verdict, withdrawnAt }: Ticket): string[] {
  const order = change ? [about.order(orderCodeOf(change))] : [];
  const isPurchase = change?.action === "place_order" && !withdrawnAt;
  const goods = isPurchase ? change.order.lines.map(({ sku }) => about.sku(sku)) : [];
  if (closedAt === undefined)
    return [about.conversation(conversation), ...order, ...goods, ...(isPurchase ? sources.map(about.buyer) : [])];
  return verdict || withdrawnAt ? [...order, ...(verdict === "done" ? goods : [])].map(about.closed) : [];
}
