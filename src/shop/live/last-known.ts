import { LRUCache } from "lru-cache";
import { type Change, orderCodeOf } from "../../domain/change.js";
import { codeKey, type Order } from "../../domain/order.js";
import type { Variant } from "../../domain/product.js";
import { DAY_MS } from "../../domain/time.js";
import type { Level } from "../../domain/turn.js";
import { Deadline } from "../../resilience/deadline.js";
import type { Log } from "../../telemetry/log.js";
import type { ShopBackEnd } from "../back-end.js";
import { isOwnCode } from "../code-shapes.js";
import { BackEndWrapper } from "./wrapper.js";

export interface LastKnownOptions {
  /** How long a read may take. It is less than a specialist's time, so that there is some left to answer in. */
  patienceMs?: number;
  /** The pause between tries of a back end that is down. */
  probeMs?: number;
}

type Read<Result> = (signal: AbortSignal) => Promise<Result>;

const KEPT = { max: 10_000, ttl: DAY_MS };

/** Wraps a live back end. When a read fails it serves the last one, marked with `asOf`, and lowers the service level. */
export class LastKnownBackEnd extends BackEndWrapper {
  readonly #orders = new LRUCache<string, Order>(KEPT);
  readonly #variants = new LRUCache<string, Variant & { asOf: number }>(KEPT);
  readonly #closed = new AbortController();
  /** Set while the back end is down. */
  #probe?: NodeJS.Timeout;

  constructor(
    inner: ShopBackEnd,
    private readonly log: Log,
    private readonly options: LastKnownOptions = {},
  ) {
    super(inner);
  }

  override get level(): Level {
    return this.#probe ? "fallback" : super.level;
  }

  override async findOrder(code: string, signal: AbortSignal): Promise<Order | undefined> {
    // A back end may answer for a code of the bot's own without asking anyone, which says nothing of its health.
    if (isOwnCode(code)) return super.findOrder(code, signal);
    const key = codeKey(code);
    try {
      const order = await this.#read((within) => this.inner.findOrder(code, within), signal);
      this.#orders.set(key, order && { ...order, asOf: Date.now() });
      return order;
    } catch (error) {
      const last = this.#orders.get(key);
      if (!last || signal.aborted) throw error;
      return last;
    }
  }

  override async withStock(variants: Variant[], signal: AbortSignal): Promise<Variant[]> {
    if (variants.length === 0) return [];
    try {
      const now = await this.#read((within) => this.inner.withStock(variants, within), signal);
      for (const variant of now) this.#variants.set(variant.sku, { ...variant, asOf: Date.now() });
      return now;
    } catch (error) {
      const last = variants.flatMap((variant) => this.#lastOf(variant) ?? []);
      if (last.length < variants.length || signal.aborted) throw error;
      return last;
    }
  }

  override async apply(change: Change, signal: AbortSignal): Promise<"done" | "accepted"> {
    const result = super.apply(change, signal);
    // Unless the change was left to staff, what was last read of the order may no longer be so.
    if ((await result.catch(() => "unknown")) !== "accepted") this.#orders.delete(codeKey(orderCodeOf(change)));
    return result;
  }

  override close(): Promise<void> {
    this.#closed.abort();
    clearTimeout(this.#probe);
    return super.close();
  }

  /** The newer of the last live read and the catalog's own figure. */
  #lastOf(listed: Variant): Variant | undefined {
    const { catalogAt = 0 } = this;
    const read = this.#variants.get(listed.sku);
    if (read && read.asOf >= catalogAt) return read;
    return Date.now() - catalogAt < KEPT.ttl ? { ...listed, asOf: catalogAt } : undefined;
  }

  async #read<Result>(read: Read<Result>, signal: AbortSignal): Promise<Result> {
    const deadline = new Deadline(this.options.patienceMs ?? 3500, signal);
    try {
      const result = await deadline.race(read(deadline.signal));
      if (this.#probe) this.log.info("the shop's system answers again");
      clearTimeout(this.#probe);
      this.#probe = undefined;
      return result;
    } catch (error) {
      if (!signal.aborted) this.#markDown(read, error);
      throw error;
    } finally {
      deadline.clear();
    }
  }

  /** The read that failed is tried again until any read succeeds, so the level recovers with no customer asking. */
  #markDown(read: Read<unknown>, err: unknown): void {
    const { signal } = this.#closed;
    if (signal.aborted) return;
    if (!this.#probe) this.log.warn({ err }, "the shop's system is not answering, so last-known data is served");
    clearTimeout(this.#probe);
    const probe = (): unknown => this.#read(read, signal).catch(() => undefined);
    this.#probe = setTimeout(probe, this.options.probeMs ?? 5000).unref();
  }
}
