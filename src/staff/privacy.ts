import { z } from "zod";
import { unique } from "../domain/lists.js";
import type { Store } from "../store/ports.js";
import { get, post } from "./endpoint.js";
import type { ConsoleFeature, PersonalDataKeeper } from "./feature.js";
import { conversationSchema, findSchema, readStored, summarise } from "./inbox/summary.js";
import { type FoundCustomer, TOPICS } from "./inbox/wire.js";
import type { LiveUpdates } from "./live-updates.js";
import { phoneIn, type Search } from "./search/search.js";

const MOST_AT_ONCE = 100;
const EVERYTHING = 1_000_000;
const LOCK_WAIT_MS = 20_000;

const chosen = {
  ownersOnly: true,
  input: z.object({ conversations: z.array(conversationSchema).min(1).max(MOST_AT_ONCE) }),
  subject: ({ conversations }: { conversations: string[] }): string => conversations.join(" "),
};

/** Conversations themselves, with their feeds, queues and tickets. */
function coreKeeper(store: Store): PersonalDataKeeper {
  async function exportOne(conversation: string): Promise<object> {
    const feed = await store.feeds.after(conversation, 0, EVERYTHING);
    return {
      conversation,
      ...(await readStored(store, conversation, EVERYTHING)),
      address: await store.conversations.address(conversation),
      unanswered: await store.inbox.peek(conversation, MOST_AT_ONCE),
      webChat: feed.map(({ entry }) => JSON.parse(entry)),
    };
  }
  return {
    name: "conversations",
    async export(conversations) {
      const tickets = await store.directory.tickets({ conversations });
      const ticketsOf = (key: string) => tickets.filter(({ conversation }) => conversation === key);
      return Promise.all(conversations.map(async (key) => ({ ...(await exportOne(key)), tickets: ticketsOf(key) })));
    },
    erase: (conversations) => store.directory.erase(conversations),
  };
}

export interface Privacy extends ConsoleFeature {
  erase(chosen: { conversations: string[] }): Promise<void>;
}

/** Finding, exporting and erasing one customer's data, wherever it is kept. */
export function privacyFeature(store: Store, live: LiveUpdates, search: Search, others: PersonalDataKeeper[]): Privacy {
  // Conversations go last: while they are there, an erasure that failed can be found and tried again.
  const keepers = [...others, coreKeeper(store)];

  /** Tickets can outlive their conversation, so they are searched too. */
  async function find({ find: wanted }: { find: string }): Promise<FoundCustomer[]> {
    const known = await search.exactly(wanted, MOST_AT_ONCE);
    const tickets = await store.directory.tickets({ phone: phoneIn(wanted), conversations: [wanted, ...known] });
    const keys = unique([...known, ...tickets.map(({ conversation }) => conversation)]).slice(0, MOST_AT_ONCE);
    return Promise.all(
      keys.map(async (key) => {
        const own = tickets.filter(({ conversation }) => conversation === key);
        const openTickets = own.filter(({ closedAt }) => closedAt === undefined).length;
        return { ...(await summarise(store, key, own[0])), openTickets };
      }),
    );
  }

  async function exportAll({ conversations }: { conversations: string[] }): Promise<object> {
    const parts = await Promise.all(keepers.map(async (keeper) => [keeper.name, await keeper.export(conversations)]));
    return { exportedAt: new Date().toISOString(), ...Object.fromEntries(parts) };
  }

  /** Under the conversations' locks, so that no turn under way writes its part back. */
  function whileQuiet([first, ...rest]: string[], work: () => Promise<void>): Promise<void> {
    return first ? store.locks.hold(first, AbortSignal.timeout(LOCK_WAIT_MS), () => whileQuiet(rest, work)) : work();
  }

  async function erase({ conversations }: { conversations: string[] }): Promise<void> {
    await whileQuiet(unique(conversations).sort(), async () => {
      for (const keeper of keepers) await keeper.erase(conversations);
    });
    live.announceAll(TOPICS);
  }

  return {
    erase,
    endpoints: [
      get({ path: "customer/find", ownersOnly: true, input: z.object({ find: findSchema.min(1) }), handle: find }),
      post({ ...chosen, path: "customer/export", handle: exportAll }),
      post({ ...chosen, path: "customer/erase", handle: erase }),
    ],
  };
}
