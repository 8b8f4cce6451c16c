import DataLoader from "dataloader";
import type { Change } from "../../domain/change.js";
import { unique } from "../../domain/lists.js";
import { codeKey, type Order } from "../../domain/order.js";
import type { Variant } from "../../domain/product.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { Level } from "../../domain/turn.js";
import type { McpConnection } from "../../mcp/connection.js";
import type { ShopBackEnd } from "../back-end.js";
import { CodeShapes } from "../code-shapes.js";
import type { Catalog } from "../search/catalog.js";
import { CatalogCopy, type CopyParts } from "./catalog-copy.js";
import { RemoteShop } from "./remote-shop.js";

const REFRESH_MS = 5 * MINUTE_MS;
/** The least time between readings of the catalog that a missing catalog or a changed price calls for. */
const HURRIED_MS = 10_000;
const MOST_SKUS = 200;

/** A shop whose goods and orders are behind an MCP server. */
export class McpBackEnd implements ShopBackEnd {
  readonly codeShapes: CodeShapes;
  readonly #remote: RemoteShop;
  readonly #copy: CatalogCopy;
  readonly #closing = new AbortController();
  /** Look-ups that are made together, by any customers, are one call. */
  readonly #stock = new DataLoader((skus: readonly string[]) => this.#readStock(skus), {
    cache: false,
    maxBatchSize: MOST_SKUS,
  });
  #timers: NodeJS.Timeout[] = [];
  #hurriedAt = -Infinity;

  /** The back end among these servers, if one is marked so. It does not wait for the server. */
  static async among(connections: McpConnection[], parts: CopyParts): Promise<McpBackEnd | undefined> {
    const connection = connections.find(({ server }) => server.backEnd);
    if (!connection) return undefined;
    const backEnd = new McpBackEnd(connection, parts);
    await backEnd.#start();
    return backEnd;
  }

  private constructor(
    private readonly connection: McpConnection,
    parts: CopyParts,
  ) {
    const { name, backEnd } = connection.server;
    this.codeShapes = new CodeShapes(backEnd?.orderCodes ?? []);
    this.#remote = new RemoteShop(connection);
    this.#copy = new CatalogCopy(this.#remote, `mcp-catalog:${name}`, parts);
  }

  get catalog(): Catalog {
    return this.#copy.catalog;
  }

  /** With no catalog at all, any answer about goods would be a wrong one. */
  get level(): Level {
    if (!this.#copy.isLoaded) return "emergency";
    return this.#remote.isAvailable ? "full" : "fallback";
  }

  /** Waits for the first try at connecting and reading the catalog, and says whether there is one. */
  async settled(): Promise<boolean> {
    if (!this.#copy.isLoaded && (await this.connection.settled())) await this.#copy.refresh();
    return this.#copy.isLoaded;
  }

  async findOrder(code: string, signal: AbortSignal): Promise<Order | undefined> {
    const key = codeKey(code);
    if (!key) return undefined;
    const { order } = await this.#remote.ask("get_order", { code: key }, signal);
    // A server that searches loosely may answer with a neighbour's order.
    return order && codeKey(order.code) === key ? order : undefined;
  }

  async latestOrderOf(phone: string, signal: AbortSignal): Promise<Order | undefined> {
    if (!this.#remote.has("get_latest_order")) return undefined;
    const { order } = await this.#remote.ask("get_latest_order", { phone }, signal);
    return order?.phone === phone ? order : undefined;
  }

  async withStock(variants: Variant[], signal: AbortSignal): Promise<Variant[]> {
    signal.throwIfAborted();
    return Promise.all(variants.map(async (variant) => ({ ...variant, ...(await this.#stock.load(variant.sku)) })));
  }

  async apply(change: Change, signal: AbortSignal): Promise<"done" | "accepted"> {
    const { action, ...input } = change;
    if (!this.connection.server.writes || !this.#remote.has(action)) return "accepted";
    const { done } = await this.#remote.ask(action, input, signal);
    return done ? "done" : "accepted";
  }

  /** The connection is left to whoever opened it. */
  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    this.#closing.abort();
    await this.#copy.close();
  }

  async #start(): Promise<void> {
    const { connection } = this;
    await this.#copy.restore();
    const refresh = (): void => {
      if (connection.isConnected) void this.#copy.refresh();
    };
    connection.onTools(refresh);
    this.#timers = [
      setInterval(refresh, connection.server.backEnd?.refreshMs ?? REFRESH_MS),
      setInterval(() => this.#copy.isLoaded || refresh(), HURRIED_MS),
    ];
  }

  /** A SKU that the server leaves out is no longer sold. */
  async #readStock(skus: readonly string[]): Promise<{ stock: number; price?: number }[]> {
    const { variants } = await this.#remote.ask("get_stock", { skus: unique(skus) }, this.#closing.signal);
    const isRepriced = variants.some(
      ({ sku, price }) => typeof price === "number" && price !== this.catalog.bySku(sku)?.variant.price,
    );
    if (isRepriced && performance.now() - this.#hurriedAt > HURRIED_MS) {
      this.#hurriedAt = performance.now();
      void this.#copy.refresh();
    }
    const bySku = new Map(variants.map((variant) => [variant.sku, variant]));
    return skus.map((sku) => {
      const { stock = 0, price } = bySku.get(sku) ?? {};
      return { stock: Math.max(stock, 0), ...(typeof price === "number" && { price }) };
    });
  }
}
