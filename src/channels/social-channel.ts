import type { IncomingHttpHeaders } from "node:http";
import type { Choice, Message } from "../domain/message.js";

/** `user` is the platform's id for the customer. */
export type SocialEvent = { user: string; sentAt: number } & (
  | ({ kind: "message" } & Pick<Message, "id" | "text" | "payload" | "photos">)
  /** Someone answered from the platform's own inbox. */
  | { kind: "staff"; id: string; text: string }
  | { kind: "joined" }
);

/** One message, within the platform's limit on length. */
export interface Bubble {
  text: string;
  choices: Choice[];
}

/** A messaging platform that calls a webhook and takes replies through its API. */
export interface SocialChannel {
  /** It begins conversations' keys, and ends the webhook's path. */
  name: string;
  /** The shop's account there. A customer's id is unique only within it. */
  account: string;
  longestText: number;
  /** The status for a webhook that is not signed. It is dropped, whatever this is. */
  unsignedStatus: number;
  isSigned(body: Buffer, headers: IncomingHttpHeaders): boolean;
  /** Leaves out the bot's own echoes, other accounts' events and whatever it does not know. */
  eventsIn(body: unknown): SocialEvent[];
  /** One try. It rejects with an `UpstreamError` that quotes nothing personal. */
  send(user: string, bubble: Bubble, signal: AbortSignal): Promise<void>;
}
