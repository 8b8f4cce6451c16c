import { describe, expect, it } from "vitest";
import { advise } from "../../src/agents/catalog/advise.js";
import { tellAttribute } from "../../src/agents/catalog/describe.js";
import { adviseSize } from "../../src/agents/catalog/size-advice.js";
import { attributeOf } from "../../src/agents/catalog/tell-attribute.js";
import { tellPrice, tellVariants } from "../../src/agents/catalog/tell-goods.js";
import type { NamedValues, Product } from "../../src/domain/product.js";
import { combine } from "../../src/orchestration/combine.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { askerOf, jobFor, lexicon } from "./ask.js";

// A made-up, model-written shop and questions.

function product(name: string, description: string, attributes: NamedValues = {}, kinds: string[] = []): Product {
  const options = kinds.length > 0 ? kinds.map((kind) => ({ "Phân loại": kind })) : [undefined];
  const variant = { color: "", size: "", price: 250_000, stock: 3 };
  const variants = options.map((options, at) => ({ ...variant, sku: `${name}${at}`, options }));
  return { name, category: "", url: "", description, attributes, variants };
}

const catalog = new Catalog(
  [
    product("Máy khoan Toko D12", "Pin 12V. Sạc 1 tiếng dùng 45 phút. Kèm 24 mũi. Không có búa. BH 6 tháng"),
    product("Máy khoan Toko D21", "Pin 21V. Có búa. BH 6 tháng"),
    product("Ghế xếp Lago", "Khung nhôm. Cao 85cm. Chịu tải 110kg. Sản xuất ở Bình Dương"),
    product("Trà An Nhiên", "Hộp 25 túi. Ít chát", {}, ["Sen", "Lài"]),
    product("Serum Mộc", "Chai 30ml. Panthenol 5%. Niacinamide 2%. BH 1 tháng"),
    product("Máy đọc sách Nori", "", { "Màn hình": "6 inch", Pin: "1500 mAh", "Cổng sạc": "USB-C" }),
  ],
  lexicon,
);
const ask = askerOf(catalog);

describe("a question on a fact", () => {
  it.each([
    [tellPrice, "[d12] mấy vôn", "D12: Pin 12V ạ"],
    [tellPrice, "[serum] bao nhiêu % niacinamide", "Mộc: Niacinamide 2% ạ"],
    [tellPrice, "[trà] hộp bao nhiêu gói", "Hộp 25 túi"],
    [tellPrice, "[trà] bao nhiêu 1 hộp", "250.000đ"],
    [tellPrice, "[trà] còn bao nhiêu gói", "còn hàng"],
    [tellVariants, "[d12] kèm mấy mũi", "Kèm 24 mũi"],
    [tellVariants, "[trà] có những vị gì", "Sen, Lài"],
    [tellAttribute, "[d12] xài được bao lâu", "dùng 45 phút"],
    [tellAttribute, "[lago] làm bằng gì", "Khung nhôm"],
    [tellAttribute, "[lago] sx ở đâu", "Bình Dương"],
    [tellAttribute, "[lago] chịu được mấy ký", "110kg"],
    [tellAttribute, "[d12] có <búa> không", "Dạ không ạ"],
    [tellAttribute, "[d21] có <búa> không", "Dạ có ạ"],
    [tellAttribute, "[trà] có <chát> không", "Dạ Trà An Nhiên: Ít chát"],
  ])("is answered (%#)", async (skill, question, said) => {
    expect(await ask(skill, question)).toMatchObject({ outcome: "answered", text: expect.stringContaining(said) });
  });

  it.each([
    "[lago] <nặng> mấy ký",
    "[lago] <rộng> bao nhiêu cm",
    "[serum] dùng được bao lâu",
    "[serum] bao nhiêu % cồn",
    "<màn hình> [nori] <độ sáng> ra sao",
    "[nori] <pin> trụ mấy tiếng",
    "[nori] có cần <sạc> qua đêm không",
  ])("is declined, and not answered by a neighbour: %s", async (question) => {
    expect((await ask(tellAttribute, question)).outcome).toBe("declined");
  });

  it("says that it does not know before it gives a short description", async () => {
    expect((await ask(tellAttribute, "[d21] có <đèn> không")).text).toMatch(
      /chưa có thông tin.*D21.*: Pin 21V; Có búa/s,
    );
  });

  it("takes the warranty from the description", () => {
    expect(attributeOf(jobFor(catalog, "[d21] bảo hành sao", { topic: ["bảo hành"] }))?.text).toContain("BH 6 tháng");
  });

  it("gives the load limit of goods that have no sizes", async () => {
    const job = jobFor(catalog, "mình 95kg ngồi [lago] vừa không", { measures: "95kg" });
    Object.assign(job.shop, { pages: { documents: [] } });

    expect((await adviseSize(job)).text).toContain("Chịu tải 110kg");
  });

  it("compares by what differs", async () => {
    const { text } = await ask(advise, "[d12] với [d21] khác gì");

    expect(text).toMatch(/12V.*\n.*21V/);
    expect(text).not.toContain("BH");
  });

  it("keeps a name's own capitals when its opener is dropped", () => {
    const answers = ["Dạ còn ạ.", "Dạ iPad hết ạ.", "Dạ mai về ạ."].map((text) => ({
      outcome: "answered" as const,
      text,
    }));

    expect(combine(answers, jobFor(catalog, "").voice).reply.text).toBe("Dạ còn ạ.\n\niPad hết ạ.\n\nMai về ạ.");
  });
});
