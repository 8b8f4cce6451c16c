import type { Events, Store } from "../../../store/ports.js";
import type { UnstoredActivities } from "./unstored.js";
import type { ActivitySet, ChatActivity } from "./wire.js";

/** An activity without what the feed fills in. */
export type NewActivity = Omit<ChatActivity, "timestamp" | "channelId" | "conversation">;

export const CHANNEL = "direct-line";

const PAGE_SIZE = 100;
/** News that the feed has grown, and that it is being erased. Any other news is an activity that is not kept. */
const GREW = "";
const ERASED = "erased";

/** Both the conversation's key in the core and the name of its feed. */
export const conversationKey = (conversationId: string): string => `${CHANNEL}:${conversationId}`;

export const announceErasure = (events: Events, conversation: string): Promise<void> =>
  events.publish(conversation, ERASED);

/** What both sides of one conversation have said. A watermark is a position in it. */
export class ActivityFeed {
  readonly #key: string;

  constructor(
    private readonly store: Pick<Store, "feeds" | "events" | "isUp">,
    private readonly unstored: UnstoredActivities,
    private readonly conversationId: string,
  ) {
    this.#key = conversationKey(conversationId);
  }

  /** An id that the feed already has adds nothing. */
  async add(activity: NewActivity): Promise<void> {
    await this.store.feeds.append(this.#key, activity.id, this.#write(activity));
    await this.store.events.publish(this.#key, GREW);
  }

  /** For when the store is down: it reaches the next reader on this instance. Gives the activity as that reader gets it. */
  addUnstored(activity: NewActivity): ChatActivity {
    const entry = this.#write(activity);
    this.unstored.add(this.#key, entry);
    void this.unstored.events.publish(this.#key, GREW);
    return JSON.parse(entry);
  }

  /** Reaches only those who are listening now. */
  signal(activity: NewActivity): Promise<void> {
    return this.store.events.publish(this.#key, this.#write(activity));
  }

  async after(watermark: number): Promise<Required<ActivitySet>> {
    const entries = await this.store.feeds.after(this.#key, watermark, PAGE_SIZE).catch((error) => {
      if (this.store.isUp) throw error;
      return [];
    });
    const unstored = entries.length < PAGE_SIZE ? this.unstored.take(this.#key) : [];
    return {
      activities: [...entries.map(({ entry }) => entry), ...unstored].map((entry) => JSON.parse(entry)),
      watermark: String(entries.at(-1)?.position ?? watermark),
    };
  }

  /** Whether the feed was erased, or forgotten, after it gave this watermark. It would count from 1 again, unheard. */
  async hasLost(watermark: number): Promise<boolean> {
    if (watermark === 0 || !this.store.isUp) return false;
    return (await this.store.feeds.after(this.#key, watermark - 1, 1).catch(() => undefined))?.length === 0;
  }

  /** The listener is given a signalled activity, or nothing when the feed has grown. Resolves to what stops it. */
  async watch(listener: (signalled?: ChatActivity) => void, onErased: () => void): Promise<() => void> {
    const hear = (news: string): void =>
      news === ERASED ? onErased() : listener(news === GREW ? undefined : JSON.parse(news));
    const stops = await Promise.all([this.store, this.unstored].map(({ events }) => events.subscribe(this.#key, hear)));
    return () => {
      for (const stop of stops) stop();
    };
  }

  #write(activity: NewActivity): string {
    const whole: ChatActivity = {
      ...activity,
      timestamp: new Date().toISOString(),
      channelId: "directline",
      conversation: { id: this.conversationId },
    };
    return JSON.stringify(whole);
  }
}
