import type { StructuredTextItem } from "unpdf";
import { append, highest, sum, unique } from "../../../domain/lists.js";

/** A printed line, or a table's row. Text that stands far apart on it is in different cells. */
interface Printed {
  cells: string[];
  size: number;
  left: number;
  /** Where its last text ends. `y` grows upwards. */
  y: number;
  right: number;
  /** Where the cell before its last one ends. */
  border: number;
  /** Where the next column begins, if the page is set in columns and this line is not in the last. */
  gutter?: number;
}

/** In font sizes. */
const GAP = { word: 0.15, line: 0.5, cell: 0.9, paragraph: 1.7, row: 4, margin: 6, gutter: 2 };
const SHORTEST_COLUMN = 3;
const LIST_MARKER = /^(?:[^\p{L}\d]|\w{1,3}[.)])$/u;

/** A first cell of several lines looks like a paragraph until the second cell comes, level with its top or its middle. */
function gatherFirstCell(lines: Printed[], row: Printed, { x, y }: StructuredTextItem): void {
  const top = 2 * y - row.y + GAP.line * row.size;
  const isPart = (above?: Printed): boolean =>
    above?.cells.length === 1 && above.size === row.size && above.y > row.y && above.y < top && above.right < x;
  while (isPart(lines.at(-2))) {
    const [above] = lines.splice(-2, 1);
    row.cells = [`${above?.cells[0]} ${row.cells[0]}`];
  }
}

/** Text comes in reading order, and a table's a cell at a time. */
function printedLines(items: StructuredTextItem[]): Printed[] {
  const lines: Printed[] = [];
  for (const item of items.filter(({ str }) => str.trim())) {
    const { str, x, y, width, fontSize } = item;
    const line = lines.at(-1);
    const [drop, gap] = line ? [(line.y - y) / fontSize, (x - line.right) / fontSize] : [Infinity, 0];
    const last = line?.cells.at(-1) ?? "";
    const isBeside = drop > -GAP.row && drop < (line?.cells.length === 1 ? GAP.line : GAP.paragraph);
    if (line && isBeside && gap > GAP.cell && !LIST_MARKER.test(last)) {
      if (line.cells.length === 1) gatherFirstCell(lines, line, item);
      line.cells.push(str);
      line.border = line.right;
    } else if (line && (Math.abs(drop) < GAP.line || (x > line.border && drop > 0 && drop < GAP.paragraph))) {
      line.cells.splice(-1, 1, last + (gap > GAP.word || drop >= GAP.line ? " " : "") + str);
    } else {
      lines.push({ cells: [str], size: Math.round(fontSize), left: x, y, right: x + width, border: Infinity });
      continue;
    }
    Object.assign(line, { y, right: x + width });
  }
  return lines;
}

/** A page is set in columns where several of its lines of prose begin at one place, each with another to its left. */
function withGutters(lines: Printed[]): Printed[] {
  const prose = lines.filter(({ cells }) => cells.length === 1);
  const isBeside = (line: Printed): boolean =>
    prose.some(({ right, y }) => right < line.left && Math.abs(y - line.y) < GAP.paragraph * line.size);
  const starts = new Map<number, Printed[]>();
  for (const line of prose.filter(isBeside)) append(starts, Math.round(line.left), line);
  const gutters = [...starts].flatMap(([left, column]) => (column.length >= SHORTEST_COLUMN ? left : []));
  gutters.sort((a, b) => a - b);
  return lines.map((line) => ({ ...line, gutter: gutters.find((gutter) => gutter > line.right) }));
}

function commonestSize(lines: Printed[]): number {
  const lengths = new Map<number, number[]>();
  for (const { size, cells } of lines) append(lengths, size, cells.join("").length);
  return highest([...lengths], ([, each]) => sum(each))[0]?.[0] ?? 0;
}

/** A PDF has only text at places: larger type becomes a heading, columns a table, and full lines run on. */
export function markdownOfPdf(items: StructuredTextItem[][]): string {
  const lines = items.map(printedLines).flatMap(withGutters);
  const body = commonestSize(lines);
  const headingSizes = unique(lines.map(({ size }) => size).filter((size) => size > body)).sort((a, b) => b - a);
  const edge = lines.reduce((most, { right }) => Math.max(most, right), 0);
  const isFull = ({ right, gutter }: Printed): boolean =>
    right > (gutter ? gutter - GAP.gutter * body : edge) - GAP.margin * body;

  const written = lines.map(({ cells, size, y }, at) => {
    const before = lines[at - 1];
    const isClose = before?.size === size && before.y - y < GAP.paragraph * size;
    if (cells.length > 1) {
      const rule = before?.cells.length === cells.length ? "" : `\n|${" --- |".repeat(cells.length)}`;
      return `${rule ? "\n" : ""}\n| ${cells.join(" | ")} |${rule}`;
    }
    const [text = ""] = cells;
    const opensItem = LIST_MARKER.test(text.split(" ")[0] ?? "");
    if (isClose && before.cells.length === 1 && isFull(before) && !opensItem) return ` ${text}`;
    const level = Math.min(headingSizes.indexOf(size) + 1, 6);
    return level > 0 ? `\n\n${"#".repeat(level)} ${text}` : `${isClose ? "" : "\n"}\n${text}`;
  });
  return written.join("").trim();
}
