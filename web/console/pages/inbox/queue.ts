// The list of waiting customers, and what the reader has made of it.
import type { ConversationSummary, InboxView } from "../../../../src/staff/inbox/wire.js";
import { KeptValues } from "../../kit/kept.js";
import { linkTo, route } from "../../kit/route.js";
import { Signal } from "../../kit/signal.js";
import type { Loading } from "../../kit/use-api.js";
import { isMine } from "./customer.js";

/** The badge is always on the screen, so it does the reading for the page too. */
export const inbox = new Signal<Loading<InboxView>>({ reload: () => undefined });

/** How many of each customer's messages the reader has had on the screen. */
export const seen = new KeptValues<number>("seen");

const unseenOf = ({ conversation, heard }: ConversationSummary): number =>
  Math.max(heard - (seen.get(conversation) ?? 0), 0);

/** Whether the customer has written since the reader looked. What a colleague holds is theirs to read. */
export const isUnread = (summary: ConversationSummary): boolean =>
  (!summary.holder || isMine(summary)) && unseenOf(summary) > 0;

/** How many of those messages nobody has answered. */
export const unreadOf = (summary: ConversationSummary): number =>
  isUnread(summary) ? Math.min(unseenOf(summary), summary.unanswered) : 0;

/**
 * Opens the customer whose turn it is. It is called when the server has answered, and a reader who has gone elsewhere
 * meanwhile is left there.
 */
export function moveOnFrom(conversation: string): void {
  const [page, tab = "waiting", chosen] = route.value;
  if (page !== "inbox" || chosen !== conversation) return;
  const others = inbox.value.data?.waiting.filter((each) => each.conversation !== conversation) ?? [];
  const next = tab === "waiting" && others.find((each) => !each.holder || (isMine(each) && each.unanswered > 0));
  location.assign(next ? linkTo("inbox", tab, next.conversation) : linkTo("inbox", tab));
}
