import { once } from "node:events";
import { createRequire } from "node:module";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { append } from "../../domain/lists.js";
import { inSlices } from "../slices.js";

/** The library parses a sheet in one go, which would stall every customer for seconds, so it has a thread of its own. */
const READER = `
  const { library, path, port } = require("node:worker_threads").workerData;
  const readWorkbook = require(library);
  readWorkbook(path).then((sheets) => {
    for (const { sheet, data } of sheets) for (const cells of data) port.postMessage([sheet, cells]);
  });
`;
const MOST_HEAP_MB = 2048;

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 19);
  // Four decimals, so that 1.234 is not taken for thousands.
  if (typeof cell === "number" && !Number.isInteger(cell)) return cell.toFixed(4);
  return String(cell ?? "");
}

function* rowsWaitingOn(port: MessagePort): Generator<[sheet: string, cells: unknown[]]> {
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) yield next.message;
}

/** The rows of each sheet of an .xlsx file that has any, as text. Rejects if the file cannot be opened. */
export async function readWorkbook(path: string): Promise<Map<string, string[][]>> {
  const library = createRequire(import.meta.url).resolve("read-excel-file/node");
  const { port1: inbox, port2: port } = new MessageChannel();
  const worker = new Worker(READER, {
    eval: true,
    execArgv: [],
    workerData: { library, path, port },
    transferList: [port],
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
  });
  try {
    await once(worker, "exit");
    const sheets = new Map<string, string[][]>();
    await inSlices(rowsWaitingOn(inbox), ([sheet, cells]) => append(sheets, sheet, cells.map(cellText)));
    return sheets;
  } finally {
    inbox.close();
  }
}
