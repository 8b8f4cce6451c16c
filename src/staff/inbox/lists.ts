import { z } from "zod";
import { unique } from "../../domain/lists.js";
import type { Ticket } from "../../domain/ticket.js";
import type { Store } from "../../store/ports.js";
import { type Endpoint, get } from "../endpoint.js";
import type { InboxParts } from "./parts.js";
import { findConversations, findSchema, summarise } from "./summary.js";
import { type InboxView, isRequest, type Summary, type Waiting } from "./wire.js";

export const MOST_OPEN = 2000;
const MOST_LISTED = 100;

/** The calls for staff of each conversation, in the order of each one's first. */
export function callsByConversation(tickets: Ticket[]): Map<string, Ticket[]> {
  const calls = new Map<string, Ticket[]>();
  for (const ticket of tickets.filter((each) => !isRequest(each)))
    calls.set(ticket.conversation, [...(calls.get(ticket.conversation) ?? []), ticket]);
  return calls;
}

async function waitingOf(store: Store, conversation: string, calls: Ticket[]): Promise<Waiting> {
  return {
    ...(await summarise(store, conversation, calls[0])),
    reasons: unique(calls.map(({ reason }) => reason)),
    urgent: calls.some(({ urgent }) => urgent),
    since: Math.min(...calls.map(({ openedAt }) => openedAt)),
  };
}

export function listEndpoints({ store, desk }: InboxParts): Endpoint[] {
  async function inbox(): Promise<InboxView> {
    const open = await desk.open(MOST_OPEN);
    const calls = [...callsByConversation(open)];
    const requests = open.filter(isRequest);
    return {
      waiting: await Promise.all(calls.slice(0, MOST_LISTED).map((each) => waitingOf(store, ...each))),
      requests: requests.slice(0, MOST_LISTED),
      counts: { waiting: calls.length, requests: requests.length },
      isCut: open.length === MOST_OPEN,
    };
  }

  async function conversations({ find }: { find?: string }): Promise<Summary[]> {
    const keys = await (find ? findConversations(store, find, MOST_LISTED) : store.directory.recent(MOST_LISTED));
    return Promise.all(keys.map((key) => summarise(store, key)));
  }

  return [
    get({ path: "inbox", input: z.object({}), handle: inbox }),
    get({ path: "conversations", input: z.object({ find: findSchema.optional() }), handle: conversations }),
  ];
}
