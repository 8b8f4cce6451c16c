import { describe, expect, it } from "vitest";
import { haravanStandIn } from "../support/stand-ins/haravan.js";
import { anOrder, SAMPLE_CODES, sampleShop } from "../support/stand-ins/sample-shop.js";
import { beginLive, openLive, SOON, signal } from "./live.js";

const withOrders = (count: number) => ({
  ...sampleShop(),
  orders: Array.from({ length: count }, (_, at) => anOrder({ code: `HD${20_000 + at}` })),
});
const parcels = (...codes: string[]) => ({
  fulfillment_status: "fulfilled",
  fulfillments: codes.map((carrier_status_code) => ({ carrier_status_code })),
});

describe("Haravan", { timeout: 30_000 }, () => {
  it("reads further options, pictures, an old price and tags, and nothing internal", async () => {
    const haravan = await haravanStandIn(sampleShop());
    const [coat] = haravan.products;
    Object.assign(coat, {
      body_html: "<p>Chất liệu: Dù</p><p>Giá nhập: 90k</p>",
      vendor: "Xưởng Út",
      tags: "đi mưa,hàng tồn",
      images: [{ id: 1, src: "https://example.com/1.jpg" }],
      options: [{ name: "Lớp lót", position: 1 }],
      variants: ["Lưới", "Nỉ"].map((option1, id) => ({
        id,
        sku: `AK${id}`,
        option1,
        price: 200_000,
        compare_at_price: 250_000,
      })),
    });
    const { product } = (await openLive(haravan.variables)).catalog.bySku("AK1");
    expect(product).toMatchObject({
      attributes: { "Chất liệu": "Dù" },
      tags: ["đi mưa"],
      pictures: ["https://example.com/1.jpg"],
      variants: ["Lưới", "Nỉ"].map((value) => ({ options: { "Lớp lót": value }, oldPrice: 250_000 })),
    });
    expect(JSON.stringify(product)).not.toMatch(/90k|Xưởng/);
  });

  it.each([
    [parcels("readytopick"), { status: "confirmed" }],
    [parcels("cancel", "Delivering"), { status: "shipping" }],
    [parcels("notmeetcustomer"), { status: "shipping", parcel: { stage: "delivery_failed" } }],
    [
      { fulfillments: [{ carrier_status_code: "delivered", delivered_date: "2026-12-30T18:00:00" }] },
      { status: "delivered", deliveredOn: "2026-12-31" },
    ],
    [parcels("at_locker"), { status: "unknown" }],
    [parcels("delivered", "delivering"), { status: "unknown" }],
    [{ ...parcels("delivered"), fulfillment_status: "partial" }, { status: "unknown" }],
    [parcels(), { status: "unknown" }],
    [{ closed_status: "closed" }, { status: "unknown" }],
    [{ financial_status: "partially_paid" }, { paymentStatus: "unknown" }],
    [{ shipping_address: null, billing_address: null }, { phone: "" }],
  ])("reads %j as %j", async (wire, order) => {
    const haravan = await haravanStandIn();
    Object.assign(haravan.order(SAMPLE_CODES.pending), wire);
    const backEnd = await openLive(haravan.variables);
    expect(await backEnd.findOrder(SAMPLE_CODES.pending, signal)).toMatchObject(order);
  });

  it("sells what is not counted, links to the storefront, and leaves out what is not published", async () => {
    const haravan = await haravanStandIn();
    Object.assign(haravan.variant("AK1-DEN-L"), { inventory_management: null });
    Object.assign(haravan.products[1], { published_at: null });
    const { catalog } = await openLive({ ...haravan.variables, HARAVAN_STOREFRONT_URL: "https://shop.example.com" });
    expect(catalog.products).toMatchObject([{ url: "https://shop.example.com/products/product-0" }]);
    expect(catalog.bySku("AK1-DEN-L").variant.stock).toBeGreaterThan(0);
  });

  it("tells goods that are sold past their stock as on back order", async () => {
    const haravan = await haravanStandIn();
    Object.assign(haravan.variant("AK1-DEN-L"), { inventory_policy: "continue", inventory_quantity: -2 });
    expect((await openLive(haravan.variables)).catalog.bySku("AK1-DEN-L").variant.isBackordered).toBe(true);
  });

  it("finds an order of years ago unless the owner sets a limit, and by phone one that has just come", async () => {
    const phone = "0901555778";
    const old = anOrder({ code: "9001", phone, createdOn: "2015-03-02" });
    const haravan = await haravanStandIn({ ...sampleShop(), orders: [old] });
    const limited = await openLive({ ...haravan.variables, HARAVAN_ORDER_DAYS: "180" });
    const backEnd = await openLive(haravan.variables);
    expect(await limited.findOrder("9001", signal)).toBeUndefined();
    expect(await backEnd.findOrder("9001", signal)).toMatchObject({ createdOn: "2015-03-02" });

    haravan.place(anOrder({ code: "9002", phone }));
    expect(await backEnd.latestOrderOf(phone, signal)).toMatchObject({ code: "9002" });
    haravan.order("9002").shipping_address.phone = "0901555779";
    expect(await backEnd.latestOrderOf(phone, signal)).toBeUndefined();
  });

  it("restocks what it cancels", async () => {
    const haravan = await haravanStandIn();
    await (await openLive(haravan.variables)).apply({ action: "cancel_order", code: SAMPLE_CODES.pending }, signal);
    expect(haravan.calls.at(-1).body).toEqual({ reason: "customer", restock: true });
  });

  it("reads more pages than the bucket has room for without being throttled", async () => {
    const haravan = await haravanStandIn(withOrders(600));
    haravan.bucket.used = 70;
    const backEnd = await openLive(haravan.variables);
    expect(await backEnd.findOrder("hd20000", signal)).toBeDefined();
    expect(haravan.bucket.refused).toBe(0);
  });

  it("finds new orders while old ones are unread, denies none meanwhile, and resumes after a failure", async () => {
    const haravan = await haravanStandIn(withOrders(120));
    haravan.trouble = ({ query }) => (query.page === "2" || "created_at_max" in query) && [403, {}];
    const backEnd = await beginLive(haravan.variables, { retryMs: 20 });
    await backEnd.tried();

    expect(backEnd.codeShapes.find("đơn HD20119", () => true)).toHaveLength(1);
    expect(await backEnd.findOrder("HD20119", signal)).toBeDefined();
    await expect(backEnd.findOrder("HD20000", signal)).rejects.toThrow();
    haravan.recover();
    await expect.poll(() => backEnd.findOrder("HD20000", signal), { ...SOON, interval: 300 }).toBeDefined();
  });
});
