import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { ConversationParty } from "../../conversation/switchboard.js";
import type { Message } from "../../domain/message.js";
import { extended } from "../../domain/objects.js";
import { openPageIn } from "../activities/open-page.js";
import { tapSchema } from "../activities/reply-activity.js";
import { channelKey } from "../channel.js";
import { TEAMS, withoutMarkup } from "./teams.js";

export const CHANNEL = "bot-framework";

const id = z.string().min(1).max(1024);
const account = z.looseObject({ id });

/** The part of an activity that holds what a person said. */
export const messageActivitySchema = z.looseObject({
  channelId: z.string().nullish(),
  recipient: account.nullish(),
  text: z.string().nullish(),
  value: z.unknown().optional(),
  attachments: z.array(z.looseObject({ contentType: z.string(), contentUrl: z.string().nullish() })).nullish(),
  entities: z.array(z.unknown()).nullish(),
});
export type MessageActivity = z.output<typeof messageActivitySchema>;

/** The least that an activity must have. Without a `serviceUrl` the SDK would call Microsoft's own host. */
export const activitySchema = messageActivitySchema.extend({
  type: z.string().min(1),
  id: id.nullish(),
  channelId: z.string().min(1),
  serviceUrl: z.url({ protocol: /^https?$/ }),
  conversation: account,
  from: account.optional(),
  deliveryMode: z.string().nullish(),
  timestamp: z.string().nullish(),
  membersAdded: z.array(account).nullish(),
});
export type InboundActivity = z.output<typeof activitySchema>;

const mentionSchema = z.object({ type: z.literal("mention"), text: z.string().min(1), mentioned: account });
/** A message mentions the bot under one name, or a few. */
const MOST_ENTITIES = 50;

/**
 * Keys begin with this adapter's name, whatever channel the caller claims. Conversation ids are unique only within a
 * channel, and where several people share a conversation each has a memory of their own.
 */
function whoIs({ channelId, conversation }: InboundActivity, userId = ""): ConversationParty {
  return {
    conversation: channelKey(CHANNEL, channelId, conversation.id, userId),
    customer: channelKey(CHANNEL, channelId, userId),
  };
}

/** A kind of conversation that we do not know counts as shared. */
function isShared({ conversation: { isGroup, conversationType } }: InboundActivity): boolean {
  return Boolean(isGroup) || (conversationType || "personal") !== "personal";
}

/** What was typed or tapped, less every mention of the bot. */
export function wordsOf({
  channelId,
  recipient,
  text,
  value,
  entities,
}: MessageActivity): Pick<Message, "text" | "payload"> {
  const tap = value ? tapSchema.safeParse(value).data : undefined;
  let typed = text ?? "";
  for (const entity of entities?.slice(0, MOST_ENTITIES) ?? []) {
    const mention = mentionSchema.safeParse(entity).data;
    if (mention && mention.mentioned.id === recipient?.id) typed = typed.replaceAll(mention.text, "");
  }
  if (channelId === TEAMS) typed = withoutMarkup(typed);
  return { text: typed.trim() || tap?.label || "", payload: tap?.payload };
}

export function toMessage(activity: InboundActivity): Message {
  return extended(whoIs(activity, activity.from?.id), {
    ...wordsOf(activity),
    id: `activity:${activity.id ?? randomUUID()}`,
    about: openPageIn(activity.channelData),
    isShared: isShared(activity),
    sentAt: Date.parse(activity.timestamp ?? "") || undefined,
  });
}

/** Who is to be greeted. A group is greeted when the bot is added to it, and not for each person who joins later. */
export function joinerIn(activity: InboundActivity): ConversationParty | undefined {
  const { type, channelId, membersAdded, recipient, from } = activity;
  if (type !== "conversationUpdate" || !membersAdded) return undefined;
  const isBotAdded = membersAdded.some(({ id }) => id === recipient?.id);
  if (isBotAdded && (channelId === TEAMS || isShared(activity))) return whoIs(activity, from?.id);
  const person = isShared(activity) ? undefined : membersAdded.find(({ id }) => id !== recipient?.id);
  return person && whoIs(activity, person.id);
}
