// The pages and questions are made up and model-written. The gate was not fitted on them.
import { describe, expect, it } from "vitest";
import { spokenQuote } from "../../src/agents/page-words.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { jobFor } from "../goods/ask.js";
import { customerOf, startBot } from "../support/bot.js";
import { demoShopWith } from "../support/scratch.js";
import { ask, lexicon, pagesOf } from "./support.js";

const pages = pagesOf(
  `# Tiệm đèn Đom Đóm
## Giao hàng
Cước là 23.000đ. Đơn trên 640.000đ được miễn phí. Tiệm giao từ 8h30 đến 19h.
## Đổi hàng
Đèn bị lỗi được đổi trong 13 ngày.

Ví dụ: đèn lỗi, chớp tắt hoặc không sáng.
## Trả góp
Tiệm nhận trả góp qua thẻ tín dụng.`,
  `# Bảo hành
Đèn được bảo hành 14 tháng.

Không bảo hành đèn bị vào nước. Thời gian xử lý là 9 ngày.`,
);

describe("the pages", () => {
  it.each([
    ["tiệm có free ship hông", ["phí vận chuyển"], "640.000đ"],
    ["9h tối mới về nhà thì giao được không", ["giao hàng"], "19h"],
    ["bị nứt thì có được đổi không", ["đổi hàng"], "13 ngày"],
    ["bảo hành được mấy tháng", ["bảo hành"], "14 tháng"],
    ["vô nước có bảo hành không", ["mã giảm giá"], "Không bảo hành đèn bị vào nước"],
  ])("answer %s", (text, topic, phrase) => {
    expect(ask(pages, text, topic)).toMatchObject({ kind: "sure", text: expect.stringContaining(phrase) });
  });

  it.each(["trả góp được mấy tháng", "trả góp thì một tháng hết bao nhiêu"])("have no figure for %s", (text) => {
    expect(ask(pages, text, ["trả góp"])).toEqual({ kind: "none" });
  });
});

it("leaves out of a quote the sentences that are on other subjects", () => {
  const mixed = pagesOf(
    "# Mua hàng\nTiệm nhận chuyển khoản và tiền mặt. Tiệm có gói quà, phí 12.000đ một hộp. Đèn được bảo hành 14 tháng.",
  );
  expect(ask(mixed, "gói quà hết bao nhiêu tiền")).toMatchObject({ text: "Tiệm có gói quà, phí 12.000đ một hộp." });
});

describe("the bot", () => {
  const replyTo = async (text: string) => customerOf(await startBot()).say(text);

  it("says a passage as a sentence, and then its page", async () => {
    const { text } = await replyTo("quên mật khẩu thì làm sao");
    expect(text).toMatch(/Dạ \p{Ll}[^\n]*Quên mật khẩu[^\n]*\n\(Theo trang “Khuyến mãi và thành viên”\)/u);
  });

  it("joins a lone row to its heading", () => {
    const quote = { page: "Thuê", heading: "Giá thuê", text: "Giá thuê:\n- Đèn chùm: một đêm 90.000đ" };
    expect(spokenQuote(jobFor(new Catalog([], lexicon), "").voice, quote)).toContain(
      "Dạ về giá thuê, đèn chùm: một đêm 90.000đ",
    );
  });

  it("asks the pages about a holiday, which the usual hours do not cover", async () => {
    const { text } = await replyTo("dịp tết shop mở cửa mấy giờ");
    expect(text).toContain("28 tháng Chạp");
  });
});

describe("a question with a story", () => {
  const music = pagesOf(
    `# Trả góp
| | Thẻ tín dụng | Công ty tài chính |
|-|-|-|
| Giấy tờ | Không cần | Căn cước |
| Trả trước | 0đ | 35% |`,
    "# Bảo hành\n## Không bảo hành\n- Mặt đàn nứt do phơi nắng\n- Dây đàn bị đứt",
    "# Hỏi đáp\nHỏi: Có cho thuê đàn không?\nĐáp: Tiệm không cho thuê nhạc cụ.",
    "# Thu cũ đổi mới\nGửi ảnh cần đàn và số phím mòn để tiệm định giá.",
  );

  it.each([
    ["mình không có thẻ tín dụng, trả góp phải mang giấy tờ gì", ["trả góp"], "Căn cước"],
    ["chơi mấy tháng mà đứt dây thì có được bảo hành không", ["bảo hành"], "Dây đàn bị đứt"],
    ["lớp em sắp diễn văn nghệ, tiệm có cho thuê đàn không", [], "không cho thuê"],
  ])("is answered: %s", (text, topic, phrase) => {
    expect(ask(music, text, topic)).toMatchObject({ kind: "sure", text: expect.stringContaining(phrase) });
  });

  it("is not answered by what has only its story", () => {
    const text = "em có căn cước với thẻ tín dụng rồi, trả góp muốn tất toán được không";
    expect(ask(music, text, ["trả góp"])).toEqual({ kind: "none" });
  });

  it("is not answered from another subject's page when it is on a product", () => {
    const text = "cần đàn với số phím mòn thế nào";
    expect(ask(music, text).kind).not.toBe("none");
    expect(ask(music, text, [], { isOnGoods: true })).toEqual({ kind: "none" });
  });
});

describe("the bot's own facts give way", () => {
  const replyTo = async (text: string) => {
    const SHOP_DIR = demoShopWith({
      "policies/live.md": "# Mua trên live\n## Cách chốt\nBình luận số của mẫu kèm màu ngay trên live.",
      "policies/noi-ban.md": "# Các chi nhánh\n- Huế: 7 đường Sen Trắng\n- Cà Mau: 21 đường Đước Xanh",
    });
    return (await customerOf(await startBot({ SHOP_DIR })).say(text)).text;
  };

  it("to a page on ordering elsewhere", async () => {
    expect(await replyTo("cách đặt hàng trên live như thế nào")).toContain("số của mẫu");
  });

  it("to a page's list of branches", async () => {
    expect(await replyTo("ở Cà Mau có chi nhánh không")).toContain("Đước Xanh");
  });

  it("and no fee at home is quoted for abroad", async () => {
    expect(await replyTo("chị đang sống ở Singapore, phí ship bao nhiêu em")).not.toMatch(/\d\.000đ/);
  });
});
