import type { Acceptance } from "../../conversation/inbox/inbox.js";
import type { Switchboard } from "../../conversation/switchboard.js";
import type { Message } from "../../domain/message.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { Alerts } from "../../jobs/alerts.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import type { Settings } from "../../settings/settings.js";
import type { Shop } from "../../shop/shop.js";
import type { StaffConsole } from "../../staff/console.js";
import type { Store } from "../../store/ports.js";
import type { Log } from "../../telemetry/log.js";
import type { Desk } from "../../tickets/desk.js";
import { channelKey, type Line, openLine } from "../channel.js";
import type { Pictures } from "../images/pictures.js";
import { InboxStaff } from "./inbox-staff.js";
import { Quotes } from "./quotes.js";
import { Referrals } from "./referrals.js";
import {
  type EventOf,
  type SocialChannel,
  type SocialEvent,
  type SocialRecipient,
  socialRecipientSchema,
} from "./social-channel.js";
import { SocialSender } from "./social-sender.js";

export interface SocialParts {
  switchboard: Switchboard;
  alerts: Alerts;
  settings: Settings;
  shop: Shop;
  pictures: Pictures;
  store: Store;
  desk: Desk;
  staff: StaffConsole;
  log: Log;
}

type Said = Pick<Message, "id" | "text" | "payload" | "photos">;

/** A click comes before its message, though it may be stamped just after it. */
const CLICK_LEAD_MS = 2000;
const placeOf = (event: SocialEvent): number =>
  event.sentAt - (event.kind === "referred" && !event.hasMessage ? CLICK_LEAD_MS : 0);

/** Joins a messaging platform to the switchboard, both ways. */
export class SocialLine {
  readonly #line: Line<SocialRecipient>;
  readonly #inboxStaff: InboxStaff;
  readonly #quotes: Quotes;
  readonly #referrals: Referrals;

  constructor(
    readonly channel: SocialChannel,
    private readonly parts: SocialParts,
  ) {
    const holdMs = parts.settings.STAFF_INBOX_MINUTES * MINUTE_MS;
    this.#inboxStaff = new InboxStaff(`${channel.name} inbox`, holdMs, parts.store, parts.switchboard.takeover);
    this.#quotes = new Quotes(parts);
    this.#referrals = new Referrals(parts);
    const sender = new SocialSender(channel, this.#quotes, parts);
    this.#line = openLine(parts.switchboard, {
      name: channel.name,
      address: socialRecipientSchema,
      send: (delivery, signal) => sender.send(delivery, signal).catch((error) => this.#fail(error)),
    });
  }

  /** Resolves once a webhook's events are stored: each customer's in the order sent, and customers side by side. */
  async receive(body: unknown): Promise<void> {
    const latest = new Map<string, Promise<void>>();
    for (const event of this.channel.eventsIn(body).sort((a, b) => placeOf(a) - placeOf(b))) {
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
      case "referred": {
        const { referral, sentAt, hasMessage } = event;
        if (referral) await this.#ifAble(() => this.#referrals.note(conversation, referral, sentAt));
        await this.#noticeOpening(event);
        if (referral && !hasMessage) void this.#ifAble(() => this.#referrals.catchUp(conversation));
        return;
      }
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

  #keyOf({ user }: SocialRecipient): string {
    return channelKey(this.channel.name, this.channel.account, user);
  }

  async #accept(event: SocialEvent, said: Said): Promise<Acceptance> {
    const { user, thread, sentAt } = event;
    const key = this.#keyOf(event);
    const quoted = event.kind === "message" ? event.quoted : undefined;
    const referred = await this.#ifAble(() => this.#referrals.waiting(key));
    const about = quoted ? await this.#ifAble(() => this.#quotes.about(key, quoted)) : undefined;
    const acceptance = await this.#line.accept(
      { ...said, about: about ?? (referred && { goods: referred.goods }), conversation: key, customer: key, sentAt },
      thread ? { user, thread } : { user },
    );
    if (acceptance !== "stored") return acceptance;
    if (referred) await this.#ifAble(() => this.#referrals.spend(key, referred));
    // Webhooks come side by side, so a click may have been noted meanwhile.
    else void this.#ifAble(() => this.#referrals.catchUp(key));
    return acceptance;
  }

  async #noticeOpening(event: EventOf<"message" | "referred">): Promise<void> {
    if (!this.channel.echoesGreetings) return;
    const unanswered = await this.#ifAble(() => this.#inboxStaff.notice(this.#keyOf(event), event));
    for (const { messageId, said, photos } of unanswered ?? [])
      await this.#accept(event, { id: `again:${messageId}`, text: said, photos });
  }

  /** For what a message can do without: a customer must get the emergency line even when the store fails. */
  async #ifAble<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const { store, log } = this.parts;
    try {
      return store.isUp ? await work() : undefined;
    } catch (error) {
      log.error({ err: error }, "the context of a message could not be noted or read");
      return undefined;
    }
  }

  /** It is staff who send the form, so they are told. The bot reads it too, since it may be waiting for the same details. */
  async #takeDetails(event: EventOf<"details">): Promise<void> {
    const { text, sentAt } = event;
    if (text && (await this.#accept(event, { id: `details:${sentAt}`, text })) === "repeated") return;
    const conversation = this.#keyOf(event);
    await this.parts.desk.call({ reason: "shared_details", urgent: false, conversation, notes: [], photos: [] });
  }

  /** A person must hear of a reply that is lost. A refused token is in the health report, which has its own alert. */
  #fail(error: unknown): never {
    if (error instanceof UpstreamError && error.isPermanent && error.fault !== "denied") {
      const { name } = this.channel;
      const title = `A reply on ${name} was dropped`;
      void this.parts.alerts.send({ key: `${name}:${error.fault}`, title, text: error.message });
    }
    throw error;
  }
}
