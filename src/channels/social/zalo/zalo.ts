import { createHash } from "node:crypto";
import { z } from "zod";
import { UpstreamError } from "../../../resilience/upstream-error.js";
import type { ZaloSettings } from "../../../settings/channels.js";
import { isSameSecret } from "../../../settings/secrets.js";
import type { PhotoFile } from "../../images/photo-store.js";
import { formWith } from "../platform-http.js";
import type { SentId, SocialChannel, SocialRecipient } from "../social-channel.js";
import { buttonsOf } from "./buttons.js";
import { zaloEvents } from "./inbound.js";
import { OaApi } from "./oa-api.js";
import type { ZaloTokens } from "./tokens.js";

const sentSchema = z.object({ message_id: z.string() });
const uploadedSchema = z.object({ attachment_id: z.string() });

/** The signature covers the event's own timestamp, so that much is read before anything is trusted. */
function timestampIn(body: Buffer): string {
  try {
    return String(JSON.parse(body.toString()).timestamp);
  } catch {
    return "";
  }
}

/** A Zalo Official Account. */
export function zaloChannel(settings: ZaloSettings, tokens: ZaloTokens): SocialChannel {
  const api = new OaApi(settings.ZALO_API_URL, tokens);

  async function post({ user, thread }: SocialRecipient, message: object, signal: AbortSignal): Promise<SentId> {
    // Only the older API reaches an anonymous customer, and it is not known to take buttons or pictures for one.
    const [path, recipient] = thread
      ? ["/v2.0/oa/message", { anonymous_id: user, conversation_id: thread }]
      : ["/v3.0/oa/message/cs", { user_id: user }];
    return sentSchema.safeParse(await api.call(path, { recipient, message }, signal)).data?.message_id;
  }

  async function upload(file: PhotoFile, signal: AbortSignal): Promise<object> {
    return uploadedSchema.parse(await api.call("/v2.0/oa/upload/image", formWith("file", file), signal));
  }

  return {
    name: "zalo",
    account: settings.ZALO_OA_ID,
    longestText: 2000,
    mostPictureBytes: 1_000_000,
    echoesGreetings: false,
    // Zalo wants a 200 for its trial of a new address, which may come before the operator has the key.
    unsignedStatus: 200,
    signedWith: "ZALO_APP_ID and ZALO_OA_SECRET_KEY",
    isSigned(body, headers) {
      // A plain hash, not an HMAC.
      const hash = createHash("sha256").update(settings.ZALO_APP_ID).update(body);
      const signature = hash.update(timestampIn(body)).update(settings.ZALO_OA_SECRET_KEY).digest("hex");
      return isSameSecret(String(headers["x-zevent-signature"]).replace(/^mac ?= ?/, ""), signature);
    },
    eventsIn: (body) => zaloEvents(body, settings.ZALO_OA_ID),
    async send(to, { text, choices }, signal) {
      if (to.thread || choices.length === 0) return post(to, { text }, signal);
      // Every choice can be typed too, so buttons that Zalo will not take are no reason to lose the text.
      return post(to, { text, attachment: buttonsOf(choices) }, signal).catch((error) =>
        error instanceof UpstreamError && error.fault === "rejected"
          ? post(to, { text }, signal)
          : Promise.reject(error),
      );
    },
    async sendPicture(to, picture, text, signal) {
      if (to.thread) throw new UpstreamError("rejected", "An anonymous customer is sent only text.");
      const source = "url" in picture ? picture : await upload(picture.file, signal);
      const payload = { template_type: "media", elements: [{ media_type: "image", ...source }] };
      return post(to, { text: text || undefined, attachment: { type: "template", payload } }, signal);
    },
  };
}
