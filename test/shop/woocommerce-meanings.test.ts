// The goods, people and messages here are made up and model-written.
import { describe, expect, it } from "vitest";
import { guestOf, RECIPIENT, stockOf } from "../requests/support.js";
import { startBot } from "../support/bot.js";
import { demoShopWith } from "../support/scratch.js";
import { SAMPLE_CODES, sampleShop } from "../support/stand-ins/sample-shop.js";
import { wooCommerceStandIn } from "../support/stand-ins/woocommerce.js";
import { openLive, signal } from "./live.js";

const EXPORT = `ID,Type,SKU,Name,Published,In stock?,Stock,Backorders allowed?,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,KL20,Khăn len Mây,1,1,3,0,,,Màu,"Đỏ, Xám"
2,variation,KL20-DO,Khăn len Mây - Đỏ,1,1,parent,0,90000,id:1,Màu,Đỏ
3,variation,KL20-XAM,Khăn len Mây - Xám,1,1,parent,0,90000,id:1,Màu,Xám
4,simple,NL30,Nón lá Huế,1,backorder,-2,notify,70000,,,
5,simple,QN40,Quạt nan tre,1,1,1,1,30000,,,
`;

describe("a WooCommerce export", () => {
  const open = () => startBot({ SHOP_DIR: demoShopWith({ "products.csv": EXPORT }) });

  it("sells a parent's stock once among its variations", async () => {
    const app = await open();
    expect((await guestOf(app).buy(2, "KL20-DO")).actions).toEqual(["place_order"]);
    expect((await guestOf(app).buy(2, "KL20-XAM")).actions).toEqual([]);

    await app.desk.close((await app.desk.open())[0].id);

    expect(await stockOf(app, "KL20-XAM")).toBe(1);
  });

  it("sells goods on back order, and says that they take longer", async () => {
    const app = await open();
    const buyer = guestOf(app);

    expect((await buyer.say(`lấy 2 cái NL30, ${RECIPIENT}`)).text).toContain("hàng đặt trước");
    expect((await buyer.say("đồng ý")).actions).toEqual(["place_order"]);
    expect(await stockOf(app, "QN40")).toBeGreaterThan(1);
  });
});

describe("WooCommerce's API", () => {
  const code = SAMPLE_CODES.pending;
  const address = "3 hẻm Sen Hồng, phường Xuân Hòa, Hồ Chí Minh";
  const change = { action: "change_address", code, address, callFirst: false, feeChange: 0 } as const;

  it("gives variations their parent's stock as one, and back orders as on sale", async () => {
    const woo = await wooCommerceStandIn(sampleShop());
    const [coat] = woo.products;
    const [first, second] = coat.variations;
    coat.stock_quantity = 3;
    Object.assign(first, { manage_stock: "parent", stock_status: "instock", stock_quantity: null });
    Object.assign(second, { stock_status: "onbackorder", stock_quantity: -1 });

    const { catalog } = await openLive(woo.variables);

    expect(catalog.bySku(first.sku).variant).toMatchObject({ stock: 3, pool: String(coat.id) });
    expect(catalog.bySku(second.sku).variant).toMatchObject({ isBackordered: true });
    expect(catalog.bySku(second.sku).variant.stock).toBeGreaterThan(0);
  });

  it("gets a new address in the fields that the old one used", async () => {
    const woo = await wooCommerceStandIn(sampleShop());
    Object.assign(woo.order(code).shipping, { city: "phường Tân Định", state: "Hồ Chí Minh", postcode: "700000" });

    expect(await (await openLive(woo.variables)).apply(change, signal)).toBe("done");

    expect(woo.order(code).shipping).toMatchObject({
      address_1: "3 hẻm Sen Hồng",
      city: "phường Xuân Hòa",
      state: "Hồ Chí Minh",
      postcode: "700000",
    });
  });

  it("leaves to staff an address whose fields hold a plugin's codes", async () => {
    const woo = await wooCommerceStandIn(sampleShop());
    const before = { ...Object.assign(woo.order(code).shipping, { city: "760", state: "HOCHIMINH" }) };

    expect(await (await openLive(woo.variables)).apply(change, signal)).toBe("accepted");
    expect(woo.order(code).shipping).toEqual(before);
  });
});
