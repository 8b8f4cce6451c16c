import { describe, expect, it } from "vitest";
import { customerOf, startBot } from "../support/bot.js";
import { demoShopWith } from "../support/scratch.js";

// A made-up, model-written shop and wording.

const PRODUCTS = `sku,name,category,price,stock,Thời lượng pin,Củ loa,Trọng lượng
T1,Tai nghe Veltra WH-2000QX4,Tai nghe,3200000,4,30 giờ,,250g
T2,Tai nghe Morvane 660ZC,Tai nghe,1500000,4,70 giờ,,232g
T3,Tai nghe Brixel K20i,Tai nghe,900000,4,40 giờ,,246g
L1,Loa kéo Dovrin A1,Loa kéo,4100000,2,4 giờ,Bass 30cm,18kg
L2,Loa kéo Dovrin B2,Loa kéo,6900000,2,5 giờ,Bass 50cm,31kg
M1,Máy lạnh Panasonic XU9,Máy lạnh,12800000,2,,,
M2,Máy lạnh Dovrin D9,Máy lạnh,7000000,2,,,
X1,Orvex R26,Xe gấp,2800000,2,,,17kg
X2,Xe đạp địa hình Talvo 9,Xe đạp,5400000,2,,,15kg
`;

async function replyTo(text: string) {
  const SHOP_DIR = demoShopWith({
    "products.csv": PRODUCTS,
    "policies/thue.md": "# Cho thuê\n## Thuê loa\nCó cho thuê loa kéo hát karaoke kèm 2 micro, 200.000đ một ngày.",
  });
  return (await customerOf(await startBot({ SHOP_DIR })).say(text)).text;
}

describe("goods that are called by their models", () => {
  it("are found by the end of a long model", async () => {
    expect(await replyTo("cho xin giá veltra qx4")).toContain("3.200.000đ");
  });

  it("are both compared, though neither is called by its kind", async () => {
    expect(await replyTo("660zc với k20i con nào nhẹ hơn")).toContain("232g");
  });

  it("are found by a figure of their details that is said without its unit", async () => {
    const reply = await replyTo("loa kéo bass 50 giá bao nhiêu");
    expect(reply).toContain("6.900.000đ");
    expect(reply).not.toContain("chưa có");
  });

  it("are ranked by a figure in a unit that has no scale", async () => {
    const reply = await replyTo("tai nghe nào pin lâu nhất");
    expect(reply).toContain("Morvane");
    expect(reply).not.toContain("Veltra");
  });

  it("are of the wider kind that their category belongs to", async () => {
    expect(await replyTo("xe đạp nào rẻ nhất")).toContain("Orvex");
  });

  it("are found by the short form of a brand", async () => {
    expect(await replyTo("báo giá máy lạnh pana")).toMatch(/^(?!.*chưa có).*12\.800\.000đ/s);
  });

  it("are not said to be unsold when a part of them follows the model", async () => {
    expect(await replyTo("dovrin a1 vs dovrin b2 bình nước con nào to hơn")).not.toContain("shop chưa có “");
  });

  it("are weighed when the question has kg", async () => {
    expect(await replyTo("loa dovrin a1 bao nhiêu kg")).toContain("18kg");
  });

  it("are chosen by a value that was taken for an attribute", async () => {
    expect(await replyTo("loa kéo bass 50cm rẻ nhất là con nào")).toContain("Dovrin B2");
  });

  it("are not passed over for a page, when a budget is named", async () => {
    expect(await replyTo("tầm 5 triệu có loa nào hát karaoke kèm 2 micro không")).not.toContain("cho thuê");
  });
});

it("takes a measure after the word size for the size, in an order with its recipient", async () => {
  const rows = ["1L", "3L"].map((size) => `B${size},Máy xay inox Finvo N139,Máy xay,Xanh dương,${size},900000,5\n`);
  const SHOP_DIR = demoShopWith({ "products.csv": `sku,name,category,color,size,price,stock\n${rows.join("")}` });
  const recipient = "tên Lý Gia Bảo, 0935555120, 201 đường Sim Tím, phường 13, Lâm Đồng";
  const customer = customerOf(await startBot({ SHOP_DIR }));

  const { text } = await customer.say(`lấy 1 Máy xay inox Finvo N139 màu Xanh dương size 1L, ${recipient}`);

  expect(text).toMatch(/N139 \(.*1L\).*Tổng cộng/s);
});
