import type { Photo } from "../../domain/message.js";
import type { ValueStore } from "../../store/ports.js";
import { asPhoto, type PhotoFile, readPhoto } from "./photo-store.js";

const MOST_BYTES = 8_000_000;
/** Where Meta and Zalo keep what customers send. No other address that a message names is called. */
const PLATFORM_FILES = /^https:\/\/[\w.-]+\.(fbcdn\.net|fbsbx\.com|zdn\.vn|zadn\.vn)\//;

/** A customer's photo itself: from the store, or from the platform that it was sent on. */
export async function fileOfPhoto(
  values: ValueStore,
  { url }: Photo,
  signal: AbortSignal,
): Promise<PhotoFile | undefined> {
  if (!PLATFORM_FILES.test(url)) return readPhoto(values, url);
  const response = await fetch(url, { signal, redirect: "error" });
  if (response.ok && Number(response.headers.get("content-length") ?? Infinity) <= MOST_BYTES)
    return asPhoto(Buffer.from(await response.arrayBuffer()));
  await response.body?.cancel();
  return undefined;
}
