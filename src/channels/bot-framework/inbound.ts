import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Message } from "../../domain/message.js";
import { channelKey } from "../channel.js";

export const CHANNEL = "bot-framework";

const id = z.string().min(1).max(1024);
const account = z.looseObject({ id });

/** The least that an activity must have. Without a `serviceUrl` the SDK would call Microsoft's own host. */
export const activitySchema = z.looseObject({
  type: z.string().min(1),
  id: id.nullish(),
  channelId: z.string().min(1),
  serviceUrl: z.url({ protocol: /^https?$/ }),
  conversation: account,
  from: account.optional(),
  recipient: account.optional(),
  deliveryMode: z.string().nullish(),
  timestamp: z.string().nullish(),
  text: z.string().nullish(),
  value: z.unknown().optional(),
  attachments: z.array(z.looseObject({ contentType: z.string(), contentUrl: z.string().nullish() })).nullish(),
  membersAdded: z.array(account).nullish(),
});
export type InboundActivity = z.output<typeof activitySchema>;

const tapSchema = z.object({ payload: z.string(), label: z.string().optional() });

/**
 * Keys begin with this adapter's name, whatever channel the caller claims. Conversation ids are unique only within a
 * channel, and where several people share a conversation each has a memory of their own.
 */
export function whoIs(
  { channelId, conversation }: InboundActivity,
  userId = "",
): Pick<Message, "conversation" | "customer"> {
  return {
    conversation: channelKey(CHANNEL, channelId, conversation.id, userId),
    customer: channelKey(CHANNEL, channelId, userId),
  };
}

export function toMessage(activity: InboundActivity): Message {
  const tap = tapSchema.safeParse(activity.value).data;
  return {
    ...whoIs(activity, activity.from?.id),
    id: `activity:${activity.id ?? randomUUID()}`,
    text: activity.text || tap?.label || "",
    payload: tap?.payload,
    photos: activity.attachments?.flatMap(({ contentType: type, contentUrl: url }) =>
      url && type.startsWith("image/") ? { url, type } : [],
    ),
    sentAt: Date.parse(activity.timestamp ?? "") || undefined,
  };
}
