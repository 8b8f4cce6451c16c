import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { optionsOf, type Product } from "../../src/domain/product.js";
import { audienceOf } from "../../src/shop/attributes/names.js";
import { readProducts } from "../../src/shop/files/products.js";
import { fileSettingsSchema } from "../../src/shop/files/settings.js";
import { productsSchema } from "../../src/shop/mcp/contract.js";
import { fileOf, refusalOf } from "../support/tables.js";

// Every product, header and text here is made up and model-written.

async function productOf(rows: object[], written = {}) {
  const content = Papa.unparse(rows.map((row) => ({ name: "Mẫu Sao", price: 90000, stock: 7, ...row })));
  const { products } = await readProducts(fileOf(content), fileSettingsSchema.parse({ products: written }).products);
  return products[0] as Product;
}
const choicesOf = ({ variants }: Product) => variants.map((variant) => Object.values(optionsOf(variant)).join(" "));

describe("a header", () => {
  it.each([
    ["cong_suat_lam_lanh", "Công suất làm lạnh"],
    ["Chat lieu", "Chất liệu"],
    ["DUNG TÍCH", "Dung tích"],
    ["hansudung", "Hạn sử dụng"],
    ["rearCameraResolution", "Độ phân giải camera sau"],
    ["frame_material", "Chất liệu khung"],
    ["Max Load (kg)", "Tải trọng tối đa"],
    ["tac_gia", "Tác giả"],
    ["Face ID", "Face ID"],
    ["Khổ giấy", "Khổ giấy"],
    ["nong_do_con", "Nồng độ cồn"],
    ["shoe_type", "Loại giày"],
  ])("%s is told as %s", (header, name) => {
    expect(audienceOf(header)).toMatchObject({ kind: "known", name });
  });

  it.each([
    "Giá vốn",
    "gianhap",
    "material_cost",
    "brandId",
    "Bảo hành NCC",
    "so_luong_ban",
    "Ghi chú size",
    "_color",
    "warranty_count",
    "noi_mua",
  ])("%s is internal", (header) => expect(audienceOf(header).kind).toBe("internal"));

  it.each(["Chất liệu thật", "Số lượng", "so_luong", "cot_7", "Màu khó đi"])("%s is unknown", (header) =>
    expect(audienceOf(header).kind).toBe("unknown"),
  );
});

describe("the other columns", () => {
  const row = { weight_kg: "1.5", xuat_xu: "NULL", loai_da: "Đang cập nhật", do_xinh: "Rất xinh", "Giá vốn": 41000 };

  it("are told only when known, with their unit, and where they say something", async () => {
    expect((await productOf([row])).attributes).toEqual({ "Trọng lượng": "1.5 kg" });
  });

  it("are told and hidden as the owner says, but for a cost price", async () => {
    const { attributes } = await productOf([row], { tell: { do_xinh: "Độ xinh" }, hide: "Trọng lượng" });
    expect(attributes).toEqual({ "Độ xinh": "Rất xinh" });
    expect(await refusalOf(() => productOf([row], { tell: ["gia von"] }))).toContain("không bao giờ đọc");
  });

  it("give pictures, public tags, codes and clean promotions", async () => {
    const cells = {
      images: "['https://example.com/a.jpg', '//example.com/b,1.jpg']",
      tags: "đi biển, ncc-ut, badge:new",
      "Mã live": "A7",
      promotion: "Tặng túi vải\nXem thêmGiảm 5% khi mua hai",
      category: "{'id': 4, 'name': 'Nón'}",
    };
    expect(await productOf([cells])).toMatchObject({
      category: "Nón",
      pictures: ["https://example.com/a.jpg", "https://example.com/b,1.jpg"],
      tags: ["đi biển"],
      codes: ["A7"],
      attributes: { "Khuyến mãi": "Tặng túi vải. Giảm 5% khi mua hai" },
    });
  });

  it.each([
    [120000, 120000],
    [90000, undefined],
    ["chưa có 1", undefined],
  ])("take an old price of %s as %s", async (old_price, expected) => {
    expect((await productOf([{ old_price }])).variants[0]?.oldPrice).toBe(expected);
  });
});

describe.each(["description", "specs"])("nothing internal or raw stays of a %s", (column) => {
  it.each(
    Object.entries({
      lines: "Nhẹ và bền.\n- Chất liệu: Tre\n- Giá vốn: 41000",
      "one line": "Nhẹ và bền. Giá vốn: 41000; Chất liệu: Tre. NCC: 41000",
      "a note with no colon": "Chất liệu: Tre. Lô này giá nhập 41000 thôi.",
      "a heading": "Ghi chú:\n41000\nChất liệu:\nTre",
      "a table": "<table><tr><td><p>Chất liệu</p></td><td>Tre</td></tr><tr><td>Lãi</td><td>41000</td></tr></table>",
      "a table's column": "Chất liệu: Tre\n| Cỡ | Lãi | Dài |\n| --- | --- | --- |\n| S | 41000 | 30 cm |",
      "a table of four": "<table><tr><td>Chất liệu</td><td>Tre</td><td>Cost</td><td>41000</td></tr></table>",
      "a list of terms": "<dl><dt>Chất liệu</dt><dd>Tre</dd><dt>Hoa hồng</dt><dd>41000</dd></dl>",
      "escaped HTML": "&lt;p&gt;Chất liệu: Tre&lt;/p&gt;&lt;!-- 41000 --&gt;<p hidden>41000</p>",
      JSON: 'Nhẹ và bền. {"material": "<b>Tre</b>", "cost": 41000, "x7": 41000, "supplier": {"brand": "41000"}}',
      Python:
        "[{'name': 'Chung', 'attributes': [{'name': 'Chất liệu', 'value': 'Tre'}, {'name': 'Đã bán', 'value': 41000}]}]",
      "hidden JSON": '[{"name": "Chất liệu", "value": "Tre"}, {"name": "Xuất xứ", "value": "41000", "visible": false}]',
      "JSON cut short": 'Chất liệu: Tre\n{"a": [41000, {"b',
    }),
  )("in %s", async (_, cell) => {
    const product = await productOf([{ [column]: cell }]);
    expect(product.attributes?.["Chất liệu"]).toBe("Tre");
    expect(JSON.stringify(product)).not.toContain("41000");
    expect(product.description).not.toMatch(/[<>{}[\]|]/);
  });
});

