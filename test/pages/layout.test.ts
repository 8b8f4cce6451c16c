// The pages here are made up and model-written.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pageOf } from "../../src/shop/pages/reading/page.js";
import { outlineOf, textsOf } from "./support.js";

const RULE = "Đàn được cân chỉnh miễn phí trong suốt năm đầu tiên kể từ ngày mua.";

describe("headings", () => {
  it.each([
    ["Markdown", `# Đàn\n## Hậu mãi\n### Cân chỉnh\n${RULE}`],
    ["numbers alone", `I. HẬU MÃI\n\n1. Cân chỉnh\n\n${RULE}`],
    ["bold numbers with escapes", `**PHẦN 2. HẬU MÃI**\n\n**1\\. Cân chỉnh:**\n\n${RULE}`],
    ["a bold label that runs into its text", `Điều 4. Hậu mãi\n\n**4.1. Cân chỉnh:** ${RULE}`],
    ["underlining", `Đàn\n===\nHậu mãi\n---\n**Cân chỉnh**\n${RULE}`],
  ])("are read from %s", (_, source) => {
    expect(outlineOf(source)).toEqual(["Hậu mãi > Cân chỉnh"]);
    expect(textsOf(source)).toEqual([RULE]);
  });

  it("close the sections of their own rank", () => {
    const source = `**I. Giao đàn**\n**1. Nội thành**\n${RULE}\n**2. Đi tỉnh**\n${RULE}\n**II. Thuê đàn**\n${RULE}`;
    expect(outlineOf(source)).toEqual(["Giao đàn > Nội thành", "Giao đàn > Đi tỉnh", "Thuê đàn"]);
  });

  it("are not the items of a numbered list", () => {
    expect(textsOf("## Quà kèm\n1. Bao đàn\n2. Dây đeo\n3. Phím gảy")).toContain(
      "Quà kèm:\n- Bao đàn\n- Dây đeo\n- Phím gảy",
    );
  });

  it.each(["Hỏi: Có dạy đàn không?\nĐáp: Có, vào tối thứ Năm.", "Có dạy đàn không? Có, vào tối thứ Năm."])(
    "are the questions of a list, and go with a bare yes: %j",
    (source) => {
      expect(textsOf(source)).toEqual(["Có dạy đàn không?\nCó, vào tối thứ Năm."]);
    },
  );

  it.each([
    [`---\ntitle: "Hậu mãi"\nslug: x\n---\n${RULE}`, "Hậu mãi"],
    [`**QUY ĐỊNH SHIP COD**\n\n**1. Phạm vi**\n${RULE}`, "Quy định SHIP COD"],
    [RULE, "Cho thue dan"],
  ])("give the page its title: %j", (source, title) => {
    expect(pageOf(source, "cho_thue-dan").title.toLowerCase()).toBe(title.toLowerCase());
  });
});

describe("an exclusion", () => {
  it.each([
    ["a heading", "## Không nhận đổi\n- Kèn đã thổi thử\n- Dây đàn"],
    ["a heading over plain lines", "## Không nhận đổi\nKèn đã thổi thử.\n\nDây đàn."],
    ["a heading over a paragraph that refuses more", "## Không nhận đổi\nKèn và sáo. Tiệm cũng không hoàn tiền."],
    ["the end of a long lead-in", `${"Vì lý do vệ sinh của người dùng sau, ".repeat(5)}Không nhận đổi:\n- Kèn`],
    ["an outer heading", "## Không nhận đổi\n### Bộ hơi\nKèn đã thổi thử."],
    ["the title", "# Không nhận đổi\n- Kèn đã thổi thử"],
    ["a lead-in", "## Đổi đàn\nĐổi trong 9 ngày. Không nhận đổi:\n\n+ Dây đàn\n\n+ Kèn đã thổi thử"],
    ["a lead-in with no colon", "Không nhận đổi các món sau.\n\n- Dây đàn\n- Kèn đã thổi thử"],
    ["a lead-in with the same bullet", "- Được đổi:\n- Đàn\n- Không nhận đổi:\n- Dây đàn\n- Kèn đã thổi thử"],
    ["a lead-in over lines with no bullets", "Không nhận đổi:\n\nDây đàn\n\nKèn đã thổi thử"],
    ["an outer lead-in", "Không nhận đổi:\n- Bộ hơi:\n  - Sáo\n  - Kèn đã thổi thử"],
  ])("is never sent without %s", (_, source) => {
    const texts = textsOf(source).filter((text) => text.includes("Kèn"));
    expect(texts).not.toEqual([]);
    for (const text of texts) expect(text).toMatch(/Không nhận đổi[\s\S]*Kèn/);
  });
});

