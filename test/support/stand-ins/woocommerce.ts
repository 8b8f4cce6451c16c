import type { Order } from "../../../src/domain/order.js";
import type { Product, Variant } from "../../../src/domain/product.js";
import { type SampleShop, sampleShop } from "./sample-shop.js";
import { type Answer, asHtml, type Call, pageOf, serveStandIn, withFields } from "./service.js";

const KEY = "ck_made_up";
const SECRET = "cs_made_up";
const MOST_A_PAGE = 100;
const STATUSES = { pending: "on-hold", confirmed: "processing", shipping: "processing", delivered: "completed" };

const failure = (status: number, code: string): Answer => [status, { code, message: code, data: { status } }];
const stockOf = (stock: number) => ({ stock_quantity: stock, stock_status: stock > 0 ? "instock" : "outofstock" });
const saleOf = ({ sku, price, stock }: Variant) => ({
  sku,
  price: String(price),
  status: "publish",
  ...stockOf(stock),
});

function wireProduct(product: Product, at: number) {
  const id = 500_000 + at * 1000;
  const isVariable = product.variants.some(({ color, size }) => color || size);
  const variations = product.variants.map((variant, at) => ({
    id: id + at + 1,
    ...saleOf(variant),
    attributes: [
      { name: "Màu sắc", option: variant.color },
      { name: "Size", option: variant.size },
    ].filter(({ option }) => option),
  }));
  return {
    id,
    ...saleOf(product.variants[0]),
    ...(isVariable && { sku: "", stock_quantity: null }),
    type: isVariable ? "variable" : "simple",
    name: product.name.replaceAll("&", "&amp;"),
    permalink: `https://shop.example.com/?p=${id}`,
    catalog_visibility: "visible",
    description: asHtml(product.description),
    short_description: "",
    categories: [{ name: product.category.replaceAll("&", "&amp;") }],
    variations: isVariable ? variations : [],
  };
}
type WireProduct = ReturnType<typeof wireProduct>;

function wireOrder(order: Order, at: number, products: WireProduct[]) {
  const [address_1, city, state] = order.address.split(", ");
  const [last_name, ...given] = order.customerName.split(" ");
  const to = { first_name: given.join(" "), last_name, address_1, address_2: "", city, state };
  const shipment = {
    tracking_provider: "",
    custom_tracking_provider: order.carrier,
    tracking_number: order.trackingCode,
  };
  const createdAt = new Date(`${order.createdOn}T01:30:00+07:00`).toISOString().slice(0, 19);
  return {
    // A code that is not a number comes from a numbering plugin, and has nothing to do with the id.
    id: Number(order.code) || 900_000 + at,
    number: order.code,
    status: STATUSES[order.status] ?? order.status,
    currency: "VND",
    total: String(order.total),
    date_created_gmt: createdAt,
    date_paid_gmt: order.paymentStatus === "unpaid" ? null : createdAt,
    date_completed_gmt: order.deliveredOn ? `${order.deliveredOn}T03:00:00` : null,
    payment_method: order.paymentMethod === "bank_transfer" ? "bacs" : order.paymentMethod,
    payment_method_title: order.paymentMethod,
    billing: { ...to, phone: order.phone.replace(/^0/, "+84 ") },
    shipping: { ...to, phone: "" },
    refunds: [],
    meta_data: order.trackingCode ? [{ key: "_wc_shipment_tracking_items", value: [shipment] }] : [],
    line_items: order.lines.map(({ sku, quantity }) => {
      const product = products.find((each) => [each, ...each.variations].some((sale) => sale.sku === sku));
      const variation = product?.variations.find((each) => each.sku === sku);
      return { name: sku, sku, quantity, product_id: product?.id ?? 0, variation_id: variation?.id ?? 0 };
    }),
  };
}

function list(items: { id: number; status: string }[], query: Call["query"]): Answer {
  const size = Number(query.per_page ?? 10);
  if (size > MOST_A_PAGE) return failure(400, "rest_invalid_param");
  const listed = items
    .filter(({ status }) => (query.status ? status === query.status : status !== "trash"))
    .filter(({ id }) => query.include?.split(",").includes(String(id)) ?? true)
    .sort((a, b) => (query.order === "asc" ? a.id - b.id : b.id - a.id));
  const headers = { "x-wp-total": String(listed.length), "x-wp-totalpages": String(Math.ceil(listed.length / size)) };
  return [200, pageOf(listed, query.page, size).map((item) => withFields(item, query._fields)), headers];
}

/** WooCommerce's REST API v3 as it behaves over HTTPS: Basic authentication, pages of up to 100, WordPress's errors. */
export async function wooCommerceStandIn(shop: SampleShop = sampleShop()) {
  const products = shop.products.map(wireProduct);
  const orders = shop.orders.map((order, at) => wireOrder(order, at, products));
  const variant = (sku: string) =>
    products.flatMap((each) => [each, ...each.variations]).find((each) => each.sku === sku);
  const order = (code: string) => orders.find(({ number }) => number === code);

  const service = await serveStandIn(({ method, path, query, headers, body }) => {
    const route = /^\/wp-json\/wc\/v3\/(orders|products)(?:\/(\d+))?(\/variations)?$/.exec(path);
    if (!route) return failure(404, "rest_no_route");
    if (headers.authorization !== `Basic ${btoa(`${KEY}:${SECRET}`)}`)
      return failure(401, "woocommerce_rest_cannot_view");
    const [, resource, id, variations] = route;
    if (variations) return list(products.find((each) => each.id === Number(id))?.variations ?? [], query);
    if (resource === "products") return list(products, query);
    const matches = (each) => `${each.number} ${each.billing.phone}`.includes(query.search ?? "");
    if (!id) return list(orders.filter(matches), query);
    const found = orders.find((each) => each.id === Number(id));
    if (!found) return failure(method === "PUT" ? 400 : 404, "woocommerce_rest_shop_order_invalid_id");
    // WooCommerce takes any change to any order: it is for the caller to check first.
    if (method === "PUT") Object.assign(found, body, { shipping: Object.assign(found.shipping, body.shipping) });
    return [200, found];
  });

  return Object.assign(service, {
    variables: { WOOCOMMERCE_URL: service.url, WOOCOMMERCE_KEY: KEY, WOOCOMMERCE_SECRET: SECRET },
    products,
    variant,
    /** The order as WooCommerce has it, for a test to read or change. */
    order,
    isCancelled: (code: string) => order(code)?.status === "cancelled",
    setStock: (sku: string, stock: number) => Object.assign(variant(sku), stockOf(stock)),
    place: (placed: Order) => void orders.push(wireOrder(placed, orders.length, products)),
  });
}
