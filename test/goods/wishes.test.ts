import { describe, expect, it } from "vitest";
import { advise, searchGoods, showCheaper } from "../../src/agents/catalog/advise.js";
import { pastAfterword } from "../../src/agents/catalog/afterword.js";
import { tellAttribute } from "../../src/agents/catalog/describe.js";
import { tellPrice } from "../../src/agents/catalog/tell-goods.js";
import type { Job, Skill } from "../../src/agents/skill.js";
import type { Product } from "../../src/domain/product.js";
import { Reader } from "../../src/language/reader.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { productsNamed } from "../../src/shop/search/meant.js";
import { jobFor, lexicon, type Situation } from "./ask.js";

// A made-up, model-written shop and wording.

let count = 0;
const variant = (price: number, rest = {}) => ({ sku: `${++count}`, color: "", size: "", price, stock: 3, ...rest });
const product = (name: string, category: string, price: number, rest: Partial<Product> = {}): Product => ({
  name,
  category,
  description: "",
  url: "",
  variants: [variant(price)],
  ...rest,
});

const SPEAKER = "Loa Brio Nano";
const USED_SPEAKER = "Loa Brio Duo cũ";
const WIRED_SPEAKER = "Loa Brio Mono";
const FEED = "Cám Sunfeed gà";
const catalog = new Catalog(
  [
    product(SPEAKER, "Loa", 900_000, {
      attributes: { "Hát karaoke": "Có", "Màn hình": "2 inch", "Tần số quét": "30Hz" },
    }),
    product(USED_SPEAKER, "Loa", 200_000),
    product(WIRED_SPEAKER, "Loa", 500_000, { attributes: { "Hát karaoke": "Không" } }),
    product("Router Velo 7 5G", "Router", 800_000),
    product("Router Velo 9 4G", "Router", 600_000, { attributes: { Chip: "Core K3" } }),
    product("Router Velo 9 5G", "Router", 700_000, { attributes: { Chip: "Core K5" } }),
    product(FEED, "Cám", 0, {
      description: "Xơ: 6%",
      variants: [variant(40_000, { options: { Gói: "800g" } }), variant(190_000, { options: { Gói: "5kg" } })],
    }),
    product("Cám Sunfeed vịt", "Cám", 90_000),
    product("Cám Agri", "Cám", 80_000, { description: "Cho chim cút." }),
    product("Men tiêu hóa cho vịt", "Men", 30_000),
    product("Ủng nam cao cổ", "Ủng", 0, { variants: [variant(95_000, { size: "41" })] }),
    ...["Kim", "Mộc", "Thủy", "Hỏa", "Thổ", "Nhật", "Nguyệt"].map((name) => product(`Chậu ${name}`, "Chậu", 50_000)),
  ],
  lexicon,
);
const viewing = (name: string): Situation => ({ view: { inView: { product: name, options: {} }, listed: [] } });

async function ask(skill: Skill, marked: string, situation?: Situation) {
  const job = jobFor(catalog, marked, situation);
  const reading = new Reader(lexicon).read(job.reading.text);
  const shop = { ...job.shop, pages: { documents: [] } };
  return skill({ ...job, shop, reading, request: { ...job.request, reading } } as unknown as Job);
}

describe("goods that the shop has under other words", () => {
  it.each([
    ["velo 7", ["Router Velo 7 5G"]],
    ["velo 9", ["Router Velo 9 4G", "Router Velo 9 5G"]],
    ["cám cho vịt", ["Cám Sunfeed vịt"]],
  ])("are found by %s", (name, names) =>
    expect(productsNamed(name, catalog)).toMatchObject({ kind: "found", products: names.map((name) => ({ name })) }),
  );
});

describe("a list", () => {
  it.each(["[loa] mới rẻ nhất là con nào", "[loa] nào rẻ nhất, chị không mua [hàng cũ]"])(
    "has nothing used for %s",
    async (marked) => expect((await ask(searchGoods, marked)).text).toContain(WIRED_SPEAKER),
  );

  it("leaves out what says no to the wish", async () => {
    const { text } = await ask(searchGoods, "[loa] nào {hát karaoke} được");

    expect(text).toContain(SPEAKER);
    expect(text).not.toContain(WIRED_SPEAKER);
  });

  it("has no grown-up's size for a child", async () =>
    expect((await ask(searchGoods, "có [ủng] nào cho bé trai không")).text).not.toContain("95.000"));

  it("of cheaper goods keeps to what they are for", async () =>
    expect((await ask(showCheaper, "rẻ hơn mà nuôi chim cút được", viewing("Cám Sunfeed vịt"))).text).toContain(
      "Agri",
    ));

  it("with nothing to choose by asks what is needed", async () =>
    expect((await ask(advise, "tư vấn [chậu] giúp chị")).question?.text).toContain("tầm giá"));
});

describe("a question on one product", () => {
  it.each([
    ["gói {nhỏ} giá sao", "40.000đ", "190.000đ"],
    ["gói {to} giá sao", "190.000đ", "40.000đ"],
    ["bao nhiêu xơ vậy", "6%", "40.000đ"],
  ])("%s gets %s", async (marked, told, untold) => {
    const { text } = await ask(tellPrice, marked, viewing(FEED));

    expect(text).toContain(told);
    expect(text).not.toContain(untold);
  });

  it("turns to the sibling that has a grade only in its attributes", async () =>
    expect((await ask(tellPrice, "bản {k5} thì sao", viewing("Router Velo 9 4G"))).text).toContain("700.000đ"));

  it("goes by the unit of a figure that it quotes", async () =>
    expect((await ask(tellAttribute, "<màn> này 30 hay 60hz", viewing(SPEAKER))).text).toContain("30Hz"));

  it("is not about a thing in the story after it", async () => {
    const marked = "con này giá sao, hôm qua thằng út làm rơi vỡ cái [tivi] rồi";

    expect((await ask(pastAfterword(tellPrice), marked, viewing(SPEAKER))).text).toContain("900.000đ");
  });

  it("keeps a second question after a comma", async () => {
    const marked = "[brio nano] giá sao, rồi cái [brio mono] bên đó thì bao nhiêu";

    expect((await ask(pastAfterword(tellPrice), marked)).text).toMatch(/900.000đ.*500.000đ/s);
  });
});
