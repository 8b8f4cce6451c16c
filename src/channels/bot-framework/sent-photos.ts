import { z } from "zod";
import type { Photo } from "../../domain/message.js";
import type { Said } from "./inbound.js";

export interface SentPhoto extends Photo {
  /** An uploaded file's short-lived address. It carries its own permission, so it is never stored. */
  downloadUrl?: string;
}

const MOST_PHOTOS = 10;
const UPLOADED_FILE = "application/vnd.microsoft.teams.file.download.info";
const uploadedPhotoSchema = z.object({
  downloadUrl: z.string(),
  fileType: z.string().regex(/^(jpe?g|png|gif|webp|heic)$/i),
});

/** Pasted pictures and uploaded picture files. The HTML copy of its text that Teams attaches is neither. */
export function sentPhotos({ attachments }: Said): SentPhoto[] {
  const photos = (attachments ?? []).flatMap(({ contentType, contentUrl, content }): SentPhoto | [] => {
    if (contentType.startsWith("image/") && contentUrl) return { url: contentUrl, type: contentType };
    const file = contentType === UPLOADED_FILE ? uploadedPhotoSchema.safeParse(content).data : undefined;
    return file ? { url: contentUrl ?? "", type: "image/*", downloadUrl: file.downloadUrl } : [];
  });
  return photos.slice(0, MOST_PHOTOS);
}
