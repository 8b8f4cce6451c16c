import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { money, Unreadable } from "../../src/shop/files/cells.js";
import { readProducts } from "../../src/shop/files/products.js";
import type { FileSettings } from "../../src/shop/files/settings.js";

// Made-up, model-written files.

async function productWith(header: string, cell: string, settings?: FileSettings["products"]) {
  const folder = await mkdtemp(join(tmpdir(), "columns-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "products.csv");
  await writeFile(path, `Tên,Giá,Tồn kho,${header}\nKìm Toko,90k,2,${cell}\n`);
  return (await readProducts(path, settings)).products[0];
}

describe("a price in millions", () => {
  it.each([
    ["4tr5", 4_500_000],
    ["2tr090", 2_090_000],
    ["12 triệu 750", 12_750_000],
    ["1tr250k", 1_250_000],
  ])("reads %s", (text, amount) => expect(money(text)).toBe(amount));

  it.each(["1,5tr5", "1tr5k", "1tr5000"])("refuses %s", (text) => expect(money(text)).toBeInstanceOf(Unreadable));
});

describe("a column under an unlisted header", () => {
  const page = "https://example.com/kim";

  it("gives links or pictures, by its cells", async () => {
    expect((await productWith("Xem tại", page))?.url).toBe(page);
    expect(await productWith("Xem tại", `${page}.jpg`)).toMatchObject({ url: "", pictures: [`${page}.jpg`] });
  });

  it.each([
    ["Link NCC", page, {}],
    ["Link 1688", page, {}],
    ["Xem tại", "https://taobao.example.com/1", {}],
    ["Xem tại", page, { hide: ["Xem tại"] }],
  ])("gives no link that is private (%#)", async (header, cell, settings) => {
    expect((await productWith(header, cell, settings))?.url).toBe("");
  });

  it("is told if it says what the goods are for, and nothing internal", async () => {
    expect((await productWith("Dùng cho thợ", "điện"))?.attributes).toEqual({ "Dùng cho thợ": "điện" });
    expect(JSON.stringify(await productWith("Dành cho khách sỉ", "bớt 5k"))).not.toContain("bớt");
  });

  it("is not told when it mixes a description with notes", async () => {
    expect(JSON.stringify(await productWith("Mô tả / ghi chú", "Cán nhựa"))).not.toContain("Cán nhựa");
  });
});
