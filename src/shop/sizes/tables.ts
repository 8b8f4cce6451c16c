import { figuresIn, leadOf, type SizeFigure } from "./figures.js";
import { LETTER_SIZE, rowOf, type SizeRow } from "./guide.js";
import { LENGTH, plain, type SizeWording } from "./wording.js";

const RULE = /^[\s|:-]+$/;
const IS_LETTER_SIZE = new RegExp(`^${LETTER_SIZE}$`);
const IS_GRID_SIZE = new RegExp(`^${LETTER_SIZE}(?: ?/ ?${LETTER_SIZE})?$`);
/** In cm. */
const LEAST_GROWN_HEIGHT = 130;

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

/** A table with weights along one side and heights along the other has a size in each cell. */
function rowsInGrid([header = [], ...body]: string[][], wording: SizeWording): SizeRow[] {
  const across = header.slice(1);
  const figureIn = (cell = ""): SizeFigure[] =>
    figuresIn(plain(cell), wording)
      .slice(0, 1)
      .map((figure) => {
        const isTall = (figure.max === Infinity ? figure.min : figure.max) >= LEAST_GROWN_HEIGHT;
        const isKnown = figure.dimension && figure.dimension !== LENGTH;
        return isKnown ? figure : { ...figure, dimension: isTall || figure.dimension ? "height" : "weight" };
      });
  const cells = body.flatMap(([side, ...sizes]) =>
    sizes.flatMap((size, at) =>
      /[\p{L}\d]/u.test(size) ? { size, figures: [...figureIn(side), ...figureIn(across[at])] } : [],
    ),
  );
  const isGrid =
    across.length > 1 &&
    cells.every(
      ({ size, figures }) =>
        IS_GRID_SIZE.test(plain(size)) && new Set(figures.map(({ dimension }) => dimension)).size === 2,
    );
  return isGrid ? cells.map(({ size, figures }) => ({ ...rowOf([size], figures), isCell: true })) : [];
}

/** The sizes in a Markdown table. None if it is about something else, such as fees by weight. */
export function rowsInTable(lines: string[], wording: SizeWording): SizeRow[] {
  const table = lines.filter((line) => !RULE.test(line)).map(cellsOf);
  const inGrid = rowsInGrid(table, wording);
  if (inGrid.length > 0) return inGrid;
  const [header = [], ...body] = upright(table, wording);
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
