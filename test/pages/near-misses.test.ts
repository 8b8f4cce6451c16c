// Passages and facts that have a question's words and do not answer it. The pages and questions are model-written.
import { describe, expect, it } from "vitest";
import { customerOf, startBot } from "../support/bot.js";
import { demoShopWith } from "../support/scratch.js";
import { ask, pagesOf, textsOf } from "./support.js";

const RETURNS = `# Đổi trả
## Hàng lỗi, giao nhầm
Tiệm đổi món mới và chịu cước hai chiều.
## Không ưng
Đổi trong 8 ngày. Cước gửi lại do khách trả.
## Mức trừ
| Tình trạng | Trừ |
|-|-|
| Chưa dùng, còn hộp | 4% |
| Chưa dùng, mất hộp | 11% |`;
const WARRANTY = `# Bảo hành
## Thời hạn
Bảo hành 16 tháng.
## Gửi sửa
Xưởng trả hàng sau 8 - 11 ngày. Khách ở xa chịu cước chiều đi, tiệm chịu chiều về.`;

describe("the pages", () => {
  const pages = pagesOf(
    RETURNS,
    WARRANTY,
    "# Lắp đặt\nThợ của tiệm lắp đặt rèm tận nhà ở Vinh.",
    "# Bảo quản\n## Giặt rèm\nTháo móc, giặt nước lạnh rồi phơi chỗ mát.",
    "# Màn chiếu\n## Điểm ảnh\nMàn lỗi được thay trong vòng 24h, giao tận nơi.",
    "# Thanh toán\nTiệm nhận tiền mặt và ví MoMo.",
  );

  it.each([
    ["tiệm có tuyển thợ lắp đặt rèm không", []],
    ["có tích điểm không", ["tích điểm"]],
    ["9h tối có giao không", ["giao hàng"]],
    ["có dịch vụ giặt rèm không", []],
    ["giặt rèm bao nhiêu một bộ", []],
    ["thanh toán qua vnpay được không", ["hình thức thanh toán"]],
  ])("have nothing for %s", (text, topic) => {
    expect(ask(pages, text, topic)).toEqual({ kind: "none" });
  });

  it.each([
    ["chưa dùng mà trả thì bị trừ mấy phần trăm", /4%.*\n.*11%/],
    ["đổi hàng thì cước ai chịu", /^(?=.*chịu cước hai chiều)(?=.*do khách trả)/s],
  ])("give the rules that %s may mean together", (text, rules) => {
    expect(ask(pages, text, ["đổi trả", "đổi hàng"])).toMatchObject({ text: expect.stringMatching(rules) });
  });

  it("tell how long a repair takes from how long goods are covered", () => {
    expect(ask(pages, "đem bảo hành thì chờ bao lâu", ["bảo hành"])).toMatchObject({
      text: expect.stringContaining("8 - 11 ngày"),
    });
  });

  it.each(["(cập nhật 07/2026, thay bản cũ)", "(*): Trừ hàng đặt riêng", "Các quy định chung về rèm"])(
    "never send the scrap %s",
    (scrap) => {
      expect(textsOf(`# Rèm\n\nRèm may trong 4 ngày.\n\n${scrap}`).filter((text) => !text.includes("4 ngày"))).toEqual(
        [],
      );
    },
  );
});

describe("the bot", () => {
  const lastReplyTo = async (...texts: string[]) => {
    const SHOP_DIR = demoShopWith({
      "policies/doi-tra-hoan-tien.md": RETURNS,
      "policies/bao-hanh-bao-quan.md": WARRANTY,
      "policies/van-chuyen.md": "# Giao hàng\n## Hàng cồng kềnh\nÁo khoác gửi đi tỉnh phụ thu 17.000đ một chiếc.",
      "policies/mua-nhieu.md": "# Mua cho nhóm\n- Từ 12 cái: giảm 6%\n- Từ 40 cái: giảm 14%",
    });
    const customer = customerOf(await startBot({ SHOP_DIR }));
    let reply = "";
    for (const text of texts) reply = (await customer.say(text)).text;
    return reply;
  };

  it.each(["ship sang Pháp hết bao nhiêu", "phi ship qua thai lan bao nhieu"])("has no fee for %s", async (text) => {
    expect(await lastReplyTo(text)).not.toMatch(/\d\.000đ/);
  });

  it("has one for a place at home that begins like a country", async () => {
    expect(await lastReplyTo("ship tới Đức Trọng bao nhiêu")).toMatch(/\d\.000đ/);
  });

  it("tells a surcharge with the fee, for those goods only", async () => {
    expect(await lastReplyTo("áo khoác ship về Huế bao nhiêu")).toContain("17.000đ");
    expect(await lastReplyTo("áo thun ship về Huế bao nhiêu")).not.toContain("17.000đ");
  });

  it.each([
    ["bảo hành bao lâu vậy", "vậy tiền ship gửi đi ai chịu", "chiều đi"],
    ["không ưng thì có được đổi không", "phí ship ai chịu", "do khách trả"],
    ["bảo hành bao lâu vậy", "phí ship về Huế bao nhiêu", "giao về Huế"],
  ])("after %s, answers %s", async (first, second, phrase) => {
    expect(await lastReplyTo(first, second)).toContain(phrase);
  });

  it("gives the discounts by quantity to someone who haggles over many", async () => {
    expect(await lastReplyTo("nhóm mình lấy 15 cái có bớt không")).toMatch(/6%.*14%/s);
  });
});
