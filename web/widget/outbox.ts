import type { ChatActivity, Grant } from "../../src/channels/direct-line/wire.js";
import { type Draft, isExpiry, post, Refused } from "./client.js";
import { Saved } from "./saved.js";

const UNSENT = new Saved<{ conversationId: string; drafts: Draft[] }>("sessionStorage", "unsent");

/**
 * Sends messages one at a time, so that they arrive in the order typed. Each is sent until the server has accepted it,
 * and shown from here until its echo takes its place.
 */
export class Outbox {
  #drafts: Draft[] = [];
  readonly #accepted = new Set<string>();
  readonly #echoed = new Set<string | undefined>();
  #conversationId = "";
  #isSending = false;

  constructor(
    private readonly changed: () => void,
    /** Hears what the server answered on the spot, as it does while its store is down. */
    private readonly answered: (activities: ChatActivity[]) => void,
  ) {}

  get shown(): Draft[] {
    return this.#drafts.filter(({ id }) => !this.#echoed.has(id));
  }

  /** Takes up what a reload left unsent in this conversation. */
  restore(conversationId: string): void {
    if (this.#conversationId === conversationId) return;
    this.#conversationId = conversationId;
    const saved = UNSENT.read();
    this.#set([...(saved?.conversationId === conversationId ? saved.drafts : []), ...this.#drafts]);
  }

  add(content: Omit<Draft, "id">): void {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#set([...this.#drafts, { ...content, id, failed: false }]);
  }

  remove(id: string): void {
    this.#set(this.#drafts.filter((draft) => draft.id !== id));
  }

  noteEcho(id: string | undefined): void {
    this.#echoed.add(id);
    this.#set(this.#drafts);
  }

  /** Rejects when the connection is at fault, leaving the rest for the next one. */
  async send(grant: Grant): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      for (let draft = this.#next(); draft; draft = this.#next()) await this.#post(grant, draft);
    } finally {
      this.#isSending = false;
    }
  }

  #next(): Draft | undefined {
    return this.#drafts.find(({ id, failed }) => !failed && !this.#accepted.has(id));
  }

  async #post(grant: Grant, draft: Draft): Promise<void> {
    try {
      const { activities } = await post(grant, draft);
      this.#accepted.add(draft.id);
      if (activities) this.answered(activities);
    } catch (error) {
      if (!(error instanceof Refused) || error.status >= 500 || isExpiry(error)) throw error;
      draft.failed = true;
    }
    this.#set(this.#drafts);
  }

  #set(drafts: Draft[]): void {
    this.#drafts = drafts.filter(({ id }) => !(this.#accepted.has(id) && this.#echoed.has(id)));
    const conversationId = this.#conversationId;
    const texts = this.#drafts.filter(({ photo }) => !photo);
    if (conversationId) UNSENT.write(texts.length > 0 ? { conversationId, drafts: texts } : undefined);
    this.changed();
  }
}
