import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../domain/time.js";
import { Deadline } from "../resilience/deadline.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { ValueStore } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Notice, Webhook } from "./alerts-webhook.js";

/** It leaves the shop's systems, so it holds nothing personal. */
export interface Alert extends Omit<Notice, "status"> {
  /** How long another alert with this key and title is dropped; an hour by default. */
  quietMs?: number;
}

/** Something that is wrong now. A new title or other causes are a new state of it, which is told too. */
export type Trouble = Pick<Notice, "title" | "text"> & { causes?: string[] };

interface Watched {
  /** The state that this instance last saw told. */
  told?: string;
  /** It was told while the store was down, so no other instance knows to tell of the recovery. */
  isUnshared?: boolean;
  /** The states that are being told now. The recovery is the empty one. */
  telling: Set<string>;
}

const STORE_WAIT_MS = 1000;
/** A trouble is over when no instance has reported it for this long. */
const LINGER_MS = 5000;
const NEWS_PAUSE = { leastMs: 1000, mostMs: MINUTE_MS };

/** Tells the operator of things once, however many instances see them. While the store is down, each instance tells. */
export class Alerts {
  /** Why the last alert did not get through, if it did not. */
  failure?: string;
  readonly #watched = new Map<string, Watched>();
  /** News that is on its way, by its claim. */
  readonly #sending = new Map<string, Promise<void>>();
  /** News that was told, for when the store cannot say. */
  readonly #quiet = new LRUCache<string, true>({ max: 1000 });
  /** Claims that this instance failed both to tell and to give back. */
  readonly #owed = new Set<string>();
  #isClosed = false;

  constructor(
    private readonly webhook: Webhook | undefined,
    private readonly values: ValueStore,
    private readonly log: Log,
    private readonly lingerMs = LINGER_MS,
  ) {}

  /** For news, such as work for staff. It is tried until it gets through. Never rejects; a turn need not wait for it. */
  async send({ quietMs = HOUR_MS, ...alert }: Alert): Promise<void> {
    const claim = `alert:news:${alert.key}:${alert.title}`;
    if (!this.webhook || this.#sending.has(claim) || this.#quiet.has(claim)) return;
    const sending = this.#keepTelling(claim, quietMs, { ...alert, status: "news" });
    this.#sending.set(claim, sending);
    await sending;
    this.#sending.delete(claim);
  }

  /** For a lasting trouble: call it every second or two, with no trouble while all is well. Never rejects. */
  async track(key: string, trouble: Trouble | undefined, recovery: string): Promise<void> {
    const watched = this.#watched.get(key) ?? { telling: new Set() };
    const state = trouble ? [trouble.title, ...(trouble.causes ?? [])].join() : "";
    // A new state does not wait for a post that hangs, but a recovery must not overtake one.
    if (!this.webhook || (trouble ? watched.telling.has(state) : watched.telling.size > 0)) return;
    this.#watched.set(key, watched);
    watched.telling.add(state);
    await (trouble ? this.#raise(key, trouble, state, watched) : this.#resolve(key, recovery, watched));
    watched.telling.delete(state);
  }

  /** Starts no further tries, and resolves when the news that is on its way has ended. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#sending.values());
  }

  async #keepTelling(claim: string, quietMs: number, notice: Notice): Promise<void> {
    for (let pauseMs = NEWS_PAUSE.leastMs; !(await this.#tellOnce(claim, quietMs, notice)); pauseMs *= 2) {
      await sleep(Math.min(pauseMs, NEWS_PAUSE.mostMs), undefined, { ref: false });
      if (this.#isClosed) return;
    }
  }

  async #raise(key: string, { title, text }: Trouble, state: string, watched: Watched): Promise<void> {
    const incident = await this.#ifStoreAnswers(this.#joinIncident(key));
    watched.isUnshared = !incident;
    if (watched.told === state) return;
    const claim = `alert:told:${incident ?? randomUUID()}:${watched.told ?? ""}>${state}`;
    // A restart does not tell the first state again. A later one that comes back in a long incident is news.
    const lifeMs = watched.told ? 5 * MINUTE_MS : 7 * DAY_MS;
    if (await this.#tellOnce(claim, lifeMs, { key, status: "firing", title, text })) watched.told = state;
  }

  async #resolve(key: string, title: string, watched: Watched): Promise<void> {
    if (watched.isUnshared) watched.isUnshared = !(await this.#ifStoreAnswers(this.#joinIncident(key)));
    watched.told = undefined;
    const incident = await this.#ifStoreAnswers(this.values.get(`alert:incident:${key}`));
    if (!incident) return;
    const isOver = await this.#ifStoreAnswers(this.values.get(`alert:seen:${key}`).then((seen) => !seen));
    if (isOver && (await this.#tellOnce(`alert:over:${incident}`, DAY_MS, { key, status: "resolved", title }))) {
      await this.#ifStoreAnswers(this.values.delete(`alert:incident:${key}`));
    }
  }

  /** An incident lasts from the first instance's report to the recovery, and outlives a restart. */
  async #joinIncident(key: string): Promise<string | undefined> {
    await Promise.all([
      this.values.set(`alert:seen:${key}`, "1", this.lingerMs),
      this.values.setIfAbsent(`alert:incident:${key}`, randomUUID()),
    ]);
    return this.values.get(`alert:incident:${key}`);
  }

  /** False when it is worth trying again. */
  async #tellOnce(claim: string, lifeMs: number, notice: Notice): Promise<boolean> {
    const isFirst = await this.#ifStoreAnswers(this.values.setIfAbsent(claim, "1", lifeMs));
    if (isFirst === false && !this.#owed.has(claim)) return true;
    this.#owed.delete(claim);
    try {
      await this.webhook?.post(notice);
      this.failure = undefined;
      if (isFirst === undefined) this.#quiet.set(claim, true, { ttl: lifeMs });
      return true;
    } catch (error) {
      const failure = error instanceof UpstreamError ? error : undefined;
      if (failure?.fault !== "open") this.log.error({ err: error }, "an alert could not be sent to ALERT_WEBHOOK_URL");
      this.failure = failure?.message;
      if (failure?.isPermanent) return true;
      await this.#ifStoreAnswers(this.values.delete(claim).catch(() => this.#owed.add(claim)));
      return false;
    }
  }

  /** The store being down is the alert that matters most, so nothing here waits long for it. */
  async #ifStoreAnswers<Result>(work: Promise<Result>): Promise<Result | undefined> {
    const deadline = new Deadline(STORE_WAIT_MS);
    const result = await deadline.race(work).catch(() => undefined);
    deadline.clear();
    return result;
  }
}
