// The pages here are made up and model-written.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { loadPages } from "../../src/shop/folder/folder.js";
import { scratchDir } from "../support/scratch.js";
import { lexicon, textsOf } from "./support.js";

function load(name: string, content: string | Uint8Array) {
  const shop = scratchDir();
  mkdirSync(join(shop, "policies"));
  writeFileSync(join(shop, "policies", name), content);
  return loadPages(shop, lexicon);
}

const ROWS = [
  ["Loại", "Thuê tháng", "Cọc"],
  ["Piano cơ", "900k", "5tr"],
];
const [START, END] = ["Giá thuê đã gồm công chở đàn đến tận nhà và một lần lên dây", "trong tuần đầu."];

const table = `<table>${ROWS.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}</tr>`).join("")}</table>`;
const html = `<!DOCTYPE html><html><head><title>Tiệm</title><style>p{}</style></head><body><nav>Giảm giá sốc.</nav>
<h1>Thuê đàn</h1><p>${START}\n${END}</p><h2>Bảng giá</h2>${table}<script>track("Mua ngay.")</script></body></html>`;

function docx(): Uint8Array {
  const paragraph = (text: string, style = "Normal"): string =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const rows = ROWS.map((row) => `<w:tr>${row.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`);
  const body = `${paragraph("Thuê đàn", "Heading1")}${paragraph(`${START} ${END}`)}${paragraph("Bảng giá", "Heading2")}<w:tbl>${rows.join("")}</w:tbl>`;
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  return zipSync({ "word/document.xml": strToU8(xml) });
}

type Placed = [text: string, size: number, x: number, y: number];

/** Two of its cells wrap. */
const PLACED: Placed[] = [
  ["Thuê đàn", 20, 50, 780],
  [START, 11, 50, 750],
  [END, 11, 50, 736],
  ["Bảng giá", 15, 50, 700],
  ["Loại", 11, 50, 670],
  ["Thuê", 11, 160, 670],
  ["tháng", 11, 160, 657],
  ["Cọc", 11, 270, 670],
  ["Piano", 11, 50, 640],
  ["cơ", 11, 50, 627],
  ["900k", 11, 160, 640],
  ["5tr", 11, 270, 640],
];

/** One page whose font gives each letter a byte, with the map back to Unicode. */
function pdf(texts: Placed[]): string {
  const letters = [...new Set(texts.flatMap(([text]) => [...text]))];
  const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, "0");
  const byteOf = (letter: string): string => hex(65 + letters.indexOf(letter), 2);
  const stream = (content: string): string => `<</Length ${content.length}>>\nstream\n${content}\nendstream`;
  const mapped = letters.map((letter) => `<${byteOf(letter)}> <${hex(letter.charCodeAt(0), 4)}>`).join("\n");
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
    stream(
      texts
        .map(([text, size, x, y]) => `BT /F ${size} Tf ${x} ${y} Td <${[...text].map(byteOf).join("")}> Tj ET`)
        .join("\n"),
    ),
    "<</Type/Font/Subtype/Type1/BaseFont/Courier/ToUnicode 6 0 R>>",
    stream(
      `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${letters.length} beginbfchar\n${mapped}\nendbfchar endcmap`,
    ),
  ];
  return `%PDF-1.4\n${objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("")}trailer\n<</Root 1 0 R>>\n%%EOF`;
}

it.each([
  ["thue.html", html],
  ["thue.DOCX", docx()],
  ["thue.pdf", pdf(PLACED)],
  ["thue.md", `# Thuê đàn\r\n<p>${START} ${END}</p>\r\n## Bảng giá\r\n${table}`],
])("reads the title, text and table of %s", async (name, content) => {
  const [document] = (await load(name, content)).documents;

  expect(document?.title).toBe("Thuê đàn");
  expect(document?.markdown).toMatch(/\| Piano cơ +\| 900k +\| 5tr +\|/);
  expect(textsOf(document?.markdown ?? "")).toEqual([
    `${START} ${END}`,
    "Bảng giá:\n- Piano cơ: thuê tháng 900k; cọc 5tr",
  ]);
});

it("reads a PDF that is set in two columns a column at a time, with its sentences whole", async () => {
  const columns = [
    [
      "Đàn đã thuê quá một tuần thì không",
      "được đổi sang cây khác, trừ khi có",
      "lỗi của tiệm.",
      "Khách tự lau phím bằng khăn mềm và",
      "không dùng cồn.",
    ],
    ["Tiền cọc được trả lại trong ba ngày", "sau khi tiệm nhận lại đàn và kiểm", "tra xong."],
  ];
  const placed = columns.flatMap((lines, column) =>
    lines.map((line, at): Placed => [line, 11, 50 + column * 255, 750 - at * 14]),
  );
  const [document] = (await load("thue.pdf", pdf(placed))).documents;

  const [left = [], right = []] = columns;
  expect(document?.markdown.split(/\n+/)).toEqual(
    [left.slice(0, 3), left.slice(3), right].map((lines) => lines.join(" ")),
  );
});

it.each(["hong.docx", "hong.pdf"])("names a file that cannot be opened: %s", async (name) => {
  await expect(load(name, "not a document")).rejects.toThrow(new RegExp(`${name}.*không mở được`));
});

it("refuses a small document that unpacks to a huge one", async () => {
  const paragraph = `<w:p><w:r><w:t>${"rất dài ".repeat(1000)}</w:t></w:r></w:p>`;
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${paragraph.repeat(300)}</w:body></w:document>`;

  await expect(load("dai.docx", zipSync({ "word/document.xml": strToU8(xml) }))).rejects.toThrow(/dai\.docx.*quá lớn/);
});

it("leaves nothing of a joined emoji at a heading's end", async () => {
  const { documents } = await load("tho.md", "# Thợ lên dây 👨‍🔧\nThợ đến trong tuần.");

  expect(documents[0].title).toBe("Thợ lên dây");
});
