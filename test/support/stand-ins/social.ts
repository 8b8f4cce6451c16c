import { randomUUID } from "node:crypto";

/** A message that a platform has put in front of a customer. */
export interface Shown {
  id?: string;
  user: string;
  text: string;
  buttons: { title: string; payload: string }[];
}

/** A picture, or a carousel of them, that a platform has put in front of a customer. */
export interface Pictured {
  id: string;
  user: string;
  url?: string;
  file?: File;
  caption?: string;
  elements?: { title: string; subtitle: string; image_url?: string; buttons?: { url: string }[] }[];
}

export interface Webhook {
  path: string;
  headers: Record<string, string>;
  body: string;
}

export interface Written {
  id?: string;
  at?: number;
  account?: string;
  photo?: string;
  /** The id of the message that it answers. */
  quoted?: string;
}

export const newId = () => randomUUID();

export async function postWebhook(botUrl: string, { path, headers, body }: Webhook) {
  const request = { method: "POST", headers: { "content-type": "application/json", ...headers }, body };
  const response = await fetch(botUrl + path, request);
  await response.arrayBuffer();
  return response.status;
}
