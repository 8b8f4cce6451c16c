import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Switchboard, Who } from "../../conversation/switchboard.js";
import { LONGEST_MESSAGE } from "../../conversation/take-turn.js";
import type { Dialogs } from "../../dialogs/dialogs.js";
import { Voice } from "../../dialogs/voice.js";
import { holdOf } from "../../domain/memory.js";
import type { Language, Message, Photo } from "../../domain/message.js";
import type { Delivery } from "../../jobs/senders.js";
import { shorten } from "../../language/format.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import { replyActivity } from "../activities/reply-activity.js";
import { openPageIn } from "../activities/open-page.js";
import { type Line, openLine } from "../channel.js";
import { ActivityFeed, CHANNEL, conversationKey, type NewActivity } from "./activity-feed.js";
import type { Posted } from "./inbound.js";
import { type PhotoFile, savePhoto } from "./photos.js";
import type { Visitor } from "./tokens.js";

export interface DirectLineParts {
  store: Store;
  shop: Shop;
  dialogs: Dialogs;
  switchboard: Switchboard;
}

const addressSchema = z.object({ conversationId: z.string() });
type Address = z.infer<typeof addressSchema>;

/** For labels, which are the same for every visitor. */
export function visitorVoice({ dialogs, shop }: DirectLineParts, language: Language): Voice {
  return new Voice(dialogs, shop.profile, { language, addressForm: "neutral", turns: 0 });
}

function whoIs({ conversationId, user }: Visitor): Who {
  return { conversation: conversationKey(conversationId), customer: `${CHANNEL}:${user}` };
}

/** The web chat channel: turns what a visitor posts into messages, and replies into their conversation's feed. */
export class DirectLine {
  readonly #line: Line<Address>;

  constructor(private readonly parts: DirectLineParts) {
    this.#line = openLine(parts.switchboard, {
      name: CHANNEL,
      address: addressSchema,
      send: (delivery) => this.#deliver(delivery),
    });
  }

  feed(conversationId: string): ActivityFeed {
    return new ActivityFeed(this.parts.store, conversationId);
  }

  /** Greets the visitor, and says whether the conversation is new. */
  async start(visitor: Visitor): Promise<boolean> {
    const welcome = await this.parts.switchboard.welcome(whoIs(visitor), { conversationId: visitor.conversationId });
    return welcome !== undefined;
  }

  /** Gives the activity's id once the message is on disk. Posting the same `clientActivityID` again is not a second message. */
  async receive(visitor: Visitor, posted: Posted, files: PhotoFile[] = []): Promise<string> {
    const { store } = this.parts;
    const { conversationId } = visitor;
    const id = `${conversationId}|in|${posted.channelData?.clientActivityID ?? randomUUID()}`;
    if (posted.type !== "message") return id;
    const message = {
      ...whoIs(visitor),
      id,
      text: posted.text || posted.value?.label || "",
      payload: posted.value?.payload,
      about: openPageIn(posted.channelData),
      photos: await Promise.all(files.map((file) => savePhoto(store.values, conversationId, file))),
      verifiedPhone: visitor.signedIn?.phone,
    };
    const feed = this.feed(conversationId);
    await feed.add(this.#echo(visitor, posted, this.parts.switchboard.splitSecrets.mask(message)));
    // No answer is on its way to a repeated message, or while staff have the conversation.
    const { memory, answered } = await store.conversations.load(message.conversation, id);
    if (!answered && !(memory && holdOf(memory)))
      await feed.signal({ type: "typing", id: `${id}|typing`, from: { id: "bot", role: "bot" } });
    await this.#line.accept(message, { conversationId });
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

  async #deliver({ id, address, reply, trace }: Delivery<Address>): Promise<void> {
    const activity = replyActivity(reply);
    const isStaff = trace.intents.includes("interjection");
    const name = isStaff ? visitorVoice(this.parts, "vi").say("widget.staff") : this.parts.shop.profile.name;
    await this.feed(address.conversationId).add({
      ...activity,
      id: `${address.conversationId}|out|${id}`,
      from: { id: isStaff ? "staff" : "bot", name, role: "bot" },
      channelData: isStaff ? { tongdai: { staff: true } } : activity.channelData,
    });
  }
}
