import type { Ticket } from "../domain/ticket.js";

/** Only so many of one sender's urgent tickets go before everybody else's work. */
const URGENT_AHEAD = 5;

/** Tickets that come oldest first, with their senders taking turns, so that no one sender fills the top of a list. */
export function inFairOrder(tickets: Ticket[]): Ticket[] {
  const seen = new Map<string, number>();
  const placed = tickets.map((ticket) => {
    const sender = ticket.sources?.at(-1) ?? ticket.conversation;
    const round = seen.get(sender) ?? 0;
    seen.set(sender, round + 1);
    return { ticket, round, isUrgent: ticket.urgent && round < URGENT_AHEAD };
  });
  return placed
    .sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent) || a.round - b.round)
    .map(({ ticket }) => ticket);
}
