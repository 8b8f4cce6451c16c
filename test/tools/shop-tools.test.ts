import { describe, expect, it, vi } from "vitest";
import { startBot } from "../support/bot.js";
import { anOrder, SAMPLE_PHONE, sampleShop } from "../support/stand-ins/sample-shop.js";
import { shopFolderOf } from "../support/stand-ins/shop-files.js";
import { asker } from "../support/tool-context.js";

/** The demo shop's profile and pages, over the small sample catalog. */
async function start() {
  const { tools, backEnd } = await startBot({ SHOP_DIR: shopFolderOf(sampleShop()) });
  const call = async (name: string, input = {}, context = asker()) => {
    const result = await tools.call(name, input, context);
    return result.kind === "result" ? result.value : result;
  };
  return { backEnd, call };
}

describe("the shop's tools", () => {
  it("search by words and by price", async () => {
    const { call } = await start();
    expect(await call("search_products", { query: "ao khoac", maxPrice: null })).toMatchObject({
      products: [{ name: "Áo khoác gió Heo May", priceFrom: 350_000, priceTo: 360_000, sizesInStock: ["M"] }],
    });
    expect(await call("search_products", { query: "", maxPrice: 100_000 })).toMatchObject({
      products: [{ name: "Túi vải Lá Me" }],
      outsidePriceRange: 1,
    });
    expect(await call("search_products", { query: "tủ lạnh" })).toEqual({
      notSold: true,
      products: [],
      categories: ["Áo khoác", "Túi"],
    });
  });

  it("ask the back end once for parallel calls, and afresh for the next", async () => {
    const { call, backEnd } = await start();
    const withStock = vi.spyOn(backEnd, "withStock");
    const [bag, coat] = await Promise.all([
      call("get_products", { names: ["tv2", "bàn ủi"] }),
      call("get_products", { names: ["Áo khoác gió Heo May"] }),
    ]);
    expect(bag).toMatchObject({ products: [{ variants: [{ sku: "TV2", price: 90_000, stock: 3 }] }], notFound: 1 });
    expect(coat).toMatchObject({ products: [{ variants: [{ stock: 7 }, { stock: 0 }] }] });
    expect(withStock).toHaveBeenCalledTimes(1);
    await call("get_products", { names: ["tv2", "bàn ủi"] });
    expect(withStock).toHaveBeenCalledTimes(2);
  });

  it("quote pages, delivery and the shop's details", async () => {
    const { call } = await start();
    const found = await call("search_policies", { question: "đổi trả trong mấy ngày", keywords: ["đổi trả"] });
    expect(JSON.stringify(found)).toContain("7 ngày");
    expect(await call("search_policies", { question: "lãi suất trái phiếu" })).toEqual({ passages: [] });
    expect(await call("delivery_quote", { place: "da nang" })).toMatchObject({ fee: 30_000, days: "3-4" });
    expect(await call("delivery_quote", { place: "Huế", goodsTotal: 500_000 })).toMatchObject({ fee: 0 });
    expect(await call("delivery_quote", { place: "Paris" })).toMatchObject({ unknownPlace: true });
    expect(await call("shop_info")).toMatchObject({ hotline: "0909 555 120", returnDays: 7 });
  });

  it("give only the customer's own orders, without name, phone or address", async () => {
    const { call } = await start();
    const change = { action: "change_address", code: "10231", address: "9 đường Gió Nồm", callFirst: false };
    const order = { ...anOrder(), requested: [{ change, result: "accepted" }] };
    const own = await call("my_orders", {}, asker({}, [order]));
    expect(own).toMatchObject({ orders: [{ code: "10231", total: 720_000, waitingForStaff: ["change_address"] }] });
    expect(JSON.stringify(own)).not.toMatch(new RegExp(`${SAMPLE_PHONE}|Thu Vân|Mây Trắng|Gió Nồm`));
    expect(await call("my_orders")).toEqual({ orders: [] });
    expect(await call("my_orders", { code: "10231" })).toMatchObject({ kind: "invalid" });
  });
});
