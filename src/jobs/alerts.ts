import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../domain/time.js";
import { Deadline } from "../resilience/deadline.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { ValueStore } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { AlertNotice, AlertsWebhook } from "./alerts-webhook.js";
import type { Spool } from "./spool.js";

/** It leaves the shop's systems, so it holds nothing personal. */
export const alertSchema = z.object({
  key: z.string(),
  title: z.string(),
  text: z.string().optional(),
  /** How long another alert with this key and title is dropped; an hour by default. */
  quietMs: z.number().optional(),
});
export type Alert = z.infer<typeof alertSchema>;

/** Something that is wrong now. A new title or other causes are a new state of it, which is told too. */
export type Trouble = Pick<AlertNotice, "title" | "text"> & { causes?: string[] };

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
/** A claim says this until its post has got through, and lapses soon, so that one whose instance dies is taken over. */
const TELLING = { mark: "telling", lifeMs: 45_000 };
const TOLD = "1";
const NEWS_PAUSE = { leastMs: 1000, mostMs: MINUTE_MS };

const claimOf = ({ key, title }: Alert): string => `alert:news:${key}:${title}`;

/** Tells the operator of things once, however many instances see them. While the store is down, each instance tells. */
export class Alerts {
  /** Why the last alert did not get through, if it did not. */
  failure?: string;
  readonly #watched = new Map<string, Watched>();
  /** News that is on its way, by its claim. */
  readonly #sending = new Map<string, Promise<void>>();
  /** News that was told, for when the store cannot say. */
  readonly #quiet = new LRUCache<string, true>({ max: 1000 });
  /** Claims that this instance, or the process before it, failed both to tell and to give back. */
  readonly #owed = new Set<string>();
  #isClosed = false;

  constructor(
    private readonly webhook: AlertsWebhook | undefined,
    private readonly values: ValueStore,
    private readonly log: Log,
    private readonly spool?: Spool<Alert>,
  ) {
    for (const { work, release } of spool?.leftOver() ?? []) {
      this.#owed.add(claimOf(work));
      void this.#start(work, release);
    }
  }

  /** For news, such as work for staff. It is tried until it gets through, after a restart too. Never rejects. */
  async send(alert: Alert): Promise<void> {
    const claim = claimOf(alert);
    if (!this.webhook || this.#sending.has(claim) || this.#quiet.has(claim)) return;
    await this.#start(alert, this.spool?.hold(alert));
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

  async #start(alert: Alert, release?: () => void): Promise<void> {
    const sending = this.#keepTelling(alert, release);
    this.#sending.set(claimOf(alert), sending);
    await sending;
    this.#sending.delete(claimOf(alert));
  }

  async #keepTelling({ quietMs = HOUR_MS, ...alert }: Alert, release?: () => void): Promise<void> {
    const notice: AlertNotice = { ...alert, status: "news" };
    for (let pauseMs = NEWS_PAUSE.leastMs; !(await this.#tellOnce(claimOf(alert), quietMs, notice)); pauseMs *= 2) {
      await sleep(Math.min(pauseMs, NEWS_PAUSE.mostMs), undefined, { ref: false });
      if (this.#isClosed) return;
    }
    release?.();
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
      this.values.set(`alert:seen:${key}`, "1", LINGER_MS),
      this.values.setIfAbsent(`alert:incident:${key}`, randomUUID()),
    ]);
    return this.values.get(`alert:incident:${key}`);
  }

  /** False when it is worth trying again. */
  async #tellOnce(claim: string, lifeMs: number, notice: AlertNotice): Promise<boolean> {
    const isFirst = await this.#ifStoreAnswers(this.values.setIfAbsent(claim, TELLING.mark, TELLING.lifeMs));
    const isOwed = this.#owed.delete(claim);
    if (isFirst === false && !isOwed) return (await this.#ifStoreAnswers(this.values.get(claim))) === TOLD;
    try {
      await this.webhook?.post(notice);
      this.failure = undefined;
    } catch (error) {
      const failure = error instanceof UpstreamError ? error : undefined;
      if (failure?.fault !== "open") this.log.error({ err: error }, "an alert could not be sent to ALERT_WEBHOOK_URL");
      this.failure = failure?.message;
      if (!failure?.isPermanent) {
        await this.#ifStoreAnswers(this.values.delete(claim).catch(() => this.#owed.add(claim)));
        return false;
      }
    }
    const isShared = await this.#ifStoreAnswers(this.values.set(claim, TOLD, lifeMs).then(() => true));
    if (!isShared) this.#quiet.set(claim, true, { ttl: lifeMs });
    return true;
  }

  /** The store being down is the alert that matters most, so nothing here waits long for it. */
  async #ifStoreAnswers<Result>(work: Promise<Result>): Promise<Result | undefined> {
    const deadline = new Deadline(STORE_WAIT_MS);
    const result = await deadline.race(work).catch(() => undefined);
    deadline.clear();
    return result;
  }
}
