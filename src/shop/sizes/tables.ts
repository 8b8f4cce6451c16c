import { figuresIn, leadOf } from "./figures.js";
import { LETTER_SIZE, rowOf, type SizeRow } from "./guide.js";
import { plain, type SizeWording } from "./wording.js";

const RULE = /^[\s|:-]+$/;
const IS_LETTER_SIZE = new RegExp(`^${LETTER_SIZE}$`);

export const isTableLine = (line: string): boolean => line.includes("|");

function cellsOf(line: string): string[] {
  return line
    .trim()
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => cell.replace(/[*_`]/g, "").trim());
}

/** The table with a size to each row, whichever way round it was written. */
function upright(table: string[][], wording: SizeWording): string[][] {
  const measuresIn = (cells: string[]): number =>
    cells.filter((cell) => !/\d\d/.test(cell) && leadOf(plain(cell), wording).dimension).length;
  const [header = []] = table;
  const firstColumn = table.map(([first = ""]) => first).filter((cell) => !/^\d/.test(cell));
  if (measuresIn(firstColumn) <= measuresIn(header)) return table;
  return header.map((_, column) => table.map((cells) => cells[column] ?? ""));
}

/** The sizes in a Markdown table. None if it is about something else, such as fees by weight. */
export function rowsInTable(lines: string[], wording: SizeWording): SizeRow[] {
  const [header = [], ...body] = upright(lines.filter((line) => !RULE.test(line)).map(cellsOf), wording);
  const columns = header.map(plain).map((title, at) => {
    const lead = leadOf(title, wording);
    const isTitled = (wording.has("sizeLabel", title) && !lead.dimension) || (at === 0 && title === "");
    // "Số miếng" is a count, so a title that merely starts like a size's needs the first place.
    const isFirstOrPlain =
      at === 0 || new RegExp(`^${wording.any("sizeLabel")}$`).test(title) || title.startsWith(plain(header[0] ?? ""));
    const namesSizes =
      (isTitled && isFirstOrPlain) || body.every((cells) => IS_LETTER_SIZE.test(plain(cells[at] ?? "")));
    return { at, lead, namesSizes };
  });
  const naming = columns.filter(({ namesSizes }) => namesSizes);
  const measuring = columns.filter(({ namesSizes }) => !namesSizes);
  if (naming.length === 0) return [];
  return body.map((cells) => {
    const names = naming.flatMap(({ at }) => cells[at] || []);
    const figures = measuring.flatMap(({ at, lead }) => figuresIn(plain(cells[at] ?? ""), wording, lead));
    // A child's size may be an age: "3-6 tháng".
    const ages = figuresIn(plain(names.join(", ")), wording).filter(({ dimension }) => dimension === "age");
    return rowOf(names, [...figures, ...ages]);
  });
}
