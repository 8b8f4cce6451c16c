import { z } from "zod";
import { orderCodeOf } from "../../domain/change.js";
import type { StaffDecision, Ticket } from "../../domain/ticket.js";
import { addDays, dayOf } from "../../domain/time.js";
import { parseStored } from "../../store/parse.js";
import type { FeedStore } from "../../store/ports.js";
import type { Desk } from "../../tickets/desk.js";
import { type FinishedRequest, PAGE } from "./wire.js";

const DAYS_LISTED = 7;
const MOST_IN_A_DAY = 10_000;

/** `ended` are the other requests that the closing did away with, and when each had been closed before. */
const closingSchema = z.object({
  id: z.string(),
  at: z.number(),
  by: z.string(),
  ended: z.array(z.object({ id: z.string(), closedAt: z.number().optional() })),
});
type Closing = z.infer<typeof closingSchema>;

const feedOf = (day: string): string => `staff:finished:${day}`;

/** The requests that staff have closed, and how to undo each. It keeps ids only, so it has nothing of a customer's. */
export class FinishedRequests {
  constructor(
    private readonly desk: Desk,
    private readonly feeds: FeedStore,
  ) {}

  /** Gives the ticket as it then stands, if there is one. */
  async close(id: string, verdict: StaffDecision, by: string): Promise<Ticket | undefined> {
    const open = await this.desk.get(id);
    if (!open || open.closedAt !== undefined) return open;
    const before = await this.#othersOn(open);
    const closed = await this.desk.close(id, verdict);
    if (closed?.closedAt === undefined) return closed;
    const after = await this.#othersOn(open);
    const ended = before
      .filter((other) => !after.some((each) => each.id === other.id))
      .map(({ id, closedAt }) => ({ id, closedAt }));
    const closing: Closing = { id, at: closed.closedAt, by, ended };
    await this.feeds.append(feedOf(dayOf(closing.at)), `${id} ${closing.at}`, JSON.stringify(closing));
    return closed;
  }

  /** Opens a request again, with whatever its closing ended. Says whether it is open now. */
  async reopen(id: string): Promise<boolean> {
    const ticket = await this.desk.get(id);
    if (ticket?.closedAt === undefined) return ticket !== undefined;
    const closings = await this.#closingsOn(dayOf(ticket.closedAt));
    const closing = closings.find((each) => each.id === id && each.at === ticket.closedAt);
    if (!closing) return false;
    for (const { id: otherId, closedAt } of closing.ended) {
      const other = await this.desk.get(otherId);
      if (other) await this.desk.save({ ...other, withdrawnAt: undefined, closedAt });
    }
    await this.desk.save({ ...ticket, closedAt: undefined, verdict: undefined });
    return true;
  }

  /** Those of the last week, the latest first. */
  async latest(): Promise<FinishedRequest[]> {
    const finished: FinishedRequest[] = [];
    for (let daysAgo = 0; daysAgo < DAYS_LISTED && finished.length < PAGE; daysAgo++) {
      const closings = (await this.#closingsOn(addDays(dayOf(Date.now()), -daysAgo))).slice(finished.length - PAGE);
      for (const { id, at, by } of closings.reverse()) {
        const ticket = await this.desk.get(id);
        if (ticket?.closedAt === at) finished.push({ ticket, by });
      }
    }
    return finished;
  }

  /** The other requests on its order that the customer has not taken back. */
  async #othersOn({ id, change }: Ticket): Promise<Ticket[]> {
    const history = change ? await this.desk.historyOf(orderCodeOf(change)) : [];
    return history.filter((other) => other.id !== id && other.withdrawnAt === undefined);
  }

  async #closingsOn(day: string): Promise<Closing[]> {
    return (await this.feeds.after(feedOf(day), 0, MOST_IN_A_DAY)).map(({ entry }) =>
      parseStored(closingSchema, entry),
    );
  }
}
