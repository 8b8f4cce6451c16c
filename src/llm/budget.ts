import { DAY_MS, dayOf } from "../domain/time.js";
import type { CounterStore } from "../store/ports.js";

/** One of a day's counts. What the store has not been told yet still counts here, and is told when it is back. */
class DailyCount {
  #day = "";
  #shared = 0;
  #untold = 0;
  #isTelling = false;

  constructor(
    private readonly counters: CounterStore,
    private readonly name: string,
  ) {}

  get total(): number {
    this.#turnTheDay();
    return this.#shared + this.#untold;
  }

  add(amount: number): void {
    this.#turnTheDay();
    this.#untold += amount;
  }

  async sync(): Promise<void> {
    if (this.#isTelling) return;
    this.#turnTheDay();
    this.#isTelling = true;
    const day = this.#day;
    const amount = Math.floor(this.#untold);
    const [total] = await this.counters.add([`budget:${day}:${this.name}`], amount, 2 * DAY_MS).catch(() => []);
    this.#isTelling = false;
    if (total === undefined || day !== this.#day) return;
    this.#shared = total;
    this.#untold -= amount;
  }

  #turnTheDay(): void {
    const today = dayOf(Date.now());
    if (today === this.#day) return;
    this.#day = today;
    this.#shared = 0;
    this.#untold = 0;
  }
}

/** What all instances together may spend on models in one day, which ends at midnight in Vietnam. */
export class DailyBudget {
  readonly #tokens: DailyCount;
  /** The store counts in whole numbers. */
  readonly #microdollars: DailyCount;

  constructor(
    counters: CounterStore,
    private readonly limits: { tokens: number; usd?: number },
  ) {
    this.#tokens = new DailyCount(counters, "tokens");
    this.#microdollars = new DailyCount(counters, "microdollars");
  }

  /** The share that is gone of whichever limit is nearer. */
  get used(): number {
    const { tokens, usd = Infinity } = this.limits;
    return Math.max(this.#tokens.total / tokens, this.#microdollars.total / 1e6 / usd);
  }

  get isSpent(): boolean {
    return this.used >= 1;
  }

  spend(tokens: number, usd: number): void {
    this.#tokens.add(tokens);
    this.#microdollars.add(usd * 1e6);
  }

  /** Tells the store what was spent here and learns what was spent elsewhere. Never rejects. */
  async sync(): Promise<void> {
    await Promise.all([this.#tokens.sync(), this.#microdollars.sync()]);
  }
}
