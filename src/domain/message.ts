import { z } from "zod";
import { pickSchema } from "./product.js";

/** What a customer sent, as every channel hands it to the core. */
export interface Message {
  /** The channel's id for it. A message whose id was seen in this conversation is not handled again. */
  id: string;
  /** Begins with the name of the adapter that authenticated it. */
  conversation: string;
  /** Who is writing, in the same form. Guessing is limited by this. */
  customer: string;
  /** A digest of the address that they write from, where the channel sees one. One person can be many guests. */
  network?: string;
  text: string;
  /** The `payload` of a tapped choice. */
  payload?: string;
  photos?: Photo[];
  about?: MessageSubject;
  /** A number that the channel has proved to be the customer's, as digits beginning with 0. */
  verifiedPhone?: string;
  /** Other people read this conversation, as in a group chat, so nothing personal may be said in it. */
  isShared?: boolean;
  /** When the channel says that it was sent, in epoch milliseconds. */
  sentAt?: number;
}

/** What a limit on one sender is counted by, from the narrowest to the widest. */
export function sourcesOf({ customer, network }: Pick<Message, "customer" | "network">): string[] {
  return network ? [customer, `network:${network}`] : [customer];
}

const LONGEST_ABOUT = 2000;

/** What a message is about: the page that is open or a link, or the words of a post or of the message that it answers. */
export const messageSubjectSchema = z.object({
  url: z.string().max(LONGEST_ABOUT).optional(),
  text: z.string().max(LONGEST_ABOUT).optional(),
  /** Tells a return to a page from a stay on it. */
  visit: z.number().optional(),
  /** The goods that this one message points at, where they are known already. Empty: at something that nobody knows. */
  goods: z.array(pickSchema).optional(),
});
export type MessageSubject = z.infer<typeof messageSubjectSchema>;

export const photoSchema = z.object({ url: z.string(), type: z.string() });
export type Photo = z.infer<typeof photoSchema>;

/** A quick reply. Tapping it sends `label` as the text, with `payload` beside it. */
export const choiceSchema = z.object({ label: z.string(), payload: z.string() });
export type Choice = z.infer<typeof choiceSchema>;

/** But for its pictures, a card only repeats what the reply's text says, so a channel may leave it out. */
export const cardSchema = z.object({
  kind: z.enum(["product", "photos", "order", "transfer"]),
  title: z.string(),
  facts: z.array(z.object({ name: z.string(), value: z.string() })),
  link: z.object({ label: z.string(), url: z.string() }).optional(),
  /** Text to draw as a QR code. */
  qr: z.string().optional(),
  /**
   * A `photos` card shows them all, and any other the first. Each is a web address, the path of a picture in the shop's
   * folder, or the `url` that `savePhoto` gave for this conversation.
   */
  pictures: z.array(z.string()).optional(),
  /** What it shows, for a customer who quotes it. */
  goods: pickSchema.optional(),
});
export type Card = z.infer<typeof cardSchema>;

export const replySchema = z.object({
  text: z.string(),
  choices: z.array(choiceSchema),
  cards: z.array(cardSchema),
});
export type Reply = z.infer<typeof replySchema>;

export const LONGEST_REPLY = 1200;

export const languageSchema = z.enum(["vi", "en"]);
export type Language = z.infer<typeof languageSchema>;

/** A conversation's key begins with the name of its channel. */
export const channelOf = (conversation: string): string => conversation.split(":")[0] ?? "";
