import type { ActivitySet, ChatActivity, TokenGrant } from "../../src/channels/web-chat/direct-line/wire.js";
import { fetchPhoto, isExpiry, join, listen, type OutgoingMessage, ServerRefusal } from "./client.js";
import { type MessageContent, Outbox } from "./outbox.js";
import { SavedValue } from "./saved.js";
import type { ChatSession } from "./session.js";

/** `unavailable`: the server is there and refuses, so the customer is given the hotline. */
export type Status = "idle" | "connecting" | "online" | "offline" | "unavailable";

const TYPING_LASTS_MS = 8000;
const MOST_KEPT = 40;
const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 20_000;

const withoutAdaptiveCards = (activity: ChatActivity): ChatActivity =>
  activity.from.role === "bot" ? { ...activity, attachments: undefined } : activity;

/** One conversation: its messages, and the connection that keeps them coming. */
export class Chat {
  activities: ChatActivity[] = [];
  status: Status = "idle";
  isTyping = false;
  readonly outbox: Outbox;
  /** The end of the conversation as the last page saw it, until the server has been heard. */
  #kept: ChatActivity[];
  #grant?: TokenGrant;
  #watermark = "";
  #seenCount = 0;
  #failures = 0;
  #attempt = new AbortController();
  #retry?: number;
  #typing?: number;

  constructor(
    readonly session: ChatSession,
    private readonly changed: () => void,
  ) {
    this.outbox = new Outbox(session.owner, changed, (activities) => this.#received({ activities }));
    this.#kept = session.kept.history ?? [];
  }

  get shown(): ChatActivity[] {
    return [...this.#kept, ...this.activities];
  }

  get unread(): number {
    // Another tab may have read further.
    const seen = Math.max(this.#seenCount, this.#seen(this.#grant).read() ?? 0);
    return this.activities.slice(seen).filter(({ from }) => from.role === "bot").length;
  }

  markSeen(): void {
    if (this.activities.length <= this.#seenCount) return;
    this.#seenCount = this.activities.length;
    this.#seen(this.#grant).write(this.#seenCount);
  }

  /** Connects only someone who has chatted here before, so that a late reply shows on the launcher and what is unsent goes. */
  async resume(): Promise<void> {
    if (this.outbox.shown.length > 0) return this.start();
    const grant = await this.session.existing().catch(() => undefined);
    if (grant && this.#seen(grant).read()) this.start();
  }

  start(): void {
    if (this.status === "idle") this.#connect();
  }

  /** Skips the rest of the wait for the next try. */
  hurry(): void {
    if (this.status === "offline" || this.status === "unavailable") this.#connect();
  }

  stop(): void {
    clearTimeout(this.#retry);
    this.#attempt.abort();
  }

  send(content: MessageContent): void {
    this.outbox.add(content);
    this.#wake();
  }

  retry(draft: OutgoingMessage): void {
    this.outbox.retry(draft);
    this.#wake();
  }

  /** Leaves nothing of the conversation in this browser. */
  erase(): void {
    this.outbox.erase();
    this.#seen(this.#grant).write(undefined);
    this.session.erase();
  }

  async photo(path: string): Promise<Blob> {
    return fetchPhoto(await this.session.grant(), path);
  }

  #seen(grant?: TokenGrant): SavedValue<number> {
    return new SavedValue("localStorage", `seen ${grant?.conversationId}`);
  }

  #wake(): void {
    this.start();
    this.hurry();
    this.#flush();
  }

  #flush(): void {
    const { signal } = this.#attempt;
    if (this.status !== "online" || !this.#grant || signal.aborted) return;
    this.outbox.send(this.#grant).catch((error) => (signal.aborted ? this.#flush() : this.#lost(error)));
  }

  async #connect(): Promise<void> {
    this.stop();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    if (this.status === "idle") this.#setStatus("connecting");
    try {
      this.#grant = await this.session.grant();
      const grant = await join(this.#grant, this.#watermark, this.#kept.length > 0);
      if (signal.aborted || this.session.isReplaced) return this.changed();
      this.#grant = this.session.renew(grant);
      this.outbox.restore();
      await listen(grant.streamUrl, { opened: () => this.#opened(), received: (set) => this.#received(set) }, signal);
      if (!signal.aborted) this.#lost();
    } catch (error) {
      if (!signal.aborted) this.#lost(error);
    }
  }

  #opened(): void {
    this.#setStatus("online");
    this.#flush();
  }

  #lost(error?: unknown): void {
    this.stop();
    // A chat that another tab has erased is left for the widget to replace.
    if (isExpiry(error) && !this.session.isReplaced) {
      this.#seen(this.#grant).write(undefined);
      this.session.forget();
      this.outbox.resendAccepted();
      this.#kept = [];
      this.activities = [];
      this.#watermark = "";
      this.#seenCount = 0;
    }
    const isRefused =
      error instanceof ServerRefusal && (error.status < 500 || error.code === "StoreDown") && !isExpiry(error);
    this.#setStatus(isRefused ? "unavailable" : "offline");
    // The jitter keeps a restarted server from being met by all its visitors at once.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, SLOWEST_RETRY_MS) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  #received({ activities, watermark }: ActivitySet): void {
    this.#failures = 0;
    this.#watermark = watermark ?? this.#watermark;
    for (const activity of activities) {
      if (activity.from.role === "user") this.outbox.noteEcho(activity.channelData?.clientActivityID);
      else this.#setTyping(activity.type === "typing");
      // What is said while the store is down can come both in a response and on the stream.
      const isNew = !this.activities.some(({ id }) => id === activity.id);
      if (activity.type === "message" && isNew) this.activities.push(activity);
    }
    if (Number(watermark) > 0) {
      this.#kept = [];
      this.session.keep({ history: this.activities.slice(-MOST_KEPT).map(withoutAdaptiveCards) });
    }
    this.changed();
  }

  #setTyping(isTyping: boolean): void {
    clearTimeout(this.#typing);
    this.isTyping = isTyping;
    if (isTyping) this.#typing = setTimeout(() => this.#setTyping(false), TYPING_LASTS_MS);
    this.changed();
  }

  #setStatus(status: Status): void {
    this.status = status;
    this.changed();
  }
}
