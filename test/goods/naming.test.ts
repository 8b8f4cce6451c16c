import { describe, expect, it } from "vitest";
import { advise, searchGoods, showCheaper } from "../../src/agents/catalog/advise.js";
import { tellPrice, tellStock, tellVariants } from "../../src/agents/catalog/tell-goods.js";
import type { Job, Skill } from "../../src/agents/skill.js";
import type { NamedValues, Product } from "../../src/domain/product.js";
import { foldAccents } from "../../src/language/accents.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { productsNamed } from "../../src/shop/search/meant.js";
import { jobFor, lexicon, type Situation } from "./ask.js";

// Made-up, model-written shops and wording.

let count = 0;
const product = (name: string, category: string, description = "", attributes?: NamedValues): Product => ({
  name,
  category,
  description,
  attributes,
  url: "",
  variants: [{ sku: `T${++count}-0`, color: "", size: "", price: count * 10_000, stock: 3 }],
});

const DRILL = "Máy khoan Torvik DX-200";
const BIG_DRILL = "Máy khoan Torvik DX-450";
const HAMMER_DRILL = "Máy khoan Belmax Titan II";
const WOOD_BLADE = "Lưỡi cưa Belmax Fino";
const METAL_BLADE = "Lưỡi cưa Belmax Duro";
const TUBE = "Săm Kendo 700/25-60";
const SHOPS = {
  tools: [
    product(DRILL, "Máy khoan", "", { "Động cơ": "Brushless K7", "Trọng lượng": "1.4 kg", Pin: "2000 mAh" }),
    product(BIG_DRILL, "Máy khoan", "Đục được tường bê tông.", { "Trọng lượng": "2.6 kg", Pin: "4000 mAh" }),
    product(HAMMER_DRILL, "Máy khoan", "", { "Trọng lượng": "1.9 kg", Pin: "4000 mAh" }),
    product(WOOD_BLADE, "Lưỡi cưa", "Cắt gỗ, không dùng cho nhôm.", { "Dùng cho": "Makita, Dewalt" }),
    product(METAL_BLADE, "Lưỡi cưa", "Cắt nhôm và sắt mỏng.", { "Dùng cho": "Bosch" }),
    product("Pin Torvik 18V", "Pin"),
    product(TUBE, "Săm"),
    product("Săm Kendo 650/38-48", "Săm"),
  ],
  tea: [
    product("Trà Mộc Sương Oolong 200g", "Trà"),
    product("Trà Mộc Sương Jasmine 200g", "Trà"),
    product("Trà Bảo An Jasmine 100g", "Trà"),
    product("Trà sen Tây Hồ", "Trà"),
    product("Bột matcha Kenzo 50g", "Bột"),
  ],
  furniture: [
    "Bàn là",
    "Bàn gỗ",
    "Bàn gỗ 2 tầng",
    "Ghế cho bé",
    "Kệ 3/4 & móc (mẫu mới)",
    "Đèn đỏ",
    "Tủ số 1",
    "Bộ 6 ly",
  ].map((name) => product(name, "")),
};
const catalog = new Catalog([...SHOPS.tools, ...SHOPS.tea], lexicon);

const viewing = (name: string): Situation => ({ view: { inView: { product: name, options: {} }, listed: [] } });

async function ask(skill: Skill, marked: string, situation?: Situation) {
  const job = jobFor(catalog, marked, situation);
  const answer = await skill({
    ...job,
    intent: { ...job.intent, skill: skill === advise ? "advise" : "tell_stock" },
  } as Job);
  const text = answer.text ?? "";
  return { ...answer, text, told: catalog.products.map(({ name }) => name).filter((name) => text.includes(name)) };
}

describe("a product's own name", () => {
  it.each(Object.entries(SHOPS))("finds exactly itself among %s", (_, products) => {
    const own = new Catalog(products, lexicon);
    for (const each of products) {
      for (const name of [each.name, foldAccents(each.name)])
        expect(productsNamed(name, own), name).toMatchObject({ products: [each] });
    }
  });
});

