import { describe, expect, it } from "vitest";
import { adviseSize } from "../../src/agents/catalog/size-advice.js";
import type { Job } from "../../src/agents/skill.js";
import { DialogFolders } from "../../src/dialogs/folders.js";
import type { Intents } from "../../src/dialogs/intents.js";
import { Replies } from "../../src/dialogs/replies.js";
import { Voice } from "../../src/dialogs/voice.js";
import type { Language } from "../../src/domain/message.js";
import type { Product } from "../../src/domain/product.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { lexicon } from "../language/reading.js";

// The shop, its charts and the messages are made up and model-written.

const WOMEN = `## Đồ nữ
| Size | Cân nặng | Chiều cao | Eo |
|---|---|---|---|
| S | 41-46kg | 150-156 | 62-65 |
| M | 47-53kg | 155-162 | 66-70 |
| L | 54-60kg | 158-168 | 71-75 |
| XL | 61-68kg | 160-170 | 76-81 |`;
const ALL = `${WOMEN}
## Đồ nam
| Size | M | L | XL |
|---|---|---|---|
| Cân nặng (kg) | 55-62 | 63-70 | 71-80 |
## Size cho bé
- Size 1: 8-10kg, 9-12 tháng
- Size 2: 10-13kg, 1-2 tuổi
- Size 3: 13-16kg, 3-4 tuổi
## Giày
| Size | Dài chân |
|---|---|
| 37 | 23,5cm |
| 38 | 24cm |
| 39 | 25cm |
## Nhẫn
| Size | Chu vi ngón tay (mm) |
|---|---|
| 10 | 50 |
| 12 | 52 |
| 14 | 54 |`;

/** A size with "!" after it is sold out. */
function product(name: string, sizes: string[], rest: Partial<Product> = {}): Product {
  const variants = sizes.map((size) => ({
    sku: name + size,
    color: "",
    size: size.replace("!", ""),
    price: 200_000,
    stock: size.endsWith("!") ? 0 : 5,
  }));
  return { name, category: "", description: "", url: "", variants, ...rest };
}

const dress = product("Đầm Sương Mai", ["S!", "M", "L"]);
const shirt = product("Sơ mi nam Gió Bấc", ["M", "L", "XL"]);
const tight = product("Áo ôm nữ", ["S", "M"], { description: "Dài 48cm. Mẫu cao 1m66 mặc S. S 38-43kg, M 44-49kg." });
const cardigan = product("Áo len Mây", ["Freesize"], { description: "Len mỏng, mặc vừa 43-59kg." });
const romper = product("Váy bé gái Cúc", ["1", "2", "3"]);
const shoes = product("Giày lười Sỏi", ["37", "38", "39"]);
const ring = product("Nhẫn bạc Trăng", ["10", "12", "14"]);
const nappies = product("Tã quần Bông", ["M (6-11kg)", "L (9-14kg)", "XL (12-17kg)"]);
const pack = product("Bỉm Sóc size L 9-14kg", [""]);
const hat = product("Mũ cói Biển", ["M", "L"]);

interface Asked {
  say?: string;
  measures?: string;
  wanted?: string[];
  page?: string;
  language?: Language;
}

const replies = new Replies(new DialogFolders());

async function ask(
  about: Product | undefined,
  { measures, say = measures ?? "", wanted = [], page = ALL, language = "vi" }: Asked,
) {
  const view = { inView: about && { product: about.name, options: {} }, listed: [] };
  const goods = {
    things: [{ name: "", wanted, unwanted: [] }],
    attributes: [],
    measures,
    standing: { unwanted: [] },
    view,
  };
  const job = {
    request: { reading: { text: say, entities: [] }, goods },
    message: { text: say },
    intent: { skill: "advise_size" },
    voice: new Voice(
      { replies, intents: {} as Intents },
      { name: "Tiệm Thử", hotline: "" },
      { language, addressForm: "chi", turns: 0 },
    ),
    shop: {
      catalog: new Catalog([about ?? dress], lexicon),
      pages: { documents: [{ title: "Chọn size", markdown: page }] },
    },
  };
  return adviseSize(job as unknown as Job);
}

