import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Switchboard } from "../conversation/switchboard.js";
import { MINUTE_MS } from "../domain/time.js";
import type { Alerts } from "../jobs/alerts.js";
import type { Delivery } from "../jobs/senders.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { ChannelSettings } from "../settings/channels.js";
import { bubblesOf } from "./bubbles.js";
import { channelKey, type Line, openLine } from "./channel.js";
import type { SocialChannel, SocialEvent } from "./social-channel.js";

export interface SocialParts {
  switchboard: Switchboard;
  alerts: Alerts;
  settings: ChannelSettings;
}

const addressSchema = z.object({ user: z.string() });
type SocialAddress = z.infer<typeof addressSchema>;

/** Joins a messaging platform to the switchboard, both ways. */
export class SocialLine {
  readonly #line: Line<SocialAddress>;
  /** How many bubbles of a reply have arrived, so that another try does not repeat them. */
  readonly #arrived = new LRUCache<string, number>({ max: 1000 });

  constructor(
    readonly channel: SocialChannel,
    private readonly parts: SocialParts,
  ) {
    this.#line = openLine(parts.switchboard, {
      name: channel.name,
      address: addressSchema,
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
    const { name, account } = this.channel;
    const { user, sentAt } = event;
    const key = channelKey(name, account, user);
    const who = { conversation: key, customer: key };
    if (event.kind === "message") {
      const { id, text, payload, photos } = event;
      await this.#line.accept({ ...who, id: `message:${id}`, text, payload, photos, sentAt }, { user });
    } else if (event.kind === "staff") {
      const until = sentAt + this.parts.settings.STAFF_INBOX_MINUTES * MINUTE_MS;
      await this.parts.switchboard.takeover.overhear(key, { holder: `${name} inbox`, until }, event);
    } else {
      // A greeting waits behind any turn under way, which the platform will not do.
      void this.#line.welcome(who, { user });
    }
  }

  async #send({ id, reply, address }: Delivery<SocialAddress>, signal: AbortSignal): Promise<void> {
    const bubbles = bubblesOf(reply, this.channel.longestText);
    for (const bubble of bubbles.slice(this.#arrived.get(id))) {
      await this.channel.send(address.user, bubble, signal);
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
