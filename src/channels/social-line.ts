import { LRUCache } from "lru-cache";
import type { Acceptance } from "../conversation/inbox.js";
import type { Switchboard } from "../conversation/switchboard.js";
import type { Message } from "../domain/message.js";
import { MINUTE_MS } from "../domain/time.js";
import type { Alerts } from "../jobs/alerts.js";
import type { Delivery } from "../jobs/senders.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { ChannelSettings } from "../settings/channels.js";
import type { StaffConsole } from "../staff/console.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Desk } from "../tickets/desk.js";
import { bubblesOf } from "./bubbles.js";
import { channelKey, type Line, openLine } from "./channel.js";
import {
  type EventOf,
  type Recipient,
  recipientSchema,
  type SocialChannel,
  type SocialEvent,
} from "./social-channel.js";
import { InboxStaff } from "./social-staff.js";

export interface SocialParts {
  switchboard: Switchboard;
  alerts: Alerts;
  settings: ChannelSettings;
  store: Store;
  desk: Desk;
  staff: StaffConsole;
  log: Log;
}

/** Joins a messaging platform to the switchboard, both ways. */
export class SocialLine {
  readonly #line: Line<Recipient>;
  readonly #inboxStaff: InboxStaff;
  /** How many bubbles of a reply have arrived, so that another try does not repeat them. */
  readonly #arrived = new LRUCache<string, number>({ max: 1000 });

  constructor(
    readonly channel: SocialChannel,
    private readonly parts: SocialParts,
  ) {
    const holdMs = parts.settings.STAFF_INBOX_MINUTES * MINUTE_MS;
    this.#inboxStaff = new InboxStaff(`${channel.name} inbox`, holdMs, parts.store, parts.switchboard.takeover);
    this.#line = openLine(parts.switchboard, {
      name: channel.name,
      address: recipientSchema,
      send: (delivery, signal) => this.#send(delivery, signal).catch((error) => this.#fail(error)),
    });
  }

  /** Resolves once a webhook's events are stored: each customer's in the order sent, and customers side by side. */
  async receive(body: unknown): Promise<void> {
    const latest = new Map<string, Promise<void>>();
    for (const event of this.channel.eventsIn(body).sort((a, b) => a.sentAt - b.sentAt)) {
      const earlier = latest.get(event.user) ?? Promise.resolve();
      latest.set(
        event.user,
        earlier.then(() => this.#store(event)),
      );
    }
    await Promise.all(latest.values());
  }

  async #store(event: SocialEvent): Promise<void> {
    const conversation = this.#keyOf(event);
    switch (event.kind) {
      case "message": {
        const { id, text, payload, photos } = event;
        await this.#noticeOpening(event);
        return void (await this.#accept(event, { id: `message:${id}`, text, payload, photos }));
      }
      case "referred":
        return this.#noticeOpening(event);
      case "staff":
        return this.#inboxStaff.hear(conversation, event);
      case "details":
        return this.#takeDetails(event);
      case "withdrawn":
        return this.parts.staff.erasures.ask(conversation);
      case "joined":
        // A greeting waits behind any turn under way, which the platform will not do.
        void this.#line.welcome({ conversation, customer: conversation }, { user: event.user });
    }
  }

  #keyOf({ user }: Recipient): string {
    return channelKey(this.channel.name, this.channel.account, user);
  }

  #accept(event: SocialEvent, said: Pick<Message, "id" | "text" | "payload" | "photos">): Promise<Acceptance> {
    const { user, thread, sentAt } = event;
    const key = this.#keyOf(event);
    return this.#line.accept(
      { ...said, conversation: key, customer: key, sentAt },
      thread ? { user, thread } : { user },
    );
  }

  /** Never rejects: a customer must get the emergency line even when the store fails. */
  async #noticeOpening(event: EventOf<"message" | "referred">): Promise<void> {
    const { store, log } = this.parts;
    if (!this.channel.echoesGreetings || !store.isUp) return;
    try {
      for (const { messageId, said, photos } of await this.#inboxStaff.notice(this.#keyOf(event), event))
        await this.#accept(event, { id: `again:${messageId}`, text: said, photos });
    } catch (error) {
      log.error({ err: error }, "the opening of a conversation could not be noted");
    }
  }

  /** It is staff who send the form, so they are told. The bot reads it too, since it may be waiting for the same details. */
  async #takeDetails(event: EventOf<"details">): Promise<void> {
    const { text, sentAt } = event;
    if (text && (await this.#accept(event, { id: `details:${sentAt}`, text })) === "repeated") return;
    const conversation = this.#keyOf(event);
    await this.parts.desk.call({ reason: "shared_details", urgent: false, conversation, notes: [], photos: [] });
  }

  async #send({ id, reply, address }: Delivery<Recipient>, signal: AbortSignal): Promise<void> {
    const bubbles = bubblesOf(reply, this.channel.longestText);
    for (const bubble of bubbles.slice(this.#arrived.get(id))) {
      await this.channel.send(address, bubble, signal);
      this.#arrived.set(id, (this.#arrived.get(id) ?? 0) + 1);
    }
    this.#arrived.delete(id);
  }

  /** Trying again cannot mend these, so a person must hear of them. */
  #fail(error: unknown): never {
    if (error instanceof UpstreamError && error.isPermanent) {
      const { name } = this.channel;
      const title = error.fault === "denied" ? `Replies on ${name} are held up` : `A reply on ${name} was dropped`;
      void this.parts.alerts.send({ key: `${name}:${error.fault}`, title, text: error.message });
    }
    throw error;
  }
}
