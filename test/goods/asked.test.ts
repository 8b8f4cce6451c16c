// The shop and the questions are made up and model-written.
import { describe, expect, it } from "vitest";
import { labelOf } from "../../src/agents/page-words.js";
import type { Product, Variant } from "../../src/domain/product.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { productsNamed } from "../../src/shop/search/meant.js";
import { pagesOf } from "../pages/support.js";
import { lexicon, type Situation } from "./ask.js";
import { skillRunner } from "./run-skill.js";

function product(name: string, category: string, description = "", variants: Partial<Variant>[] = [{}]): Product {
  const plain = { color: "", size: "", price: 450_000, stock: 3 };
  const all = variants.map((own, at) => ({ ...plain, sku: `${name} ${at}`, ...own }));
  return { name, category, url: "", description, variants: all };
}

const [RUNNER, RACER] = ["Giày Kestrel Glide 3", "Giày Kestrel Tempo"];
const nappy = (size: string, weights: string): Partial<Variant> => ({ size, attributes: { "Dùng cho": weights } });
const catalog = new Catalog(
  [
    product(RUNNER, "Giày", "Đế êm", [{ size: "40" }, { size: "41" }]),
    product(RACER, "Giày", "Đế mỏng"),
    product("Máy đo Lumix DM-310KT", "Máy đo"),
    product("Váy lụa Mây", "Váy", "", [{ color: "Đỏ", stock: 0 }]),
    product("Váy nhung Sương", "Váy", "", [{ color: "Đỏ đô" }]),
    product("Bông tai Sao", "Trang sức"),
    product("Tã dán Mèo Con", "Tã", "", [nappy("M", "5-9kg"), nappy("L", "10-14kg")]),
    product("Sách tô màu Vườn Nhà", "Tô màu"),
    product("Bếp Nhỏ", "Nấu ăn", "Dạy làm bánh mì men chua"),
  ],
  lexicon,
);
const pages = pagesOf(
  "# Đổi trả\n## Thời hạn\nTiệm nhận đổi trả trong 9 ngày.\n## Tã\nTã còn nguyên gói được đổi trong 21 ngày.",
  "# Chọn size\nĐo vào buổi chiều. Ai hay mang vớ dày nên lấy lớn hơn một size.",
);
const viewing = (name: string): Situation => ({ view: { inView: { product: name, options: {} }, listed: [] } });

const ask = skillRunner(catalog, { pages, profile: { name: "Tiệm", returnDays: 9, noReturns: ["Trang sức"] } });

describe("a number in a name", () => {
  it.each([
    ["glide 4", "not-sold"],
    ["glide 41", "found"],
    ["lumix 310", "found"],
    ["lumix 31", "not-sold"],
  ])("makes %s %s", (name, kind) => expect(productsNamed(name, catalog).kind).toBe(kind));
});

describe("a question on one product", () => {
  it.each(["offset bao nhiêu", "[glide 3 stack] bao nhiêu"])("gets no price for %s", async (marked) => {
    const { outcome, text } = await ask("tell_price", marked, viewing(RUNNER));
    expect(outcome).toBe("declined");
    expect(text).not.toContain("450.000");
  });

  it("sets another beside the one in view", async () => {
    expect((await ask("advise", "khác [tempo] ở đâu", viewing(RUNNER))).shown?.listed).toEqual([RUNNER, RACER]);
  });
});

describe("a search", () => {
  it("finds the shades of a colour", async () => {
    expect((await ask("search_goods", "tìm [váy] {đỏ}")).text).toContain("Váy nhung Sương");
  });

  it("looks beyond the kind for what plainly says the need", async () => {
    expect((await ask("search_goods", "có [sách] nào dạy bánh mì men chua không")).shown?.listed).toEqual(["Bếp Nhỏ"]);
  });

  it("lists nothing for a need that nothing meets", async () => {
    const { outcome, text } = await ask("search_goods", "có [bán đồ] cho cháu 3 tuổi không");
    expect(outcome).not.toBe("answered");
    expect(text).not.toContain("450.000");
  });
});

describe("a size", () => {
  it("comes from the weights of each variant", async () => {
    expect((await ask("advise_size", "12kg thì [tã dán] size nào", { measures: "12kg" })).text).toContain("size L");
  });

  it("comes with the shop's own note", async () => {
    expect((await ask("advise_size", "mang vớ dày thì chọn size sao")).text).toContain("lớn hơn một size");
  });
});

describe("a question on returns", () => {
  it.each([
    ["[bông tai] đổi trả được không", "không nhận đổi trả"],
    ["[tã] đổi trả được không", "21 ngày"],
  ])("gets the rule for the goods, and not the window: %s", async (marked, said) => {
    const { text } = await ask("return_policy", marked, { topic: ["đổi trả"] });
    expect(text).toContain(said);
    expect(text).not.toContain("9 ngày");
  });

  it("gets the window for other goods", async () => {
    expect((await ask("return_policy", "[giày] đổi trả được không", { topic: ["đổi trả"] })).text).toContain("9 ngày");
  });
});

it("offers a page with no title by its first words", () => {
  expect(labelOf({ page: "Giu hang", heading: "Giu hang", text: "Tiệm giữ hàng hai ngày." })).toMatch(/^Tiệm giữ/);
});
