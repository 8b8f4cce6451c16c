import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import type { Product } from "../../src/domain/product.js";
import { UNCOUNTED } from "../../src/domain/product.js";
import { readProducts } from "../../src/shop/files/products.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { demoRows, demoText, fileOf, refusalOf } from "../support/tables.js";

const { products: clean } = await readProducts(join(DEMO_SHOP, "products.csv"));
const text = demoText("products.csv");
const rows = demoRows("products.csv");
const productsIn = async (content: string, settings = {}) => (await readProducts(fileOf(content), settings)).products;
const withCells = (change: (row: Record<string, string>) => object) =>
  Papa.unparse(rows.map((row) => ({ ...row, ...change(row) })));
const grouped = (locale: string, price = "") => Number(price).toLocaleString(locale);

describe("a product file gives the clean file's catalog", () => {
  it.each(
    Object.entries({
      "a byte-order mark and Windows line endings": `\ufeff${text.replaceAll("\n", "\r\n")}`,
      "decomposed letters": text.normalize("NFD"),
      "semicolons under a title": `BẢNG GIÁ, tháng 1\n\n${Papa.unparse(rows, { delimiter: ";" })}`,
      tabs: Papa.unparse(rows, { delimiter: "\t" }),
      "empty rows, a sum and a note": `${text.replaceAll("\n", "\n,,,\n")}Tổng cộng,,,,,9000000,300\nXuất lúc 9h`,
      "Vietnamese headers": text.replace(
        /.*/,
        "MÃ HÀNG,Tên sản phẩm*,danh muc,Màu sắc,Cỡ,Giá bán (VNĐ),Tồn kho,Mô tả,Link",
      ),
      "another order, with cost prices": Papa.unparse(
        rows.map(({ url, ...row }) => ({ url, "Giá vốn": "1000", ...row })),
      ),
      "1.290.000 ₫": withCells(({ price }) => ({ price: `${grouped("vi", price)}\u00a0₫` })),
      "1,290,000.0": withCells(({ price, stock }) => ({ price: `${grouped("en", price)}.0`, stock: `${stock}.0` })),
      "1290k": withCells(({ price }) => ({ price: `${Number(price) / 1000}k` })),
      "padding and kept-as-text codes": withCells(({ sku, name }) => ({ sku: `="${sku}"`, name: ` ${name}\u200b ` })),
      "names in Markdown's bold": withCells(({ name, size }) => ({ name: size === "M" ? `**${name}**` : name })),
      "a terminal's colours": withCells(({ name }) => ({ name: `\u001b[32m${name}\u001b[0m` })),
      HTML: withCells(({ description }) => ({
        description: `<style>p{}</style><p><b>${description}</b>&nbsp;<img src=a></p>`,
      })),
    }),
  )("with %s", async (_, content) => {
    expect(await productsIn(content)).toEqual(clean);
  });

  it("from the sheet of a workbook that has it", async () => {
    const path = join(scratchDir(), "products.xlsx");
    const cells = rows.map((row) => Object.values({ ...row, price: Number(row.price), stock: Number(row.stock) }));
    const data = [Object.keys(rows[0] ?? {}), ...cells];
    await writeWorkbook([
      { sheet: "Hướng dẫn", data: [["Điền vào trang sau"]] },
      { sheet: "Hàng", data },
    ]).toFile(path);
    expect((await readProducts(path)).products).toEqual(clean);

    await writeWorkbook(["Cũ", "Mới"].map((sheet) => ({ sheet, data }))).toFile(path);
    expect(await refusalOf(() => readProducts(path))).toContain("files.products.sheet");
    expect((await readProducts(path, { sheet: "Mới" })).products).toEqual(clean);
  });

  it("through a column map", async () => {
    const renamed = text.replace("name", "Mặt hàng").replace("price", "Lẻ");
    expect(await refusalOf(() => productsIn(renamed))).toContain("files.products.columns.price");
    expect(await productsIn(renamed, { columns: { name: ["mặt hàng"], price: ["Lẻ"] } })).toEqual(clean);
  });
});

