import type { WaitingOrder } from "../../domain/frames.js";
import type { Order } from "../../domain/order.js";
import { isPending, type Ticket } from "../../domain/ticket.js";
import { DAY_MS } from "../../domain/time.js";
import { isOwnCode } from "../../shop/code-shapes.js";
import { placedBy } from "../../shop/overlay.js";
import { pickOf } from "../../shop/search/options.js";
import type { Job, Turn } from "../skill.js";

/** Once money may have been sent or another request waits, only staff can tell what a change comes to. */
const isEntangling = ({ change, reason }: Ticket): boolean => change !== undefined || reason === "transfer_made";

/** The conversation's purchases that still wait for staff, oldest first. After a day one may have been sent unrecorded. */
async function waitingTickets({ memory, desk, message }: Turn): Promise<Ticket[]> {
  if (!memory.verified.some(isOwnCode)) return [];
  const open = (await desk.openIn(message.conversation)).filter(isPending);
  return open.filter(
    (ticket) =>
      ticket.change?.action === "place_order" &&
      ticket.result === "accepted" &&
      Date.now() - ticket.openedAt < DAY_MS &&
      !open.some((other) => other !== ticket && other.orderCode === ticket.orderCode && isEntangling(other)),
  );
}

/** The orders that the customer can still change by themselves. One with goods that have left the catalog is for staff. */
export async function waitingOrdersOf(turn: Turn): Promise<WaitingOrder[]> {
  const { catalog } = turn.shop;
  const tickets = catalog.isRead ? await waitingTickets(turn) : [];
  return tickets.flatMap((ticket) => {
    const { code, customerName: name, phone, address, paymentMethod, lines: ordered } = placedBy(ticket) as Order;
    const lines = ordered.flatMap(({ sku, quantity }) => {
      const item = catalog.bySku(sku);
      return item ? { ...pickOf(item.product, [item.variant]), quantity } : [];
    });
    const recipient = {
      name,
      phone,
      address: { text: address, province: catalog.lexicon.gazetteer.locate(address)?.province },
    };
    const order = { ticket: ticket.id, code, lines, recipient, paymentMethod, remarks: ticket.remarks ?? [] };
    return lines.length === ordered.length ? order : [];
  });
}

/** The orders of these tickets as of now, if all are still as they were placed and the shop's system has none of them. */
export async function stillWaiting(ids: string[], job: Job): Promise<Order[] | undefined> {
  const waiting = await waitingTickets(job);
  const orders = ids.flatMap((id) => waiting.filter((ticket) => ticket.id === id).flatMap(placedBy));
  const records = await Promise.all(orders.map(({ code }) => job.shop.findOrder(code, job.signal)));
  const isUntouched = ({ address }: Order, at: number): boolean =>
    records[at]?.address === address &&
    records[at].requested.map(({ change }) => change.action).join() === "place_order";
  return orders.length === ids.length && orders.every(isUntouched) ? orders : undefined;
}
