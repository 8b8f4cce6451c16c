import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";
import type { Card, Choice, Message } from "../../domain/message.js";
import { channelOf } from "../../domain/message.js";
import { HOUR_MS } from "../../domain/time.js";
import type { Referral } from "../../shop/ads.js";
import type { PhotoFile } from "../images/photo-store.js";

/** `user` is the platform's id for the customer. One who writes anonymously is reached only within a `thread`. */
export const socialRecipientSchema = z.object({ user: z.string(), thread: z.string().optional() });
export type SocialRecipient = z.infer<typeof socialRecipientSchema>;

/** A message's `quoted` is the platform's id for the one that it answers. */
export type SocialEvent = SocialRecipient & {
  sentAt: number;
} & (
    | ({ kind: "message"; quoted?: string } & Pick<Message, "id" | "text" | "payload" | "photos">)
    /** The shop's account said something that the bot did not. */
    | { kind: "staff"; id: string; text: string; mayBeAutomatic?: boolean }
    | { kind: "joined" }
    /** The customer came through an ad or a link, which may greet them in the shop's name. */
    | { kind: "referred"; referral?: Referral; hasMessage?: boolean }
    /** The customer filled in the shop's form. `text` is empty if the platform withholds what they wrote. */
    | { kind: "details"; text: string }
    /** The customer asked the platform to have their data deleted. */
    | { kind: "withdrawn" }
  );
export type EventOf<Kind extends SocialEvent["kind"]> = Extract<SocialEvent, { kind: Kind }>;

/** One message, within the platform's limit on length. */
export interface Bubble {
  text: string;
  choices: Choice[];
}

/** A picture that the platform fetches, or one that it is handed. */
export type Picture = { url: string } | { file: PhotoFile };

/** The platform's id for a message that it has taken, where it gives one. */
export type SentId = string | undefined;

/** A messaging platform that calls a webhook and takes replies through its API. */
export interface SocialChannel {
  /** It begins conversations' keys, and ends the webhook's path. */
  name: string;
  /** The shop's account there. A customer's id is unique only within it. */
  account: string;
  longestText: number;
  mostPictureBytes: number;
  /** Whether the echoes of its automatic greetings look like staff's words. */
  echoesGreetings: boolean;
  /** The status for a webhook that is not signed. It is dropped, whatever this is. */
  unsignedStatus: number;
  /** The variables to check when signatures are wrong. */
  signedWith: string;
  isSigned(body: Buffer, headers: IncomingHttpHeaders): boolean;
  /** Leaves out the bot's own echoes, other accounts' events and whatever it does not know. */
  eventsIn(body: unknown): SocialEvent[];
  /** One try. It rejects with an `UpstreamError` that quotes nothing personal. */
  send(to: SocialRecipient, bubble: Bubble, signal: AbortSignal): Promise<SentId>;
  /** A platform that has no captions leaves it out. */
  sendPicture(to: SocialRecipient, picture: Picture, caption: string, signal: AbortSignal): Promise<SentId>;
  /** Cards side by side, where the platform has that. Their pictures are web addresses. */
  sendCarousel?(to: SocialRecipient, cards: Card[], signal: AbortSignal): Promise<SentId>;
}

/** Messenger refuses a later message. Zalo takes one for five days more, but charges the shop for it. */
const WINDOWS_MS: Record<string, number> = { messenger: 24 * HOUR_MS, zalo: 48 * HOUR_MS };

/** For how long after a customer's last message the shop may write to them first. */
export function replyWindowOf(conversation: string): number {
  return WINDOWS_MS[channelOf(conversation)] ?? Infinity;
}
