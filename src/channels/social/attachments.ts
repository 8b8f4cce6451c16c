import { z } from "zod";
import type { Message, Photo } from "../../domain/message.js";

/** Both platforms' word for a kind of attachment, and its MIME type as far as that tells. */
const MIME_TYPES = new Map([
  ["image", "image/*"],
  ["audio", "audio/*"],
  ["video", "video/*"],
  ["reel", "video/*"],
  ["file", "application/octet-stream"],
]);
const SHARED_LINKS = ["link", "fallback"];

const webAddress = z
  .url({ protocol: /^https?$/ })
  .optional()
  .catch(undefined);
const degrees = z.coerce.number();
const payloadSchema = z.object({
  url: webAddress,
  sticker_id: z.unknown().optional(),
  coordinates: z.object({ latitude: degrees, longitude: degrees }).optional(),
});

/** An odd payload must not cost the message its words. */
export const attachmentSchema = z.object({ type: z.string(), payload: payloadSchema.catch({}) });
type Attachment = z.infer<typeof attachmentSchema>;

function forStaff({ type: kind, payload: { url, sticker_id, coordinates } }: Attachment): Photo | [] {
  if (coordinates) {
    const map = `https://www.google.com/maps?q=${coordinates.latitude},${coordinates.longitude}`;
    return { url: map, type: "text/html" };
  }
  const type = MIME_TYPES.get(kind);
  // A Messenger sticker, the thumbs-up too, may come as an image.
  return type && url && !sticker_id ? { url, type } : [];
}

/** What the bot can read of a message, and what only staff can open. A link shared without words counts as typed. */
export function contentOf(text: string, attachments: Attachment[]): Pick<Message, "text" | "photos"> {
  const links = attachments.flatMap(({ type, payload: { url } }) => (url && SHARED_LINKS.includes(type) ? url : []));
  return { text: text || links.join("\n"), photos: attachments.flatMap(forStaff) };
}
