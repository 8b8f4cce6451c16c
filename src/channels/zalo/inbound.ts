import { z } from "zod";
import type { SocialEvent } from "../social-channel.js";
import { readTap } from "./buttons.js";

/** Ids are too large for a number, so they stay text. */
const party = z.object({ id: z.string() });
const timestamp = z.coerce.number();
const attachmentSchema = z.object({ type: z.string(), payload: z.object({ url: z.string().nullish() }).nullish() });

const followSchema = z.object({ event_name: z.literal("follow"), timestamp, oa_id: z.string(), follower: party });
const sentSchema = z.object({
  event_name: z.string(),
  timestamp,
  sender: party.extend({ admin_id: z.union([z.string(), z.number()]).nullish() }),
  recipient: party,
  message: z.object({
    msg_id: z.string(),
    text: z.string().nullish(),
    attachments: z.array(attachmentSchema).nullish(),
  }),
});

/** A webhook holds one event. One app may serve several Official Accounts, and the token is for one of them. */
export function zaloEvents(body: unknown, oaId: string): SocialEvent[] {
  const { data: follow } = followSchema.safeParse(body);
  if (follow?.oa_id === oaId) return [{ kind: "joined", user: follow.follower.id, sentAt: follow.timestamp }];

  const { data: sent } = sentSchema.safeParse(body);
  if (!sent) return [];
  const { event_name: name, timestamp: sentAt, sender, recipient, message } = sent;
  const id = message.msg_id;
  const text = message.text ?? "";
  // The bot's own messages are echoed too, with no `admin_id`.
  if (name.startsWith("oa_send_") && sender.id === oaId && sender.admin_id) {
    return [{ kind: "staff", user: recipient.id, sentAt, id, text }];
  }
  if (!name.startsWith("user_send_") || recipient.id !== oaId) return [];
  const photos = message.attachments?.flatMap(({ type, payload }) =>
    type === "image" && payload?.url ? { url: payload.url, type: "image/*" } : [],
  );
  return [{ kind: "message", user: sender.id, sentAt, id, photos, ...readTap(text) }];
}