// The exports are written here from the platforms' headers; none came from a platform.
describe("a platform's export gives the clean file's catalog", () => {
  const hidden = {
    name: "Mẫu chưa ra mắt",
    category: "",
    description: "",
    url: "",
    variants: [{ sku: "AN1", color: "", size: "", price: 99000, stock: 1 }],
  };
  const all = [...clean, hidden];
  const table = (records: object[]) => Papa.unparse(records, { columns: [...new Set(records.flatMap(Object.keys))] });
  const exports = {
    Haravan: all.flatMap((product, id) => [
      ...product.variants.map((variant, at) => ({
        "Mã sản phẩm": id + 1,
        "Mã biến thể": `${id + 1}0${at}`,
        Tên: product.name,
        "Mô tả": `<p>${product.description}</p>`,
        "Loại sản phẩm": product.category,
        "Hiển thị": product === hidden ? "No" : "Yes",
        "Thuộc tính 1": "Kích thước",
        "Giá trị thuộc tính 1": variant.size,
        "Thuộc tính 2": "Màu sắc",
        "Giá trị thuộc tính 2": variant.color,
        "Mã phiên bản sản phẩm": variant.sku,
        "Số lượng tồn kho": variant.stock,
        Giá: variant.price,
        "Giá so sánh": variant.price * 2,
      })),
      { "Mã sản phẩm": id + 1, "Mã biến thể": 0, Giá: 0, "Link hình": "https://example.com/2.jpg" },
    ]),
    Sapo: all.flatMap((product, id) =>
      product.variants.map((variant, at) => ({
        "Đường dẫn/Alias": `san-pham-${id}`,
        ...(at === 0 && {
          "Tên sản phẩm*": product.name,
          "Mô tả sản phẩm": product.description,
          "Loại sản phẩm": product.category,
          "Hiển thị*": product === hidden ? "Không" : "Có",
          "Thuộc tính 1": "Màu",
          "Thuộc tính 2": "Size",
          "Thuộc tính 3": "Title",
        }),
        "Giá trị thuộc tính 1": variant.color,
        "Giá trị thuộc tính 2": variant.size,
        "Giá trị thuộc tính 3": "Default Title",
        "Mã SKU": variant.sku,
        Giá: variant.price,
        "Cửa hàng chính_Tồn kho": Math.ceil(variant.stock / 2),
        "Kho 2_Tồn kho": Math.floor(variant.stock / 2),
      })),
    ),
    Shopify: all.flatMap((product, id) => [
      ...product.variants.map((variant, at) => ({
        Handle: `mau-${id}`,
        ...(at === 0 && {
          Title: product.name,
          "Body (HTML)": `<p>${product.description}</p>`,
          Vendor: "Xưởng Út",
          Type: product.category,
          Published: "TRUE",
          "Option1 Name": "Color",
          "Option2 Name": "Size",
          "Image Src": "https://example.com/1.jpg",
          "Gift Card": "FALSE",
          Status: product === hidden ? "draft" : "active",
        }),
        "Option1 Value": variant.color,
        "Option2 Value": variant.size,
        "Variant SKU": variant.sku,
        "Variant Grams": 200,
        "Variant Inventory Tracker": "shopify",
        "Variant Inventory Qty": variant.stock,
        "Variant Price": `${variant.price}.00`,
        "Variant Compare At Price": `${variant.price}.00`,
        "Cost per item": "10000.00",
      })),
      { Handle: `mau-${id}`, "Image Src": "https://example.com/2.jpg" },
    ]),
    KiotViet: all.flatMap((product) =>
      product.variants.map(({ sku, color, size, price, stock }) => ({
        "Nhóm hàng(3 Cấp)": product.category,
        "Mã hàng": sku,
        "Tên hàng": product.name,
        "Giá vốn": "10,000.0",
        "Giá bán": `${grouped("en", `${price}`)}.0`,
        "Tồn kho": `${stock}.0`,
        ĐVT: "Cái",
        "Thuộc tính": `MÀU:${color}|SIZE:${size}`,
        "Đang kinh doanh": product === hidden ? 0 : 1,
        "Mô tả": product.description,
      })),
    ),
    WooCommerce: all.flatMap((product, id) => [
      ...product.variants.map((variant, at) => ({
        ID: `${id + 1}00${at}`,
        Type: "variation",
        SKU: variant.sku,
        Name: `${product.name} - ${variant.color}`,
        Published: 1,
        "In stock?": variant.stock > 0 ? 1 : 0,
        Stock: variant.stock,
        "Sale price": at % 2 ? 1000 : variant.price,
        "Date sale price ends": at % 2 ? "2020-01-31 23:59:59" : "",
        "Regular price": at % 2 ? variant.price : variant.price * 2,
        Parent: `id:${id + 1}`,
        "Attribute 1 name": "Color",
        "Attribute 1 value(s)": variant.color,
        "Attribute 2 name": "Size",
        "Attribute 2 value(s)": variant.size,
      })),
      {
        ID: id + 1,
        Type: "variable",
        Name: product.name,
        Published: product === hidden ? "'-1" : 1,
        Description: `${product.description}\\n`,
        Categories: product.category,
      },
    ]),
  };

  const EXTRAS: Record<string, unknown[]> = {
    Haravan: [318_000, ["https://example.com/2.jpg"]],
    Sapo: [undefined, undefined],
    KiotViet: [undefined, undefined],
    WooCommerce: [318_000, undefined],
    Shopify: [undefined, ["https://example.com/1.jpg", "https://example.com/2.jpg"]],
  };

  it.each(Object.entries(exports))("%s", async (platform, records) => {
    const { products, report } = await readProducts(fileOf(table(records)));
    expect(report).toMatchObject({ platform, warnings: [] });
    expect(products).toMatchObject(clean.map((product) => ({ ...product, url: "" })));
    const [first] = products as [Product];
    expect([first.variants[0]?.oldPrice, first.pictures]).toEqual(EXTRAS[platform]);
  });
});

