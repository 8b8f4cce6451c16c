import { z } from "zod";
import type { SocialEvent } from "../social-channel.js";

/** The `metadata` of everything that the bot sends. Its echo brings it back. */
export const OWN_MARK = "tongdai";

const party = z.object({ id: z.string() });
const attachmentSchema = z.object({
  type: z.string(),
  payload: z.object({ url: z.string().nullish(), sticker_id: z.unknown().optional() }).nullish(),
});
const eventSchema = z.object({
  sender: party,
  recipient: party,
  timestamp: z.number(),
  message: z
    .object({
      mid: z.string(),
      text: z.string().default(""),
      is_echo: z.boolean().optional(),
      metadata: z.string().optional(),
      quick_reply: z.object({ payload: z.string() }).optional(),
      attachments: z.array(attachmentSchema).default([]),
    })
    .optional(),
  postback: z.object({ mid: z.string().optional(), title: z.string(), payload: z.string().optional() }).optional(),
});
/** Events are checked one by one, so that an odd one does not cost the batch. */
const batchSchema = z.object({
  object: z.literal("page"),
  entry: z.array(z.object({ id: z.string(), messaging: z.array(z.unknown()).default([]) })),
});

function toEvent(written: unknown): SocialEvent | undefined {
  const { data: event } = eventSchema.safeParse(written);
  if (!event) return undefined;
  const { sender, recipient, timestamp: sentAt, message, postback } = event;
  if (postback) {
    const { mid: id = `postback:${sentAt}`, title: text, payload } = postback;
    return { kind: "message", user: sender.id, sentAt, id, text, payload };
  }
  if (!message) return undefined;
  const { mid: id, text } = message;
  if (message.is_echo) {
    return message.metadata === OWN_MARK ? undefined : { kind: "staff", user: recipient.id, sentAt, id, text };
  }
  // A sticker, the thumbs-up too, comes as an image.
  const photos = message.attachments.flatMap(({ type, payload }) =>
    type === "image" && payload?.url && !payload.sticker_id ? { url: payload.url, type: "image/*" } : [],
  );
  return { kind: "message", user: sender.id, sentAt, id, text, payload: message.quick_reply?.payload, photos };
}

/** One app may serve several Pages, and the token is for one of them. */
export function messengerEvents(body: unknown, pageId: string): SocialEvent[] {
  const entries = batchSchema.safeParse(body).data?.entry ?? [];
  return entries
    .filter(({ id }) => id === pageId)
    .flatMap(({ messaging }) => messaging.flatMap((event) => toEvent(event) ?? []));
}
