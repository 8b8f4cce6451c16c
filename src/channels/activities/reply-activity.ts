import { z } from "zod";
import type { Choice, Reply } from "../../domain/message.js";
import { dataAddress, type LocatePicture } from "../images/pictures.js";
import { qrImage } from "../images/qr-image.js";
import { attachmentsOf } from "./adaptive-card.js";
import type { QuickReply, ReplyActivity, ShownCard } from "./shapes.js";

/** The `value` that comes back when a quick reply is tapped. */
export const tapSchema = z.object({ payload: z.string(), label: z.string().optional() });

function quickReply({ label, payload }: Choice): QuickReply {
  return { type: "messageBack", title: label, text: label, displayText: label, value: { payload, label } };
}

/** A reply for every channel that speaks in Bot Framework activities. */
export function replyActivity(reply: Reply, locate: LocatePicture): ReplyActivity {
  const cards = reply.cards.map(
    (card): ShownCard => (card.qr ? { ...card, qrImage: dataAddress(qrImage(card.qr)) } : card),
  );
  const attachments = cards.flatMap((card) =>
    attachmentsOf({ ...card, pictures: card.pictures?.flatMap((picture) => locate(picture) ?? []) }),
  );
  const isRow = cards.length > 1 && attachments.every(({ content }) => content);
  return {
    type: "message",
    text: reply.text,
    // A reply may repeat what a customer typed, which must not become Markdown.
    textFormat: "plain",
    ...(reply.choices.length > 0 && { suggestedActions: { to: [], actions: reply.choices.map(quickReply) } }),
    ...(cards.length > 0 && {
      attachments,
      attachmentLayout: isRow ? "carousel" : "list",
      channelData: { tongdai: { cards } },
    }),
  };
}
