// The shop and the questions are made up and model-written.
import { describe, expect, it } from "vitest";
import type { NamedValues, Product } from "../../src/domain/product.js";
import { forCustomers } from "../../src/shop/attributes/published.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { pagesOf } from "../pages/support.js";
import { lexicon, type Situation } from "./ask.js";
import { skillRunner } from "./run-skill.js";

function product(name: string, description: string, attributes: NamedValues, sizes: [string, NamedValues?][] = [[""]]) {
  const variant = { color: "", price: 450_000, stock: 3 };
  const variants = sizes.map(([size, attributes]) => ({ ...variant, sku: name + size, size, attributes }));
  return { name, category: "", url: "", description, attributes, variants } satisfies Product;
}

const catalog = new Catalog(
  [
    product("Máy chiếu Lumo K2", "Chiếu trần được. Kèm 2 remote", {
      "Trọng lượng": "1,4 kg",
      "Bộ nhớ trong": "16 GB",
      RAM: "2 GB",
      "RAM tối đa": "4 GB",
      Chip: "Amlogic T972-H",
      Loa: "5W",
      "Cổng HDMI": "2 cổng",
      "Chống bụi": "Có",
    }),
    product("Máy ảnh Pico Z1", "", { Pin: "900 mAh", "Bộ nhớ trong": "8 GB" }),
    product("Thảm tập Sena", "", { "Kích thước": "183x61 cm", "Chất liệu": "Cao su", "Bề mặt": "Nhám" }),
    product("Xe chòi Kiko", "Sạc 2 giờ", { "Độ tuổi": "1-3 tuổi", "Tải trọng": "25 kg", "Thời gian chơi": "40 phút" }),
    product("Lò sấy Hano HS18M200", "", { "Kích thước": "Ngang 42 - Sâu 35 - Cao 30 cm" }),
    product("Bộ cờ lê Vina", "Cỡ miệng: 8, 10, 13mm", {}),
    product("Áo dài Liên", "Size S 42-48kg, size M 49-55kg. Người mẫu cao 1m66 mặc size S", {}, [["S"], ["M"]]),
    product("Áo yếm Mai", "Size S 42-48kg, size M 49-55kg", {}, [["S"], ["M"]]),
    product("Đai lưng Oto size L", "", { "Cân nặng phù hợp": "55-70kg" }),
    product("Đai lưng Oto size XL", "", { "Cân nặng phù hợp": "70-85kg" }),
    product("Thùng đá Polo", "", {}, [
      ["Nhỏ", { "Trọng lượng": "2 kg" }],
      ["Đại", { "Trọng lượng": "5 kg" }],
    ]),
  ],
  lexicon,
);

const ask = skillRunner(catalog, { pages: pagesOf("# Giờ làm\nTiệm mở cả tuần."), profile: { name: "Tiệm" } });

describe("a fact that shares a question's words", () => {
  it.each([
    ["a count that it lacks", "[pico z1] <pin> chụp được bao nhiêu lần"],
    ["a count of another sort", "[lumo k2] có mấy <cổng usb>"],
    ["a model's number for a figure", "[lumo k2] <chip> nóng bao nhieu do"],
    ["the whole for a piece", "[lumo k2] remote <nặng> bao nhiêu"],
    ["another piece's capacity", "[lumo k2] <pin dung lượng> sao"],
    ["what is fitted for the most", "[pico z1] <bộ nhớ trong> tối đa bao nhiêu"],
    ["two sides for the third", "[thảm sena] <dày> bao nhiêu"],
    ["one word of a header", "[lumo k2] <hdmi> có xuất tiếng không"],
    ["its own weight for a load", "[lumo k2] chịu được vật nặng mấy kg"],
    ["a length for a time", "[thảm sena] cắt theo <kích thước> mất mấy ngày"],
    ["a piece for work on it", "[pico z1] tiệm có nhận thay <pin> không"],
  ])("is withdrawn where it gives %s", async (_, question) => {
    expect((await ask("tell_attribute", question)).outcome).toBe("declined");
  });

  it.each([
    ["[lumo k2] <ram> gắn tối đa bao nhiêu", "4 GB"],
    ["[lumo k2] kèm theo mấy cái remote", "2 remote"],
    ["[lumo k2] nang may kg", "1,4 kg"],
    ["[kiko] <sạc đầy> thì chơi được bao lâu", "40 phút"],
    ["[thảm sena] mặt nhám hay trơn", "Nhám"],
    ["[thùng đá] {đại} <nặng> bao nhiêu", "trọng lượng 5 kg ạ"],
  ])("is told where it answers: %s", async (question, said) => {
    expect(await ask("tell_attribute", question)).toMatchObject({
      outcome: "answered",
      text: expect.stringContaining(said),
    });
  });
});

describe("a question on the goods that was taken for one on the offer", () => {
  it.each([
    ["tell_stock", "[lumo k2] co chong bui ko", "có chống bụi"],
    ["tell_stock", "[lumo k2] co tui ko", "chưa có thông tin về “tui”"],
    ["tell_price", "[lò sấy hano] sâu bao nhiêu", "Sâu 35"],
  ])("gets no price: %s, %s", async (skill, question, said) => {
    const { text } = await ask(skill, question);

    expect(text).toContain(said);
    expect(text).not.toContain("450.000đ");
  });

  it.each(["[lumo k2] co san ko", "[lumo k2] có còn không", "[áo yếm] có size {M} không"])(
    "is not seen in %s",
    async (question) => {
      expect((await ask("tell_stock", question)).text).toContain("còn hàng");
    },
  );

  it("is on the product in view, where other goods are named as what it comes with", async () => {
    const view = { inView: { product: "Lò sấy Hano HS18M200", options: {} }, listed: [] };
    const { text } = await ask("tell_stock", "lò này có kèm [thảm tập] không", { view });

    expect(text).toMatch(/chưa có thông tin.*Hano/);
  });

  it("gets the sizes that only the description has", async () => {
    expect((await ask("tell_variants", "[bộ cờ lê] có các cỡ nào")).text).toContain("8, 10, 13mm");
  });
});

describe("a question that was taken for one on sizes", () => {
  it.each<[string, string, Situation?]>([
    ["[kiko] chịu được mấy ký", "25 kg"],
    ["cháu 14kg ngồi [kiko] ổn không", "25 kg", { measures: "14kg" }],
    ["[lò sấy hano] ngang mấy phân", "Ngang 42"],
    ["[đai lưng] {XL} cho người mấy ký", "70-85kg"],
    ["[áo dài liên] bạn mẫu mặc size nào", "1m66"],
    ["[áo yếm] người mẫu cao bao nhiêu", "chưa có số đo"],
  ])("gets the fact asked for: %s", async (question, said, situation) => {
    expect((await ask("advise_size", question, situation)).text).toContain(said);
  });
});

it("takes a short name with a bare yes or no in a description for an attribute", () => {
  expect(forCustomers({ description: "Móc treo Zeta: Không" }).attributes).toEqual({ "Móc treo Zeta": "Không" });
});
