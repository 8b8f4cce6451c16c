import { z } from "zod";
import { LONGEST_REPLY } from "../../domain/message.js";
import type { Order } from "../../domain/order.js";
import { HOUR_MS } from "../../domain/time.js";
import { Denial, type Endpoint, FileAnswer, get } from "../endpoint.js";
import type { InboxParts } from "./parts.js";
import { conversationSchema, readStored, summaryOf } from "./summary.js";
import type { ConversationView, OrderView } from "./wire.js";

const MOST_TURNS = 200;
const MOST_ORDERS = 3;
const ORDERS_WAIT_MS = 5000;
const input = z.object({ conversation: conversationSchema });

/** What staff read of one conversation. */
export function readingEndpoints({ store, desk, shop, dialogs, photoAt }: InboxParts): Endpoint[] {
  async function view({ conversation }: { conversation: string }): Promise<ConversationView> {
    const [stored, tickets, address] = await Promise.all([
      readStored(store, conversation, MOST_TURNS),
      desk.openIn(conversation),
      store.conversations.address(conversation),
    ]);
    const { memory, turns } = stored;
    if (!memory && tickets.length === 0) throw new Denial(404, "not-found", "There is no such conversation.");
    return {
      ...summaryOf(conversation, stored, tickets[0]),
      turns,
      hasEarlierTurns: (memory?.turns ?? 0) > turns.length,
      tickets,
      verified: memory?.verified ?? [],
      isReachable: address !== undefined,
      longestReply: LONGEST_REPLY,
      holdMs: shop.profile.holds.hours * HOUR_MS,
    };
  }

  function withItems(order: Order): OrderView {
    const items = order.lines.map(({ sku, quantity }) => {
      const found = shop.catalog.bySku(sku);
      const name = [found?.product.name, found?.variant.color, found?.variant.size].filter(Boolean).join(", ");
      return { sku, quantity, name };
    });
    return { ...order, items };
  }

  /** Apart from the transcript, which reloads often and must not wait for the shop's system. */
  async function orders({ conversation }: { conversation: string }): Promise<OrderView[]> {
    const { memory } = await store.conversations.load(conversation, "");
    const codes = memory?.verified.slice(-MOST_ORDERS).reverse() ?? [];
    const found = await Promise.all(codes.map((code) => shop.findOrder(code, AbortSignal.timeout(ORDERS_WAIT_MS))));
    return found.flatMap((order) => (order ? withItems(order) : []));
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
    get({ path: "conversation", input, handle: view }),
    get({ path: "conversation/orders", input, handle: orders }),
    get({ path: "topics", input: z.object({}), handle: topics }),
    get({ path: "photo", input: z.object({ url: z.string().max(500) }), handle: photo }),
  ];
}