describe("the words around a tagged name", () => {
  it.each([
    ["[máy khoan] belmax còn không", HAMMER_DRILL],
    ["[torvik dx]-{450} còn không", BIG_DRILL],
    ["[belmax titan 2] còn không", HAMMER_DRILL],
    ["cho hỏi belmax fino còn không", WOOD_BLADE],
    ["[lưỡi cưa] cho nhôm còn không", METAL_BLADE],
    ["[lưỡi cưa cho dewalt] còn không", WOOD_BLADE],
    ["có [lưỡi cưa] cho [máy bosch] không", METAL_BLADE],
    ["[cuối tuần] mình sửa hàng rào, [belmax fino] còn không", WOOD_BLADE],
    ["[máy khoan belmax] cho em xin giá", HAMMER_DRILL],
    ["[túi kenzo] còn không", "Bột matcha Kenzo 50g"],
    ["[trà seen] còn không", "Trà sen Tây Hồ"],
  ])("single out one product in %s", async (marked, name) => {
    const { told, text } = await ask(tellStock, marked);

    expect(told).toEqual([name]);
    expect(text).not.toMatch(/chưa có|không ghi/);
  });

  it.each([
    ["có [máy khoan belmax] raptor không shop", "máy khoan belmax raptor"],
    ["[torvik dx]-{900} còn không", "torvik dx-900"],
    ["[săm kendo] 700/[38-48] còn không", "săm kendo 700/38-48"],
    ["[túi belmax titan] còn không", "túi belmax titan"],
    ["shop có stanlex không", "stanlex"],
    ["có [máy khoan ryobi] với [belmax fino] không", "máy khoan ryobi"],
  ])("make it not sold in %s", async (marked, name) => {
    expect((await ask(tellStock, marked)).text).toContain(`chưa có “${name}”`);
  });
});

it("finds a whole name that other words follow", () => {
  expect(productsNamed("trà sen tây hồ ướp tay", catalog)).toMatchObject({ products: [{ name: "Trà sen Tây Hồ" }] });
});

describe("a need", () => {
  it.each([
    ["nhà đang có [máy makita], nên mua [lưỡi cưa] nào", WOOD_BLADE],
    ["mình cần bắt kệ lên tường bê tông thì lấy [máy khoan] nào", BIG_DRILL],
  ])("chooses within a kind in %s", async (marked, name) => {
    expect((await ask(advise, marked)).told).toEqual([name]);
  });

  it("is met by a part that only an attribute has", async () => {
    expect((await ask(searchGoods, "máy nào có [brushless k7]")).told).toEqual([DRILL]);
  });

  it("is said not to be met", async () => {
    expect((await ask(tellStock, "có [lưỡi cưa] cho Hitachi không")).text).toContain(
      "chưa có mẫu nào ghi là dùng cho “Hitachi”",
    );
    expect((await ask(tellStock, "[belmax fino] cho nhôm còn không")).text).toContain(
      "không ghi là dùng được cho “nhôm”",
    );
    expect((await ask(advise, "mình lặn dưới biển sâu thì lấy [máy khoan] nào")).text).toContain(
      "chưa có mẫu nào ghi “lặn dưới biển sâu”",
    );
  });
});

describe("with a product in view", () => {
  it.each(["còn loại [jasmine]", "còn loại {jasmine}", "còn loại jasmine"])("%s is its sibling", async (marked) => {
    expect((await ask(tellPrice, marked, viewing("Trà Mộc Sương Oolong 200g"))).told).toEqual([
      "Trà Mộc Sương Jasmine 200g",
    ]);
  });

  it("a kind of goods is its attribute, unless it is asked for as goods", async () => {
    expect((await ask(tellPrice, "[pin] được bao nhiêu", viewing(DRILL))).text).toContain("2000 mAh");
    expect((await ask(tellStock, "shop có bán <pin> không", viewing(DRILL))).told).toEqual(["Pin Torvik 18V"]);
  });

  it("its kind is asked for, for another purpose", async () => {
    expect((await ask(tellStock, "có loại {cho nhôm} không", viewing(WOOD_BLADE))).told).toEqual([METAL_BLADE]);
  });

  it("a part for it is not the product", async () => {
    expect((await ask(tellPrice, "xin giá đầu kẹp của máy này", viewing(DRILL))).text).toContain(
      "chưa tìm thấy “đầu kẹp”",
    );
  });

  it("it is compared with what is named, and asked for when there is none", async () => {
    const marked = "con này với [belmax titan] con nào nhẹ hơn";

    expect((await ask(advise, marked, viewing(BIG_DRILL))).told).toEqual([BIG_DRILL, HAMMER_DRILL]);
    expect(await ask(advise, marked)).toMatchObject({ outcome: "asked", told: [] });
  });

  it("two that are pointed at are the last two seen", async () => {
    const situation = { ...viewing(HAMMER_DRILL), recent: [DRILL, BIG_DRILL, HAMMER_DRILL] };

    expect((await ask(showCheaper, "2 máy đó máy nào rẻ hơn", situation)).told).toEqual([BIG_DRILL, HAMMER_DRILL]);
  });
});

