import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { money, UnreadableCell } from "../../src/shop/files/cells.js";
import { readProducts } from "../../src/shop/files/products.js";
import type { FileSettings } from "../../src/shop/files/settings.js";
import { scratchDir } from "../support/scratch.js";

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

  it.each(["1,5tr5", "1tr5k", "1tr5000"])("refuses %s", (text) => expect(money(text)).toBeInstanceOf(UnreadableCell));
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

describe("a column of notes in a file with no description", () => {
  const SPECS = [
    "cán nhựa, dài 18cm",
    "thép, nặng 200g",
    "mũi 3mm",
    "dài 25cm, có lò xo",
    "6 món",
    "lưỡi 12cm",
    "cán gỗ 30cm",
  ];

  async function read(header: string, cells: string[]) {
    const path = join(scratchDir(), "products.csv");
    await writeFile(
      path,
      `Tên,Giá,Tồn kho,${header}\n${cells.map((cell, at) => `Kìm ${at},90k,2,"${cell}"`).join("\n")}`,
    );
    const { products, report } = await readProducts(path);
    return { descriptions: products.map(({ description }) => description), doubts: report.doubts };
  }

  it("gives its specifications, and none of its remarks, when its header names both", async () => {
    const { descriptions } = await read("Thông số / ghi chú", [...SPECS, "dài 20cm, lời 15k, đừng bớt"]);
    expect(descriptions).toEqual([...SPECS, "dài 20cm"]);
  });

  it("gives nothing when many of its cells are remarks", async () => {
    const { descriptions } = await read("Thông số / ghi chú", [...SPECS, "lãi mỏng", "mối anh Ba", "hàng lỗi"]);
    expect(descriptions.join("")).toBe("");
  });

  it("is asked about, and not told, when it is headed only as notes", async () => {
    const { descriptions, doubts } = await read("Ghi chú", SPECS);

    expect(descriptions.join("")).toBe("");
    expect(doubts).toMatchObject([{ setting: ["columns", "description"] }]);
  });
});
