import { isCustomers, type TurnNews } from "../../conversation/visit.js";
import { HOUR_MS } from "../../domain/time.js";
import type { Level } from "../../domain/turn.js";
import type { Visit } from "../../domain/visit.js";
import { addTo, type Entry, type StatisticsStore, type Tally } from "../../store/statistics.js";
import { periodAt } from "./periods.js";
import { bucketOf } from "./reply-times.js";

/** Counts turns in memory, by the hour, so that no turn waits for the store. */
export class Statistics {
  #hours = new Map<number, Tally>();

  constructor(private readonly store: StatisticsStore) {}

  countTurn({ turn, memory, earlier }: TurnNews): void {
    // A visit counts once, in the hour that it began, under the standing that it has now.
    const visit = memory?.visit;
    if (earlier && earlier.beganAt === visit?.beganAt) this.#countVisit(earlier, -1);
    if (visit) this.#countVisit(visit, 1);
    if (!isCustomers(turn)) return;

    const { at, reply, trace } = turn;
    this.#add(at, "messages", 1);
    // While staff hold a conversation the bot says nothing, and takes no time to say it.
    if (reply.text) this.#add(at, `ms:${bucketOf(trace.ms)}`, 1);
    for (const intent of new Set(trace.intents)) {
      this.#add(at, `asked:${intent}`, 1);
      if (trace.outcome === "declined" || trace.outcome === "handoff") this.#add(at, `${trace.outcome}:${intent}`, 1);
    }
    this.#add(at, "calls", trace.llmCalls);
    this.#add(at, "tokens", trace.tokens);
    this.#add(at, "cost", trace.cost);
  }

  /** Notes that this instance has just spent `ms` at a level. */
  countLevel(level: Level, ms: number, at = Date.now()): void {
    this.#add(at, `level:${level}`, ms);
  }

  /** Adds what was counted to its hours and days in the store. If that fails, it is kept for the next time. */
  async flush(): Promise<void> {
    const hours = this.#hours;
    if (hours.size === 0) return;
    this.#hours = new Map();
    const entries = [...hours].flatMap(([hour, tally]) =>
      (["hour", "day"] as const).map((grain): Entry => {
        const { name, expiresAt } = periodAt(grain, hour * HOUR_MS);
        return { period: name, tally, expiresAt };
      }),
    );
    try {
      await this.store.add(entries);
    } catch (error) {
      for (const [hour, tally] of hours) this.#hours.set(hour, addTo(tally, this.#hours.get(hour) ?? {}));
      throw error;
    }
  }

  #countVisit({ beganAt, standing }: Visit, amount: number): void {
    this.#add(beganAt, `visits:${standing}`, amount);
  }

  #add(at: number, name: string, amount: number): void {
    const hour = Math.floor(at / HOUR_MS);
    const tally = this.#hours.get(hour) ?? {};
    tally[name] = (tally[name] ?? 0) + amount;
    this.#hours.set(hour, tally);
  }
}
