import type { Change } from "../../domain/change.js";
import type { Order } from "../../domain/order.js";
import type { Variant } from "../../domain/product.js";
import type { Level } from "../../domain/turn.js";
import type { ShopBackEnd } from "../back-end.js";
import type { CodeShapes } from "../code-shapes.js";
import type { Catalog } from "../search/catalog.js";

/** A back end that passes everything on to another, except what a subclass overrides. */
export abstract class BackEndWrapper implements ShopBackEnd {
  constructor(protected readonly inner: ShopBackEnd) {}

  get catalog(): Catalog {
    return this.inner.catalog;
  }

  get codeShapes(): CodeShapes {
    return this.inner.codeShapes;
  }

  get catalogAt(): number | undefined {
    return this.inner.catalogAt;
  }

  get writtenAt(): ShopBackEnd["writtenAt"] {
    return this.inner.writtenAt;
  }

  get level(): Level {
    return this.inner.level ?? "full";
  }

  findOrder(code: string, signal: AbortSignal): Promise<Order | undefined> {
    return this.inner.findOrder(code, signal);
  }

  async latestOrderOf(phone: string, signal: AbortSignal): Promise<Order | undefined> {
    return this.inner.latestOrderOf?.(phone, signal);
  }

  async ordersOf(phone: string, signal: AbortSignal): Promise<Order[] | undefined> {
    return this.inner.ordersOf?.(phone, signal);
  }

  withStock(variants: Variant[], signal: AbortSignal): Promise<Variant[]> {
    return this.inner.withStock(variants, signal);
  }

  apply(change: Change, signal: AbortSignal): Promise<"done" | "accepted"> {
    return this.inner.apply(change, signal);
  }

  close(): Promise<void> {
    return this.inner.close();
  }
}
