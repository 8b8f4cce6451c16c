import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { ConversationParty, Switchboard } from "../../../conversation/switchboard.js";
import { LONGEST_MESSAGE } from "../../../conversation/turn/take-turn.js";
import type { Dialogs } from "../../../dialogs/dialogs.js";
import { Voice } from "../../../dialogs/voice.js";
import { holdOf } from "../../../domain/memory.js";
import type { Language, Message, Photo } from "../../../domain/message.js";
import type { Delivery } from "../../../jobs/senders.js";
import { shorten } from "../../../language/format.js";
import type { Settings } from "../../../settings/settings.js";
import { hostOf, hostsOf, linksIn } from "../../../shop/links.js";
import type { Shop } from "../../../shop/shop.js";
import type { Store } from "../../../store/ports.js";
import { openPageIn } from "../../activities/open-page.js";
import { replyActivity } from "../../activities/reply-activity.js";
import { isByStaff, type Line, openLine } from "../../channel.js";
import { type PhotoFile, savePhoto } from "../../images/photo-store.js";
import type { Pictures } from "../../images/pictures.js";
import { ActivityFeed, CHANNEL, conversationKey, type NewActivity } from "./activity-feed.js";
import type { PostedActivity } from "./inbound.js";
import type { Visitor } from "./tokens.js";
import { UnstoredActivities } from "./unstored.js";
import type { PostReceipt } from "./wire.js";

export interface DirectLineParts {
  store: Store;
  shop: Shop;
  dialogs: Dialogs;
  switchboard: Switchboard;
  pictures: Pictures;
  settings: Settings;
}

const addressSchema = z.object({ conversationId: z.string() });
type Address = z.infer<typeof addressSchema>;
type Sent = Message & { photos: Photo[] };

/** For labels, which are the same for every visitor. */
export function visitorVoice({ dialogs, shop }: DirectLineParts, language: Language): Voice {
  return new Voice(dialogs, shop.profile, { language, addressForm: "neutral", turns: 0 });
}

function whoIs({ conversationId, user }: Visitor): ConversationParty {
  return { conversation: conversationKey(conversationId), customer: `${CHANNEL}:${user}` };
}

/** Whether a link leads to one of the shop's sites, or stands in its pages. A reply may also repeat a customer's. */
function isOwnLink(link: string, { shop, settings }: { shop: Shop; settings: Settings }): boolean {
  const { catalog, pages } = shop;
  const host = hostOf(link);
  return (
    settings.WEB_CHAT_ORIGINS.some((site) => hostOf(site) === host) ||
    (catalog.isRead && hostsOf(catalog).has(host)) ||
    pages.documents.some(({ markdown }) => markdown.includes(link) && linksIn(markdown).includes(link))
  );
}

/** The web chat channel: turns what a visitor posts into messages, and replies into their conversation's feed. */
export class DirectLine {
  readonly #line: Line<Address>;
  readonly #unstored = new UnstoredActivities();

