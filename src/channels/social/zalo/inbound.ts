import { z } from "zod";
import { attachmentSchema, contentOf } from "../attachments.js";
import type { SocialEvent } from "../social-channel.js";
import { readTap } from "./buttons.js";
import { formSchema, textOfForm } from "./form.js";

/** Ids are too large for a number, so they stay text. */
const party = z.object({ id: z.string() });
const timestamp = z.coerce.number();

const accountEventSchema = z.discriminatedUnion("event_name", [
  z.object({ event_name: z.literal("follow"), timestamp, oa_id: z.string(), follower: party }),
  z.object({ event_name: z.literal("user_withdraw"), timestamp, oa_id: z.string(), user_id: z.string() }),
  z.object({ event_name: z.literal("user_submit_info"), timestamp, sender: party, recipient: party, info: formSchema }),
]);
const sentSchema = z.object({
  event_name: z.string(),
  timestamp,
  sender: party.extend({ admin_id: z.union([z.string(), z.number()]).nullish() }),
  recipient: party,
  message: z.object({
    msg_id: z.string(),
    quote_msg_id: z.string().nullish().catch(undefined),
    conversation_id: z.string().nullish(),
    text: z.string().nullish(),
    attachments: z.array(attachmentSchema).nullish(),
  }),
});

function accountEvents(event: z.infer<typeof accountEventSchema>, oaId: string): SocialEvent[] {
  const { timestamp: sentAt } = event;
  if (("oa_id" in event ? event.oa_id : event.recipient.id) !== oaId) return [];
  switch (event.event_name) {
    case "follow":
      return [{ kind: "joined", user: event.follower.id, sentAt }];
    case "user_withdraw":
      return [{ kind: "withdrawn", user: event.user_id, sentAt }];
    case "user_submit_info":
      return [{ kind: "details", user: event.sender.id, sentAt, text: textOfForm(event.info) }];
  }
}

function messageEvents(sent: z.infer<typeof sentSchema>, oaId: string): SocialEvent[] {
  const { event_name: name, timestamp: sentAt, sender, recipient, message } = sent;
  const id = message.msg_id;
  // The bot's own messages are echoed too, with no `admin_id`.
  if (name.startsWith("oa_send_") && sender.id === oaId && sender.admin_id) {
    return [{ kind: "staff", user: recipient.id, sentAt, id, text: message.text ?? "" }];
  }
  const thread = name.startsWith("anonymous_send_") ? (message.conversation_id ?? undefined) : undefined;
  if (!(thread || name.startsWith("user_send_")) || recipient.id !== oaId) return [];
  const { text, photos } = contentOf(message.text ?? "", message.attachments ?? []);
  const quoted = message.quote_msg_id || undefined;
  return [{ kind: "message", user: sender.id, thread, sentAt, id, quoted, photos, ...readTap(text) }];
}

/** A webhook holds one event. One app may serve several Official Accounts, and the token is for one of them. */
export function zaloEvents(body: unknown, oaId: string): SocialEvent[] {
  const { data: event } = accountEventSchema.safeParse(body);
  if (event) return accountEvents(event, oaId);
  const { data: sent } = sentSchema.safeParse(body);
  return sent ? messageEvents(sent, oaId) : [];
}
