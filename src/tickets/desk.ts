import { randomUUID } from "node:crypto";
import type { ActionName, ChangeResult } from "../domain/change.js";
import { unique } from "../domain/lists.js";
import { isPending, type StaffDecision, type Ticket } from "../domain/ticket.js";
import { now } from "../domain/time.js";
import type { TicketStore } from "../store/ports.js";
import { about, subjectsOf } from "./subjects.js";

export type StaffCall = Omit<Ticket, "id" | "openedAt" | "closedAt" | "change" | "result" | "verdict" | "withdrawnAt">;

const MOST_NOTES = 20;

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
  async call(call: StaffCall): Promise<Ticket> {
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
    await this.#supersede(ticket);
    const result = await work().catch((): ChangeResult => "unknown");
    if (ticket.change?.action === "cancel_order") await this.withdraw(ticket.change.code, "place_order");
    // An order stays `delivered` until the goods are back, so only the open ticket stops a second return of them.
    const isOver = result === "done" && ticket.change?.action !== "request_return";
    await this.save({ ...ticket, result, closedAt: isOver ? now() : undefined });
    if (!isOver) this.#tell({ ...ticket, result });
    return result;
  }

  save(ticket: Ticket): Promise<void> {
    return this.store.save(ticket, subjectsOf(ticket));
  }

  get(id: string): Promise<Ticket | undefined> {
    return this.store.get(id);
  }

  /** Urgent ones first and then oldest first. */
  open(count = Number.MAX_SAFE_INTEGER): Promise<Ticket[]> {
    return this.store.open(count);
  }

  /** Oldest first. */
  openIn(conversation: string): Promise<Ticket[]> {
    return this.store.openAbout([about.conversation(conversation)]);
  }

  /** Gives the ticket as it then stands, if there is one. The first verdict holds, and a withdrawn request gets none. */
  async close(id: string, verdict: StaffDecision = "done"): Promise<Ticket | undefined> {
    const ticket = await this.get(id);
    if (!ticket || ticket.closedAt !== undefined) return ticket;
    const closed = { ...ticket, closedAt: now(), verdict: ticket.result && isPending(ticket) ? verdict : undefined };
    for (const over of await this.#endedBy(closed))
      await this.save({ ...over, withdrawnAt: now(), closedAt: over.closedAt ?? now() });
    await this.save(closed);
    return closed;
  }

  /** The customer takes back what they asked of an order, and staff are told. */
  async withdraw(code: string, action: ActionName): Promise<void> {
    for (const ticket of await this.changesToOrder(code)) {
      if (ticket.change?.action !== action) continue;
      const withdrawn = { ...ticket, withdrawnAt: now() };
      await this.save(withdrawn);
      this.#tell(withdrawn);
    }
  }

  /** Those that staff have yet to carry out. */
  changesToOrder(code: string): Promise<Ticket[]> {
    return this.#pendingAbout([about.order(code)]);
  }

  /** Every request about an order that is still kept, however it ended. Oldest first. */
  historyOf(code: string): Promise<Ticket[]> {
    return this.#keptAbout([about.order(code)]);
  }

  /** The purchases with a discount code that were made for any of these phones or by any of these customers. */
  redemptionsBy(who: string[]): Promise<Ticket[]> {
    return this.#keptAbout(who.map(about.redeemer));
  }

  /** Those that wait to be confirmed, and may hold their goods meanwhile. */
  purchasesOf(skus: string[]): Promise<Ticket[]> {
    return this.#pendingAbout(skus.map(about.sku));
  }

  purchasesBy(sources: string[]): Promise<Ticket[]> {
    return this.#pendingAbout(sources.map(about.buyer));
  }

  /** The purchases that staff have confirmed since a moment. */
  salesOf(skus: string[], since: number): Promise<Ticket[]> {
    return this.store.closedAbout(skus.map(about.sku).map(about.closed), since);
  }

  async #keptAbout(subjects: string[]): Promise<Ticket[]> {
    const found = await Promise.all([
      this.store.closedAbout(subjects.map(about.closed), 0),
      this.store.openAbout(subjects),
    ]);
    return found.flat().sort((a, b) => a.openedAt - b.openedAt);
  }

  /** Staff are left with one ticket for a changed order. It counts as withdrawn for whoever still has the old on screen. */
  async #supersede({ change }: Ticket): Promise<void> {
    if (change?.action !== "place_order") return;
    for (const id of change.replaces ?? []) {
      const old = await this.get(id);
      if (old) await this.save({ ...old, withdrawnAt: now(), closedAt: now(), replacedBy: change.order.code });
    }
  }

  async #pendingAbout(subjects: string[]): Promise<Ticket[]> {
    return (await this.store.openAbout(subjects)).filter(isPending);
  }

  /** An address must not outlive the one that was given in its place, nor a purchase its cancellation. */
  async #endedBy({ change, openedAt, verdict }: Ticket): Promise<Ticket[]> {
    if (change?.action === "cancel_order" && verdict === "done")
      return (await this.historyOf(change.code)).filter((other) => other.change?.action === "place_order");
    if (change?.action !== "change_address") return [];
    const others = await this.changesToOrder(change.code);
    return others.filter((other) => other.change?.action === change.action && other.openedAt < openedAt);
  }

  #tell(ticket: Ticket): void {
    for (const listener of this.#listeners) listener(ticket);
  }
}
