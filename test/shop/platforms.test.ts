import { describe, expect, it } from "vitest";
import { checkShopServices } from "../../src/shop/live/checks.js";
import { anOrder, SAMPLE_CODES, sampleShop } from "../support/stand-ins/sample-shop.js";
import { backEndContract } from "./back-end-contract.js";
import { beginLive, openLive, PLATFORMS, SOON, settingsOf, signal } from "./live.js";

const cancel = (code = SAMPLE_CODES.pending) => ({ action: "cancel_order", code }) as const;
const isWrite = ({ method }) => method !== "GET";

describe.each(PLATFORMS)("$name", { timeout: 30_000 }, ({ name, serve }) => {
  const open = async (shop = sampleShop(), options = {}) => {
    const platform = await serve(shop);
    return { ...platform, platform, backEnd: await openLive(platform.variables, options) };
  };

  backEndContract(name, open, { live: true, cancels: true, findsByPhone: true });

  it("reads a catalog of several pages", async () => {
    const bag = sampleShop().products[1];
    const products = Array.from({ length: 200 }, (_, at) => ({
      ...bag,
      name: `Túi số ${at}`,
      variants: [{ ...bag.variants[0], sku: `T${at}` }],
    }));
    const { backEnd } = await open({ products, orders: [] });
    expect(backEnd.catalog.products.map((product) => product.name)).toEqual(products.map((product) => product.name));
  });

  it("tells apart goods that share a name or a SKU, or have none, and sells nothing at a price of 0", async () => {
    const bag = sampleShop().products[1];
    const like = (variant, name = bag.name) => ({ ...bag, name, variants: [{ ...bag.variants[0], ...variant }] });
    const products = [
      bag,
      like({ stock: 5 }),
      like({ sku: "", stock: 8 }, "Túi nhỏ"),
      like({ price: 0 }, "Túi đặt riêng"),
    ];
    const { backEnd } = await open({ products, orders: [] });
    const listed = backEnd.catalog.products;
    const variants = await backEnd.withStock(
      listed.flatMap((product) => product.variants),
      signal,
    );

    expect(new Set(listed.map((product) => product.name)).size).toBe(4);
    expect(new Set(variants.map(({ sku }) => sku)).size).toBe(4);
    expect(variants.map(({ stock }) => stock)).toEqual([3, 5, 8, 0]);
  });

  it("gives today's price, and no stock of a product that has gone since the sync", async () => {
    const { backEnd, platform } = await open();
    Object.assign(platform.variant("AK1-DEN-M"), { price: 299_000 });
    platform.products.pop();
    const asked = ["AK1-DEN-M", "TV2"].map((sku) => backEnd.catalog.bySku(sku).variant);
    expect(await backEnd.withStock(asked, signal)).toMatchObject([{ price: 299_000, stock: 7 }, { stock: 0 }]);
  });

  it("keeps the catalog in step, and keeps the last one when a sync fails", async () => {
    const { backEnd, platform } = await open(sampleShop(), { syncEveryMs: 300 });
    platform.products.pop();
    await expect.poll(() => backEnd.catalog.products.length, SOON).toBe(1);
    platform.goDown();
    await expect.poll(() => backEnd.level, SOON).toBe("degraded");
    expect(backEnd.catalog.products).toHaveLength(1);
  });

  it("syncs by itself once a platform that was down at the start is back", async () => {
    const platform = await serve();
    platform.trouble = () => [403, {}];
    const backEnd = await beginLive(platform.variables, { retryMs: 20 });
    await backEnd.tried();
    expect(backEnd.level).toBe("fallback");
    platform.recover();
    await expect.poll(() => backEnd.level, SOON).toBe("full");
    expect(backEnd.catalog.products).toHaveLength(2);
  });

  it("finds an order placed a moment ago", async () => {
    const { backEnd, platform } = await open();
    platform.place(anOrder({ code: "10300" }));
    expect(await backEnd.findOrder("10300", signal)).toMatchObject({ code: "10300" });
  });

  it("waits as long as Retry-After says", async () => {
    const { backEnd, platform } = await open();
    const times = [];
    platform.trouble = () => times.push(performance.now()) === 1 && [429, {}, { "retry-after": "0.5" }];
    expect(await backEnd.findOrder(SAMPLE_CODES.pending, signal)).toBeDefined();
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(490);
  });

  it.each([
    ["is paid", { paymentStatus: "paid", paymentMethod: "bank_transfer" }],
    ["has a parcel booked", { status: "shipping", trackingCode: "LK7M2Q" }],
    ["has been delivered", { status: "delivered" }],
  ] as const)("writes nothing to cancel an order that %s", async (_, state) => {
    const { backEnd, calls } = await open({ ...sampleShop(), orders: [anOrder(state)] });
    expect(await backEnd.apply(cancel(), signal)).toBe("accepted");
    expect(calls.filter(isWrite)).toEqual([]);
  });

  it.each([401, 403, 422, 429])("leaves to staff a cancellation that is refused with %i", async (status) => {
    const { backEnd, platform } = await open();
    platform.trouble = (call) => isWrite(call) && [status, {}];
    expect(await backEnd.apply(cancel(), signal)).toBe("accepted");
    expect(platform.calls.filter(isWrite)).toHaveLength(1);
  });

  it.each([
    ["is cut off", () => "drop"],
    ["is a 500", () => [500, {}]],
    ["does not show it", (order) => [200, { ...order, order }]],
  ])("neither repeats nor claims a cancellation whose answer %s", async (_, trouble) => {
    const { backEnd, platform } = await open();
    platform.trouble = (call) => isWrite(call) && trouble(platform.order(SAMPLE_CODES.pending));
    await expect(backEnd.apply(cancel(), signal)).rejects.toThrow();
    expect(platform.calls.filter(isWrite)).toHaveLength(1);
  });

  it("passes the doctor's check, which says what to do about bad credentials or a redirect", async () => {
    const platform = await serve();
    const check = async (variables = {}) =>
      (await checkShopServices(settingsOf({ ...platform.variables, ...variables })))[0];
    const credential = name === "Haravan" ? "HARAVAN_TOKEN" : "WOOCOMMERCE_KEY";

    expect(await check()).toMatchObject({ subject: name, status: "ok" });
    expect(await check({ [credential]: "wrong" })).toMatchObject({
      status: "fail",
      text: expect.stringContaining(credential),
    });
    platform.trouble = () => [301, {}, { location: `${platform.url}/elsewhere` }];
    expect(await check()).toMatchObject({ status: "fail", text: expect.stringMatching(/301.*_URL/) });
    expect(platform.calls.map(({ path }) => path)).not.toContain("/elsewhere");
  });
});

describe("the platforms' settings", () => {
  const woo = { WOOCOMMERCE_URL: "https://shop.example.com", WOOCOMMERCE_KEY: "k", WOOCOMMERCE_SECRET: "s" };
  it.each([
    [{ ...woo, WOOCOMMERCE_URL: "http://shop.example.com" }, /WOOCOMMERCE_URL must be an https address/],
    [{ ...woo, WOOCOMMERCE_SECRET: "" }, /WOOCOMMERCE_SECRET is not set/],
    [{ ...woo, WOOCOMMERCE_STATUSES: "packed=boxed" }, /WOOCOMMERCE_STATUSES must be pairs/],
    [{ ...woo, HARAVAN_TOKEN: "t" }, /both set/],
    [{ HARAVAN_TOKEN: "t", SHOP_DIR: "" }, /SHOP_DIR is not set/],
    [{ GHN_TOKEN: "mã bí mật" }, /GHN_TOKEN must have no spaces/],
    [{ GHTK_TOKEN: "t" }, /GHTK_PARTNER_CODE is not set/],
  ])("refuse %o", (variables, problem) => {
    expect(() => settingsOf(variables)).toThrow(problem);
  });
});