  constructor(private readonly parts: DirectLineParts) {
    this.#line = openLine(parts.switchboard, {
      name: CHANNEL,
      address: addressSchema,
      send: (delivery) => this.#deliver(delivery),
    });
  }

  feed(conversationId: string): ActivityFeed {
    return new ActivityFeed(this.parts.store, this.#unstored, conversationId);
  }

  /** Greets the visitor, and says whether the conversation is new. */
  async start(visitor: Visitor): Promise<boolean> {
    const welcome = await this.parts.switchboard.welcome(whoIs(visitor), { conversationId: visitor.conversationId });
    return welcome !== undefined;
  }

  /** Gives the activity's id once the message is on disk. Posting the same `clientActivityID` again is not a second message. */
  async receive(
    visitor: Visitor & { network?: string },
    posted: PostedActivity,
    files: PhotoFile[] = [],
  ): Promise<PostReceipt> {
    const { store } = this.parts;
    const { conversationId } = visitor;
    const id = `${conversationId}|in|${posted.channelData?.clientActivityID ?? randomUUID()}`;
    if (posted.type !== "message") return { id };
    const message = {
      ...whoIs(visitor),
      network: visitor.network,
      id,
      text: posted.text || posted.value?.label || "",
      payload: posted.value?.payload,
      about: openPageIn(posted.channelData),
      photos: [],
      verifiedPhone: visitor.signedIn?.phone,
    };
    if (!store.isUp) return this.#answerUnstored(visitor, posted, message);
    try {
      const photos = await Promise.all(files.map((file) => savePhoto(store.values, conversationId, file)));
      await this.#accept(visitor, posted, { ...message, photos });
      return { id };
    } catch (error) {
      if (store.isUp) throw error;
      return this.#answerUnstored(visitor, posted, message);
    }
  }

  /** What a visitor is told when not even a conversation can be opened. */
  get emergencyLine(): string {
    return visitorVoice(this.parts, "vi").say("canned.general");
  }

  async #answerUnstored(visitor: Visitor, posted: PostedActivity, message: Sent): Promise<PostReceipt> {
    const { turn } = await this.parts.switchboard.handle(message);
    const reply = this.#activityOf({ ...turn, id: turn.trace.turnId, address: visitor });
    const feed = this.feed(visitor.conversationId);
    const activities = [this.#echo(visitor, posted, message), reply].map((activity) => feed.addUnstored(activity));
    return { id: message.id, activities };
  }

  async #accept(visitor: Visitor, posted: PostedActivity, message: Sent): Promise<void> {
    const { store } = this.parts;
    const { conversationId } = visitor;
    const { id } = message;
    const feed = this.feed(conversationId);
    await feed.add(this.#echo(visitor, posted, message));
    // No answer is on its way to a repeated message, or while staff have the conversation.
    const { memory, answered } = await store.conversations.load(message.conversation, id);
    if (!answered && !(memory && holdOf(memory)))
      await feed.signal({ type: "typing", id: `${id}|typing`, from: { id: "bot", role: "bot" } });
    await this.#line.accept(message, { conversationId });
  }

  /** Clients show a message as sent once it comes back. The feed is kept, so card numbers and one-time codes are masked. */
  #echo({ user }: Visitor, posted: PostedActivity, sent: Sent): NewActivity {
    const message = this.parts.switchboard.splitSecrets.mask(sent);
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
      // `tongdai` is how the bot and staff mark their own messages.
      channelData: { ...posted.channelData, tongdai: undefined, messageBack: posted.value && { displayText: text } },
    };
  }

  async #deliver(delivery: Delivery<Address>): Promise<void> {
    const feed = this.feed(delivery.address.conversationId);
    // Any other reply is in the outbox, and waits there for the store.
    if (!this.parts.store.isUp && delivery.trace.level === "emergency") feed.addUnstored(this.#activityOf(delivery));
    else await feed.add(this.#activityOf(delivery));
  }

  #activityOf({ id, address, reply, trace }: Omit<Delivery<Address>, "conversation">): NewActivity {
    const activity = replyActivity(reply, this.parts.pictures.addressOf);
    const isStaff = isByStaff({ trace });
    const name = isStaff ? visitorVoice(this.parts, "vi").say("widget.staff") : this.parts.shop.profile.name;
    const links = linksIn(reply.text).filter((link) => isStaff || isOwnLink(link, this.parts));
    const tongdai = {
      ...activity.channelData?.tongdai,
      ...(links.length > 0 && { links: links.sort((a, b) => b.length - a.length) }),
      ...(isStaff && { staff: true }),
    };
    return {
      ...activity,
      id: `${address.conversationId}|out|${id}`,
      from: { id: isStaff ? "staff" : "bot", name, role: "bot" },
      channelData: Object.keys(tongdai).length > 0 ? { tongdai } : undefined,
    };
  }
}
