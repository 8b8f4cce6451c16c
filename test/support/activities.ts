import { randomUUID } from "node:crypto";

/** A message as the Emulator sends it. Under `expectReplies` nothing is ever sent to its `serviceUrl`. */
export function activity(text: string | undefined, extra = {}) {
  return {
    type: "message",
    id: randomUUID(),
    channelId: "emulator",
    serviceUrl: "http://127.0.0.1:1",
    deliveryMode: "expectReplies",
    conversation: { id: "conversation" },
    from: { id: "customer" },
    recipient: { id: "bot" },
    text,
    ...extra,
  };
}

export async function postActivity(url: string, body: unknown, headers = {}) {
  const response = await fetch(`${url}/api/messages`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const raw = await response.text();
  const activities = (raw && JSON.parse(raw).activities) || [];
  const messages = activities.filter(({ type }) => type === "message");
  return {
    status: response.status,
    raw,
    messages,
    text: messages[0]?.text,
    trace: activities.find(({ type }) => type === "trace")?.value,
  };
}