describe("the most of something", () => {
  it("goes by the attribute that it is said of", async () => {
    expect((await ask(searchGoods, "[máy khoan] nào <pin> {4000mah} mà nhẹ nhất")).told).toEqual([HAMMER_DRILL]);
  });

  it("is not guessed where there are no figures", async () => {
    expect((await ask(searchGoods, "[lưỡi cưa] nào nhẹ nhất")).text).toContain("chưa có");
  });
});

describe("a kind that other goods' names also have", () => {
  const BIKE = "Xe đạp Tovera S3 khung nhôm";
  const shop = new Catalog(
    [
      product(BIKE, "Xe đạp"),
      product("Xe đạp Tovera S3 Pro", "Xe đạp"),
      product("Xe đạp Pro Kids 16", "Xe đạp"),
      product("Xe đạp mini Lumo", "Xe đạp"),
      product("Mũ bảo hiểm Arvex Sun", "Mũ > Nữ", "", { "Thương hiệu": "Arvex" }),
      product("Arvex Storm", "Mũ > Nam", "", { "Thương hiệu": "Arvex" }),
      product("Dầu tra xích xe đạp", "Phụ kiện"),
      product("Giỏ cho xe S3", "Phụ kiện"),
      product("Laptop Lunex Air 13", "Laptop", "", { "Kết nối": "Bluetooth 5" }),
      product("Laptop Lunex Book 15", "Laptop", "", { "Kết nối": "Bluetooth 4" }),
      product("Laptop bluetooth Dino", "Laptop"),
      product("Lắp ráp tận nhà", "Dịch vụ"),
    ],
    lexicon,
  );
  const found = (name: string) => {
    const meant = productsNamed(name, shop);
    return meant.kind === "found" ? meant.products.map((each) => each.name) : [];
  };

  it("is not what is sold for it", () => {
    expect(found("xe đạp")).toHaveLength(4);
    expect(found("s3")).toEqual([BIKE]);
  });

  it("may be left out of one name of a brand", () => {
    expect(found("arvex")).toHaveLength(2);
  });

  it("may be clipped to its first syllable", () => {
    expect(found("lap lunex air")).toEqual(["Laptop Lunex Air 13"]);
  });

  it("may be followed by a standard that only an attribute gives", () => {
    expect(found("laptop bluetooth 5")).toEqual(["Laptop Lunex Air 13"]);
    expect(found("laptop bluetooth 9")).toEqual([]);
  });
});

describe("a second question that was read as part of the first", () => {
  const shirt = product("Áo gió Lam", "Áo", "Freesize 45-60kg.", { "Chất liệu": "Dù" });
  shirt.variants = ["Rêu", "Be"].map((color) => ({ sku: color, color, size: "", price: 200_000, stock: 2 }));
  const shop = new Catalog([shirt], lexicon);

  it("on the colours is answered with the attribute", async () => {
    const { text } = await tellVariants(jobFor(shop, "[áo gió] ra mấy màu <chất liệu> sao"));

    expect(text).toMatch(/Rêu.*Be.*Dù/s);
  });

  it("on the fit is answered with the stock", async () => {
    const job = jobFor(shop, "[áo gió] còn chứ, 52kg mặc vừa không", { measures: "52kg" });
    Object.assign(job.shop, { pages: { documents: [] } });

    expect((await tellStock(job)).text).toMatch(/còn hàng.*là vừa/s);
  });
});
