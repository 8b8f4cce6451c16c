import { describe, expect, it } from "vitest";
import { anOrder, SAMPLE_CODES, sampleShop } from "../support/stand-ins/sample-shop.js";
import { wooCommerceStandIn } from "../support/stand-ins/woocommerce.js";
import { openLive, signal } from "./live.js";

const code = SAMPLE_CODES.pending;

async function open(shop = sampleShop(), variables = {}) {
  const woo = await wooCommerceStandIn(shop);
  return { woo, backEnd: await openLive({ ...woo.variables, ...variables }) };
}

describe("WooCommerce", { timeout: 30_000 }, () => {
  it.each([
    [
      { status: "completed", date_completed_gmt: "2026-12-30T18:00:00" },
      { status: "sent", sentOn: "2026-12-31", deliveredOn: undefined },
    ],
    [{ status: "packed" }, { status: "confirmed" }],
    [{ status: "at-locker" }, { status: "unknown" }],
    [{ status: "constructor" }, { status: "unknown" }],
    [{ status: "refunded" }, { status: "unknown", paymentStatus: "refunded" }],
    [{ refunds: [{ total: "-1000" }] }, { paymentStatus: "unknown" }],
    [{ status: "processing", date_paid_gmt: "2026-12-28T03:00:00" }, { paymentStatus: "unknown" }],
  ])("reads %j as %j", async (wire, order) => {
    const { woo, backEnd } = await open(sampleShop(), { WOOCOMMERCE_STATUSES: "wc-packed=confirmed" });
    Object.assign(woo.order(code), wire);
    expect(await backEnd.findOrder(code, signal)).toMatchObject(order);
  });

  it("tells a product's visible attributes, and gives a variation for any size each of the sizes", async () => {
    const woo = await wooCommerceStandIn(sampleShop());
    const [coat] = woo.products;
    const attribute = (name: string, options: string[], visible = true) => ({
      name,
      options,
      visible,
      variation: name === "Size",
    });
    const variation = { ...coat.variations[0], sku: "AK", price: "200000", regular_price: "250000", stock_quantity: 5 };
    Object.assign(coat, {
      attributes: [attribute("Size", ["M", "L"]), attribute("material", ["Dù"]), attribute("Xuất xứ", ["Chợ"], false)],
      tags: [{ name: "đi mưa" }, { name: "ncc-ut" }],
      variations: [{ ...variation, attributes: [{ name: "Màu", option: "Đen" }] }],
    });
    const backEnd = await openLive(woo.variables);
    const { attributes, tags, variants } = backEnd.catalog.bySku("AK").product;
    expect({ attributes, tags }).toEqual({ attributes: { "Chất liệu": "Dù" }, tags: ["đi mưa"] });
    expect(await backEnd.withStock(variants, signal)).toMatchObject([
      { sku: "AK", color: "Đen", size: "M", stock: 5, oldPrice: 250_000 },
      { sku: "AK-L", color: "Đen", size: "L", stock: 5 },
    ]);
  });

  it("does not find an order in the bin, nor take a missing API for a missing order", async () => {
    const { woo, backEnd } = await open();
    woo.order(code).status = "trash";
    expect(await backEnd.findOrder(code, signal)).toBeUndefined();
    woo.trouble = () => [404, { code: "rest_no_route" }];
    await expect(backEnd.findOrder(code, signal)).rejects.toThrow();
  });

  it("finds a numbering plugin's code, and never the order whose id happens to match", async () => {
    const orders = [anOrder({ code: "MB-900001", total: 1 }), anOrder({ code: "MB-900007", total: 2 })];
    const { backEnd } = await open({ ...sampleShop(), orders });
    expect(await backEnd.findOrder("mb900001", signal)).toMatchObject({ code: "MB-900001", total: 1 });
    expect(await backEnd.findOrder("900000", signal)).toBeUndefined();
  });

  it("knows the three-digit codes of a young shop", async () => {
    const { backEnd } = await open({ ...sampleShop(), orders: [anOrder({ code: "317" })] });
    expect(backEnd.codeShapes.find("đơn 317", () => true)).toMatchObject([{ code: "317" }]);
  });

  it("changes an address only when the fee stays the same", async () => {
    const { backEnd } = await open();
    const address = "9 đường Gió Nồm, phường Xuân Hòa, Hồ Chí Minh";
    const change = { action: "change_address", code, address, callFirst: false } as const;
    expect(await backEnd.apply({ ...change, feeChange: 5000 }, signal)).toBe("accepted");
    expect(await backEnd.apply({ ...change, feeChange: 0 }, signal)).toBe("done");
    expect(await backEnd.findOrder(code, signal)).toMatchObject({ address });
  });

  it("decodes names, and leaves out drafts and hidden products", async () => {
    const shop = sampleShop();
    shop.products.push({ ...shop.products[1], name: "Ví & túi" });
    const woo = await wooCommerceStandIn(shop);
    woo.products[0].status = "draft";
    woo.products[1].catalog_visibility = "hidden";
    expect((await openLive(woo.variables)).catalog.products).toMatchObject([{ name: "Ví & túi" }]);
  });
});
