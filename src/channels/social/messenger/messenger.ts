import { createHmac } from "node:crypto";
import { z } from "zod";
import type { MessengerSettings } from "../../../settings/channels.js";
import { isSameSecret } from "../../../settings/secrets.js";
import type { PhotoFile } from "../../images/photo-store.js";
import { formWith } from "../platform-http.js";
import type { SocialChannel, SocialRecipient } from "../social-channel.js";
import { callGraph } from "./graph-api.js";
import { messengerEvents, OWN_MARK } from "./inbound.js";
import { carouselMessage, imageMessage, textMessage } from "./outbound.js";

const sentSchema = z.object({ message_id: z.string() });

/** A Facebook Page's Messenger. */
export function messengerChannel(settings: MessengerSettings): SocialChannel {
  async function send(
    { user }: SocialRecipient,
    content: object,
    signal: AbortSignal,
    file?: PhotoFile,
  ): Promise<string> {
    const [recipient, message, messaging_type] = [{ id: user }, { ...content, metadata: OWN_MARK }, "RESPONSE"];
    const post = file
      ? formWith("filedata", file, {
          recipient: JSON.stringify(recipient),
          messaging_type,
          message: JSON.stringify(message),
        })
      : { recipient, messaging_type, message };
    return (await callGraph(settings, { path: "/me/messages", post, answer: sentSchema }, signal)).message_id;
  }

  return {
    name: "messenger",
    account: settings.MESSENGER_PAGE_ID,
    longestText: 1999,
    mostPictureBytes: 8_000_000,
    echoesGreetings: true,
    unsignedStatus: 401,
    signedWith: "MESSENGER_APP_SECRET",
    isSigned(body, headers) {
      const signature = createHmac("sha256", settings.MESSENGER_APP_SECRET).update(body).digest("hex");
      return isSameSecret(String(headers["x-hub-signature-256"]), `sha256=${signature}`);
    },
    eventsIn: (body) => messengerEvents(body, settings.MESSENGER_PAGE_ID),
    send: (to, bubble, signal) => send(to, textMessage(bubble), signal),
    sendPicture: (to, picture, _, signal) =>
      "url" in picture ? send(to, imageMessage(picture.url), signal) : send(to, imageMessage(), signal, picture.file),
    sendCarousel: (to, cards, signal) => send(to, carouselMessage(cards), signal),
  };
}
