import { randomUUID } from "node:crypto";

/** A message that a platform has put in front of a customer. */
export interface Shown {
  user: string;
  text: string;
  buttons: { title: string; payload: string }[];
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
}

export const newId = () => randomUUID();

export async function postWebhook(botUrl: string, { path, headers, body }: Webhook) {
  const request = { method: "POST", headers: { "content-type": "application/json", ...headers }, body };
  const response = await fetch(botUrl + path, request);
  await response.arrayBuffer();
  return response.status;
}
