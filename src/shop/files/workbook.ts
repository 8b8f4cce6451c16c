import { append } from "../../domain/lists.js";
import { readCapped } from "../capped-reader.js";

/** The library fills in every cell up to the furthest, so a tiny sheet can be huge. */
const READ = `async (readSheets, path) => {
  const plain = (cell) => (cell instanceof Date ? cell.toISOString().slice(0, 19) : cell);
  function* rowsOf(sheets) {
    for (const { sheet, data } of sheets) for (const cells of data) yield [sheet, cells.map(plain)];
  }
  return rowsOf(await readSheets(path));
}`;
/** About what a row, and each cell in it, costs to keep besides its text. */
const OVERHEAD_BYTES = { row: 100, cell: 8 };

function cellText(cell: unknown): string {
  // Four decimals, so that 1.234 is not taken for thousands.
  if (typeof cell === "number" && !Number.isInteger(cell)) return cell.toFixed(4);
  return String(cell ?? "");
}

/** The rows of each sheet of an .xlsx file that has any, as text. Rejects if the file cannot be opened. */
export async function readWorkbook(path: string, size: number): Promise<Map<string, string[][]>> {
  const sheets = new Map<string, string[][]>();
  await readCapped<[string, unknown[]]>(
    { library: "read-excel-file/node", read: READ, path, size },
    ([sheet, cells]) => {
      append(sheets, sheet, cells.map(cellText));
      return OVERHEAD_BYTES.row + OVERHEAD_BYTES.cell * cells.length;
    },
  );
  return sheets;
}
