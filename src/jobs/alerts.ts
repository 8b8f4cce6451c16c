import { randomUUID } from "node:crypto";
import { DAY_MS, HOUR_MS } from "../domain/time.js";
import { Deadline } from "../resilience/deadline.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { ValueStore } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import type { Notice, Webhook } from "./alerts-webhook.js";

/** It leaves the shop's systems, so it holds nothing personal. */
export interface Alert extends Omit<Notice, "status"> {
  /** How long another alert with this key is dropped; an hour by default. */
  quietMs?: number;
}

/** Something that is wrong now. A new title is a new state of it, which is told too. */
export type Trouble = Pick<Notice, "title" | "text">;

interface Watched {
  /** The title that this instance last saw told. */
  told?: string;
  /** It was told while the store was down, so no other instance knows to tell of the recovery. */
  isUnshared?: boolean;
  isBusy?: boolean;
}

const STORE_WAIT_MS = 1000;
/** A trouble is over when no instance has reported it for this long. */
const LINGER_MS = 5000;

/** Tells the operator of things once, however many instances see them. While the store is down, each instance tells. */
export class Alerts {
  readonly #watched = new Map<string, Watched>();

  constructor(
    private readonly webhook: Webhook | undefined,
    private readonly values: ValueStore,
    private readonly log: Log,
    private readonly lingerMs = LINGER_MS,
  ) {}

  /** For a piece of news, such as a broken file or new work for staff. Never rejects; a turn need not wait for it. */
  async send({ quietMs = HOUR_MS, ...alert }: Alert): Promise<void> {
    if (this.webhook) await this.#tellOnce(`alert:news:${alert.key}`, quietMs, { ...alert, status: "news" });
  }

  /** For a lasting trouble: call it every second or two, with no trouble while all is well. Never rejects. */
  async track(key: string, trouble: Trouble | undefined, recovery: string): Promise<void> {
    const watched = this.#watched.get(key) ?? {};
    if (!this.webhook || watched.isBusy) return;
    this.#watched.set(key, watched);
    watched.isBusy = true;
    await (trouble ? this.#raise(key, trouble, watched) : this.#resolve(key, recovery, watched));
    watched.isBusy = false;
  }

  async #raise(key: string, trouble: Trouble, watched: Watched): Promise<void> {
    const incident = await this.#ifStoreAnswers(this.#joinIncident(key));
    watched.isUnshared = !incident;
    if (watched.told === trouble.title) return;
    const claim = `alert:told:${incident ?? randomUUID()}:${watched.told ?? ""}>${trouble.title}`;
    if (await this.#tellOnce(claim, 7 * DAY_MS, { key, status: "firing", ...trouble })) watched.told = trouble.title;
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
    if ((await this.#ifStoreAnswers(this.values.setIfAbsent(claim, "1", lifeMs))) === false) return true;
    try {
      await this.webhook?.post(notice);
      return true;
    } catch (error) {
      const failure = error instanceof UpstreamError ? error : undefined;
      if (failure?.fault !== "open") this.log.error({ err: error }, "an alert could not be sent to ALERT_WEBHOOK_URL");
      if (failure?.isPermanent) return true;
      await this.#ifStoreAnswers(this.values.delete(claim));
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
