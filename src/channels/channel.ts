import { hash } from "node:crypto";
import type { ZodType } from "zod";
import type { Acceptance } from "../conversation/inbox/inbox.js";
import type { ConversationParty, Switchboard } from "../conversation/switchboard.js";
import type { Message } from "../domain/message.js";
import type { Delivery, Sender } from "../jobs/senders.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { Address } from "../store/mail.js";

/** A channel whose replies are pushed to the customer, rather than returned to the caller. */
export interface PushChannel<To extends Address> {
  /** Its conversations' keys begin with this: make them with `channelKey`. */
  name: string;
  /** What it needs to reach a customer. It is stored, so it must be JSON and hold no secret. */
  address: ZodType<To>;
  /** One try, with no retries of its own. For an HTTP failure, throw `UpstreamError.of(response)`. */
  send: Sender<To>;
}

/** A channel's way in. */
export interface Line<To> {
  /** Resolves once the message is on disk, so acknowledge the webhook then. The turn and its reply come afterwards. */
  accept(message: Message, address: To): Promise<Acceptance>;
  /** Sends the greeting, unless the conversation has begun. */
  welcome(who: ConversationParty, address: To): Promise<void>;
}

/** Call it at start-up, on every instance: any of them may have to finish what another accepted. */
export function openLine<To extends Address>(switchboard: Switchboard, channel: PushChannel<To>): Line<To> {
  switchboard.register(channel.name, async (delivery, signal) => {
    const { data: address } = channel.address.safeParse(delivery.address);
    if (!address) throw new UpstreamError("rejected", `The stored address is not one of ${channel.name}'s.`);
    await channel.send({ ...delivery, address }, signal);
  });
  return {
    accept: (message, address) => switchboard.accept({ ...message, address }),
    welcome: async (who, address) => void (await switchboard.welcome(who, address)),
  };
}

/** Whether staff wrote the reply, or chose what it shows. */
export const isByStaff = ({ trace }: Pick<Delivery, "trace">): boolean => trace.intents.includes("interjection");

/** A key for a conversation or a customer. It is hashed, so that it is short and shows nobody's account id. */
export function channelKey(channel: string, ...ids: string[]): string {
  return `${channel}:${hash("sha256", JSON.stringify(ids), "base64url").slice(0, 24)}`;
}
