import { describe, expect, it } from "vitest";
import { Reader } from "../src/language/reader.js";
import { passagesOf } from "../src/shop/pages/markdown.js";
import { Pages } from "../src/shop/pages/pages.js";
import { lexicon } from "./goods/ask.js";

const reader = new Reader(lexicon, { spell: () => undefined, findGoods: () => [], findOrderCodes: () => [] });

describe("policy pages", () => {
  const markdown = `# Hỏi đáp
**Đỗ ô tô ở đâu?**
Bãi sau lưng cửa hàng, miễn phí một giờ.
## Bảo hành
| Hàng | Thời hạn |
| --- | --- |
| Điện thoại | 12 tháng |
| Tai nghe | 6 tháng |
## Mất phiếu bảo hành
Chỉ cần đọc số điện thoại
lúc mua. Xem [hướng dẫn](https://example.com/bh).`;
  const pages = new Pages(passagesOf(markdown, "faq"), lexicon);
  const answer = (text, topic = []) =>
    pages
      .find({ reading: reader.read(text), topic })
      ?.lines.map(({ text }) => text)
      .join(" ");

  it("answer a paraphrase", () => {
    expect(answer("chạy xe hơi qua thì gửi chỗ nào")).toBe("Bãi sau lưng cửa hàng, miễn phí một giờ.");
  });

  it("give only the row for the product", () => {
    expect(answer("tai nghe bh bao lâu", ["bảo hành"])).toBe("Tai nghe: 6 tháng");
  });

  it("give the passage that answers, of several on the topic, as plain text", () => {
    expect(answer("em làm mất phiếu rồi", ["bảo hành"])).toBe(
      "Chỉ cần đọc số điện thoại lúc mua. Xem hướng dẫn (https://example.com/bh).",
    );
  });

  it.each([
    ["cửa hàng có cho thuê máy không", []],
    ["có trả góp không", ["trả góp"]],
  ])("have no answer to %s", (text, topic) => {
    expect(answer(text, topic)).toBeUndefined();
  });
});
