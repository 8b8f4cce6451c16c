import { z } from "zod";
import { codeKey } from "../../domain/order.js";
import { DAY_MS, MINUTE_MS } from "../../domain/time.js";
import type { Bounds } from "../../resilience/guard.js";
import type { Query, RestClient } from "../live/rest-client.js";
import { pagesOf } from "./pages.js";

/** Allows for this machine's clock and Haravan's disagreeing. */
const OVERLAP_MS = 5 * MINUTE_MS;

const entrySchema = z.object({ id: z.number(), name: z.string(), created_at: z.string() });
type Entry = z.output<typeof entrySchema>;

const isoOf = (at: number): string => new Date(at).toISOString();

/** The id for each order code. Haravan documents no way to ask for an order by the code that its customer knows. */
export class OrderIndex {
  readonly #entries = new Map<string, Entry>();
  /** Every change before this time has been seen. */
  #seenUntil = Date.now();
  /** How far back the first reading has come, so that it resumes after a failure. */
  #oldest?: string;
  #hasReadPast = false;

  constructor(
    private readonly client: RestClient,
    private readonly days: number,
  ) {}

  /** `learn` is given the first page's codes at once, since reading all the past may take minutes, and later all. */
  async update(bounds: Bounds, learn: (codes: string[]) => void): Promise<void> {
    const since = isoOf(Date.now() - this.days * DAY_MS);
    if (!this.#hasReadPast) {
      await this.#read({ created_at_min: since, created_at_max: this.#oldest }, bounds, (page) => {
        if (!this.#oldest) learn(page.map(({ name }) => name));
        this.#oldest = page.at(-1)?.created_at ?? this.#oldest;
      });
      this.#hasReadPast = true;
    }
    await this.#catchUp(bounds);
    for (const [key, entry] of this.#entries) if (entry.created_at < since) this.#entries.delete(key);
    learn(Array.from(this.#entries.values(), ({ name }) => name));
  }

  /** Rejects while older orders are still being read, since it cannot yet say that there is no such order. */
  async idOf(code: string, bounds: Bounds): Promise<number | undefined> {
    const key = codeKey(code);
    if (!this.#entries.has(key)) await this.#catchUp(bounds);
    const id = this.#entries.get(key)?.id;
    if (id === undefined && !this.#hasReadPast) throw new Error("Older orders are still being read.");
    return id;
  }

  async #catchUp(bounds: Bounds): Promise<void> {
    const began = Date.now();
    await this.#read({ updated_at_min: isoOf(this.#seenUntil - OVERLAP_MS) }, bounds);
    this.#seenUntil = Math.max(this.#seenUntil, began);
  }

  /** Newest first: an order that arrives meanwhile then repeats an entry on the next page, and hides none. */
  async #read(filter: Query, bounds: Bounds, afterPage?: (page: Entry[]) => void): Promise<void> {
    const query = { ...filter, status: "any", order: "created_at desc", fields: "id,name,created_at" };
    for await (const page of pagesOf(this.client, { resource: "orders", query, item: entrySchema }, bounds)) {
      for (const entry of page) this.#entries.set(codeKey(entry.name), entry);
      afterPage?.(page);
    }
  }
}