describe("the size for some measures", () => {
  it.each<[Product, string, string]>([
    [dress, "1m60 50kg", "M"],
    [dress, "cao 1m68 nặng 48", "M"],
    [dress, "1m55 58", "L"],
    [dress, "eo 72", "L"],
    [shirt, "58kg", "M"],
    [tight, "42kg", "S"],
    [tight, "45kg", "M"],
    [tight, "eo 68", "M"],
    [romper, "bé 18 tháng", "2"],
    [romper, "bé 2 tuổi 15kg", "3"],
    [shoes, "chân 24cm", "38"],
    [shoes, "23.5", "37"],
    [ring, "ni tay 52", "12"],
    [nappies, "bé 7 ký", "M (6-11kg)"],
  ])("%#: advises and keeps one", async (about, measures, size) => {
    const { text, shown } = await ask(about, { measures });
    expect(text).toBe(`Dạ với ${about.name}, chị lấy size ${size} là vừa ạ.`);
    expect(shown?.inView).toEqual({ product: about.name, options: { size } });
  });

  it.each<[Product, string, string]>([
    [dress, "53.5kg", "giữa size M và size L"],
    [dress, "50kg eo 73", "giữa size M và size L"],
    [shoes, "chân dài 24,4", "giữa size 38 và size 39"],
    [nappies, "10kg", "giữa size M (6-11kg) và size L (9-14kg)"],
    [cardigan, "55kg", "vừa với số đo này"],
    [pack, "12kg", "size L là vừa"],
  ])("%#: says how well it fits", async (about, measures, said) => {
    expect((await ask(about, { measures })).text).toContain(said);
  });

  it.each<[Product, string, string]>([
    [dress, "43kg", "size S đang hết hàng"],
    [dress, "65kg", "không có size XL"],
    [dress, "60.5kg", "size L có thể hơi chật"],
    [dress, "80kg", "chỉ vừa 41-60kg"],
    [tight, "52kg", "chỉ vừa 38-49kg"],
    [cardigan, "64kg", "chỉ vừa 43-59kg"],
    [shoes, "chân 27cm", "chỉ vừa chân dài 23,5-25cm"],
  ])("%#: keeps no size that cannot be had", async (about, measures, said) => {
    const { text, shown } = await ask(about, { measures });
    expect(text).toContain(said);
    expect(shown?.inView?.options).toEqual({});
  });

  it("answers in English", async () => {
    const { text } = await ask(shirt, { measures: "5'9, 150 lbs", language: "en" });
    expect(text).toBe("For Sơ mi nam Gió Bấc, size L should fit.");
  });
});

describe("ranges", () => {
  it("tells what named sizes take", async () => {
    const { text } = await ask(dress, { say: "m với l mấy ký", wanted: ["m với l"], measures: "43kg" });
    expect(text).toBe("Dạ Đầm Sương Mai size M vừa 47-53kg; size L vừa 54-60kg ạ.");
  });

  it("tells the range of each size that is made, in what was asked", async () => {
    expect(await ask(dress, { say: "cao bao nhiêu thì mặc được" })).toMatchObject({
      outcome: "answered",
      text: expect.stringContaining("size S vừa 41-46kg và cao 1m50-1m56; size M vừa 47-53kg"),
    });
  });

  it.each(["chân váy mấy size", "chan vay nay can size gi"])("takes no other word of %j for a measure", async (say) => {
    const { text } = await ask(product("Chân váy Lụa", ["S", "M"]), { say, measures: "50kg" });
    expect(text).toContain("size M là vừa");
  });

  it("owns up to a measure that the guide lacks", async () => {
    expect((await ask(shirt, { say: "ngực bao nhiêu" })).text).toContain("chưa ghi vòng ngực");
  });
});

describe("what is missing", () => {
  it.each<[Product, string | undefined, string]>([
    [dress, undefined, "xin chiều cao và cân nặng"],
    [dress, "1m58", "xin cân nặng"],
    [shoes, "1m58 50kg", "xin chiều dài bàn chân"],
    [ring, undefined, "xin chu vi ngón tay"],
  ])("%#: asks for what the guide goes by", async (about, measures, asked) => {
    const { question } = await ask(about, { measures });
    expect(question).toEqual({ awaits: "variant", text: expect.stringContaining(asked) });
  });

  it("goes by a shop's only chart, and asks for the product where there are several", async () => {
    expect((await ask(undefined, { measures: "56kg", page: WOMEN })).text).toContain("size L là vừa");
    expect((await ask(undefined, { measures: "56kg" })).question?.awaits).toBe("product");
  });

  it.each([shirt, hat, product("Áo bé trai", ["S", "M"])])(
    "gives $name no size from a chart for other goods",
    async (about) => {
      expect((await ask(about, { measures: "50kg", page: WOMEN })).outcome).toBe("declined");
    },
  );
});

describe("a table of heights by weights", () => {
  const page = `## Bảng size nữ
| Cao / Nặng | Dưới 48kg | 48-55kg | 56-64kg |
|---|---|---|---|
| 1m50-1m59 | S | M | L |
| 1m60-1m70 | M | M | L |
| Trên 1m70 | M | L | - |`;

  it.each([
    ["1m65 45kg", "lấy size M"],
    ["1m55 52kg", "lấy size M"],
    ["1m74 52kg", "lấy size L"],
    ["60kg", "lấy size L"],
    ["52kg", "giữa size M và size L"],
  ])("gives %s its cell", async (measures, said) => {
    expect((await ask(dress, { measures, page })).text).toContain(said);
  });
});

describe("two figures for one measure", () => {
  it("are two people", async () => {
    const { text } = await ask(dress, { measures: "50kg, 58kg", say: "em 50kg, bạn em 58kg thì sao" });
    expect(text).toMatch(/50kg: size M\n.*58kg: size L/);
  });

  it("are one who corrects the first", async () => {
    const { text } = await ask(dress, { measures: "50kg, 58kg", say: "em 50kg, à nhầm 58kg" });
    expect(text).toContain("lấy size L");
  });
});

describe("a measure that the tagger missed", () => {
  it("is read where the words name it", async () =>
    expect((await ask(shoes, { say: "chan mk dai 24cm di so nao" })).text).toContain("38"));
});
