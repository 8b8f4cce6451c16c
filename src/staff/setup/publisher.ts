import { MINUTE_MS } from "../../domain/time.js";
import type { Store } from "../../store/ports.js";
import type { Log } from "../../telemetry/log.js";
import { Denial } from "../endpoint.js";
import type { DemoData } from "./demo-data.js";
import type { DraftReview, Version } from "./wire.js";
import type { Workshop } from "./workshop.js";

const PUBLISHED = "setup:published";
const UNSHARED_KEY = "setup:unshared";
/** A network drive may only have been slow to show the change. */
const UNSHARED_MS = 10 * MINUTE_MS;

export interface PublisherParts {
  workshop: Workshop;
  demoData: DemoData;
  store: Store;
  log: Log;
  /** Has this instance serve a version that is in the folder. */
  serve(version: Version): Promise<void>;
}

/** Takes a checked draft to customers, on every instance. */
export class Publisher {
  #ownLatest?: string;

  constructor(private readonly parts: PublisherParts) {}

  async review(): Promise<DraftReview> {
    const { workshop, demoData, store } = this.parts;
    const { revision, changes, tables } = workshop;
    const review: DraftReview = { revision, changes, findings: await workshop.check() };
    if (tables.changeTo("products")) {
      const { counts, comparison } = await tables.preview("products");
      Object.assign(review, { counts, comparison });
    }
    if (workshop.mode !== "first-run") return review;
    const [conversations, lessons] = await Promise.all([demoData.conversations(), store.lessons.all()]);
    return { ...review, demoData: { conversations: conversations.length, lessons: lessons.length } };
  }

  /** `revision` is that of the review which the owner has read. */
  async publish(revision: string, by: string): Promise<void> {
    const { workshop, demoData, store, serve } = this.parts;
    await workshop.change(async () => {
      const { changes, findings } = await this.review();
      if (revision !== workshop.revision || changes.length === 0)
        throw new Denial(409, "stale", "The draft has changed since it was reviewed.");
      if (findings.some(({ kind }) => kind === "problem"))
        throw new Denial(409, "has-problems", "The draft has problems to mend first.");
      if (workshop.mode === "first-run") await demoData.clear();
      const published = await workshop.publish(by, changes);
      this.#ownLatest = published.id;
      // An instance that is not told finds the files changed by itself.
      store.events.publish(PUBLISHED, published.id).catch(() => undefined);
      await serve(published);
    });
    await demoData.noteWhatIsServed();
  }

  /** Finishes and serves a publication that a crash cut short. */
  async recover(): Promise<void> {
    const { workshop, serve } = this.parts;
    if (workshop.history.isUnsettled) await workshop.change(async (finished) => finished && serve(finished));
  }

  /** Whether another instance has missed the latest version, and so seems to have a folder of its own. */
  async isUnshared(): Promise<boolean> {
    const missed = await this.parts.store.values.get(UNSHARED_KEY);
    return missed !== undefined && missed === this.parts.workshop.history.versions[0]?.id;
  }

  /** Serves what other instances publish. Gives what stops that. */
  follow(): Promise<() => void> {
    const { workshop, store, log, serve } = this.parts;
    async function take(id: string): Promise<void> {
      const version = workshop.history.versions.find((each) => each.id === id);
      if (version) return serve(version);
      log.warn("the shop was changed in the console of another instance, whose folder this one does not seem to share");
      await store.values.set(UNSHARED_KEY, id, UNSHARED_MS);
    }
    return store.events.subscribe(PUBLISHED, (id) => {
      if (id === this.#ownLatest) return;
      take(id).catch((error) => log.error({ err: error }, "a change from the console could not be followed"));
    });
  }
}
