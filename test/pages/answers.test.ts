// The shop and its questions are made up and model-written. The gate was not fitted on them.
import { describe, expect, it } from "vitest";
import { ask, pagesOf, reader } from "./support.js";

const returns = `# Đổi trả nhạc cụ
## Thời hạn đổi trả
Khách được đổi trả trong 11 ngày kể từ khi nhận đàn.
## Điều kiện đổi trả
- Đàn còn đủ bao và phụ kiện.
- Đơn mua bằng voucher hoặc trả góp chỉ được đổi, không được trả.
## Không nhận đổi trả
- Kèn harmonica
- Dây đàn đã bóc
## Hoàn tiền
Tiền được chuyển khoản lại sau 6 ngày làm việc.`;
const service = `# Dịch vụ
**Đỗ ô tô ở đâu?**
Bãi sau lưng tiệm, giữ xe miễn phí một giờ.
## Bảo hành
| Hàng | Thời hạn |
| --- | --- |
| Piano điện | 26 tháng |
| Tai nghe | 7 tháng |
## Mất phiếu bảo hành
Chỉ cần đọc số điện thoại lúc mua.`;
const instalments = `# Mua trả góp
Tiệm nhận trả góp qua thẻ tín dụng cho đàn từ 6.000.000đ.
## Lãi suất
Lãi suất là 0,9% mỗi tháng.
## Lưu ý khi trả góp
Đơn trả góp không được tặng khóa học.`;
const pages = pagesOf(returns, service);
const withInstalments = pagesOf(returns, service, instalments);
const RETURNS = ["đổi trả", "trả hàng", "đổi hàng"];

describe("an answer", () => {
  it.each([
    ["chạy xe hơi qua thì đậu xe chỗ nào", [], "Bãi sau lưng"],
    ["doi tra sao shop", RETURNS, "11 ngày"],
    ["mấy ngày thì tiền về lại", ["hoàn tiền"], "6 ngày"],
    ["em làm mất giấy bảo hành rồi", ["bảo hành"], "đọc số điện thoại"],
    ["harmonica có đổi dc ko", RETURNS, "Không nhận đổi trả:\n- Kèn harmonica"],
  ])("is sure for %s", (text, topic, phrase) => {
    expect(ask(pages, text, topic)).toMatchObject({ kind: "sure", text: expect.stringContaining(phrase) });
  });

  it("is the row for the goods", () => {
    expect(ask(pages, "tai nghe bh bao lâu", ["bảo hành"], { goods: "tai nghe" })).toEqual({
      kind: "sure",
      page: "Dịch vụ",
      heading: "Bảo hành",
      text: "Bảo hành:\n- Tai nghe: 7 tháng",
    });
  });

  it("introduces the topic for a general question", () => {
    expect(ask(withInstalments, "có trả góp không", ["trả góp"])).toMatchObject({
      kind: "sure",
      text: "Tiệm nhận trả góp qua thẻ tín dụng cho đàn từ 6.000.000đ.",
    });
  });

  it("is not thrown by a phone number", () => {
    const evidence = ask(withInstalments, "0912555340 tư vấn trả góp giúp mình", ["trả góp"]);
    expect(evidence).toMatchObject({ kind: "sure", heading: "Mua trả góp" });
  });
});

describe("the gate refuses", () => {
  it("a topic that the pages only mention under another", () => {
    expect(ask(pages, "có trả góp không", ["trả góp"])).toEqual({ kind: "none" });
  });

  it.each(["16 tuổi có trả góp được ko", "no xau co mua gop dc k"])(
    "what a page on the topic leaves out: %s",
    (text) => {
      expect(ask(withInstalments, text, ["trả góp"])).toEqual({ kind: "none" });
    },
  );

  it.each(["tiệm có cho thuê phòng thu không", "", "???"])("what no page is about: %j", (text) => {
    expect(ask(pages, text)).toEqual({ kind: "none" });
  });

  it("everything when there are no pages", () => {
    expect(ask(pagesOf(), "đổi trả sao shop", RETURNS)).toEqual({ kind: "none" });
  });
});

it("quotes a subject that code brings up, but not a passing mention", () => {
  expect(pages.on(["hoàn tiền"])?.text).toBe("Tiền được chuyển khoản lại sau 6 ngày làm việc.");
  expect(pages.on(["trả góp"])).toBeUndefined();
});

it("gives a model the best few excerpts, each once", () => {
  const quotes = withInstalments.candidates(reader.read("góp thì lãi bao nhiêu"), ["trả góp"], 3);

  expect(quotes[0]).toEqual({ page: "Mua trả góp", heading: "Lãi suất", text: "Lãi suất là 0,9% mỗi tháng." });
  expect(new Set(quotes.map(({ text }) => text)).size).toBe(3);
});