describe("what a product file leaves unclear", () => {
  const header = "sku,name,price,stock\n";

  it.each([
    ["a price that lost its zeros", `${header}A,Áo,159,1`, /dòng 2: .*"159" nhỏ hơn 1\.000đ/],
    ["a rounded price", `${header}A,Áo,1.29E+06,1`, /dòng 2: .*không phải số tiền/],
    ["a rounded code", `${header}8.93E+12,Áo,159000,1`, /Excel làm tròn/],
    ["an unknown word for stock", `${header}A,Áo,159000,lai rai`, /"lai rai".*files\.products\.stockWords/],
    ["two price columns", "name,price,stock,Price\nÁo,1000,1,2000", /hai cột cùng tên/],
    ["an unquoted comma", `${header}A,Áo, quần,159000,1`, /dòng 2: có nhiều ô hơn/],
    ["an open quote", `${header}A,Áo,159000,1\nB,"Quần,159000,1\n`, /dòng 3: có dấu ngoặc kép/],
    [
      "an open quote in a long file",
      `${header}B,"Quần\n${"A,Áo,159000,1\n".repeat(200_000)}`,
      /dòng 2: có dấu ngoặc kép/,
    ],
    [
      "an unknown state",
      "name,price,stock,Trạng thái\nÁo,1000,1,Chờ duyệt",
      /"Chờ duyệt".*files\.products\.visibility/,
    ],
    ["nothing", "", /tệp trống/],
    ["a Windows code page", Buffer.from(`${header}A,Áo,159000,1`, "latin1"), /UTF-8/],
    ["UTF-16", Buffer.from(`${header}A,Ao,159000,1`, "utf16le"), /UTF-8/],
  ])("is refused: %s", async (_, content, message) => {
    expect(await refusalOf(() => readProducts(fileOf(content)))).toMatch(message);
  });

  it("is refused: a workbook that is damaged", async () => {
    expect(await refusalOf(() => readProducts(fileOf("PK", "products.xlsx")))).toContain("không mở được");
  });

  it("is settled by shop.yaml", async () => {
    const [screw] = await productsIn("name,price\nỐc vít,500", { uncounted: "available", smallPrices: "real" });
    expect(screw?.variants).toMatchObject([{ price: 500, stock: UNCOUNTED }]);
  });

  it("never includes cost prices, even when asked to", async () => {
    const read = () => productsIn("name,Giá vốn,stock\nÁo,90000,1", { columns: { price: ["Giá vốn"] } });
    expect(await refusalOf(read)).toContain("không bao giờ đọc");
  });

  it("keeps what has no price, with nothing to sell", async () => {
    const { products, report } = await readProducts(fileOf(`${header}A,Áo,Liên hệ,1\nB,Quần,0,1\nC,Mũ,59000,-2`));
    expect(products.flatMap(({ variants }) => variants)).toMatchObject(
      [0, 0, 59000].map((price) => ({ price, stock: 0 })),
    );
    expect(report.warnings).toEqual([expect.stringContaining("dòng 2, 3: không có giá")]);
  });

  it("tells variants apart by any option that differs", async () => {
    const [tea] = await productsIn("Tên hàng,ĐVT,Giá bán,Tồn kho\nTrà đào,Lon,12000,48\nTrà đào,Thùng,270000,2");
    expect(tea?.variants.map(({ options }) => options)).toEqual([{ "Đơn vị tính": "Lon" }, { "Đơn vị tính": "Thùng" }]);
  });

  it("leaves out a few bad or repeated rows, and says which", async () => {
    const rows =
      "A,Áo,159000,1\nB,Quần,15x,1\nA,Áo,159000,1\nC,Mũ,nón,59000,1\nA,Dép,49000,2\nE,Tất,19000,3\nF,,9000,3";
    const { products, report } = await readProducts(fileOf(header + rows));
    expect(products.map(({ name, variants }) => `${name} ${variants.map(({ sku }) => sku)}`)).toEqual([
      "Áo A",
      "Dép A-2",
      "Tất E",
    ]);
    expect(report.warnings.map((warning) => /dòng (\d)/.exec(warning)?.[1]).sort()).toEqual(["3", "4", "5", "6", "8"]);
  });

  it.each([
    ["no stock column", "name,price\nÁo,9000\nMũ,9000", [UNCOUNTED, UNCOUNTED], 1],
    ["a gap among figures", "name,price,stock\nÁo,9000,4\nMũ,9000,", [4, UNCOUNTED], 1],
    ["words", "name,price,stock\nÁo,9000,available\nMũ,9000,Discontinued\nDép,9000,còn 3 đôi", [UNCOUNTED, 0, 3], 0],
    [
      "a page's markup",
      "name,price,availability\nÁo,9000,https://schema.org/InStock\nMũ,9000,out_of_stock",
      [UNCOUNTED, 0],
      0,
    ],
    ["a status", "name,price,status\nÁo,9000,available\nMũ,9000,discontinued", [UNCOUNTED, 0], 1],
  ])("reads stock from %s", async (_, content, stocks, doubts) => {
    const { products, report } = await readProducts(fileOf(content));
    expect(products.map(({ variants }) => variants[0]?.stock)).toEqual(stocks);
    expect(report.doubts).toHaveLength(doubts);
  });
});
