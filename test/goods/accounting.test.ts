// The shop and the questions are made up and model-written.
import { describe, expect, it } from "vitest";
import type { Job } from "../../src/agents/skill.js";
import { SKILLS } from "../../src/agents/skills.js";
import type { NamedValues, Product } from "../../src/domain/product.js";
import type { Answer, Request } from "../../src/domain/request.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { pagesOf, reader } from "../pages/support.js";
import { jobFor, lexicon, type Situation } from "./ask.js";

function product(name: string, description: string, attributes: NamedValues = {}, colors = [""]): Product {
  const variants = colors.map((color, at) => ({
    sku: name + color,
    color,
    size: "",
    price: 450_000,
    stock: 3 - 3 * at,
  }));
  return { name, category: "", url: "", description, attributes, variants };
}

const [SMALL, LARGE] = ["Quạt đứng Vento QD-30", "Quạt đứng Vento QD-45"];
const PURIFIER = "Máy lọc khí Aria P2";
const catalog = new Catalog(
  [
    product(SMALL, "Phòng 8-12m2. Không có remote. Cánh nhựa, 2,9kg", {}, ["Trắng", "Đen"]),
    product(LARGE, "Phòng 18-25m2. Có remote, tự ngắt khi đổ. Cánh nhôm, 5,2kg"),
    product(PURIFIER, "Tặng màng lọc. Cho bé 0-6 tuổi", { "Công suất": "35W", Pin: "4000 mAh" }),
    product("Màng lọc thay thế", "Sáu tháng thay một lần"),
    product("Hộp đựng quạt mini", ""),
    product("Áo cardigan Lá", "Len mỏng"),
    product("Gạo nếp nương", "Không tẩm hương", {}),
  ],
  lexicon,
);
const pages = pagesOf("# Dịch vụ\n## Khắc logo\nTiệm nhận khắc logo lên thân quạt, phí 40.000đ một chiếc.");
const viewing = (name: string): Situation => ({ view: { inView: { product: name, options: {} }, listed: [] } });

/** Runs a skill as the classifier might have picked it, rightly or not. */
async function ask(skill: string, marked: string, situation?: Situation, more?: Partial<Request>) {
  const job = jobFor(catalog, marked, situation);
  const reading = reader.read(job.reading.text);
  const answer = (await SKILLS.get(skill)?.run({
    ...job,
    reading,
    quoted: new Map(),
    request: { ...job.request, reading, ...more },
    intent: { skill, agent: "catalog", kin: "goods", keywords: [], topic: [], follows: [] },
    shop: { ...job.shop, pages, profile: { name: "Tiệm" } },
  } as unknown as Job)) as Answer;
  const text = answer.text ?? "";
  return { ...answer, text, told: catalog.products.map(({ name }) => name).filter((name) => text.includes(name)) };
}

describe("a question that the data answers in other words", () => {
  it.each([
    [LARGE, "bị ngã có tự tắt không", "tự ngắt khi đổ"],
    [SMALL, "có điều khiển từ xa không", "Không có remote"],
    [SMALL, "phòng 20m2 có đủ mát không", "8-12m2"],
    [SMALL, "có cánh gỗ không", "Cánh nhựa"],
    [LARGE, "<nặng> bao nhiêu", "5,2kg"],
    ["Gạo nếp nương", "co tam huong ko", "Không tẩm hương"],
  ])("is answered on %s: %s", async (name, marked, said) => {
    const answer = await ask("tell_attribute", marked, viewing(name));
    expect(answer).toMatchObject({ outcome: "answered", text: expect.stringContaining(said) });
  });

  it.each([
    "có thay <pin> được không",
    "<pin> có bị phồng không",
    "có chống giật không",
    "<công suất> có tăng giảm được không",
  ])("is declined where only its topic is known: %s", async (marked) =>
    expect((await ask("tell_attribute", marked, viewing(PURIFIER))).outcome).toBe("declined"),
  );

  it("is still answered by its topic when it only asks how good that is", async () => {
    expect(await ask("tell_attribute", "<pin> có trâu không", viewing(PURIFIER))).toMatchObject({
      outcome: "answered",
    });
  });
});

