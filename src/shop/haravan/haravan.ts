import { z } from "zod";
import type { CallLimits } from "../../resilience/guard.js";
import type { PlatformSettings } from "../../settings/platforms.js";
import type { Platform, PlatformListing, PlatformOrder } from "../live/platform.js";
import { RestClient } from "../live/rest-client.js";
import { OrderIndex } from "./order-index.js";
import { orderSchema } from "./orders.js";
import { pagesOf } from "./pages.js";
import { isOnSale, listingOf, productSchema } from "./products.js";

const oneOrder = z.object({ order: orderSchema });
const maybeOrder = oneOrder.partial().optional();

/** Haravan's Omni API, with a private app's token. It cannot take a new address, for which it wants ward codes. */
export class Haravan implements Platform {
  readonly name = "Haravan";
  readonly usualCodes = ["10001", "100001"];
  readonly #client: RestClient;
  readonly #index: OrderIndex;

  constructor(private readonly settings: PlatformSettings) {
    const { HARAVAN_API_URL, HARAVAN_TOKEN, HARAVAN_ORDER_DAYS } = settings;
    this.#client = new RestClient(HARAVAN_API_URL, "/com", { authorization: `Bearer ${HARAVAN_TOKEN}` });
    this.#index = new OrderIndex(this.#client, HARAVAN_ORDER_DAYS);
  }

  async listings(bounds: CallLimits, ids?: number[]): Promise<PlatformListing[]> {
    const list = { resource: "products", query: { ids: ids?.join() }, item: productSchema } as const;
    const listings: PlatformListing[] = [];
    for await (const page of pagesOf(this.#client, list, bounds)) {
      listings.push(...page.filter(isOnSale).map((each) => listingOf(each, this.settings.HARAVAN_STOREFRONT_URL)));
    }
    return listings;
  }

  followOrders(bounds: CallLimits, learn: (codes: Iterable<string>) => void): Promise<void> {
    return this.#index.update(bounds, learn);
  }

  async findOrder(code: string, bounds: CallLimits): Promise<PlatformOrder | undefined> {
    return this.#order(await this.#index.idOf(code, bounds), bounds);
  }

  async latestOrderOf(phone: string, bounds: CallLimits): Promise<PlatformOrder | undefined> {
    const order = await this.#order(await this.#index.latestIdOf(phone, bounds), bounds);
    // Staff may have put another number on it since.
    return order?.phone === phone ? order : undefined;
  }

  async cancel(id: number, bounds: CallLimits): Promise<PlatformOrder> {
    const path = `/orders/${id}/cancel.json`;
    const body = { reason: "customer", restock: true };
    return (await this.#client.send({ method: "POST", path, body }, oneOrder, bounds)).body.order;
  }

  async check(bounds: CallLimits): Promise<void> {
    const query = { limit: 1 };
    await this.#client.send({ path: "/products.json", query }, z.object({ products: z.array(productSchema) }), bounds);
    await this.#client.send({ path: "/orders.json", query }, z.object({ orders: z.array(orderSchema) }), bounds);
  }

  async #order(id: number | undefined, bounds: CallLimits): Promise<PlatformOrder | undefined> {
    if (id === undefined) return undefined;
    const { body } = await this.#client.send({ path: `/orders/${id}.json`, tolerates: 404 }, maybeOrder, bounds);
    return body?.order;
  }
}
