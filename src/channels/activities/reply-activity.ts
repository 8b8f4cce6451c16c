import { z } from "zod";
import type { Choice, Reply } from "../../domain/message.js";
import { adaptiveCard } from "./adaptive-card.js";
import { qrImage } from "./qr-image.js";
import type { QuickReply, ReplyActivity, ShownCard } from "./shapes.js";

/** The `value` that comes back when a quick reply is tapped. */
export const tapSchema = z.object({ payload: z.string(), label: z.string().optional() });

function quickReply({ label, payload }: Choice): QuickReply {
  return { type: "messageBack", title: label, text: label, displayText: label, value: { payload, label } };
}

/** A reply for every channel that speaks in Bot Framework activities. */
export function replyActivity(reply: Reply): ReplyActivity {
  const cards = reply.cards.map((card): ShownCard => (card.qr ? { ...card, qrImage: qrImage(card.qr) } : card));
  return {
    type: "message",
    text: reply.text,
    // A reply may repeat what a customer typed, which must not become Markdown.
    textFormat: "plain",
    ...(reply.choices.length > 0 && { suggestedActions: { to: [], actions: reply.choices.map(quickReply) } }),
    ...(cards.length > 0 && {
      attachments: cards.map(adaptiveCard),
      attachmentLayout: cards.length > 1 ? "carousel" : "list",
      channelData: { tongdai: { cards } },
    }),
  };
}