describe("tables", () => {
  it.each([
    "| Đàn | Thuê tháng | Cọc |\n|---|---|---|\n| Piano | 900k | 5tr |",
    "| | | |\n|---|---|---|\n| **Đàn** | **Thuê tháng** | **Cọc** |\n| Piano | 900k | 5tr |",
    "Đàn | Thuê tháng | Cọc\n--- | --- | ---\nPiano | 900k | 5tr",
    "Đàn\tThuê tháng\tCọc\nPiano\t900k\t5tr",
  ])("become lines that name their columns: %j", (source) => {
    expect(textsOf(source)).toEqual(["Piano: thuê tháng 900k; cọc 5tr"]);
  });

  it("are turned where each column is one of the things compared", () => {
    const source = "| | Piano | Organ |\n|-|-|-|\n| Thuê tháng | 900k | 400k |\n| Cọc | 5tr | 2tr |";
    expect(textsOf(source)).toContain("Organ: thuê tháng 400k; cọc 2tr");
  });

  it("carry merged cells across and down", () => {
    const source = "| Đàn | Giá thuê | |\n|-|-|-|\n| | tuần | tháng |\n| Piano | 300k | 900k |\n| | 400k | 990k |";
    expect(textsOf(source)).toContain("Piano: giá thuê tuần 400k; giá thuê tháng 990k");
  });
});

describe("what is sent", () => {
  it.each([
    ["a menu of links", `[Đàn](/dan) | [Trống](/trong)\n\n${RULE}\n\n© 2026 Tiệm đàn`],
    ["a menu of words", `Trang chủ > Hậu mãi\nĐàn\nTrống\nKèn\nPhụ kiện\n\n${RULE}`],
    ["a menu with a count", `Đàn | Trống | Giỏ hàng (3)\n\n${RULE}\n\nGiới thiệu   Liên hệ`],
    ["a site's notes", `Cập nhật lần cuối: 2/5\n\n${RULE}\n\nTags: đàn, kèn\nXem thêm: Chọn dây đàn`],
    ["the titles of other pages", `${RULE}\n\nTin liên quan\n- Nên mua đàn nào?\n- 3 cách giữ dây bền`],
    ["comments and data", `<!-- id: 4 -->\n{"@type": "FAQPage"}\n\n${RULE}\n\n![](a.png)`],
    ["what visitors wrote", `${RULE}\n\nKhoa\n2 ngày trước\nĐược đổi cả năm.\nVy\n1 tuần trước\nĐúng rồi.`],
    [
      "markup and a broken line",
      "Đàn được **cân chỉnh** <b>miễn phí</b> trong suốt&nbsp;năm\nđầu tiên kể từ _ngày mua_.",
    ],
    ["a lead-in whose list is a picture", `${RULE}\n\n## Giá\nBảng giá như sau:\n\n![](gia.png)`],
  ])("leaves out %s", (_, source) => {
    expect(textsOf(source)).toEqual([RULE]);
  });

  it("is never empty nor over 450 characters, whatever the page", () => {
    const piece = fc.constantFrom(
      "# ",
      "**",
      "- ",
      "+ ",
      "1. ",
      "| ",
      "\n",
      "\n\n",
      ":",
      "? ",
      ". ",
      "Không nhận ",
      "đàn ".repeat(40),
      RULE,
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
        for (const text of textsOf(pieces.join(""))) {
          expect(text).toMatch(/[\p{L}\d]/u);
          expect(text.length).toBeLessThanOrEqual(450);
        }
      }),
      { numRuns: 500 },
    );
  });
});
