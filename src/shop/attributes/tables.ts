import { CELL_BREAK } from "../files/html.js";
import { type AttributeNames, audienceOf } from "./names.js";
import { optionKind } from "./options.js";

type Table = [string[], ...string[][]];

const SHORT_NAME = /^[^\s\d]+(?: [^\s\d]+){0,3}$/;

/** Whether rows read "name, value, name, value", and have no header. */
function holdsPairs([first, ...rest]: Table, isInternal: (cell: string) => boolean): boolean {
  const [name = "", second = "", third = ""] = first;
  const isName = (cell: string): boolean => audienceOf(cell).kind !== "unknown";
  // Two names are a header where the first is the size, as in a size guide, or where the second is internal.
  if (first.length === 2) return !(rest.length > 0 && (isInternal(second) || (optionKind(name) && isName(second))));
  return first.length % 2 === 0 && isName(name) && isName(third) && !optionKind(name) && !isInternal(second);
}

function linesOfTable(table: Table, names: AttributeNames): string[] {
  const isInternal = (cell: string): boolean => SHORT_NAME.test(cell) && names.isInternal(cell);
  const pairsIn = (cells: string[]): string[] =>
    cells.flatMap((cell, at) => (at % 2 === 0 && cell && cells[at + 1] ? cell + CELL_BREAK + cells[at + 1] : []));
  const [header, ...rows] = table;
  if (rows.length === 0 || holdsPairs(table, isInternal)) return table.flatMap(pairsIn);
  const isTold = header.map((title) => !names.isInternal(title));
  return rows.flatMap((cells) => {
    const [first, ...rest] = cells.map((cell, at) => (isTold[at] && cell ? `${header[at]} ${cell}`.trim() : ""));
    const told = rest.filter(Boolean).join(", ");
    return told && !cells.some(isInternal) ? [first, told].filter(Boolean).join(": ") : [];
  });
}

/**
 * Leaves no table but rows of a name and a value. Under a header, a row becomes a line such as "Size M: Cân nặng 48-54kg",
 * without the internal columns.
 */
export function withTablesRead(lines: string[], names: AttributeNames): string[] {
  const blocks: (string | Table)[] = [];
  for (const line of lines) {
    const last = blocks.at(-1);
    if (!line.includes(CELL_BREAK)) blocks.push(line);
    else if (Array.isArray(last)) last.push(line.split(CELL_BREAK));
    else blocks.push([line.split(CELL_BREAK)]);
  }
  return blocks.flatMap((block) => (Array.isArray(block) ? linesOfTable(block, names) : block));
}
