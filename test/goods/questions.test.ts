import { describe, expect, it } from "vitest";
import { advise, browse, searchGoods, showCheaper } from "../../src/agents/catalog/advise.js";
import { tellAttribute } from "../../src/agents/catalog/describe.js";
import { showPhotos } from "../../src/agents/catalog/show-photos.js";
import { attributeOf } from "../../src/agents/catalog/tell-attribute.js";
import { tellPrice, tellRestock, tellStock, tellVariants } from "../../src/agents/catalog/tell-goods.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { askerOf, jobFor, lexicon } from "./ask.js";
import { products } from "./laptops.js";

// Made-up, model-written questions.

const catalog = new Catalog(products, lexicon);
const ask = askerOf(catalog);
const viewing = (product: string, options = {}) => ({ view: { inView: { product, options }, listed: [] } });

describe("a question on one product", () => {
  it.each([
    [tellPrice, "[thinkpad e14] giá sao", "Dạ Lenovo ThinkPad E14 Gen 5 giá 21.490.000đ, còn hàng ạ."],
    [tellPrice, "[mac air] {16g} nhiêu", "(Xám, 16GB, 512GB) giá 31.990.000đ"],
    [tellPrice, "[hp aero] nhiêu", "chưa có hàng HP Pavilion Aero 13 và chưa có giá"],
    [tellPrice, "[tuf f17] pin bao nhiêu", "pin 90Wh"],
    [tellStock, "[chuột miko] {trang} con ko", "không có màu trắng ạ. Mẫu này chỉ có màu Đen, Hồng."],
    [tellStock, "[vivobook] {xanh lá} còn không", "hết hàng ạ. Mẫu này vẫn còn màu Bạc, Xanh dương"],
    [tellStock, "[thinkpad] {cũ} còn không", "chưa có thông tin về “cũ”"],
    [tellStock, "có [máy rửa chén] không", "shop chưa có “máy rửa chén”"],
    [tellRestock, "[vivobook] {xanh lá} bao giờ về", "chưa có thông tin về ngày hàng về"],
    [tellAttribute, "[slim 3] có <led phím> không", "không có đèn bàn phím"],
    [tellAttribute, "[rf48] có lấy nước ngoài chứ", "RF48 có lấy nước ngoài"],
    [tellAttribute, "[thinkpad] <bảo hành> mấy năm", "Bảo hành 24 tháng tại hãng"],
    [tellAttribute, "[dell 3530] <tần số quét> nhiêu", "120Hz"],
    [tellAttribute, "[dell 3530] có <màn hình cảm ứng> chứ", "thì em chưa có thông tin chắc chắn"],
    [showPhotos, "cho xem hình [rt22]", "https://www.example.com/p/12/"],
    [advise, "[dell 3520] hay [slim 5] nhẹ hơn", "Slim 5 14IAH8 (83BF002) có trọng lượng nhỏ hơn"],
  ])("is answered (%#)", async (skill, question, said) => {
    expect((await ask(skill, question)).text).toContain(said);
  });

  it.each([tellAttribute, tellPrice])("gives no price in place of an attribute that the data lacks", async (skill) => {
    const answer = await ask(skill, "[v14] nặng bao nhiêu");

    expect(answer.outcome).toBe("declined");
    expect(answer.text).not.toMatch(/\dđ/);
  });

  it("asks which, when nothing is in view or several fit", async () => {
    expect(await ask(tellPrice, "giá sao")).toMatchObject({ outcome: "asked", question: { awaits: "product" } });
    expect(await ask(tellPrice, "[macbook] giá sao")).toMatchObject({
      question: { awaits: "product" },
      shown: { listed: ["MacBook Air 13 M2", "MacBook Pro 14 M3 Pro"] },
    });
  });

  it("keeps the options chosen before, and leaves the others open", async () => {
    const settled = await ask(tellStock, "còn không", viewing("Chuột không dây Miko M2", { color: "Hồng" }));
    const open = await ask(tellStock, "còn không", viewing("Chuột không dây Miko M2"));

    expect([settled, open].map(({ shown }) => shown?.inView?.options)).toEqual([{ color: "Hồng" }, {}]);
  });

  it("names colours in English", async () => {
    expect((await ask(tellVariants, "[miko mouse] colours", { language: "en" })).text).toContain("black, pink");
  });

  it("answers a page's topic only from the product's own data", () => {
    const topic = ["bảo hành"];

    expect(attributeOf(jobFor(catalog, "[wf90] bảo hành sao", { topic }))?.text).toContain("2 năm");
    expect(attributeOf(jobFor(catalog, "[wt12] bảo hành sao", { topic }))).toBeUndefined();
  });
});

describe("a search", () => {
  it.each([
    ["[laptop lenovo] đừng {-i3}", {}, ["Slim 5", "ThinkPad"]],
    ["có [laptop] {17 inch} không", {}, ["TUF"]],
    ["[laptop i5]", {}, ["3520", "Slim 5"]],
    ["[máy] nào <ram> {từ 16g} <màn> {14 inch}", { budget: { max: 16e6 } }, ["Slim 5", "Vivobook"]],
    ["[laptop] {1.4kg} trở xuống", {}, ["Vivobook", "MacBook Air"]],
    ["[laptop] {dưới 1.4kg}", {}, ["Vivobook", "MacBook Air"]],
    ["[laptop] nào nhẹ nhất", {}, ["MacBook Air"]],
    ["[laptop] có <đèn bàn phím> rẻ nhất", {}, ["Slim 5"]],
    ["[tủ lạnh] {200-300l}", {}, ["RT22"]],
    ["xem [laptop]", { standing: { budget: { max: 11e6 }, unwanted: ["lenovo"] } }, ["Vivobook"]],
  ])("for %s", async (question, situation, names) => {
    const { shown } = await ask(searchGoods, question, situation);

    expect(shown?.listed).toEqual(names.map((name) => expect.stringContaining(name)));
  });

  it("says which wish nothing meets", async () => {
    expect((await ask(searchGoods, "[tủ lạnh] {trên 600 lít}")).text).toContain(
      "chưa có mẫu nào ghi “tủ lạnh trên 600 lít”",
    );
    expect((await ask(searchGoods, "[tủ lạnh]", { budget: { max: 3e6 } })).text).toContain("tầm giá này shop chưa có");
  });

  it("offers only what is cheaper and of the same kind", async () => {
    const { shown } = await ask(showCheaper, "có cái rẻ hơn không", viewing("Máy giặt Kiwa 12kg WT12"));

    expect(shown?.listed).toEqual(["Máy giặt Kiwa 9 kg WF90"]);
  });

  it("finds by a need, and otherwise says what the shop sells", async () => {
    expect((await ask(advise, "dân văn phòng nên mua gì")).shown?.listed).toEqual(["Lenovo ThinkPad E14 Gen 5"]);
    expect((await ask(browse, "bên em bán những gì")).text).toContain("Tủ lạnh");
  });
});
