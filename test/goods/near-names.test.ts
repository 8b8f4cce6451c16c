import { describe, expect, it } from "vitest";
import { customerOf, startBot } from "../support/bot.js";
import { demoShopWith } from "../support/scratch.js";

// A made-up, model-written shop and wording.

const PRODUCTS = `sku,name,category,price,stock,description
M1,Màn hình Kelvo 24 inch 24KV300,Màn hình,2600000,4,
M2,Màn hình Kelvo 27 inch 27KV300,Màn hình,3900000,4,
K1,Máy khoan pin Brovik BK12,Máy khoan,900000,3,
K2,Máy khoan pin Dalmek DK18,Máy khoan,1700000,3,
K3,Máy khoan điện Dalmek DE60,Máy khoan,650000,3,
P1,Pin Brovik BP20,Phụ kiện,250000,9,
L1,Loa Sonva Wave 4,Loa,1900000,2,
G1,Gối ôm Mây Êm 60cm,Gối,140000,5,
G2,Gối ôm Mây Êm 90cm,Gối,230000,5,
S1,Chuyến Tàu Số Bảy,Sách,88000,5,
O1,Ô tô gỗ Mộc Lam,Đồ chơi,120000,5,
D1,Dép đi biển Sóng Xanh,Dép,90000,5,Hợp chơi bóng chuyền bãi biển
X3,Máy xay Lumen X3,Máy xay,500000,3,Bảo hành: 12 tháng
X3P,Máy xay Lumen X3 Plus,Máy xay,800000,3,Bảo hành: 24 tháng
Q1,Quạt đứng Gió Lành Q40,Quạt,450000,3,Điều khiển: nút bấm
Q2,Quạt đứng Gió Lành Q40R,Quạt,690000,3,Điều khiển: remote
R1,Remote tivi đa năng,Phụ kiện,90000,3,
N1,Nồi hầm Tessa H2 2L,Nồi,600000,3,
N2,Nồi hầm Tessa H4 4L,Nồi,950000,3,
`;

async function lastReplyTo(...texts: string[]) {
  const { say } = customerOf(await startBot({ SHOP_DIR: demoShopWith({ "products.csv": PRODUCTS }) }));
  for (const text of texts.slice(0, -1)) await say(text);
  return (await say(texts.at(-1))).text;
}

describe("goods that are not called quite by their names", () => {
  it("are of a kind whose “máy” is left off", async () => {
    const reply = await lastReplyTo("khoan pin loại nào rẻ nhất vậy");
    expect(reply).toContain("BK12");
    expect(reply).not.toContain("BP20");
  });

  it("are those that have both the kind and the brand", async () => {
    const reply = await lastReplyTo("máy khoan pin của Dalmek có mẫu nào");
    expect(reply).toContain("DK18");
    expect(reply).not.toMatch(/BK12|DE60/);
  });

  it("are the sibling whose model has the size in it", async () => {
    expect(await lastReplyTo("màn 24KV300 giá sao", "vậy bản 27 inch thì nhiêu")).toContain("3.900.000đ");
  });

  it("are not the one before in the series", async () => {
    expect(await lastReplyTo("loa sonva wave 5 giá bao nhiêu")).toMatch(/chưa (có|tìm thấy) “loa sonva wave 5”/);
  });

  it("are both, when two of their sizes are asked for", async () => {
    expect(await lastReplyTo("gối ôm 60cm với 90cm giá sao")).toMatch(/140\.000đ.*230\.000đ/s);
  });

  it("have a digit where the name spells it out", async () => {
    expect(await lastReplyTo("có cuốn chuyến tàu số 7 không")).toMatch(/^(?!.*chưa có).*88\.000đ/s);
  });

  it("follow a counter that could begin another name", async () => {
    expect(await lastReplyTo("cái ô tô gỗ giá nhiêu")).toContain("120.000đ");
  });

  it("are not said to be like a machine of another kind", async () => {
    expect(await lastReplyTo("shop có bán máy phát điện không")).not.toContain("khoan");
  });

  it("are the higher tier, though the plain model's code is a SKU", async () => {
    expect(await lastReplyTo("máy xay X3 plus giá nhiêu")).toContain("800.000đ");
  });

  it("are the sibling that has a feature, and not the spare part of that name", async () => {
    expect(await lastReplyTo("quạt Q40 giá sao", "loại có remote thì còn không")).toContain("690.000đ");
  });

  it("are the sibling of another capacity, whatever its model is", async () => {
    expect(await lastReplyTo("nồi hầm H2 giá sao", "loại 4 lít còn không")).toContain("950.000đ");
  });

  it("are compared on their warranty", async () => {
    expect(await lastReplyTo("lumen X3 với X3 plus cái nào bảo hành lâu hơn")).toMatch(/12 tháng.*24 tháng/s);
  });

  it("have their price told to someone who ends on a form of address", async () => {
    expect(await lastReplyTo("gối ôm 60cm bao nhiêu cháu")).toContain("140.000đ");
  });

  it("are not passed off as second-hand", async () => {
    expect(await lastReplyTo("loa sonva wave 4 cũ còn hàng không")).toMatch(
      /cũ”.*chưa có thông tin|chưa có thông tin.*cũ/,
    );
  });

  it("are taken from the story when the question names none", async () => {
    const story =
      "con gái mình mới chuyển trọ nên cứ nhắc cái loa sonva wave hoài mà mình không rành, báo giá giùm nha";
    expect(await lastReplyTo(story)).toContain("1.900.000đ");
  });
});

describe("a product file's lists", () => {
  const LISTED =
    "name,price,stock,colors,Hương vị\nBột đạm Vigo,700000,9,NULL,Dâu | Vani\nBình lắc Vigo,90000,9,Đen,\n";
  const customer = async () => customerOf(await startBot({ SHOP_DIR: demoShopWith({ "products.csv": LISTED }) }));

  it("give flavours that an order records", async () => {
    const { say } = await customer();
    expect((await say("lấy 1 bột đạm vigo")).text).toMatch(/Dâu, Vani/);
    expect((await say("vani")).text).toContain("Bột đạm Vigo (Vani)");
  });

  it("give no colour where the cell is NULL", async () => {
    expect((await (await customer()).say("bột đạm vigo có màu gì")).text).not.toMatch(/null/i);
  });
});

describe("a product file with a list price", () => {
  it("sells at the price whose header has a note on tax", async () => {
    const products = "Tên hàng,Giá niêm yết,Giá bán (đã VAT),Tồn kho\nMáy ép Orvan E2,2500000,1990000,4\n";
    const { say } = customerOf(await startBot({ SHOP_DIR: demoShopWith({ "products.csv": products }) }));
    expect((await say("máy ép orvan giá bao nhiêu")).text).toMatch(/giá 1\.990\.000đ.*Giá cũ 2\.500\.000đ/);
  });
});

describe("a question on a fault", () => {
  it("is not answered by the rule for goods that have none", async () => {
    const page =
      "# Đổi trả\n## Hàng lỗi\nTrong 12 ngày, hàng lỗi kỹ thuật được đổi mới miễn phí.\n## Hàng không lỗi, khách đổi ý\nĐổi trong 3 ngày, trừ 9% giá mua.";
    const SHOP_DIR = demoShopWith({ "policies/doi-tra-hoan-tien.md": page });
    const { text } = await customerOf(await startBot({ SHOP_DIR })).say("hàng bị lỗi thì đổi mới được trong mấy ngày");
    expect(text).toContain("12 ngày");
    expect(text).not.toContain("9%");
  });
});
