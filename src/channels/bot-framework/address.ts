import { type Activity, type ConversationReference, TurnContext } from "botbuilder";
import { z } from "zod";
import type { InboundActivity } from "./inbound.js";

/** The part of a conversation reference that a reply needs. Display names are left out, since it is stored. */
export const botFrameworkAddressSchema = z.object({
  channelId: z.string(),
  serviceUrl: z.string(),
  conversation: z.string(),
  tenant: z.string().nullable(),
  bot: z.string().nullable(),
  user: z.string().nullable(),
  activity: z.string().nullable(),
});
export type BotFrameworkAddress = z.infer<typeof botFrameworkAddressSchema>;

export function addressOf({
  channelId,
  serviceUrl,
  conversation,
  recipient,
  from,
  id,
}: InboundActivity): BotFrameworkAddress {
  return {
    channelId,
    serviceUrl,
    conversation: conversation.id,
    tenant: typeof conversation.tenantId === "string" ? conversation.tenantId : null,
    bot: recipient?.id ?? null,
    user: from?.id ?? null,
    activity: id ?? null,
  };
}

export function addressedTo(activity: Partial<Activity>, to: BotFrameworkAddress): Partial<Activity> {
  const reference = {
    channelId: to.channelId,
    serviceUrl: to.serviceUrl,
    conversation: { id: to.conversation, tenantId: to.tenant ?? undefined },
    bot: to.bot ? { id: to.bot, role: "bot" } : undefined,
    user: to.user ? { id: to.user, role: "user" } : undefined,
    activityId: to.activity ?? undefined,
  };
  return TurnContext.applyConversationReference(activity, reference as Partial<ConversationReference>);
}
