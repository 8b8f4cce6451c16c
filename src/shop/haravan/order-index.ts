import { codeKey } from "../../domain/order.js";
import { DAY_MS, MINUTE_MS } from "../../domain/time.js";
import type { CallLimits } from "../../resilience/guard.js";
import { CodeSamples } from "../code-shapes.js";
import type { Query, RestClient } from "../live/rest-client.js";
import { type OrderEntry, orderEntrySchema, phoneOf } from "./orders.js";
import { pagesOf } from "./pages.js";

/** Allows for this machine's clock and Haravan's disagreeing. */
const OVERLAP_MS = 5 * MINUTE_MS;
const FIELDS = Object.keys(orderEntrySchema.shape).join();

const isoOf = (at?: number): string | undefined => (at === undefined ? undefined : new Date(at).toISOString());

/** The id for each order code and phone number. Haravan documents no way to ask for an order by either. */
export class OrderIndex {
  readonly #ids = new Map<string, number>();
  readonly #latest = new Map<string, { id: number; createdAt: number }>();
  readonly #samples = new CodeSamples();
  /** Every change before this time has been seen. */
  #seenUntil = Date.now();
  /** How far back the first reading has come, so that it resumes after a failure. */
  #oldest?: number;
  #hasReadPast = false;

  /** With no `days`, every order that the shop has ever had is read. */
  constructor(
    private readonly client: RestClient,
    private readonly days?: number,
  ) {}

  /** `learn` is given the first page's codes at once, since reading all the past may take minutes, and later all. */
  async update(bounds: CallLimits, learn: (codes: Iterable<string>) => void): Promise<void> {
    if (!this.#hasReadPast) {
      const since = this.days && Date.now() - this.days * DAY_MS;
      await this.#read({ created_at_min: isoOf(since), created_at_max: isoOf(this.#oldest) }, bounds, (page) => {
        if (!this.#oldest) learn(this.#samples);
        this.#oldest = page.at(-1)?.created_at ?? this.#oldest;
      });
      this.#hasReadPast = true;
    }
    await this.#catchUp(bounds);
    learn(this.#samples);
  }

  /** Rejects while older orders are still being read, since it cannot yet say that there is no such order. */
  async idOf(code: string, bounds: CallLimits): Promise<number | undefined> {
    const key = codeKey(code);
    if (!this.#ids.has(key)) await this.#catchUp(bounds);
    const id = this.#ids.get(key);
    if (id === undefined && !this.#hasReadPast) throw new Error("Older orders are still being read.");
    return id;
  }

  /** Gives nothing while a newer order than the one that it knows may still be unread. */
  async latestIdOf(phone: string, bounds: CallLimits): Promise<number | undefined> {
    await this.#catchUp(bounds);
    const latest = this.#latest.get(phone);
    return latest && (this.#hasReadPast || latest.createdAt >= (this.#oldest ?? Infinity)) ? latest.id : undefined;
  }

  async #catchUp(bounds: CallLimits): Promise<void> {
    const began = Date.now();
    await this.#read({ updated_at_min: isoOf(this.#seenUntil - OVERLAP_MS) }, bounds);
    this.#seenUntil = Math.max(this.#seenUntil, began);
  }

  /** Newest first: an order that arrives meanwhile then repeats an entry on the next page, and hides none. */
  async #read(filter: Query, bounds: CallLimits, afterPage?: (page: OrderEntry[]) => void): Promise<void> {
    const query = { ...filter, status: "any", order: "created_at desc", fields: FIELDS };
    for await (const page of pagesOf(this.client, { resource: "orders", query, item: orderEntrySchema }, bounds)) {
      for (const entry of page) this.#note(entry);
      afterPage?.(page);
    }
  }

  #note(entry: OrderEntry): void {
    const { id, name, created_at: createdAt } = entry;
    const [key, phone] = [codeKey(name), phoneOf(entry)];
    // A shop that has restarted its numbering has given a code twice, and a customer means the later one.
    this.#ids.set(key, Math.max(id, this.#ids.get(key) ?? id));
    this.#samples.add(name);
    if (phone && createdAt > (this.#latest.get(phone)?.createdAt ?? 0)) this.#latest.set(phone, { id, createdAt });
  }
}
