import { z } from "zod";
import type { TakeoverResult } from "../../conversation/takeover.js";
import { LONGEST_REPLY } from "../../domain/message.js";
import type { Ticket, Verdict } from "../../domain/ticket.js";
import { HOUR_MS, MINUTE_MS } from "../../domain/time.js";
import { Denial, type Endpoint, post } from "../endpoint.js";
import type { Member } from "../wire.js";
import { tellDeclined } from "./declined.js";
import type { InboxParts } from "./parts.js";
import { conversationSchema } from "./summary.js";
import { holderOf, isRequest, LONGEST_REASON, TAKEN, TOPICS } from "./wire.js";

/** A hold lapses, so that a customer is not left with a silent bot by someone who has gone home. */
const HOLD_MS = HOUR_MS;
const RENEW_AFTER_MS = 5 * MINUTE_MS;

const input = z.object({ conversation: conversationSchema });
const replySchema = input.extend({ id: z.string().min(1).max(64), text: z.string().trim().min(1).max(LONGEST_REPLY) });
const requestSchema = z.object({ id: z.string().max(64) });
const doneSchema = requestSchema.extend({ sawWithdrawal: z.boolean().optional() });
const declineSchema = requestSchema.extend({ why: z.string().trim().max(LONGEST_REASON).optional() });
const subject = ({ conversation }: z.infer<typeof input>): string => conversation;

const REFUSALS = {
  "held-by-another": "Somebody else has this conversation.",
  "not-held": "Take the conversation first.",
  "no-such-conversation": "There is no such conversation.",
  unreachable: "Nothing can be sent to this customer's channel.",
};

function insist({ kind }: TakeoverResult): void {
  if (kind !== "done") throw new Denial(409, kind, REFUSALS[kind]);
}

/** What staff do to conversations and requests. */
export function handlingEndpoints(parts: InboxParts): Endpoint[] {
  const { desk, live } = parts;
  const { takeover } = parts.switchboard;
  const callsIn = async (conversation: string): Promise<Ticket[]> =>
    (await desk.openIn(conversation)).filter((each) => !isRequest(each));

  async function hold(conversation: string, holder: string): Promise<void> {
    insist(await takeover.take(conversation, { holder, until: Date.now() + HOLD_MS }));
  }

  async function take({ conversation }: z.infer<typeof input>, { name }: Member): Promise<void> {
    await hold(conversation, holderOf(name));
    if ((await callsIn(conversation)).length === 0)
      await desk.call({ reason: TAKEN, urgent: false, conversation, notes: [], photos: [] });
  }

  async function reply({ conversation, id, text }: z.infer<typeof replySchema>, { name }: Member): Promise<void> {
    const holder = holderOf(name);
    insist(await takeover.say(conversation, holder, { id, text, send: true }));
    const held = await takeover.holdOf(conversation);
    if (held?.holder === holder && (held.until ?? 0) < Date.now() + HOLD_MS - RENEW_AFTER_MS)
      await hold(conversation, holder);
  }

  async function endHold(conversation: string, name: string, { force = false } = {}): Promise<void> {
    const result = await takeover.release(conversation, holderOf(name), { force });
    if (result.kind !== "not-held") insist(result);
  }

  /** The bot answers again, and the conversation stays in the inbox. An owner may end anybody's hold. */
  function release({ conversation }: z.infer<typeof input>, { name, role }: Member): Promise<void> {
    return endHold(conversation, name, { force: role === "owner" });
  }

  /** The calls are read first, so one that the customer makes once the bot is back is not closed with them. */
  async function close({ conversation }: z.infer<typeof input>, { name }: Member): Promise<void> {
    const calls = await callsIn(conversation);
    await endHold(conversation, name);
    await Promise.all(calls.map(({ id }) => desk.close(id)));
  }

  async function finish(id: string, verdict: Verdict): Promise<Ticket> {
    const ticket = await desk.close(id, verdict);
    if (!ticket) throw new Denial(404, "not-found", "There is no such ticket.");
    if (ticket.verdict && ticket.verdict !== verdict)
      throw new Denial(409, "settled", "Somebody has settled it otherwise.");
    return ticket;
  }

  /** Staff who press "done" on a page that did not show the withdrawal yet must hear of it. */
  async function markDone({ id, sawWithdrawal }: z.infer<typeof doneSchema>): Promise<void> {
    if ((await desk.get(id))?.withdrawnAt && sawWithdrawal === false)
      throw new Denial(409, "withdrawn", "The customer has withdrawn this request.");
    await finish(id, "done");
  }

  async function decline({ id, why }: z.infer<typeof declineSchema>): Promise<{ isTold: boolean }> {
    const ticket = await finish(id, "declined");
    return { isTold: !ticket.verdict || (await tellDeclined(parts, ticket, why)) };
  }

  const announcing = (endpoint: Endpoint): Endpoint => ({
    ...endpoint,
    async handle(given, member) {
      const answer = await endpoint.handle(given, member);
      for (const topic of Object.values(TOPICS)) live.announce(topic);
      return answer;
    },
  });

  return [
    post({ path: "conversation/take", input, subject, handle: take }),
    post({ path: "conversation/reply", input: replySchema, subject, handle: reply }),
    post({ path: "conversation/release", input, subject, handle: release }),
    post({ path: "conversation/close", input, subject, handle: close }),
    post({ path: "request/close", input: doneSchema, subject: ({ id }) => id, handle: markDone }),
    post({ path: "request/decline", input: declineSchema, subject: ({ id }) => id, handle: decline }),
  ].map(announcing);
}
