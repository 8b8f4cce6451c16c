import type { Card } from "../../domain/message.js";

/** A card with its QR code drawn. */
export type ShownCard = Card & { qrImage?: string };

export interface Attachment {
  contentType: string;
  content?: unknown;
  contentUrl?: string;
  thumbnailUrl?: string;
}

export interface QuickReply {
  type: "messageBack";
  title: string;
  text: string;
  displayText: string;
  value: { payload: string; label: string };
}

/** The part of a Bot Framework activity that carries a reply. */
export interface ReplyActivity {
  type: "message";
  text: string;
  textFormat: "plain" | "xml";
  suggestedActions?: { to: string[]; actions: QuickReply[] };
  attachments?: Attachment[];
  attachmentLayout?: "list" | "carousel";
  /** The cards as data, which our widget draws itself. */
  channelData?: { tongdai: { cards: ShownCard[] } };
}
