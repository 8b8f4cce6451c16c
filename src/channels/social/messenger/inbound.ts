import { z } from "zod";
import { attachmentSchema, contentOf } from "../attachments.js";
import type { SocialEvent } from "../social-channel.js";
import { referralSchema } from "./referral.js";

/** The `metadata` of everything that the bot sends. Its echo brings it back. */
export const OWN_MARK = "tongdai";
/** The app behind the Page's own inbox, which also sends Meta's automatic messages. */
const PAGE_INBOX = "263902037430900";
/** Meta echoes this as the Page's when an ad is clicked, in the Page's language. */
const AD_NOTICE = /(đã trả lời một quảng cáo|replied to an ad)\.?(\s*(Xem|View) .*)?$/;

const party = z.object({ id: z.string() });
const referral = referralSchema.nullish();
const eventSchema = z.object({
  sender: party,
  recipient: party,
  timestamp: z.number(),
  referral,
  message: z
    .object({
      mid: z.string(),
      text: z.string().default(""),
      is_echo: z.boolean().optional(),
      app_id: z.union([z.string(), z.number()]).nullish(),
      metadata: z.string().optional(),
      referral,
      reply_to: z.object({ mid: z.string().optional() }).nullish(),
      quick_reply: z.object({ payload: z.string() }).optional(),
      attachments: z.array(attachmentSchema).default([]),
    })
    .optional(),
  postback: z
    .object({ mid: z.string().optional(), title: z.string(), payload: z.string().optional(), referral })
    .optional(),
});
/** Events are checked one by one, so that an odd one does not cost the batch. */
const batchSchema = z.object({
  object: z.literal("page"),
  entry: z.array(z.object({ id: z.string(), messaging: z.array(z.unknown()).default([]) })),
});

type PageEvent = z.infer<typeof eventSchema>;

function echoIn({ recipient: { id: user }, timestamp: sentAt, message }: PageEvent): SocialEvent[] {
  if (!message || message.metadata === OWN_MARK) return [];
  const { mid: id, text, app_id: app } = message;
  const mayBeAutomatic = !app || String(app) === PAGE_INBOX;
  if (AD_NOTICE.test(text.normalize())) return [{ kind: "referred", user, sentAt }];
  return [{ kind: "staff", user, sentAt, id, text, mayBeAutomatic }];
}

function saidIn({ sender: { id: user }, timestamp: sentAt, message, postback }: PageEvent): SocialEvent[] {
  if (postback) {
    const { mid: id = `postback:${sentAt}`, title: text, payload } = postback;
    return [{ kind: "message", user, sentAt, id, text, payload }];
  }
  if (!message) return [];
  const { mid: id, text, attachments, quick_reply: tap, reply_to: quote } = message;
  return [
    { kind: "message", user, sentAt, id, payload: tap?.payload, quoted: quote?.mid, ...contentOf(text, attachments) },
  ];
}

function toEvents(written: unknown): SocialEvent[] {
  const { data: event } = eventSchema.safeParse(written);
  if (!event) return [];
  if (event.message?.is_echo) return echoIn(event);
  const referral = event.referral ?? event.message?.referral ?? event.postback?.referral;
  const said = saidIn(event);
  if (!referral) return said;
  const { sender, timestamp: sentAt } = event;
  return [{ kind: "referred", user: sender.id, sentAt, referral, hasMessage: said.length > 0 }, ...said];
}

/** One app may serve several Pages, and the token is for one of them. */
export function messengerEvents(body: unknown, pageId: string): SocialEvent[] {
  const entries = batchSchema.safeParse(body).data?.entry ?? [];
  return entries.filter(({ id }) => id === pageId).flatMap(({ messaging }) => messaging.flatMap(toEvents));
}
