import { randomUUID } from "node:crypto";
import type { Switchboard } from "../../conversation/switchboard.js";
import { LONGEST_MESSAGE } from "../../conversation/take-turn.js";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Message, Photo } from "../../domain/message.js";
import type { TurnRecord } from "../../domain/turn.js";
import { shorten } from "../../language/format.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import { replyActivity } from "../activities/reply-activity.js";
import { ActivityFeed, conversationKey, type NewActivity } from "./activity-feed.js";
import type { Posted } from "./inbound.js";
import { type PhotoFile, savePhoto } from "./photos.js";
import type { Visitor } from "./tokens.js";

export interface DirectLineParts {
  store: Store;
  shop: Shop;
  dialogs: Dialogs;
  switchboard: Switchboard;
}

function whoIs({ conversationId, user }: Visitor): Pick<Message, "conversation" | "customer"> {
  return { conversation: conversationKey(conversationId), customer: `direct-line:${user}` };
}

/** The web chat channel: turns what a visitor posts into messages, and replies into their conversation's feed. */
export class DirectLine {
  constructor(private readonly parts: DirectLineParts) {}

  feed(conversationId: string): ActivityFeed {
    return new ActivityFeed(this.parts.store, conversationId);
  }

  /** Greets the visitor, and says whether the conversation is new. */
  async start(visitor: Visitor): Promise<boolean> {
    const welcome = await this.parts.switchboard.welcome(whoIs(visitor));
    if (welcome) await this.#reply(visitor, welcome);
    return welcome !== undefined;
  }

  /** Gives the activity's id. Posting the same `clientActivityID` again is not a second message. */
  async receive(visitor: Visitor, posted: Posted, files: PhotoFile[] = []): Promise<string> {
    const { store, switchboard } = this.parts;
    const { conversationId } = visitor;
    const id = `${conversationId}|in|${posted.channelData?.clientActivityID ?? randomUUID()}`;
    if (posted.type !== "message") return id;
    const message = {
      ...whoIs(visitor),
      id,
      text: posted.text || posted.value?.label || "",
      payload: posted.value?.payload,
      photos: await Promise.all(files.map((file) => savePhoto(store.values, conversationId, file))),
      verifiedPhone: visitor.signedIn?.phone,
    };
    await this.feed(conversationId).add(this.#echo(visitor, posted, message));
    await this.feed(conversationId).signal({ type: "typing", id: `${id}|typing`, from: { id: "bot", role: "bot" } });
    await this.#reply(visitor, (await switchboard.handle(message)).turn);
    return id;
  }

  /** Clients show a message as sent once it comes back. The feed is kept, so card numbers and one-time codes are masked. */
  #echo({ user }: Visitor, posted: Posted, message: Message & { photos: Photo[] }): NewActivity {
    const { text } = this.parts.shop.reader.read(shorten(message.text, LONGEST_MESSAGE));
    return {
      type: "message",
      id: message.id,
      from: { id: user, role: "user" },
      text,
      textFormat: "plain",
      attachments: message.photos.map(({ type, url }, index) => ({
        contentType: type,
        contentUrl: url,
        thumbnailUrl: posted.attachments?.[index]?.thumbnailUrl,
      })),
      channelData: { ...posted.channelData, messageBack: posted.value && { displayText: text } },
    };
  }

  #reply({ conversationId }: Visitor, { messageId, reply }: TurnRecord): Promise<void> {
    return this.feed(conversationId).add({
      ...replyActivity(reply),
      id: `${conversationId}|out|${messageId}`,
      from: { id: "bot", name: this.parts.shop.profile.name, role: "bot" },
    });
  }
}
