import { once } from "node:events";
import { SignJWT } from "jose";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import type { App } from "../../src/app.js";
import { qrImage } from "../../src/channels/images/qr-image.js";
import { conversationKey } from "../../src/channels/web-chat/direct-line/activity-feed.js";
import { PATIENCE } from "../support/browser.js";

export const SECRET = "a secret that only these tests use";
/** Two of the demo shop's made-up orders, of different customers. Both can still be cancelled. */
export const MINE = { code: "NM10255", phone: "0888555598" };
export const THEIRS = { code: "NM10260", phone: "0356555509" };
export const PNG = qrImage("a photo").bytes;

/** What the shop's site does for a customer who is logged in. */
export function signInToken(claims = {}, secret = SECRET) {
  const exp = Math.floor(Date.now() / 1000) + 300;
  return new SignJWT({ aud: "tongdai", sub: "customer-1", phone: MINE.phone, exp, ...claims })
    .setProtectedHeader({ alg: "HS256" })
    .sign(Buffer.from(secret));
}

export function call(url: string, method: string, path: string, { token = "", body = undefined, headers = {} } = {}) {
  const isJson = body?.constructor === Object;
  return fetch(`${url}/v3/directline${path}`, {
    method,
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { "content-type": "application/json" }),
      ...headers,
    },
  });
}

/** A greeted visitor who speaks Direct Line over plain HTTP. */
export async function visit(url: string, signIn?: string) {
  const { token } = await (await call(url, "POST", "/tokens/generate", { token: signIn })).json();
  const { conversationId, streamUrl } = await (await call(url, "POST", "/conversations", { token })).json();
  const path = `/conversations/${conversationId}`;
  const post = (body: object) => call(url, "POST", `${path}/activities`, { token, body });
  const history = async () => (await (await call(url, "GET", `${path}/activities`, { token })).json()).activities;
  const reply = () =>
    vi.waitFor(async () => {
      const last = (await history()).at(-1);
      expect(last?.from.role).toBe("bot");
      return last;
    }, PATIENCE);
  async function say(text: string, more = {}) {
    expect((await post({ type: "message", text, ...more })).status).toBe(200);
    return reply();
  }
  await reply();
  return { token, conversationId, streamUrl, path, post, history, reply, say };
}

/** A staff member takes a conversation and writes in it. */
export async function staffSays({ switchboard: { takeover } }: App, conversationId: string, ...texts: string[]) {
  const conversation = conversationKey(conversationId);
  await takeover.take(conversation, { holder: "lan" });
  for (const text of texts) await takeover.say(conversation, "lan", { id: text, text, send: true });
}

/** Opens a stream and collects its activities. A refusal rejects with the HTTP status in its message. */
export async function listenTo(streamUrl: string, options = {}) {
  const socket = new WebSocket(streamUrl, options);
  const heard = [];
  onTestFinished(() => socket.terminate());
  socket.on("message", (frame) => frame.length > 0 && heard.push(...JSON.parse(String(frame)).activities));
  await once(socket, "open");
  return heard;
}
