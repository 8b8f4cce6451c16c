import type { StructuredTextItem } from "unpdf";
import { append, highest, sum, unique } from "../../../domain/lists.js";

/** A printed line. Text that stands far apart on it is in different cells. */
interface Printed {
  cells: string[];
  size: number;
  y: number;
  right: number;
}

/** In font sizes. */
const GAP = { word: 0.15, cell: 1.5, paragraph: 1.7, margin: 6 };
const LIST_MARKER = /^(?:[^\p{L}\d]|\w{1,3}[.)])$/u;

function printedLines(items: StructuredTextItem[]): Printed[] {
  const lines: Printed[] = [];
  for (const { str, x, y, width, fontSize } of items.filter(({ str }) => str.trim())) {
    const line = lines.at(-1);
    if (!line || Math.abs(line.y - y) > fontSize / 2) {
      lines.push({ cells: [str], size: Math.round(fontSize), y, right: x + width });
      continue;
    }
    const gap = (x - line.right) / fontSize;
    const last = line.cells.pop() ?? "";
    if (gap > GAP.cell && !LIST_MARKER.test(last)) line.cells.push(last, str);
    else line.cells.push(last + (gap > GAP.word ? " " : "") + str);
    line.right = x + width;
  }
  return lines;
}

function commonestSize(lines: Printed[]): number {
  const lengths = new Map<number, number[]>();
  for (const { size, cells } of lines) append(lengths, size, cells.join("").length);
  return highest([...lengths], ([, each]) => sum(each))[0]?.[0] ?? 0;
}

/** A PDF has only text at places: larger type becomes a heading, columns a table, and full lines run on. */
export async function markdownOfPdf(bytes: Buffer): Promise<string> {
  const { extractTextItems, getDocumentProxy } = await import("unpdf");
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const { items } = await extractTextItems(document).finally(() => document.loadingTask.destroy());
  const lines = items.flatMap(printedLines);
  const body = commonestSize(lines);
  const headingSizes = unique(lines.map(({ size }) => size).filter((size) => size > body)).sort((a, b) => b - a);
  const margin = lines.reduce((most, { right }) => Math.max(most, right), 0) - GAP.margin * body;

  const written = lines.map(({ cells, size, y }, at) => {
    const before = lines[at - 1];
    const isClose = before?.size === size && before.y - y < GAP.paragraph * size;
    if (cells.length > 1) {
      const rule = before?.cells.length === cells.length ? "" : `\n|${" --- |".repeat(cells.length)}`;
      return `${rule ? "\n" : ""}\n| ${cells.join(" | ")} |${rule}`;
    }
    const [text = ""] = cells;
    const opensItem = LIST_MARKER.test(text.split(" ")[0] ?? "");
    if (isClose && before.cells.length === 1 && before.right > margin && !opensItem) return ` ${text}`;
    const level = Math.min(headingSizes.indexOf(size) + 1, 6);
    return level > 0 ? `\n\n${"#".repeat(level)} ${text}` : `${isClose ? "" : "\n"}\n${text}`;
  });
  return written.join("").trim();
}
