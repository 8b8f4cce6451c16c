import { createHash } from "node:crypto";
import { UpstreamError } from "../../resilience/upstream-error.js";
import type { ZaloSettings } from "../../settings/channels.js";
import { isSameSecret } from "../../settings/secrets.js";
import type { SocialChannel } from "../social-channel.js";
import { buttonsOf } from "./buttons.js";
import { zaloEvents } from "./inbound.js";
import { OaApi } from "./oa-api.js";
import type { ZaloTokens } from "./tokens.js";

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
  return {
    name: "zalo",
    account: settings.ZALO_OA_ID,
    longestText: 2000,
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
    async send({ user, thread }, { text, choices }, signal) {
      if (thread) {
        // Only the older API reaches an anonymous customer, and it is not known to take buttons for one.
        const recipient = { anonymous_id: user, conversation_id: thread };
        return void (await api.call("/v2.0/oa/message", { recipient, message: { text } }, signal));
      }
      const post = async (message: object): Promise<void> =>
        void (await api.call("/v3.0/oa/message/cs", { recipient: { user_id: user }, message }, signal));
      if (choices.length === 0) return post({ text });
      // Every choice can be typed too, so buttons that Zalo will not take are no reason to lose the text.
      return post({ text, attachment: buttonsOf(choices) }).catch((error) =>
        error instanceof UpstreamError && error.fault === "rejected" ? post({ text }) : Promise.reject(error),
      );
    },
  };
}
