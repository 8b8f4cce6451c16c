import type { Change } from "../../domain/change.js";
import { unique } from "../../domain/lists.js";
import { codeKey, type Order } from "../../domain/order.js";
import type { Variant } from "../../domain/product.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { Level } from "../../domain/turn.js";
import type { Lexicon } from "../../language/lexicon.js";
import type { CallLimits } from "../../resilience/guard.js";
import type { Log } from "../../telemetry/log.js";
import type { ShopBackEnd } from "../back-end.js";
import { CodeShapes, isOwnCode } from "../code-shapes.js";
import { Catalog } from "../search/catalog.js";
import { applyChange } from "./apply-change.js";
import { PlatformProducts } from "./goods.js";
import type { Platform, PlatformOrder } from "./platform.js";
import { Routine } from "./routine.js";

export interface LiveOptions {
  lexicon: Lexicon;
  log: Log;
  syncEveryMs: number;
  /** The first pause after a sync fails. */
  retryMs?: number;
}

const forCustomer = (signal: AbortSignal): CallLimits => ({ signal, timeoutMs: 3000, priority: 10 });
const inBackground = (signal: AbortSignal): CallLimits => ({ signal, timeoutMs: 30_000 });

/** Stands in until the first sync. */
export class UnreadCatalog extends Catalog {
  override readonly isRead: boolean = false;

  constructor(lexicon: Lexicon) {
    super([], lexicon);
  }
}

/** A shop platform as a back end: the catalog is kept in step in the background, and the rest is read when asked. */
export class LiveBackEnd implements ShopBackEnd {
  codeShapes: CodeShapes;
  readonly #unread: Catalog;
  readonly #routines: Routine[];
  #synced?: { catalog: Catalog; goods: PlatformProducts; readAt: number };

  constructor(
    private readonly platform: Platform,
    private readonly options: LiveOptions,
  ) {
    const { lexicon, log, syncEveryMs, retryMs = 2000 } = options;
    const onFailure = (err: unknown): void =>
      log.warn({ platform: platform.name, err }, "a sync failed and will be tried again; `tongdai doctor` says more");
    this.#unread = new UnreadCatalog(lexicon);
    this.codeShapes = new CodeShapes(platform.usualCodes);
    this.#routines = [
      new Routine((signal) => this.#syncCatalog(signal), { everyMs: syncEveryMs, retryMs, onFailure }),
      new Routine((signal) => this.#followOrders(signal), { everyMs: MINUTE_MS, retryMs, onFailure }),
    ];
  }

  get catalog(): Catalog {
    return this.#synced?.catalog ?? this.#unread;
  }

  get catalogAt(): number | undefined {
    return this.#synced?.readAt;
  }

  get level(): Level {
    if (!this.#synced) return "fallback";
    return this.#routines.some(({ isFailing }) => isFailing) ? "degraded" : "full";
  }

  /** Resolves when the first sync has ended, well or badly. */
  async tried(): Promise<void> {
    await Promise.all(this.#routines.map(({ tried }) => tried));
  }

  async findOrder(code: string, signal: AbortSignal): Promise<Order | undefined> {
    if (!codeKey(code) || isOwnCode(code)) return undefined;
    const found = await this.platform.findOrder(code, forCustomer(signal));
    return found && this.#withSkus(found);
  }

  async latestOrderOf(phone: string, signal: AbortSignal): Promise<Order | undefined> {
    const found = await this.platform.latestOrderOf?.(phone, forCustomer(signal));
    return found && this.#withSkus(found);
  }

  async ordersOf(phone: string, signal: AbortSignal): Promise<Order[] | undefined> {
    return (await this.platform.ordersOf?.(phone, forCustomer(signal)))?.map((order) => this.#withSkus(order));
  }

  async withStock(variants: Variant[], signal: AbortSignal): Promise<Variant[]> {
    const ids = variants.map(({ sku }) => this.#synced?.goods.idsOf(sku));
    const productIds = unique(ids.flatMap((id) => id?.productId ?? []));
    const listings = productIds.length > 0 ? await this.platform.listings(forCustomer(signal), productIds) : [];
    const onSale = listings.flatMap((listing) => listing.variants);
    return variants.map((variant, at) => {
      const listed = onSale.find(({ id, part }) => id === ids[at]?.variantId && part === ids[at].part);
      if (!listed?.price) return { ...variant, stock: 0 };
      const { price, oldPrice, stock, isBackordered } = listed;
      return { ...variant, price, oldPrice, stock, isBackordered };
    });
  }

  apply(change: Change, signal: AbortSignal): Promise<"done" | "accepted"> {
    return applyChange(this.platform, change, forCustomer(signal), this.options.log);
  }

  async close(): Promise<void> {
    for (const routine of this.#routines) routine.stop();
  }

  #withSkus({ id: _, addressFields: _fields, lines, ...order }: PlatformOrder): Order {
    return {
      ...order,
      // Goods that are no longer in the catalog go by their name.
      lines: lines.map(({ variantId, name, quantity }) => ({
        sku: this.#synced?.goods.skuOf(variantId) ?? name,
        quantity,
      })),
    };
  }

  async #syncCatalog(signal: AbortSignal): Promise<void> {
    const readAt = Date.now();
    const listings = await this.platform.listings(inBackground(signal));
    const goods = new PlatformProducts(this.options.lexicon);
    this.#synced = { catalog: await goods.catalogOf(listings), goods, readAt };
  }

  #followOrders(signal: AbortSignal): Promise<void> {
    return this.platform.followOrders(inBackground(signal), (codes) => {
      if ([...codes].length > 0) this.codeShapes = new CodeShapes(codes);
    });
  }
}
