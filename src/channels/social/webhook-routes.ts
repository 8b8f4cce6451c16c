import { type Handler, parseJson, Refusal, readBody, sendJson } from "../../server/http.js";
import type { Routes } from "../../server/routes.js";
import { hasMessenger, hasZalo } from "../../settings/channels.js";
import { isSameSecret } from "../../settings/secrets.js";
import type { Settings } from "../../settings/settings.js";
import { messengerChannel } from "./messenger/messenger.js";
import type { SignatureWatch } from "./signature-watch.js";
import type { SocialChannel } from "./social-channel.js";
import { SocialLine, type SocialParts } from "./social-line.js";
import { ZaloTokens } from "./zalo/tokens.js";
import { addZaloVerifier } from "./zalo/verifier-route.js";
import { zaloChannel } from "./zalo/zalo.js";

export interface WebhookParts extends SocialParts {
  settings: Settings;
  signatures: SignatureWatch;
}

export interface Webhooks {
  /** Starts the channels' upkeep. Call it once the server listens: a process about to exit must not spend a token. */
  start(): void;
  close(): Promise<void>;
}

/** Room for a batch of a thousand events. */
const MOST_BYTES = 2_000_000;

/** Acknowledges once the events are stored. After a failure the platform sends them again, and repeats are dropped. */
function eventsRoute(line: SocialLine, signatures: SignatureWatch): Handler {
  const { channel } = line;
  return async (request, response) => {
    const body = await readBody(request, MOST_BYTES);
    if (!channel.isSigned(body, request.headers)) {
      signatures.noteWrong(channel, body);
      throw new Refusal(channel.unsignedStatus, "The signature is missing or wrong.");
    }
    signatures.noteRight(channel);
    await line.receive(parseJson(body));
    sendJson(response, 200, {});
  };
}

/** Meta checks a webhook's address by asking for a challenge back. */
function handshakeRoute(verifyToken: string): Handler {
  return async (request, response) => {
    const query = new URLSearchParams(request.getQuery());
    if (query.get("hub.mode") !== "subscribe" || !isSameSecret(query.get("hub.verify_token") ?? "", verifyToken))
      throw new Refusal(403, "The verify token is not MESSENGER_VERIFY_TOKEN.");
    const headers = { "content-type": "text/plain", "x-content-type-options": "nosniff" };
    response.sendRaw(200, query.get("hub.challenge") ?? "", headers);
  };
}

/** Adds `/webhooks/zalo` and `/webhooks/messenger`, each only if it is set up. */
export function addWebhooks(routes: Routes, parts: WebhookParts): Webhooks {
  const { settings, store, log, signatures } = parts;
  const add = (channel: SocialChannel): void =>
    routes.add("post", `/webhooks/${channel.name}`, eventsRoute(new SocialLine(channel, parts), signatures));
  addZaloVerifier(routes, settings);
  let tokens: ZaloTokens | undefined;
  if (hasZalo(settings)) {
    tokens = new ZaloTokens(settings, store, log);
    add(zaloChannel(settings, tokens));
  }
  if (hasMessenger(settings)) {
    add(messengerChannel(settings));
    routes.add("get", "/webhooks/messenger", handshakeRoute(settings.MESSENGER_VERIFY_TOKEN));
  }
  return { start: () => tokens?.keepFresh(), close: async () => tokens?.close() };
}