describe("an answer on price or stock", () => {
  it("gives way to the fact that was really asked for", async () => {
    const { text } = await ask("tell_stock", "có remote không", viewing(SMALL));
    expect(text).toContain("Không có remote");
    expect(text).not.toContain("450.000");
  });

  it("has the fact added where both were asked for", async () => {
    expect((await ask("tell_price", "giá đã gồm remote chưa", viewing(LARGE))).text).toMatch(/450\.000đ.*Có remote/s);
  });

  it("gives way to a page", async () => {
    expect((await ask("tell_stock", "có khắc logo không", viewing(LARGE))).text).toContain("40.000đ");
  });

  it("is withdrawn when nothing asked for it", async () => {
    const question = await ask("tell_stock", "có đảo chiều không", viewing(LARGE));
    const remark = await ask("tell_overview", "nhìn quê mùa thấy ớn", viewing(LARGE));

    expect([question.outcome, remark.outcome]).toEqual(["declined", "asked"]);
    expect(question.text + remark.text).not.toContain("450.000");
  });

  it("stands beside chatter", async () => {
    const answer = await ask("tell_price", "nóng muốn xỉu, con này giá sao shop", viewing(LARGE));
    expect(answer).toMatchObject({ outcome: "answered", text: expect.stringContaining("450.000đ") });
  });

  it("goes out on a doubtful reading only if it accounts for every word", async () => {
    const guesses = ["talk_to_human"];

    expect((await ask("tell_price", "[qd-45] giá sao", {}, { guesses })).outcome).toBe("answered");
    expect((await ask("tell_price", "[qd-45] giá sao mà rung lắc vậy", {}, { guesses })).text).not.toContain("450.000");
  });

  it("tells of a colour that is thought to be sold out", async () => {
    expect((await ask("tell_stock", "{-đen} hết rồi hả", viewing(SMALL))).text).toMatch(/\(Đen\).*hết hàng/);
  });
});

describe("another name in a question", () => {
  it.each([
    ["tell_stock", "có [màng lọc] không", PURIFIER],
    ["tell_attribute", "để chung với [quạt đứng] được không", PURIFIER],
    ["tell_price", "[màng lọc] giá bao nhiêu", "Màng lọc thay thế"],
    ["tell_stock", "có bán [màng lọc] không", "Màng lọc thay thế"],
  ])("on a purifier's page, %s: %s", async (skill, marked, name) => {
    expect((await ask(skill, marked, viewing(PURIFIER))).told).toEqual([name]);
  });

  it("may be a wider word for the product's kind", async () => {
    expect((await ask("tell_price", "[áo khoác] giá sao")).told).toEqual(["Áo cardigan Lá"]);
  });
});

describe("a choice among goods", () => {
  it.each([
    ["[quạt] nào cho phòng 22m2", LARGE],
    ["[quạt đứng] nào có điều khiển", LARGE],
    ["[quạt đứng] nào nhẹ nhất", SMALL],
    ["có gì cho bé 3 tuổi không", PURIFIER],
  ])("goes by what their own words say: %s", async (marked, name) => {
    expect(await ask("search_goods", marked)).toMatchObject({ outcome: "answered", told: [name] });
  });

  it.each([
    ["tell_stock", "có bán [quạt] phun sương không", "phun sương"],
    ["search_goods", "[quạt đứng] nào đảo chiều được", "đảo chiều"],
    ["advise", "[qd-30] với [qd-45] con nào thổi xa hơn", "xa hơn"],
  ])("names the words that none of them meets, and is not counted as answered: %s %s", async (skill, marked, words) => {
    expect(await ask(skill, marked)).toMatchObject({ outcome: "declined", text: expect.stringContaining(words) });
  });

  it("offers nothing of another kind as alike", async () => {
    expect((await ask("tell_stock", "có [cối lọc khí] không")).told).toEqual([]);
  });
});
