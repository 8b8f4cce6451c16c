import { z } from "zod";
import { append, unique } from "../../domain/lists.js";
import { AWAITS_REVIEW, type Ticket } from "../../domain/ticket.js";
import type { Store } from "../../store/ports.js";
import { inFairOrder } from "../../tickets/fair-order.js";
import { type Endpoint, get } from "../endpoint.js";
import type { InboxParts } from "./parts.js";
import { findSchema, summarise } from "./summary.js";
import { type ConversationSummary, type InboxView, isRequest, PAGE, TAKEN, type WaitingConversation } from "./wire.js";

const MOST_FOUND = 50;
const pageSchema = z.object({ page: z.coerce.number().int().min(0).default(0) });

/** The calls for staff of each conversation, in the order of each one's first. */
export function callsByConversation(tickets: Ticket[]): Map<string, Ticket[]> {
  const calls = new Map<string, Ticket[]>();
  for (const ticket of tickets.filter((each) => !isRequest(each))) append(calls, ticket.conversation, ticket);
  return calls;
}

async function waitingOf(store: Store, conversation: string, calls: Ticket[]): Promise<WaitingConversation> {
  const summary = await summarise(store, conversation, calls[0]);
  // Taking a conversation drops its drafts, and their call then only keeps its place in the list.
  const reasons = calls.map(({ reason }) => (summary.holder && reason === AWAITS_REVIEW ? TAKEN : reason));
  return {
    ...summary,
    reasons: unique(reasons),
    urgent: calls.some(({ urgent }) => urgent),
    since: Math.min(...calls.map(({ openedAt }) => openedAt)),
  };
}

export function listEndpoints({ store, desk, search, switchboard }: InboxParts): Endpoint[] {
  async function inbox({ page }: { page: number }): Promise<InboxView> {
    const open = await desk.open();
    const onPage = <Entry>(all: Entry[]): Entry[] => all.slice(page * PAGE, (page + 1) * PAGE);
    const calls = [...callsByConversation(inFairOrder(open.filter((each) => !isRequest(each))))];
    const requests = inFairOrder(open.filter(isRequest));
    return {
      waiting: await Promise.all(onPage(calls).map((each) => waitingOf(store, ...each))),
      requests: onPage(requests),
      counts: { waiting: calls.length, requests: requests.length },
      newestAt: open.reduce(
        (newest, { reason, openedAt }) => (reason === TAKEN ? newest : Math.max(newest, openedAt)),
        0,
      ),
      isSupervised: await switchboard.supervision.isOn(),
    };
  }

  async function conversations({ find }: { find?: string }): Promise<ConversationSummary[]> {
    if (find) return search.find(find, MOST_FOUND);
    return Promise.all((await store.directory.recent(PAGE)).map((key) => summarise(store, key)));
  }

  return [
    get({ path: "inbox", input: pageSchema, handle: inbox }),
    get({ path: "conversations", input: z.object({ find: findSchema.optional() }), handle: conversations }),
    get({ path: "search", input: z.object({}), handle: async () => ({ isBehind: await search.isBehind() }) }),
  ];
}
