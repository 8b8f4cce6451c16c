import type { Order } from "../../../src/domain/order.js";
import type { Product } from "../../../src/domain/product.js";
import { type SampleShop, sampleShop } from "./sample-shop.js";
import { type Answer, asHtml, type Call, pageOf, serveStandIn, withFields } from "./service.js";

const TOKEN = "made-up-haravan-token";
const BUCKET = 80;
const DRAINED_A_SECOND = 4;
const MOST_A_PAGE = 50;
const CARRIER_STATUSES = { shipping: "delivering", delivered: "delivered", returned: "return" };

function wireProduct(product: Product, at: number) {
  const id = 1_000_000 + at * 100;
  const hasOptions = product.variants.some(({ color, size }) => color || size);
  return {
    id,
    title: product.name,
    handle: `product-${at}`,
    product_type: product.category,
    body_html: asHtml(product.description),
    published_at: "2026-01-05T03:00:00.000Z",
    published_scope: "global",
    only_hide_from_list: false,
    options: (hasOptions ? ["Kích thước", "Màu sắc"] : ["Title"]).map((name, at) => ({ name, position: at + 1 })),
    variants: product.variants.map(({ sku, color, size, price, stock }, at) => ({
      id: id + at + 1,
      sku,
      price,
      option1: hasOptions ? size : "Default Title",
      option2: color || null,
      option3: null,
      inventory_management: "haravan",
      inventory_policy: "deny",
      inventory_quantity: stock,
      inventory_advance: null,
    })),
  };
}

function wireOrder(order: Order, id: number, variantIdOf: (sku: string) => number | undefined) {
  const [address1, ward, province] = order.address.split(", ");
  const to = { name: order.customerName, phone: order.phone, address1, address2: null, ward, district: null, province };
  const carrierStatus = CARRIER_STATUSES[order.status];
  const fulfillment = {
    status: "success",
    carrier_status_code: carrierStatus,
    tracking_company: order.carrier,
    tracking_number: order.trackingCode,
    delivered_date: order.deliveredOn ? `${order.deliveredOn}T03:00:00Z` : null,
  };
  // Half past one at night in Vietnam, which is the day before in UTC.
  const createdAt = new Date(Date.parse(`${order.createdOn}T01:30:00+07:00`) + (id % 100_000)).toISOString();
  return {
    id,
    name: `#${order.code}`,
    created_at: createdAt,
    updated_at: createdAt,
    currency: "VND",
    total_price: order.total,
    gateway: order.paymentMethod,
    gateway_code: { cod: "COD", bank_transfer: "bankdeposit" }[order.paymentMethod] ?? null,
    financial_status: order.paymentStatus === "unpaid" ? "pending" : order.paymentStatus,
    fulfillment_status: carrierStatus ? "fulfilled" : "notfulfilled",
    confirmed_status: order.status === "pending" ? "unconfirmed" : "confirmed",
    cancelled_status: order.status === "cancelled" ? "cancelled" : "uncancelled",
    closed_status: "unclosed",
    shipping_address: to,
    billing_address: to,
    fulfillments: carrierStatus ? [fulfillment] : [],
    line_items: order.lines.map(({ sku, quantity }) => ({ variant_id: variantIdOf(sku), name: sku, sku, quantity })),
  };
}

/** Haravan's Omni API as documented: a bearer token, pages of 50, a leaky bucket, and no filter by order code. */
export async function haravanStandIn(shop: SampleShop = sampleShop()) {
  const products = shop.products.map(wireProduct);
  const variant = (sku: string) => products.flatMap(({ variants }) => variants).find((each) => each.sku === sku);
  const orders: ReturnType<typeof wireOrder>[] = [];
  const add = (order: Order) => orders.push(wireOrder(order, 2_000_000 + orders.length, (sku) => variant(sku)?.id));
  shop.orders.forEach(add);
  const bucket = { used: 0, at: Date.now(), refused: 0 };

  function listOrders(query: Call["query"]) {
    const { status = "open", created_at_min = "", created_at_max = "9", updated_at_min = "" } = query;
    const listed = orders
      .filter((order) => status === "any" || order.cancelled_status !== "cancelled")
      .filter(({ created_at }) => created_at >= created_at_min && created_at <= created_at_max)
      .filter(({ updated_at }) => updated_at >= updated_at_min)
      .sort((a, b) => a.created_at.localeCompare(b.created_at));
    return query.order === "created_at desc" ? listed.reverse() : listed;
  }

  function route({ method, path, query }: Call): Answer {
    const size = Math.min(Number(query.limit ?? MOST_A_PAGE), MOST_A_PAGE);
    const paged = (items: object[]) => pageOf(items, query.page, size).map((item) => withFields(item, query.fields));
    if (method === "GET" && path === "/com/orders.json") return [200, { orders: paged(listOrders(query)) }];
    if (method === "GET" && path === "/com/products.json") {
      return [200, { products: paged(products.filter(({ id }) => query.ids?.split(",").includes(`${id}`) ?? true)) }];
    }
    const [, id, cancel] = /^\/com\/orders\/(\d+)(\/cancel)?\.json$/.exec(path) ?? [];
    const order = orders.find((each) => each.id === Number(id));
    if (!order || method !== (cancel ? "POST" : "GET")) return [404, { errors: "Not Found" }];
    if (cancel && order.cancelled_status === "cancelled") return [422, { errors: "Already cancelled" }];
    if (cancel) Object.assign(order, { cancelled_status: "cancelled", updated_at: new Date().toISOString() });
    return [200, { order }];
  }

  const service = await serveStandIn((call) => {
    if (call.headers.authorization !== `Bearer ${TOKEN}`) return [401, { errors: "Unauthorized" }];
    bucket.used = Math.max(bucket.used - ((Date.now() - bucket.at) / 1000) * DRAINED_A_SECOND, 0);
    bucket.at = Date.now();
    if (bucket.used + 1 > BUCKET) {
      bucket.refused += 1;
      return [429, {}, { "x-haravan-api-call-limit": `${BUCKET}/${BUCKET}`, "retry-after": "2.0" }];
    }
    bucket.used += 1;
    const [status, body] = route(call);
    return [status, body, { "x-haravan-api-call-limit": `${Math.ceil(bucket.used)}/${BUCKET}` }];
  });

  return Object.assign(service, {
    variables: { HARAVAN_TOKEN: TOKEN, HARAVAN_API_URL: service.url },
    products,
    variant,
    bucket,
    /** The order as Haravan has it, for a test to read or change. */
    order: (code: string) => orders.find(({ name }) => name === `#${code}`),
    isCancelled: (code: string) =>
      orders.some((each) => each.name === `#${code}` && each.cancelled_status === "cancelled"),
    setStock: (sku: string, stock: number) => Object.assign(variant(sku), { inventory_quantity: stock }),
    place(order: Order) {
      orders[add(order) - 1].updated_at = new Date().toISOString();
    },
  });
}
