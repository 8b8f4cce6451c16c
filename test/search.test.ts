import { describe, expect, it } from "vitest";
import { Reader } from "../src/language/reader.js";
import { Catalog } from "../src/shop/search/catalog.js";
import { matching, optionsFor } from "../src/shop/search/options.js";
import { dialogsOf } from "./support/bot.js";

const { lexicon } = dialogsOf();
const product = (name, category, variants = [["", ""]], description = "") => ({
  name,
  category,
  description,
  url: "",
  variants: variants.map(([color, size], at) => ({ sku: `X${name.length}-${at}`, color, size, price: 1000, stock: 1 })),
});
const catalog = new Catalog(
  [
    product("iPhone 15", "Điện thoại", [
      ["Đen", "128GB"],
      ["Xanh dương", "256GB"],
      ["Xanh lá", "256GB"],
    ]),
    product("iPhone 15 Pro Max", "Điện thoại"),
    product("Tai nghe Soundwave Q30", "Âm thanh"),
    product("Máy sấy tóc Lumia HX2", "Gia dụng"),
    product("Bàn là hơi nước Lumia", "Gia dụng"),
    product("Bình đựng nước", "Gia dụng", [
      ["", "500ml"],
      ["", "1000ml"],
    ]),
    product("Dép lê", "Dép", [
      ["Xám", "38-39"],
      ["Xám", "40-41"],
    ]),
    product("Kem bôi Dịu", "Mẹ và bé", undefined, "Làm dịu vùng hăm tã và rôm sảy."),
  ],
  lexicon,
);
const reader = new Reader(lexicon, { ...catalog.vocabulary, findOrderCodes: () => [] });

describe("product search", () => {
  it.each([
    ["iphone 15 giá sao", ["iPhone 15"]],
    ["con 15 pro max của iphone bao tiền", ["iPhone 15 Pro Max"]],
    ["có điện thoại nào không", ["iPhone 15", "iPhone 15 Pro Max"]],
    ["máy sấy lumia hx 2", ["Máy sấy tóc Lumia HX2"]],
    ["q30 còn không", ["Tai nghe Soundwave Q30"]],
    ["tai nghe soundwaev", ["Tai nghe Soundwave Q30"]],
    ["may say toc nhieu", ["Máy sấy tóc Lumia HX2"]],
    ["kiếm cái bàn ủi", ["Bàn là hơi nước Lumia"]],
    ["lấy một đôi dép", ["Dép lê"]],
  ])("finds for %s", (text, names) => {
    expect(catalog.search(reader.read(text)).products.map(({ name }) => name)).toEqual(names);
  });

  it.each([
    ["có máy giặt không", "máy giặt", 0],
    ["máy đánh trứng giá sao", "máy đánh trứng", 0],
    ["iphone 17 về chưa", "iphone 17", 2],
    ["ốp lưng iphone 15", "ốp lưng iphone 15", 2],
    ["tai nghe sony", "tai nghe sony", 1],
  ])("would rather say that %s is not sold", (text, wanted, near) => {
    const match = catalog.search(reader.read(text));

    expect(match).toMatchObject({ kind: "not-sold", wanted });
    expect(match.near).toHaveLength(near);
  });

  it.each(["số điện thoại của shop", "bạn là ai", "ship về Điện Biên"])("sees no goods in %s", (text) => {
    expect(catalog.search(reader.read(text)).kind).toBe("unnamed");
  });

  it("finds by a need that a description meets", () => {
    expect(catalog.byNeed(reader.read("con bị rôm sảy dùng gì")).map(({ name }) => name)).toEqual(["Kem bôi Dịu"]);
  });

  it.each([
    ["iPhone 15", "bản 256 màu xanh lá", ["Xanh lá 256GB"]],
    ["iPhone 15", "màu xanh", ["Xanh dương 256GB", "Xanh lá 256GB"]],
    ["iPhone 15", "black 128 gb", ["Đen 128GB"]],
    ["iPhone 15", "màu hồng", []],
    ["Bình đựng nước", "loại 1 lít", [" 1000ml"]],
    ["Dép lê", "size 41", ["Xám 40-41"]],
    ["Dép lê", "lấy 39 đôi", ["Xám 38-39", "Xám 40-41"]],
  ])("picks of %s, for %s", (name, text, variants) => {
    const found = catalog.named(name);

    expect(
      matching(found, optionsFor(found, reader.read(text), lexicon)).map(({ color, size }) => `${color} ${size}`),
    ).toEqual(variants);
  });
});
