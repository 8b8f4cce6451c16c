import { createRequire } from "node:module";
import { tidy } from "./cells.js";

const MARKUP = /<\/?[a-z][a-z\d:]*(?:\s[^<>]*)?\/?>|<!--|&(?:[a-z]+\d*|#x?[\da-f]+);/i;
const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];
/** Parts the cells of a table's row. */
export const CELL_BREAK = "\t";
/** Stands for it while the library, which collapses white space, is at work. */
const CELL_MARK = "\u241f";

let convert: ((html: string) => string) | undefined;

/** Most shops' files have no HTML, so the library is loaded when it is first needed. */
function loadConverter(): (html: string) => string {
  const { compile }: typeof import("html-to-text") = createRequire(import.meta.url)("html-to-text");
  const unseen = [
    "img",
    "hr",
    "script",
    "style",
    "iframe",
    "[hidden]",
    '[style*="display:none"]',
    '[style*="display: none"]',
  ];
  return compile({
    wordwrap: false,
    selectors: [
      { selector: "a", options: { ignoreHref: true } },
      ...unseen.map((selector) => ({ selector, format: "skip" })),
      ...[...HEADINGS, "ul", "ol", "li", "tr", "blockquote"].map((selector) => ({ selector, format: "block" })),
      { selector: "dt", format: "inlineSurround", options: { prefix: "", suffix: ": " } },
      { selector: "dd", format: "inlineSurround", options: { prefix: "", suffix: "\u2028" } },
      ...["td", "th"].map((selector) => ({
        selector,
        format: "inlineSurround",
        options: { prefix: "", suffix: CELL_MARK },
      })),
    ],
  });
}

function textOf(html: string): string {
  convert ??= loadConverter();
  // A cell's own paragraphs must not break its row.
  const rows = html.replace(/<t[dh]\b.*?<\/t[dh]>/gis, (cell) => cell.replace(/<\/?(?:p|div|br|h\d)\b[^<>]*>/gi, " "));
  // Text with a stray tag or entity keeps its own line breaks.
  return convert(/<(?:p|div|br|li|tr)\b/i.test(rows) ? rows : rows.replaceAll("\n", "<br>"));
}

/** A row of a table in HTML, in Markdown or with tabs. Its empty cells stay, so that its columns line up. */
function withCellBreaks(line: string): string {
  const cells =
    /^\s*\|(.*)\|\s*$/.exec(line)?.[1]?.split("|") ?? line.split(line.includes(CELL_MARK) ? CELL_MARK : /\t+/);
  const row = cells.map(tidy).join(CELL_BREAK).trimEnd();
  // A table's corner is often empty, where a tab that begins a line only indents it.
  return line.startsWith("\t") ? row.trimStart() : row;
}

/** The lines of a text. In HTML each paragraph, item and table row is one, and it may have been escaped once. */
export function linesOf(written: string): string[] {
  // WooCommerce writes a line break as a backslash and an n.
  let text = written.replaceAll("\\n", "\n");
  for (let pass = 0; pass < 2 && MARKUP.test(text); pass++) text = textOf(text);
  return text
    .split(/[\r\n\u2028]+/)
    .map(withCellBreaks)
    .filter(Boolean);
}

/** Lines as one, each a sentence. */
export function joinedAsSentences(lines: string[]): string {
  const ended = lines.map((line, at) => (at === lines.length - 1 || /[.!?:;,…]$/.test(line) ? line : `${line}.`));
  return ended.join(" ").replaceAll(CELL_BREAK, " ");
}

/** HTML, or a name with entities in it, as one line of text. */
export const plainText = (text: string): string => (MARKUP.test(text) ? joinedAsSentences(linesOf(text)) : text.trim());
