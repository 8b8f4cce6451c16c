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

  it("are taken from the story when the question names none", async () => {
    const story =
      "con gái mình mới chuyển trọ nên cứ nhắc cái loa sonva wave hoài mà mình không rành, báo giá giùm nha";
    expect(await lastReplyTo(story)).toContain("1.900.000đ");
  });
});
