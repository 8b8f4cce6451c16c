import { z } from "zod";
import { LONGEST_REPLY } from "../../domain/message.js";
import { HOUR_MS } from "../../domain/time.js";
import { Denial, type Endpoint, FileAnswer, get } from "../endpoint.js";
import { gatheredOf } from "./gathered.js";
import type { InboxParts } from "./parts.js";
import { aboutConversation, readStored, summaryOf } from "./summary.js";
import type { ConversationView } from "./wire.js";

const MOST_TURNS = 200;
/** A reply that a channel has not taken by now is worth a word. */
const DELAYED_MS = 5000;

/** What staff read of one conversation. */
export function readingEndpoints({ store, desk, shop, dialogs, photoAt }: InboxParts): Endpoint[] {
  async function view({ conversation }: { conversation: string }): Promise<ConversationView> {
    const [stored, tickets, address, outgoing] = await Promise.all([
      readStored(store, conversation, MOST_TURNS),
      desk.openIn(conversation),
      store.conversations.address(conversation),
      store.outbox.peek(conversation, MOST_TURNS),
    ]);
    const { memory, turns } = stored;
    if (!memory && tickets.length === 0) throw new Denial(404, "not-found", "There is no such conversation.");
    return {
      ...summaryOf(conversation, stored, tickets[0]),
      turns,
      hasEarlierTurns: (memory?.turns ?? 0) > turns.length,
      tickets,
      gathered: memory ? gatheredOf(memory, turns) : {},
      drafts: (memory?.drafts ?? []).map(({ id, reply, confirms }) => ({ id, reply, isReadBack: Boolean(confirms) })),
      delayed: outgoing.filter(({ at }) => Date.now() - at > DELAYED_MS).map(({ trace }) => trace.turnId),
      verified: memory?.verified ?? [],
      isReachable: address !== undefined,
      longestReply: LONGEST_REPLY,
      holdMs: shop.profile.holds.hours * HOUR_MS,
    };
  }

  /** What each intent is about, for the names that the page has no words of its own for. */
  async function topics(): Promise<Record<string, string>> {
    return Object.fromEntries(dialogs.intents.all.map(({ name, about }) => [name, about]));
  }

  async function photo({ url }: { url: string }): Promise<FileAnswer> {
    const file = await photoAt(url);
    if (!file) throw new Denial(404, "not-found", "There is no such photo, or it is no longer kept.");
    return new FileAnswer(file.type, file.bytes);
  }

  return [
    get({ path: "conversation", input: aboutConversation, handle: view }),
    get({ path: "topics", input: z.object({}), handle: topics }),
    get({ path: "photo", input: z.object({ url: z.string().max(500) }), handle: photo }),
  ];
}