it("keeps a size guide's table readable", async () => {
  const description = "<table><tr><th>Size</th><th>Cân nặng</th></tr><tr><td>M</td><td>48-54kg</td></tr></table>";
  expect((await productOf([{ description }])).description).toBe("Size M: Cân nặng 48-54kg");
});

describe("variants", () => {
  it.each([
    [[{ color: "Cam/Tím/" }], ["Cam", "Tím"]],
    [[{ color: "['Cam', 'Tím']", size: "S, M" }], ["Cam S", "Cam M", "Tím S", "Tím M"]],
    [[{ size: "37,5; 38" }], ["37,5", "38"]],
    [[{ size: "2XL, 3XL" }], ["2XL", "3XL"]],
    [[{ size: "90 cm (C) x 40 cm (R)" }], [""]],
    [[{ size: "1/2 inch" }], ["1/2 inch"]],
    [
      [{ color: "Cam/Trắng" }, { color: "Tím/Trắng" }],
      ["Cam/Trắng", "Tím/Trắng"],
    ],
    [[{ size: "Dài 20 cm, rộng 9 cm" }], [""]],
    [
      [{ size: "160x200" }, { size: "180x200" }],
      ["160x200", "180x200"],
    ],
    [
      [
        { color: "Cam", capacity: "1TB" },
        { color: "Tím", capacity: "2TB" },
      ],
      ["Cam 1TB", "Tím 2TB"],
    ],
  ])("of %j are %j", async (rows, choices) => {
    const product = await productOf(rows);
    expect(choicesOf(product)).toEqual(choices);
    expect(new Set(product.variants.map(({ sku }) => sku)).size).toBe(choices.length);
  });

  it("have one spelling of a value that is typed in several", async () => {
    const rows = Object.entries({ Cam: "m", Tím: "M", Đen: "M.", Be: "M" }).map(([color, size]) => ({ color, size }));
    expect(choicesOf(await productOf(rows))).toEqual(["Cam M", "Tím M", "Đen M", "Be M"]);
  });

  it("tell a figure that a spreadsheet wrote with an exponent as a plain one", async () => {
    expect((await productOf([{ "Weight (kg)": "3.5E+00" }])).attributes).toEqual({ "Trọng lượng": "3.5 kg" });
  });

  it("of a list share the row's count, and the first keeps its code", async () => {
    const { variants } = await productOf([{ sku: "N1", color: "Cam, Tím" }]);
    expect(variants.map(({ sku, stock, pool }) => [sku, stock, pool])).toEqual([
      ["N1", 7, "N1"],
      ["N1-TIM", 7, "N1"],
    ]);
  });

  it("with no code keep the one that earlier versions made up", async () => {
    expect((await productOf([{ color: "Cam/Tím/", size: "9x9 cm" }])).variants[0]?.sku).toBe("SP7528DA92C9");
  });

  it("are chosen by the usual option, and keep what else differs as their own", async () => {
    const product = await productOf([
      { Pin: "40 Wh", Hãng: "Sao", RAM: "8 GB" },
      { Pin: "50 Wh", Hãng: "Sao", RAM: "16 GB" },
    ]);
    expect(product.attributes).toEqual({ Hãng: "Sao" });
    expect(product.variants[1]).toMatchObject({ options: { RAM: "16 GB" }, attributes: { Pin: "50 Wh" } });
  });

  it("of WooCommerce take each of the parent's values for an option that they leave open", async () => {
    const option = (number: number, name: string, value: string, visible = "") => ({
      [`Attribute ${number} name`]: name,
      [`Attribute ${number} value(s)`]: value,
      [`Attribute ${number} visible`]: visible,
    });
    const parent = { ID: 1, Type: "variable", Parent: "", "Regular price": "" };
    const child = { ID: 2, Type: "variation", Parent: "id:1", "Regular price": 90000 };
    const product = await productOf([
      {
        ...parent,
        ...option(1, "Size", "S, M", "1"),
        ...option(2, "Fabric", "Lụa", "1"),
        ...option(3, "Origin", "Chợ", "0"),
      },
      { ...child, ...option(1, "Size", "") },
    ]);
    expect([choicesOf(product), product.attributes]).toEqual([["S", "M"], { "Chất liệu": "Lụa" }]);
  });
});

it("takes the same care over an MCP server's products, also when they are read back from the store", () => {
  const variants = [{ sku: "A", price: 9000, oldPrice: 8000, stock: 1, options: { flavor: "Dâu" } }];
  const products = productsSchema.parse([
    { name: "Kẹo", attributes: { origin: "Huế", cost: 41000 }, tags: 7, variants },
  ]);
  expect(products).toEqual([
    {
      name: "Kẹo",
      category: "",
      description: "",
      url: "",
      attributes: { "Xuất xứ": "Huế" },
      variants: [{ sku: "A", color: "", size: "", price: 9000, stock: 1, options: { "Hương vị": "Dâu" } }],
    },
  ]);
  expect(productsSchema.parse(products)).toEqual(products);
});
