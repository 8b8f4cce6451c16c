import { z } from "zod";
import { unique } from "../../domain/lists.js";
import type { Hold } from "../../domain/memory.js";
import { type Ticket, UNDELIVERED } from "../../domain/ticket.js";
import { HOUR_MS } from "../../domain/time.js";
import { readMemory } from "../../store/parse.js";
import { nameSchema } from "../access/accounts.js";
import { Denial, type Endpoint, get, post } from "../endpoint.js";
import type { Member } from "../wire.js";
import type { InboxParts } from "./parts.js";
import { denialOf, throwIfRefused } from "./refusals.js";
import { aboutConversation, auditSubject, idSchema } from "./summary.js";
import { holderOf, isRequest, LONGEST_REASON, TAKEN, TOPICS } from "./wire.js";

/** A hold lapses, so that a customer is not left with a silent bot by someone who has gone home. */
const HOLD_MS = HOUR_MS;
const MOST_REOPENED = 50;

const closeSchema = aboutConversation.extend({ seen: z.number().int().min(0).optional() });
const reopenSchema = aboutConversation.extend({ calls: z.array(idSchema).max(MOST_REOPENED) });
const passSchema = aboutConversation.extend({
  id: idSchema,
  to: nameSchema,
  note: z.string().trim().max(LONGEST_REASON).optional(),
});

export const holdFor = (name: string): Required<Hold> => ({ holder: holderOf(name), until: Date.now() + HOLD_MS });

/** Ends the holds of someone who has left. Their customers stay in the inbox, as every held conversation is. */
export async function releaseAll({ desk, switchboard, live }: InboxParts, name: string): Promise<void> {
  for (const conversation of unique((await desk.open()).map((ticket) => ticket.conversation)))
    await switchboard.takeover.release(conversation, holderOf(name));
  live.announceAll(TOPICS);
}

/** Who has a conversation, and whether it is in the inbox. */
export function handlingEndpoints({ store, desk, accounts, switchboard: { takeover } }: InboxParts): Endpoint[] {
  const callsIn = async (conversation: string): Promise<Ticket[]> =>
    (await desk.openIn(conversation)).filter((each) => !isRequest(each));

  async function take({ conversation }: { conversation: string }, { name }: Member): Promise<void> {
    throwIfRefused(await takeover.take(conversation, holdFor(name)));
    // The call for a reply that is held up ends by itself, and would leave the conversation held and unlisted.
    if ((await callsIn(conversation)).every(({ reason }) => reason === UNDELIVERED.held))
      await desk.call({ reason: TAKEN, urgent: false, conversation, notes: [], photos: [] });
  }

  /** The bot answers again, and the conversation stays in the inbox. An owner may end anybody's hold. */
  async function release({ conversation }: { conversation: string }, { name, role }: Member): Promise<void> {
    const result = await takeover.release(conversation, holderOf(name), { force: role === "owner" });
    if (result.kind !== "not-held") throwIfRefused(result);
  }

  /** The calls are read first, so one that the customer makes once the bot is back is not closed with them. */
  async function close(
    { conversation, seen = Infinity }: z.infer<typeof closeSchema>,
    { name }: Member,
  ): Promise<void> {
    const calls = await callsIn(conversation);
    const result = await takeover.release(conversation, holderOf(name), { seen });
    if (result.kind === "not-held") {
      const memory = await readMemory(store.conversations, conversation);
      if (memory?.drafts) throw denialOf("has-drafts");
      if (calls.length > 0 && (memory?.heard ?? 0) > seen) throw denialOf("unread");
    } else throwIfRefused(result);
    await Promise.all(calls.map(({ id }) => desk.close(id)));
  }

  /** Undoes a close: the conversation waits again, in the place that it had. */
  async function reopen({ conversation, calls }: z.infer<typeof reopenSchema>): Promise<void> {
    for (const call of await Promise.all(calls.map((id) => desk.get(id))))
      if (call?.conversation === conversation && !isRequest(call)) await desk.save({ ...call, closedAt: undefined });
  }

  async function colleagues(): Promise<string[]> {
    return (await accounts.all()).filter(({ hash }) => hash).map(({ name }) => name);
  }

  async function pass({ conversation, id, to, note }: z.infer<typeof passSchema>, { name }: Member): Promise<void> {
    if (!(await colleagues()).includes(to)) throw new Denial(404, "no-such-colleague", "Nobody has that name.");
    throwIfRefused(await takeover.pass(conversation, holderOf(name), holdFor(to), { id, note: note || undefined }));
  }

  return [
    post({ path: "conversation/take", input: aboutConversation, subject: auditSubject, handle: take }),
    post({ path: "conversation/release", input: aboutConversation, subject: auditSubject, handle: release }),
    post({ path: "conversation/close", input: closeSchema, subject: auditSubject, handle: close }),
    post({ path: "conversation/reopen", input: reopenSchema, subject: auditSubject, handle: reopen }),
    post({ path: "conversation/pass", input: passSchema, subject: auditSubject, handle: pass }),
    get({ path: "colleagues", input: z.object({}), handle: colleagues }),
  ];
}
