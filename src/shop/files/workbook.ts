import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { append } from "../../domain/lists.js";

/**
 * The library parses a sheet in one go and fills in every cell up to the furthest, so a tiny file can ask for any amount
 * of memory. A thread that runs out may take its process with it, so the library has a process of its own.
 */
const READER = `
  const [library, path, mostBytes] = process.argv.slice(1);
  setInterval(() => process.memoryUsage().arrayBuffers > mostBytes && process.exit(2), 20).unref();
  const plain = (cell) => (cell instanceof Date ? cell.toISOString().slice(0, 19) : cell);
  function* linesOf(sheets) {
    for (const { sheet, data } of sheets) for (const cells of data) yield JSON.stringify([sheet, cells.map(plain)]) + "\\n";
  }
  require(library)(path).then((sheets) => require("node:stream").Readable.from(linesOf(sheets)).pipe(process.stdout));
`;
const MEGABYTE = 2 ** 20;
/** The reader's memory, in step with the size of the file. */
const HEAP_MB = { least: 96, perFileMb: 128, most: 2048 };
/** About what a row, and each cell in it, costs to keep besides its text. */
const OVERHEAD_BYTES = { row: 100, cell: 8 };
const EXIT_UNREADABLE = 1;

export class OversizedWorkbook extends Error {}

function cellText(cell: unknown): string {
  // Four decimals, so that 1.234 is not taken for thousands.
  if (typeof cell === "number" && !Number.isInteger(cell)) return cell.toFixed(4);
  return String(cell ?? "");
}

/** The rows of each sheet of an .xlsx file that has any, as text. Rejects if the file cannot be opened. */
export async function readWorkbook(path: string, size: number): Promise<Map<string, string[][]>> {
  const library = createRequire(import.meta.url).resolve("read-excel-file/node");
  const heapMb = Math.min(Math.ceil(HEAP_MB.least + (HEAP_MB.perFileMb * size) / MEGABYTE), HEAP_MB.most);
  let room = heapMb * MEGABYTE;
  const flags = [`--max-old-space-size=${heapMb}`, "--eval", READER, "--"];
  const reader = spawn(process.execPath, [...flags, library, path, String(room)], {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, NODE_OPTIONS: "" },
  });
  const sheets = new Map<string, string[][]>();

  async function takeRows(): Promise<void> {
    for await (const line of createInterface({ input: reader.stdout })) {
      const [sheet, cells]: [string, unknown[]] = JSON.parse(line);
      room -= line.length + OVERHEAD_BYTES.row + OVERHEAD_BYTES.cell * cells.length;
      if (room < 0) throw new OversizedWorkbook();
      append(sheets, sheet, cells.map(cellText));
    }
  }

  try {
    const [[code]] = await Promise.all([once(reader, "close"), takeRows()]);
    if (code === 0) return sheets;
    throw code === EXIT_UNREADABLE ? new Error("The workbook cannot be opened.") : new OversizedWorkbook();
  } finally {
    reader.kill("SIGKILL");
  }
}
