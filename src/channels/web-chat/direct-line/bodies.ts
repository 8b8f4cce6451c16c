import type { IncomingMessage } from "node:http";
import { Refusal, readBody, readJson } from "../../../server/http.js";
import { asPhoto, type PhotoFile } from "../../images/photo-store.js";
import { type PostedActivity, postedActivitySchema } from "./inbound.js";
import { MEGABYTE } from "./limits.js";

const MOST_ACTIVITY_BYTES = 256_000;
const MOST_UPLOAD_BYTES = 5 * MEGABYTE;

export interface Upload {
  posted: PostedActivity;
  photos: PhotoFile[];
  size: number;
}

function checkActivity(body: unknown): PostedActivity {
  const { data, error } = postedActivitySchema.safeParse(body);
  if (data) return data;
  const fields = error.issues.map(({ path }) => path.join(".") || "the body");
  throw new Refusal(400, `This is not an activity: check ${fields.slice(0, 5).join(", ")}.`);
}

export async function readActivity(request: IncomingMessage): Promise<PostedActivity> {
  const posted = checkActivity(await readJson(request, MOST_ACTIVITY_BYTES));
  if (posted.type === "message" && !posted.text?.trim() && !posted.value)
    throw new Refusal(400, "The message has no text. Photos go to the conversation's /upload.");
  return posted;
}

async function readForm(body: Buffer, type: string): Promise<{ activity?: unknown; files: Buffer[] }> {
  try {
    const form = await new Response(new Uint8Array(body), { headers: { "content-type": type } }).formData();
    const [activity] = await Promise.all(form.getAll("activity").map((part) => new Response(part).json()));
    const files = await Promise.all(form.getAll("file").map((part) => new Response(part).arrayBuffer()));
    return { activity, files: files.map((file) => Buffer.from(file)) };
  } catch {
    throw new Refusal(400, "The body is not a form with file parts and an activity in JSON.");
  }
}

/** Direct Line allows a form with an activity and files, or one bare file. */
export async function readUpload(request: IncomingMessage): Promise<Upload> {
  const body = await readBody(request, MOST_UPLOAD_BYTES);
  const type = request.headers["content-type"] ?? "";
  const { activity, files } = /^multipart\//i.test(type) ? await readForm(body, type) : { files: [body] };
  const photos = files.flatMap((file) => asPhoto(file) ?? []);
  if (photos.length === 0 || photos.length < files.length)
    throw new Refusal(415, "Only JPEG, PNG, GIF and WebP pictures can be sent.");
  return { posted: checkActivity(activity ?? { type: "message" }), photos, size: body.length };
}

/** Clients send an empty watermark, or "-", before they have had one. */
export function watermarkOf(request: IncomingMessage): number {
  const written = queryOf(request).get("watermark") ?? "";
  if (!/^(\d{0,15}|-)$/.test(written)) throw new Refusal(400, "The watermark is not one that this service gave.");
  return Number(written) || 0;
}

export const queryOf = ({ url = "" }: IncomingMessage): URLSearchParams => new URLSearchParams(url.split("?")[1]);
