import { type ConversationSummary, holderOf, labelOf } from "../../../../src/staff/inbox/wire.js";
import { session } from "../../kit/api.js";
import { wordFor } from "../../kit/language.js";
import { linkTo, route } from "../../kit/route.js";
import type { Toast } from "../../kit/toasts.js";
import { names } from "./names.js";
import { t } from "./strings.js";

export type NamedCustomer = Pick<ConversationSummary, "name" | "phone" | "conversation">;

export const titleOf = ({ name, phone, conversation }: NamedCustomer): string =>
  name ?? phone?.replace(/^(\d{4})(\d{3})/, "$1 $2 ") ?? `${t.guest} ${labelOf(conversation)}`;

export const channelNameOf = (conversation: string): string =>
  wordFor(names.channels, conversation.split(":")[0] ?? "");

export const isMine = ({ holder }: Pick<ConversationSummary, "holder">): boolean =>
  holder === holderOf(session.value?.member.name ?? "");

/** The way back to a conversation, in the list that the reader is in. */
export function aboutOf(customer: NamedCustomer): NonNullable<Toast["about"]> {
  const [page, tab] = route.value;
  return {
    label: titleOf(customer),
    href: linkTo("inbox", (page === "inbox" && tab) || "waiting", customer.conversation),
  };
}
