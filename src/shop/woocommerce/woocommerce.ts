import PQueue from "p-queue";
import { z } from "zod";
import { codeKey } from "../../domain/order.js";
import { DAY_MS } from "../../domain/time.js";
import type { CallLimits } from "../../resilience/guard.js";
import type { PlatformSettings } from "../../settings/platforms.js";
import type { Platform, PlatformListing, PlatformOrder } from "../live/platform.js";
import { type Query, RestClient } from "../live/rest-client.js";
import { shippingFields } from "./address.js";
import { isPlaced, orderOf, orderSchema } from "./orders.js";
import { isOnSale, listingOf, productSchema, variationSchema, type WireProduct } from "./products.js";

const PAGE_SIZE = 100;
/** Codes as old as this are sampled too, since they may be a digit shorter than today's. */
const SAMPLE_DAYS = 180;

const numberSchema = orderSchema.pick({ id: true, number: true });
/** Any other 404 means that the API itself is missing, which must not pass for "no such order". */
const noSuchOrder = z.object({ code: z.literal("woocommerce_rest_shop_order_invalid_id") }).transform(() => undefined);

/** Asking only for what is read spares the site much of its work. */
const fieldsOf = (schema: z.ZodObject): string => Object.keys(schema.shape).join();

/** WooCommerce's REST API v3, with a consumer key over HTTPS. */
export class WooCommerce implements Platform {
  readonly name = "WooCommerce";
  readonly usualCodes = ["101", "1001", "10001", "100001"];
  readonly #client: RestClient;
  /** Without a plugin an order's number is its id, and the costly search is never needed. */
  #numbersAreIds = false;

  constructor(private readonly settings: PlatformSettings) {
    const { WOOCOMMERCE_URL = "", WOOCOMMERCE_KEY, WOOCOMMERCE_SECRET } = settings;
    const authorization = `Basic ${btoa(`${WOOCOMMERCE_KEY}:${WOOCOMMERCE_SECRET}`)}`;
    this.#client = new RestClient(WOOCOMMERCE_URL, "/wp-json/wc/v3", { authorization });
  }

  async listings(bounds: CallLimits, ids?: number[]): Promise<PlatformListing[]> {
    const products = await this.#all("/products", { status: "publish", include: ids?.join() }, productSchema, bounds);
    // A whole sync takes one call at a time, to spare a small host. A customer's few products are read together.
    const queue = new PQueue({ concurrency: ids ? Infinity : 1 });
    const reads = products.filter(isOnSale).map((product) => () => this.#listing(product, bounds));
    return queue.addAll(reads).finally(() => queue.clear());
  }

  async followOrders(bounds: CallLimits, learn: (codes: string[]) => void): Promise<void> {
    const sample = async (query: Query): Promise<z.output<typeof numberSchema>[]> => {
      const request = { path: "/orders", query: { ...query, per_page: 10, _fields: fieldsOf(numberSchema) } };
      return (await this.#client.send(request, z.array(numberSchema), bounds)).body;
    };
    const after = new Date(Date.now() - SAMPLE_DAYS * DAY_MS).toISOString();
    const orders = [...(await sample({ order: "desc" })), ...(await sample({ order: "asc", after }))];
    this.#numbersAreIds = orders.every(({ id, number }) => number === String(id));
    learn(orders.map(({ number }) => number));
  }

  async findOrder(code: string, bounds: CallLimits): Promise<PlatformOrder | undefined> {
    const key = codeKey(code);
    // Numbering plugins mostly put letters or a date around the id or a count.
    const digits = /(\d{1,15})\D*$/.exec(this.#numbersAreIds ? key : code)?.[1];
    if (!digits) return undefined;
    const byId = await this.#order(Number(digits), bounds);
    if (byId && codeKey(byId.code) === key) return byId;
    if (this.#numbersAreIds) return undefined;
    const found = await this.#all("/orders", { search: digits }, numberSchema, bounds);
    const match = found.find(({ number }) => codeKey(number) === key);
    return match && this.#order(match.id, bounds);
  }

  async latestOrderOf(phone: string, bounds: CallLimits): Promise<PlatformOrder | undefined> {
    return (await this.ordersOf(phone, bounds))[0];
  }

  /** Without its 0 a number is also found after "+84". The search looks in every field, so each match is checked. */
  async ordersOf(phone: string, bounds: CallLimits): Promise<PlatformOrder[]> {
    const search = phone.replace(/^0/, "");
    const query = { search, orderby: "date", order: "desc", per_page: 10, _fields: fieldsOf(orderSchema) };
    const { body } = await this.#client.send({ path: "/orders", query }, z.array(orderSchema), bounds);
    return body
      .filter(isPlaced)
      .map((order) => orderOf(order, this.settings.WOOCOMMERCE_STATUSES))
      .filter((order) => order.phone === phone);
  }

  cancel(id: number, bounds: CallLimits): Promise<PlatformOrder> {
    return this.#update(id, { status: "cancelled" }, bounds);
  }

  async changeAddress(
    { id, addressFields = {} }: PlatformOrder,
    address: string,
    bounds: CallLimits,
  ): Promise<PlatformOrder | undefined> {
    const shipping = shippingFields(address, addressFields);
    return shipping && this.#update(id, { shipping }, bounds);
  }

  async check(bounds: CallLimits): Promise<void> {
    const query = { per_page: 1 };
    await this.#client.send({ path: "/products", query }, z.array(productSchema), bounds);
    await this.#client.send({ path: "/orders", query }, z.array(orderSchema), bounds);
  }

  async #listing(product: WireProduct, bounds: CallLimits): Promise<PlatformListing> {
    if (product.type !== "variable") return listingOf(product);
    const path = `/products/${product.id}/variations`;
    return listingOf(product, await this.#all(path, { status: "publish" }, variationSchema, bounds));
  }

  async #order(id: number, bounds: CallLimits): Promise<PlatformOrder | undefined> {
    const request = { path: `/orders/${id}`, tolerates: 404 };
    const { body } = await this.#client.send(request, z.union([orderSchema, noSuchOrder]), bounds);
    return body && isPlaced(body) ? orderOf(body, this.settings.WOOCOMMERCE_STATUSES) : undefined;
  }

  async #update(id: number, body: object, bounds: CallLimits): Promise<PlatformOrder> {
    const updated = await this.#client.send({ method: "PUT", path: `/orders/${id}`, body }, orderSchema, bounds);
    return orderOf(updated.body, this.settings.WOOCOMMERCE_STATUSES);
  }

  /** In order of id, so that something added meanwhile goes on the last page and shifts none. */
  async #all<Item extends z.ZodObject>(
    path: string,
    filter: Query,
    item: Item,
    bounds: CallLimits,
  ): Promise<z.output<Item>[]> {
    const items: z.output<Item>[] = [];
    for (let page = 1; ; page++) {
      const query = { ...filter, orderby: "id", order: "asc", page, per_page: PAGE_SIZE, _fields: fieldsOf(item) };
      const { body, headers } = await this.#client.send({ path, query }, z.array(item), bounds);
      items.push(...body);
      if (body.length < PAGE_SIZE || page === Number(headers.get("x-wp-totalpages"))) return items;
    }
  }
}
