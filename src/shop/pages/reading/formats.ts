import { extname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { readText } from "../../../dialogs/yaml-file.js";
import { OversizedFile } from "../../capped-reader.js";
import { FOR_OWNERS, fileError } from "../../files/problems.js";
import { htmlOfWord, textsOfPdf } from "./documents.js";
import { markdownOfPdf } from "./pdf.js";

const HTML_BLOCK = /<(table|ul|ol)\b[\s\S]*?<\/\1>|<(h[1-6]|p)\b[^>]*>[\s\S]*?<\/\2>/gi;

/** The libraries are imported when a file needs them, since most shops have only Markdown. */
async function markdownOfHtml(html: string): Promise<string> {
  const { NodeHtmlMarkdown } = await import("node-html-markdown");
  const ignore = ["head", "nav", "footer", "aside", "button", "select", "noscript", "svg", "img", "del", "s"];
  return NodeHtmlMarkdown.translate(html.replace(/<!doctype[^>]*>/i, ""), { ignore, useInlineLinks: true });
}

async function markdownOfWord(path: string): Promise<string> {
  const html = await htmlOfWord(path);
  // Word puts each cell's text in a paragraph, and a Markdown cell has one line.
  return markdownOfHtml(html.replace(/<td\b.*?<\/td>/gs, (cell) => cell.replace(/<\/?p>/g, " ")));
}

/** Text that was pasted from a site's editor may have HTML in it. */
async function markdownOfText(path: string): Promise<string> {
  let text = readText(path, FOR_OWNERS);
  for (const [html] of text.matchAll(HTML_BLOCK)) {
    const markdown = await markdownOfHtml(html);
    text = text.replace(html, () => `\n${markdown}\n`);
  }
  return text;
}

function binary(convert: (path: string) => Promise<string>): (path: string) => Promise<string> {
  return (path) =>
    convert(path).catch((error) => {
      if (error instanceof OversizedFile)
        throw fileError(path, "tệp này quá lớn khi mở ra; hãy tách nó thành các tệp nhỏ, hoặc xóa nó đi");
      throw fileError(path, "không mở được vì tệp bị hỏng hoặc có mật khẩu; hãy lưu lại tệp, hoặc xóa nó đi");
    });
}

const html = (path: string): Promise<string> => markdownOfHtml(readText(path, FOR_OWNERS));
const READERS = new Map([
  [".md", markdownOfText],
  [".markdown", markdownOfText],
  [".txt", markdownOfText],
  [".html", html],
  [".htm", html],
  [".docx", binary(markdownOfWord)],
  [".pdf", binary(async (path) => markdownOfPdf(await textsOfPdf(path)))],
]);

const readerOf = (path: string) => READERS.get(extname(path).toLowerCase());

export const isPage = (path: string): boolean => readerOf(path) !== undefined;

/** A page of any format as Markdown. */
export async function readMarkdown(path: string): Promise<string> {
  const markdown = await (readerOf(path) ?? markdownOfText)(path);
  return stripVTControlCharacters(markdown)
    .replace(/[^\P{Cc}\s]/gu, "")
    .normalize();
}
