import { sentencesOf } from "../../language/format.js";

/** A sentence, or an entry of a list or a table. */
export interface Line {
  text: string;
  isEntry: boolean;
}

export interface Passage {
  page: string;
  heading: string;
  lines: Line[];
}

const HEADING = /^(#{1,6})\s+(.*?)[\s#]*$/;
const LIST_ITEM = /^\s*(?:[-*+•]|\d+[.)])\s+/;
/** A question in bold on a line of its own is how many FAQ pages make a heading. */
const BOLD_LINE = /^\*\*([^*]+)\*\*:?$/;

function plain(markdown: string): string {
  return markdown
    .replace(/!\[[^\]]*\]\([^)]*\)/g, "")
    .replace(/\[([^\]]*)\]\(([^)]*)\)/g, "$1 ($2)")
    .replace(/\*+|`|^>\s*|<\/?[a-z]+\s*\/?>/g, "")
    .trim();
}

const cellsOf = (row: string): string[] =>
  row
    .replace(/^\s*\||\|\s*$/g, "")
    .split("|")
    .map(plain);

/** A chat has no tables, so each row becomes a line that names its columns. */
function rowOf(cells: string[], header: string[]): string {
  const [first, ...rest] = cells;
  const named = rest.map((cell, at) => (cells.length > 2 ? `${header[at + 1]?.toLowerCase()} ${cell}` : cell));
  return `${(first?.length ?? 0) <= 3 ? `${header[0]} ${first}` : first}: ${named.join(", ")}`;
}

function linesOf(source: string[]): Line[] {
  const blocks: Line[] = [];
  let header: string[] | undefined;
  let isOpen = false;
  for (const line of source) {
    const last = blocks.at(-1);
    const isRow = line.trimStart().startsWith("|");
    const isBlank = /^[\s|:_-]*$/.test(line);
    if (isRow && !isBlank && header) blocks.push({ text: rowOf(cellsOf(line), header), isEntry: true });
    else if (!isRow && !isBlank) {
      if (isOpen && last && !LIST_ITEM.test(line)) last.text += ` ${plain(line)}`;
      else blocks.push({ text: plain(line.replace(LIST_ITEM, "")), isEntry: LIST_ITEM.test(line) });
    }
    header = isRow ? (header ?? cellsOf(line)) : undefined;
    isOpen = !isRow && !isBlank;
  }
  return blocks.flatMap((block) =>
    block.isEntry ? block : sentencesOf(block.text).map((text) => ({ text, isEntry: false })),
  );
}

/** Cuts a page at its headings. A page with no title goes by `fallbackTitle`. */
export function passagesOf(markdown: string, fallbackTitle: string): Passage[] {
  const sections = [{ heading: "", source: [] as string[] }];
  let title: string | undefined;
  for (const line of markdown.replace(/^---\r?\n[\s\S]*?\n---/, "").split(/\r\n|\r|\n/)) {
    const [, level, text] = HEADING.exec(line) ?? [];
    const heading = text ?? BOLD_LINE.exec(line.trim())?.[1];
    if (level === "#" && title === undefined) title = plain(text ?? "");
    else if (heading) sections.push({ heading: plain(heading), source: [] });
    else sections.at(-1)?.source.push(line);
  }
  return sections
    .map(({ heading, source }) => ({ page: title ?? fallbackTitle, heading, lines: linesOf(source) }))
    .filter(({ lines }) => lines.length > 0);
}
