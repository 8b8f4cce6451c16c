import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { advise, searchGoods } from "../../src/agents/catalog/advise.js";
import { tellAttribute } from "../../src/agents/catalog/describe.js";
import { tellPrice, tellStock } from "../../src/agents/catalog/tell-goods.js";
import type { Product } from "../../src/domain/product.js";
import { readProducts } from "../../src/shop/files/products.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { productsNamed } from "../../src/shop/search/meant.js";
import { scratchDir } from "../support/scratch.js";
import { askerOf, lexicon, type Situation } from "./ask.js";

// A made-up, model-written shop and wording.

let count = 0;
const product = (name: string, category: string, rest: Partial<Product> = {}): Product => ({
  name,
  category,
  description: "",
  url: "",
  variants: [{ sku: `${++count}`, color: "", size: "", price: count * 100_000, stock: 3 }],
  ...rest,
});

const PIANO = "Đàn Korvo P-S7";
const SECOND_PIANO = "Đàn Korvo 9D Mark II cũ";
const MIXER = "Mixer Zenda MX IIIx";
const PLAIN_MIXER = "Mixer Zenda MX III";
const CABLE = "Cáp Lumo 30 (Lightning)";
const CASE = "Bao đàn vải dù";
const STAND = "Chân đàn chữ X";
const catalog = new Catalog(
  [
    product(PIANO, "Đàn", {
      attributes: { "Tên khác": "Stagepro", Chip: "Nova 410 2GB", "Số pedal": "3", "Kiểu phím": "Nặng" },
    }),
    product(SECOND_PIANO, "Đàn", {
      description: "Vỏ hơi ố ở góc.",
      attributes: { Chip: "Nova 720 4GB", "Màn hình": "7 inch", "Tần số quét": "90Hz" },
    }),
    product("Đàn Korvo 9D", "Đàn", { attributes: { "Kết nối": "MIDI" } }),
    product(MIXER, "Mixer"),
    product(PLAIN_MIXER, "Mixer"),
    product(CABLE, "Cáp", { attributes: { Jack: "Lightning" } }),
    product("Cáp Lumo 30 (Micro)", "Cáp"),
    product(CASE, "Phụ kiện", { codes: ["K3"], attributes: { "Số ngăn": "2", "Kèm theo": "Hộp giấy" } }),
    product(STAND, "Phụ kiện", { codes: ["H12"], attributes: { "Chiều cao": "70cm" } }),
    product("Giày loafer biểu diễn", "Giày"),
    product("Giày lười da lộn", "Giày"),
  ],
  lexicon,
);
const ask = askerOf(catalog);
const viewing = (name: string): Situation => ({ view: { inView: { product: name, options: {} }, listed: [] } });

describe("a name as customers shorten it", () => {
  it.each([
    ["ps7", PIANO],
    ["korvo ps 7", PIANO],
    ["stagepro", PIANO],
    ["9d2", SECOND_PIANO],
    ["9dm2", SECOND_PIANO],
    ["9dii", SECOND_PIANO],
    ["9d mark 2", SECOND_PIANO],
    ["korvo 9d secondhand", SECOND_PIANO],
    ["mx3x", MIXER],
    ["mx3", PLAIN_MIXER],
    ["lumo 30 jack lightning", CABLE],
    ["bao k3", CASE],
    ["loafer", "Giày loafer biểu diễn"],
  ])("%s is %s", (name, meant) => expect(productsNamed(name, catalog)).toMatchObject({ products: [{ name: meant }] }));

  it.each(["ps8", "9d3", "korvo mx3"])("%s is not sold", (name) =>
    expect(productsNamed(name, catalog).kind).toBe("not-sold"),
  );
});

describe("a short code that the tagger missed", () => {
  it("names a second product", async () => {
    const { text } = await ask(tellPrice, "cho xin giá k3 và [h12]");

    expect(text).toContain(CASE);
    expect(text).toContain(STAND);
  });

  it("is read across a space after the word for a code", async () =>
    expect((await ask(tellStock, "mã h 12 còn chứ")).text).toContain(STAND));

  it("is taken out of an attribute", async () =>
    expect((await ask(tellAttribute, "<h12 cao> bao nhiêu", viewing(CASE))).text).toContain("70cm"));

  it("is not made of a size and a count", async () =>
    expect((await ask(tellStock, "size k 3 cái còn chứ", viewing(STAND))).text).not.toContain(CASE));
});

describe("a column of codes under an unlisted header", () => {
  it.each([
    ["Mã gọi trên live", ["K3"]],
    ["Ký hiệu", ["K3"]],
    ["Mã kệ", undefined],
    ["Dãy", undefined],
  ])("%s gives %s", async (header, codes) => {
    const path = join(scratchDir(), "products.csv");
    await writeFile(path, `Tên,Giá,Tồn kho,${header}\nBao đàn,90k,2,K3\n`);

    expect((await readProducts(path)).products[0]?.codes).toEqual(codes);
  });
});

describe("a question in the words of the shop's header", () => {
  it.each([
    ["[ps7] có mấy pedal", "số pedal 3"],
    ["[ps7] <phím> gì vậy", "kiểu phím Nặng"],
    ["[9d2] <màn> mấy hz", "90Hz"],
  ])("%s is answered by it", async (marked, fact) =>
    expect(await ask(tellAttribute, marked)).toMatchObject({
      outcome: "answered",
      text: expect.stringContaining(fact),
    }),
  );

  it("is answered with a second one beside it", async () =>
    expect((await ask(tellAttribute, "[k3] mấy ngăn, có hộp không")).text).toMatch(/(?=.*Hộp giấy)(?=.*số ngăn 2)/));

  it("gets no other attribute in place of an answer", async () =>
    expect((await ask(tellAttribute, "[ps7] <nặng> mấy ký")).text).not.toMatch(/Nova|pedal/));
});

describe("a list", () => {
  it("keeps to a model's number after an attribute", async () => {
    const { text } = await ask(searchGoods, "có [đàn] nào <chip> 720 không");

    expect(text).toContain(SECOND_PIANO);
    expect(text).not.toContain(PIANO);
  });

  it("says that nothing has what is demanded, though it could rank", async () =>
    expect(await ask(advise, "[đàn] nào có aftertouch mà rẻ nhất")).toMatchObject({
      outcome: "declined",
      text: expect.stringContaining("“aftertouch"),
    }));
});
