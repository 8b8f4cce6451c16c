import { z } from "zod";
import { languageSchema } from "../../domain/message.js";
import type { StaffDecision, Ticket } from "../../domain/ticket.js";
import { Denial, type Endpoint, get, post } from "../endpoint.js";
import type { Member } from "../wire.js";
import { tellDeclined } from "./declined.js";
import { FinishedRequests } from "./finished.js";
import { orderSheet } from "./order-sheet.js";
import type { InboxParts } from "./parts.js";
import { LONGEST_REASON } from "./wire.js";

const requestSchema = z.object({ id: z.string().max(64) });
const doneSchema = requestSchema.extend({ sawWithdrawal: z.boolean().optional() });
const declineSchema = requestSchema.extend({ why: z.string().trim().max(LONGEST_REASON).optional() });
const sheetSchema = z.object({
  format: z.enum(["xlsx", "csv"]).default("xlsx"),
  language: languageSchema.default("vi"),
});
const subject = ({ id }: { id: string }): string => id;

/** What staff do with orders, cancellations and the like that the bot has filed. */
export function requestEndpoints(parts: InboxParts): Endpoint[] {
  const { desk, store } = parts;
  const finished = new FinishedRequests(desk, store.feeds);

  async function finish(id: string, verdict: StaffDecision, { name }: Member): Promise<Ticket> {
    const ticket = await finished.close(id, verdict, name);
    if (!ticket) throw new Denial(404, "not-found", "There is no such ticket.");
    if (ticket.verdict && ticket.verdict !== verdict)
      throw new Denial(409, "settled", "Somebody has settled it otherwise.");
    return ticket;
  }

  /** Staff who press "done" on a page that did not show the withdrawal yet must hear of it. */
  async function markDone({ id, sawWithdrawal }: z.infer<typeof doneSchema>, member: Member): Promise<void> {
    if ((await desk.get(id))?.withdrawnAt && sawWithdrawal === false)
      throw new Denial(409, "withdrawn", "The customer has withdrawn this request.");
    await finish(id, "done", member);
  }

  async function decline({ id, why }: z.infer<typeof declineSchema>, member: Member): Promise<{ isTold: boolean }> {
    const ticket = await finish(id, "declined", member);
    return { isTold: !ticket.verdict || (await tellDeclined(parts, ticket, why)) };
  }

  async function reopen({ id }: { id: string }): Promise<void> {
    if (!(await finished.reopen(id))) throw new Denial(404, "not-found", "Staff have closed no such request.");
  }

  return [
    post({ path: "request/close", input: doneSchema, subject, handle: markDone }),
    post({ path: "request/decline", input: declineSchema, subject, handle: decline }),
    post({ path: "request/reopen", input: requestSchema, subject, handle: reopen }),
    get({ path: "requests/finished", input: z.object({}), handle: () => finished.latest() }),
    get({
      path: "requests/export",
      input: sheetSchema,
      subject: ({ format }) => format,
      handle: (wanted) => orderSheet(parts, wanted),
    }),
  ];
}
