import { describe, expect, it } from "vitest";
import type { GoodsInView } from "../../src/domain/goods.js";
import type { Product } from "../../src/domain/product.js";
import { UnreadCatalog } from "../../src/shop/live/live-back-end.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { productsMeant, productsNamed } from "../../src/shop/search/meant.js";
import { chooseOptions } from "../../src/shop/search/options.js";
import { lexicon } from "./ask.js";

// Made-up, model-written goods and wording.

let count = 0;
const product = (name: string, category: string, choices = [["", ""]], more: Partial<Product> = {}): Product => ({
  name,
  category,
  description: "",
  url: "",
  variants: choices.map(([color = "", size = ""], at) => ({
    sku: `X${++count}-${at}`,
    color,
    size,
    price: count * 1000,
    stock: 1,
  })),
  ...more,
});
const phone = (name: string): Product => product(name, "", undefined, { attributes: { "Số SIM": "2" } });
const catalog = new Catalog(
  [
    ...[
      "iPhone 14 128GB",
      "iPhone 14 256GB",
      "iPhone 14 Pro Max 256GB",
      "iPhone 15 Pro 128GB",
      "Galaxy S23",
      "Galaxy S23+",
      "OPPO Reno8",
      "OPPO Reno Ace 7",
    ].map(phone),
    product("Máy sấy tóc Lumia AF2", "Gia dụng", undefined, { url: "https://www.tiem.example/may-say/" }),
    product("Tai nghe Soundwave Q30", "Âm thanh"),
    product(
      "Đầm lụa cổ tim",
      "Đầm",
      [
        ["Đen", "S"],
        ["Đỏ", "M"],
      ],
      { codes: ["05"] },
    ),
    product("Đầm caro tay lỡ", "Đầm", [["Vàng", "S"]], { codes: ["41"], description: "Vải đũi mát." }),
    product("Chân váy xòe", "Chân váy"),
    product("Set nỉ kèm áo", "Set"),
    product("Áo thun Gió", "Áo", [
      ["Trắng", "M"],
      ["Đen", "L"],
      ["Xanh lá", "2XL"],
      ["Xanh navy", "M"],
    ]),
    product("Dép lê", "Dép", [
      ["Xám", "38-39"],
      ["Xám", "40-41"],
    ]),
    product("Bình đựng nước", "Gia dụng", [
      ["", "500ml"],
      ["", "1000ml"],
    ]),
  ],
  lexicon,
);
const viewing = (name: string): GoodsInView => ({ inView: { product: name, options: {} }, listed: [] });
const mean = (name: string, wanted: string[] = [], view: GoodsInView = { listed: [] }, more = {}) => {
  const meant = productsMeant({ name, wanted, unwanted: [], ...more }, view, catalog);
  return meant.kind === "found" ? meant.products.map((each) => each.name) : meant.kind;
};

