import type { ChatActivity, TokenGrant } from "../../src/channels/web-chat/direct-line/wire.js";
import { isExpiry, type OutgoingMessage, post, type SendFailure, ServerRefusal } from "./client.js";
import { openPage } from "./open-page.js";
import { SavedValue } from "./saved.js";
import { SavedPhotos } from "./saved-photos.js";
import { KEPT_MS } from "./session.js";

export type MessageContent = Pick<OutgoingMessage, "text" | "payload"> & { photos?: Blob[] };

/** After this long the customer may have changed their mind, so they are asked before it goes. */
const FRESH_MS = 24 * 3_600_000;

function failureOf({ status }: ServerRefusal, { photoCount }: OutgoingMessage): SendFailure {
  if (status === 429) return photoCount ? "tooManyPhotos" : "tooFast";
  return photoCount ? "badPhoto" : "refused";
}

/**
 * Sends messages one at a time, so that they arrive in the order typed. Each is kept in the browser until the server has
 * accepted it, and shown from here until its echo takes its place. Any tab may send it: the server takes it once.
 */
export class Outbox {
  readonly photos = new SavedPhotos();
  readonly #saved: SavedValue<OutgoingMessage[]>;
  readonly #accepted = new Set<string>();
  readonly #echoed = new Set<string | undefined>();
  #drafts: OutgoingMessage[] = [];
  #isSending = false;

  constructor(
    owner: string,
    private readonly changed: () => void,
    /** Hears what the server answered on the spot, as it does while its store is down. */
    private readonly answered: (activities: ChatActivity[]) => void,
  ) {
    this.#saved = new SavedValue("localStorage", `unsent ${owner}`);
    this.restore();
  }

  get shown(): OutgoingMessage[] {
    return this.#drafts.filter(({ id }) => !this.#echoed.has(id));
  }

  /** Takes up what earlier pages and other tabs have left unsent, and lets go of what they have sent or removed. */
  restore(): void {
    this.#drafts = this.#drafts.filter(({ id }) => this.#accepted.has(id));
    for (const draft of this.#saved.read() ?? []) {
      const age = Date.now() - draft.at;
      if (age > KEPT_MS) this.#unsave(draft);
      else if (!this.#accepted.has(draft.id)) this.#drafts.push(age > FRESH_MS ? { failure: "old", ...draft } : draft);
    }
    this.#drafts.sort((a, b) => a.at - b.at);
  }

  add({ photos = [], ...said }: MessageContent): void {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    if (photos.length > 0) this.photos.write(id, photos);
    this.#put({ ...said, id, at: Date.now(), page: openPage(), photoCount: photos.length });
  }

  retry(draft: OutgoingMessage): void {
    this.#put({ ...draft, at: Date.now(), failure: undefined });
  }

  remove(draft: OutgoingMessage): void {
    this.#drafts = this.#drafts.filter(({ id }) => id !== draft.id);
    this.#unsave(draft);
    this.changed();
  }

  erase(): void {
    this.restore();
    for (const draft of this.#drafts) this.remove(draft);
  }

  /** The conversation is gone, and with it any message that it had accepted and not yet shown. */
  resendAccepted(): void {
    for (const draft of this.#drafts) if (this.#accepted.has(draft.id)) this.#save(draft.id, draft);
    this.#accepted.clear();
  }

  noteEcho(id: string | undefined): void {
    this.#echoed.add(id);
    this.#dropDelivered();
  }

  /** Rejects when the connection is at fault, leaving the rest for the next one. */
  async send(grant: TokenGrant): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      for (let draft = this.#next(); draft; draft = this.#next()) await this.#post(grant, draft);
    } finally {
      this.#isSending = false;
    }
  }

  #next(): OutgoingMessage | undefined {
    return this.#drafts.find(({ id, failure }) => !failure && !this.#accepted.has(id));
  }

  async #post(grant: TokenGrant, draft: OutgoingMessage): Promise<void> {
    const photos = draft.photoCount ? await this.photos.read(draft.id) : [];
    if (photos.length < draft.photoCount) return this.#fail(draft, "badPhoto");
    try {
      const { activities } = await post(grant, draft, photos);
      this.#accepted.add(draft.id);
      this.#save(draft.id);
      if (activities) this.answered(activities);
      this.#dropDelivered();
    } catch (error) {
      if (!(error instanceof ServerRefusal) || error.status >= 500 || isExpiry(error)) throw error;
      this.#fail(draft, failureOf(error, draft));
    }
  }

  /** One that has come back was delivered after all, by another tab or an earlier try. */
  #fail(draft: OutgoingMessage, failure: SendFailure): void {
    if (this.#echoed.has(draft.id)) this.remove(draft);
    else if (this.#drafts.some(({ id }) => id === draft.id)) this.#put({ ...draft, failure });
  }

  #dropDelivered(): void {
    for (const draft of this.#drafts)
      if (this.#echoed.has(draft.id) && (draft.failure || this.#accepted.has(draft.id))) this.remove(draft);
  }

  #put(draft: OutgoingMessage): void {
    this.#drafts = [...this.#drafts.filter(({ id }) => id !== draft.id), draft].sort((a, b) => a.at - b.at);
    this.#save(draft.id, draft);
    this.changed();
  }

  #unsave({ id, photoCount }: OutgoingMessage): void {
    this.#save(id);
    if (photoCount) this.photos.remove(id);
  }

  /** It changes only this one, since other tabs keep theirs in the same list. */
  #save(id: string, draft?: OutgoingMessage): void {
    const drafts = [...(this.#saved.read() ?? []).filter((each) => each.id !== id), ...(draft ? [draft] : [])];
    this.#saved.write(drafts.length > 0 ? drafts : undefined);
  }
}
