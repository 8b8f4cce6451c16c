import { hash } from "node:crypto";
import type { Photo } from "../../domain/message.js";
import { DAY_MS } from "../../domain/time.js";
import type { ValueStore } from "../../store/ports.js";

export interface PhotoFile {
  type: string;
  bytes: Buffer;
}

const KEPT_MS = 7 * DAY_MS;
/** How each kind of file begins, in hex. SVG is left out because it can hold script. */
const SIGNATURES: [type: string, start: RegExp][] = [
  ["image/jpeg", /^ffd8ff/],
  ["image/png", /^89504e470d0a1a0a/],
  ["image/gif", /^47494638/],
  ["image/webp", /^52494646.{8}57454250/],
];

/** Every channel's photos have keys and addresses of this form, and only the web chat serves its own at them. */
const keyOf = (url: string): string => `direct-line:photo:${url}`;

export const photoUrl = (conversationId: string, photoId: string): string =>
  `/v3/directline/conversations/${conversationId}/photos/${photoId}`;

/** How the keys of a conversation's photos begin in the store. */
export const photoKeyPrefix = (conversationId: string): string => keyOf(photoUrl(conversationId, ""));

/** Goes by the bytes, never by what the sender says that they are. */
export function asPhoto(bytes: Buffer): PhotoFile | undefined {
  const start = bytes.toString("hex", 0, 12);
  const [type] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  return type ? { type, bytes } : undefined;
}

/** A photo is named by its content, so sending it again stores nothing more. */
export async function savePhoto(values: ValueStore, conversationId: string, file: PhotoFile): Promise<Photo> {
  const url = photoUrl(conversationId, hash("sha256", file.bytes, "hex").slice(0, 32));
  await values.set(keyOf(url), file.bytes.toString("base64"), KEPT_MS);
  return { url, type: file.type };
}

/** The picture behind a `Photo`'s url, while it is kept. The caller decides who may see it. */
export async function readPhoto(values: ValueStore, url: string): Promise<PhotoFile | undefined> {
  const stored = await values.get(keyOf(url));
  return stored ? asPhoto(Buffer.from(stored, "base64")) : undefined;
}
