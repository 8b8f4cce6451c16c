// What passes between the server and the widget. The widget imports this, so it holds nothing but types.
import type { Language } from "../../../domain/message.js";
import type { ReplyActivity, ShownCard } from "../../activities/shapes.js";

export interface TokenGrant {
  conversationId: string;
  token: string;
  /** In seconds. */
  expires_in: number;
  streamUrl?: string;
}

export interface ChatActivity extends Partial<Omit<ReplyActivity, "type" | "channelData">> {
  type: "message" | "typing";
  id: string;
  timestamp: string;
  channelId: "directline";
  conversation: { id: string };
  from: { id: string; name?: string; role: "user" | "bot" };
  channelData?: {
    /** The sender's own name for the message, by which it knows the echo. */
    clientActivityID?: string;
    /** Web Chat shows a tapped quick reply from this. */
    messageBack?: { displayText: string };
    tongdai?: {
      cards?: ShownCard[];
      /** The addresses in the text that are the shop's own, the longest first. */
      links?: string[];
      staff?: boolean;
    };
  };
}

export interface PostReceipt {
  id: string;
  /** While the store is down: the message's echo and the emergency line, since the stream may be on another instance. */
  activities?: ChatActivity[];
}

export interface ActivitySet {
  activities: ChatActivity[];
  watermark?: string;
}

/** What the widget is told of the shop. */
export interface WidgetShop {
  name: string;
  color: string;
  /** The hotline, as a `tel:` link takes it. */
  dial: string;
  longestMessage: number;
  /** The sentences under `widget` in dialogs/replies. */
  words: Record<Language, Record<string, string>>;
}