describe("the products meant", () => {
  it.each([
    ["iphone 14", [], ["iPhone 14 128GB", "iPhone 14 256GB"]],
    ["ip14", ["256g"], ["iPhone 14 256GB"]],
    ["14prm", [], ["iPhone 14 Pro Max 256GB"]],
    ["iphone 14", ["pro max"], ["iPhone 14 Pro Max 256GB"]],
    ["điện thoại s 23", [], ["Galaxy S23"]],
    ["galaxys23 plus", [], ["Galaxy S23+"]],
    ["reno 8", [], ["OPPO Reno8"]],
    ["may say lumia af 2", [], ["Máy sấy tóc Lumia AF2"]],
    ["tai nghe soundwaev", [], ["Tai nghe Soundwave Q30"]],
    ["váy", [], ["Đầm lụa cổ tim", "Đầm caro tay lỡ"]],
    ["đầm vàng", [], ["Đầm caro tay lỡ"]],
    ["đầm đũi", [], ["Đầm caro tay lỡ"]],
    ["ms 5", [], ["Đầm lụa cổ tim"]],
    ["mã", ["41"], ["Đầm caro tay lỡ"]],
    ["t-shirts", [], ["Áo thun Gió"]],
    ["đôi dép", [], ["Dép lê"]],
    ["X10-0", [], ["Tai nghe Soundwave Q30"]],
  ])("by %s %j", (name, wanted, names) => {
    expect(mean(name, wanted)).toEqual(names);
  });

  it.each(["iphone 16", "iphone 15", "reno7", "tủ lạnh", "máy giặt", "ốp lưng iphone 14", "tai nghe sony", "mã 77"])(
    "do not include %s, whatever is in view",
    (name) => {
      expect(mean(name, [], viewing("Dép lê"))).toBe("not-sold");
    },
  );

  it.each([
    ["", [], "Dép lê", ["Dép lê"]],
    ["41", [], "Dép lê", ["Dép lê"]],
    ["máy này", [], "Galaxy S23", ["Galaxy S23"]],
    ["vay nay", [], "Đầm caro tay lỡ", ["Đầm caro tay lỡ"]],
    ["áo thun", [], "Đầm caro tay lỡ", ["Áo thun Gió"]],
    ["s23", [], "Galaxy S23+", ["Galaxy S23"]],
    ["", ["256"], "iPhone 14 128GB", ["iPhone 14 256GB"]],
  ])("by %j %j with %s in view", (name, wanted, inView, names) => {
    expect(mean(name, wanted, viewing(inView))).toEqual(names);
  });

  it("are picked from a list by kind or by place", () => {
    const view = { listed: ["Set nỉ kèm áo", "Áo thun Gió", "Dép lê"] };

    expect(mean("áo", [], view)).toEqual(["Áo thun Gió"]);
    expect(mean("bộ", [], view)).toEqual(["Set nỉ kèm áo"]);
    expect(mean("", [], view, { position: -1 })).toEqual(["Dép lê"]);
    expect(mean("", [], view, { position: 5 })).toBe("unnamed");
  });

  it("leave over the options in a name", () => {
    const meant = productsMeant({ name: "áo thun đen", wanted: ["L"], unwanted: [] }, { listed: [] }, catalog);

    expect(meant).toMatchObject({ wanted: ["đen", "L"], isNamed: true });
  });

  it("are none for words that only point at nothing", () => {
    expect(mean("mẫu này")).toBe("unnamed");
  });

  it("cannot be told before the catalog has been read", () => {
    expect(() => productsNamed("tủ lạnh", new UnreadCatalog(lexicon))).toThrow("not been read");
  });

  it("are found by their page", () => {
    expect(catalog.byUrl("http://tiem.example/may-say?utm=1#top")?.name).toBe("Máy sấy tóc Lumia AF2");
    expect(catalog.byUrl("https://tiem.example/")).toBeUndefined();
  });
});

describe("the options chosen", () => {
  it.each([
    ["Áo thun Gió", ["đen và trắng"], [], { chosen: { color: ["Đen", "Trắng"] } }],
    ["Áo thun Gió", ["green xxl"], [], { chosen: { color: ["Xanh lá"], size: ["2XL"] } }],
    ["Áo thun Gió", ["2 L"], [], { chosen: { size: ["L"] } }],
    ["Áo thun Gió", ["xanh"], [], { narrowed: { color: ["Xanh lá", "Xanh navy"] } }],
    ["Áo thun Gió", ["xanh"], ["navy"], { chosen: { color: ["Xanh lá"] } }],
    ["Áo thun Gió", [], ["màu trắng"], { narrowed: { color: ["Đen", "Xanh lá", "Xanh navy"] } }],
    ["Áo thun Gió", ["màu hồng nha", "size S"], [], { lacking: ["hồng", "S"] }],
    ["Áo thun Gió", ["xanh dương"], [], { lacking: ["xanh dương"] }],
    ["Áo thun Gió", ["do", "den"], [], { chosen: { color: ["Đen"] } }],
    ["Áo thun Gió", ["đỏ", "đen"], [], { chosen: { color: ["Đen"] }, lacking: ["đỏ"] }],
    ["Áo thun Gió", ["do"], [], { lacking: ["do"] }],
    ["Dép lê", ["size 41"], [], { chosen: { size: ["40-41"] } }],
    ["Dép lê", ["44"], [], { lacking: ["44"] }],
    ["Bình đựng nước", ["1 lít"], [], { chosen: { size: ["1000ml"] } }],
    ["iPhone 14 128GB", ["512g"], [], { lacking: ["512g"] }],
  ])("of %s by %j, and not %j", (name, wanted, unwanted, choice) => {
    expect(chooseOptions(catalog.named(name) as Product, wanted, unwanted, lexicon)).toEqual({
      chosen: {},
      narrowed: {},
      lacking: [],
      unexplained: [],
      ...choice,
    });
  });
});
