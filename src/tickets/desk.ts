import { randomUUID } from "node:crypto";
import { type ChangeResult, orderCodeOf } from "../domain/change.js";
import { unique } from "../domain/lists.js";
import { codeKey } from "../domain/order.js";
import type { Ticket } from "../domain/ticket.js";
import { now } from "../domain/time.js";
import type { TicketStore } from "../store/ports.js";

export type Call = Omit<Ticket, "id" | "openedAt" | "closedAt" | "change" | "result">;

const MOST_NOTES = 20;
const aboutOrder = (code: string): string => `order:${codeKey(code)}`;
const aboutSku = (sku: string): string => `sku:${sku}`;
const aboutConversation = (key: string): string => `conversation:${key}`;

function subjectsOf({ change, conversation }: Ticket): string[] {
  const held = change?.action === "place_order" ? change.order.lines.map(({ sku }) => aboutSku(sku)) : [];
  return [aboutConversation(conversation), ...(change ? [aboutOrder(orderCodeOf(change))] : []), ...held];
}

export function newTicketId(): string {
  return randomUUID().replaceAll("-", "").slice(0, 16);
}

/** Where work is filed for staff. */
export class Desk {
  readonly #listeners = new Set<(ticket: Ticket) => void>();

  constructor(private readonly store: TicketStore) {}

  /** The listener hears of each new piece of work that this instance files. Gives what stops it. */
  onNewWork(listener: (ticket: Ticket) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls staff to a conversation. Calling again about the same matter adds to the ticket that is open. */
  async call(call: Call): Promise<Ticket> {
    const open = (await this.openIn(call.conversation)).find(
      ({ reason, orderCode, result }) =>
        !result && reason === call.reason && (!orderCode || orderCode === call.orderCode),
    );
    const ticket: Ticket = {
      ...call,
      id: open?.id ?? newTicketId(),
      openedAt: open?.openedAt ?? now(),
      notes: unique([...(open?.notes ?? []), ...call.notes]).slice(-MOST_NOTES),
      photos: [...(open?.photos ?? []), ...call.photos].slice(-MOST_NOTES),
    };
    await this.save(ticket);
    if (!open) this.#tell(ticket);
    return ticket;
  }

  /**
   * Does something that must happen at most once. Its ticket is filed first, as unknown: if the work then fails to
   * answer or this process dies, staff still have it, and its id shows that it was tried.
   */
  async attempt(ticket: Ticket, work: () => Promise<ChangeResult>): Promise<ChangeResult> {
    await this.save({ ...ticket, result: "unknown" });
    const result = await work().catch((): ChangeResult => "unknown");
    await this.save({ ...ticket, result, closedAt: result === "done" ? now() : undefined });
    if (result !== "done") this.#tell({ ...ticket, result });
    return result;
  }

  save(ticket: Ticket): Promise<void> {
    return this.store.save(ticket, subjectsOf(ticket));
  }

  get(id: string): Promise<Ticket | undefined> {
    return this.store.get(id);
  }

  open(count: number): Promise<Ticket[]> {
    return this.store.open(count);
  }

  /** Oldest first. */
  openIn(conversation: string): Promise<Ticket[]> {
    return this.store.openAbout([aboutConversation(conversation)]);
  }

  /** Returns whether there was such a ticket. What it recorded over the shop's data stops counting. */
  async close(id: string): Promise<boolean> {
    const ticket = await this.get(id);
    if (ticket) await this.save({ ...ticket, closedAt: ticket.closedAt ?? now() });
    return ticket !== undefined;
  }

  changesToOrder(code: string): Promise<Ticket[]> {
    return this.store.openAbout([aboutOrder(code)]);
  }

  purchasesOf(skus: string[]): Promise<Ticket[]> {
    return this.store.openAbout(skus.map(aboutSku));
  }

  #tell(ticket: Ticket): void {
    for (const listener of this.#listeners) listener(ticket);
  }
}
