import { createHmac } from "node:crypto";
import { z } from "zod";
import { shorten } from "../../language/format.js";
import type { MessengerSettings } from "../../settings/channels.js";
import { isSameSecret } from "../../settings/secrets.js";
import type { Bubble, SocialChannel } from "../social-channel.js";
import { callGraph } from "./graph-api.js";
import { messengerEvents, OWN_MARK } from "./inbound.js";

const MOST_QUICK_REPLIES = 13;
const LONGEST_TITLE = 20;
const sentSchema = z.object({ message_id: z.string() });

function messageOf({ text, choices }: Bubble): object {
  const quickReplies = choices
    .slice(0, MOST_QUICK_REPLIES)
    .map(({ label, payload }) => ({ content_type: "text", title: shorten(label, LONGEST_TITLE), payload }));
  return { text, metadata: OWN_MARK, quick_replies: quickReplies.length > 0 ? quickReplies : undefined };
}

/** A Facebook Page's Messenger. */
export function messengerChannel(settings: MessengerSettings): SocialChannel {
  return {
    name: "messenger",
    account: settings.MESSENGER_PAGE_ID,
    longestText: 1999,
    echoesGreetings: true,
    unsignedStatus: 401,
    signedWith: "MESSENGER_APP_SECRET",
    isSigned(body, headers) {
      const signature = createHmac("sha256", settings.MESSENGER_APP_SECRET).update(body).digest("hex");
      return isSameSecret(String(headers["x-hub-signature-256"]), `sha256=${signature}`);
    },
    eventsIn: (body) => messengerEvents(body, settings.MESSENGER_PAGE_ID),
    async send({ user }, bubble, signal) {
      const post = { recipient: { id: user }, messaging_type: "RESPONSE", message: messageOf(bubble) };
      await callGraph(settings, { path: "/me/messages", post, answer: sentSchema }, signal);
    },
  };
}
