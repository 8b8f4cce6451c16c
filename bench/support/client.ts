import { once } from "node:events";
import { Agent, request } from "node:http";
import { text as readText } from "node:stream/consumers";
import { activity } from "../../test/support/activities.js";

/** Bot Framework channels give up at 10 to 15 s. */
export const PATIENCE_MS = 10_000;

// fetch costs several times the CPU, which the server on the same machine would then lack.
const agent = new Agent({ keepAlive: true, timeout: PATIENCE_MS });

/** Gives the response's body. Rejects on an error status, or when the server is silent for too long. */
export async function call(method: string, url: string, body?: object, token?: string): Promise<string> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const sent = request(url, { method, headers, agent });
  // Not the request's own timeout, which a reused socket shortens to the server's keep-alive time.
  const timer = setTimeout(() => sent.destroy(new Error(`No reply in ${PATIENCE_MS / 1000} s`)), PATIENCE_MS);
  sent.once("close", () => clearTimeout(timer));
  const [response] = await once(sent.end(body && JSON.stringify(body)), "response");
  const answer = await readText(response);
  if (response.statusCode >= 400) throw new Error(`HTTP ${response.statusCode}: ${answer}`);
  return answer;
}

/** One turn over the Bot Framework protocol, which every measured bot speaks. Gives the reply's text. */
export async function say(url: string, customer: string, text: string): Promise<string> {
  const sent = activity(text, { channelId: "webchat", conversation: { id: customer }, from: { id: customer } });
  const { activities } = JSON.parse(await call("POST", `${url}/api/messages`, sent));
  const reply = activities.find(({ type }: { type: string }) => type === "message")?.text;
  if (!reply) throw new Error("The turn had no reply.");
  return reply;
}
