import { CUES } from "../cues.js";
import { type PageLine, runsOf } from "./lines.js";

/** A paragraph, an item of a list or a row of a table, with the ones that it introduces. */
export interface Block {
  text: string;
  isEntry: boolean;
  /** Of a row: the names of its columns. */
  columns?: string;
  children: Block[];
}

const LONGEST_BARE_ITEM = 80;

/** A chat has no tables, so each row becomes a line that names its columns. */
function rowOf(cells: string[], header: string[]): string {
  const named = (cell: string, at: number): string => {
    const isClear = at === 0 ? cell.length > 3 && /\p{L}/u.test(cell) : cells.length <= 2 && /\p{L}/u.test(cell);
    return isClear || !header[at] ? cell : `${at === 0 ? header[at] : header[at].toLowerCase()} ${cell}`;
  };
  const [first = "", ...rest] = cells.flatMap((cell, at) => (cell ? named(cell, at) : []));
  return rest.length > 0 ? `${first.replace(/[.:]$/, "")}: ${rest.join("; ")}` : first;
}

/** A header with merged cells goes on in a second row, which converters often write without its empty first cells. */
function joinedHeader(top: string[], under: string[]): string[] {
  const shift = under[0] ? top.indexOf("", 1) - 1 : 0;
  return top.map((_, at) => `${top.slice(0, at + 1).findLast(Boolean) ?? ""} ${under[at - shift] ?? ""}`.trim());
}

/** A table that compares things side by side is turned, so that all that it says of one thing is in one row. */
function turned(table: PageLine[]): PageLine[] {
  const [top, second] = table;
  const [corner = "", ...things] = top?.cells ?? [];
  if (!top || !second || !CUES.layout.comparison.test(corner) || things.length < 2 || things.includes("")) return table;
  return [corner, ...things].map((_, column) => ({
    ...top,
    cells: table.map(({ cells }) => cells?.[column] ?? ""),
    afterBlank: column === 0,
  }));
}

/** Rows become lines. The first names the columns, unless it has figures or sentences like any other row. */
function withRows(lines: PageLine[]): (PageLine & { columns?: string })[] {
  let header: string[] = [];
  let subject = "";
  let subheadAt = -1;
  return lines.flatMap((line, at) => {
    const { cells } = line;
    if (!cells) return line;
    if (at === subheadAt) return [];
    if (line.afterBlank || !lines[at - 1]?.cells) {
      const namesColumns = !/^\d|\.$/.test(cells[1] ?? "") && !cells[0]?.endsWith(".");
      header = lines[at + 1]?.cells && (namesColumns || cells.length > 2) ? cells : [];
      subject = "";
      if (header.slice(1).includes("") && lines[at + 2]?.cells) {
        subheadAt = at + 1;
        header = joinedHeader(header, lines[subheadAt]?.cells ?? []);
      }
      if (header.length > 0) return [];
    }
    // A merged cell is empty in the rows below its first.
    subject = cells[0] || subject;
    return { ...line, text: rowOf([subject, ...cells.slice(1)], header), marker: "|", columns: header.join(", ") };
  });
}

/** Nests the lines of one section, so that each keeps the lead-in that it stands under. */
export function blocksOf(lines: PageLine[]): Block[] {
  const top: Block[] = [];
  let lists: { style: string; blocks: Block[] }[] = [];
  let last: Block | undefined;
  let lastIndent = 0;
  const tables = runsOf(lines, (line, next) => !!line.cells && !!next.cells && !next.afterBlank);
  for (const { text, marker, indent, afterBlank, columns } of withRows(tables.flatMap(turned))) {
    const style = marker && `${marker}${indent >> 1}`;
    const block: Block = { text: text.replace(CUES.layout.answer, ""), isEntry: marker !== "", columns, children: [] };
    const leadsIn = text.endsWith(":");
    const wasLeadIn = last?.text.endsWith(":") && last.children.length === 0;
    // Under a lead-in with the same bullet, the list lasts until the next lead-in.
    const own = leadsIn
      ? lists.findIndex((list) => list.style === style)
      : lists.findLastIndex((list) => list.style === style);
    const staysInList = marker !== "" || (!leadsIn && (!afterBlank || text.length <= LONGEST_BARE_ITEM));

    if (last && wasLeadIn && (!leadsIn || (marker && own < 0))) lists.push({ style, blocks: last.children });
    else if (own >= 0 && staysInList) lists = lists.slice(0, own + 1);
    else if (!marker) lists = [];
    else if (!last || !(indent > lastIndent || introduces(last, marker))) lists = [{ style, blocks: top }];
    else lists.push({ style, blocks: last.children });
    if (lists.length > 0) block.isEntry ||= text.length <= LONGEST_BARE_ITEM;
    (lists.at(-1)?.blocks ?? top).push(block);
    [last, lastIndent] = [block, indent];
  }
  return top;
}

/** With no colon, a line still introduces the list under it if it is unfinished, announces one or refuses. "+" nests by custom. */
function introduces({ text, isEntry, columns }: Block, marker: string): boolean {
  if (columns !== undefined) return false;
  if (isEntry && marker === "+") return true;
  const ending = text.split(". ").at(-1) ?? "";
  const refuses = ending.length <= LONGEST_BARE_ITEM && CUES.layout.refusal.test(ending);
  return !/[.!)]$/.test(text) || (!isEntry && (refuses || CUES.layout.announces.test(ending)));
}
