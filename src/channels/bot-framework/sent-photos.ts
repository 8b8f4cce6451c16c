import { z } from "zod";
import type { Photo } from "../../domain/message.js";
import type { MessageActivity } from "./inbound.js";

export interface SentPhoto extends Photo {
  /** An uploaded file's short-lived address. It carries its own permission, so it is never stored. */
  downloadUrl?: string;
}

const MOST_PHOTOS = 10;
const UPLOADED_FILE = "application/vnd.microsoft.teams.file.download.info";
const PICTURE_FILE = /^(jpe?g|png|gif|webp|heic)$/i;
const PASTED = /^(image|audio|video)\/|^application\/(?!vnd\.microsoft\.)/;
const uploadedSchema = z.object({ downloadUrl: z.string(), fileType: z.string() });

/** What was pasted or uploaded. Cards, and the HTML copy of its text that Teams attaches, are neither. */
export function sentPhotos({ attachments }: MessageActivity): SentPhoto[] {
  const photos = (attachments ?? []).flatMap(({ contentType, contentUrl, content }): SentPhoto | [] => {
    if (PASTED.test(contentType) && contentUrl) return { url: contentUrl, type: contentType };
    const file = contentType === UPLOADED_FILE ? uploadedSchema.safeParse(content).data : undefined;
    const type = PICTURE_FILE.test(file?.fileType ?? "") ? "image/*" : "application/octet-stream";
    return file ? { url: contentUrl ?? "", type, downloadUrl: file.downloadUrl } : [];
  });
  return photos.slice(0, MOST_PHOTOS);
}
