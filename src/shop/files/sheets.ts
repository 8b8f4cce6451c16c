import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { Readable } from "node:stream";
import Papa from "papaparse";
import { strictUtf8, unreadableFile } from "../../dialogs/yaml-file.js";
import { OversizedFile } from "../capped-reader.js";
import { inSlices } from "../slices.js";
import { FOR_OWNERS, fileError } from "./problems.js";
import { readWorkbook } from "./workbook.js";

/** A header is looked for in this many rows. */
const TOP_ROWS = 30;
const DELIMITERS = [",", ";", "\t", "|"];
/** Past this, a row is a quote that never closes, and the parser would go over it again for every chunk. */
const LONGEST_ROW = 2 ** 21;
/** A workbook is unpacked in memory, where a CSV file is streamed. */
const MOST_XLSX_MB = 30;

/** `share` is how much of the file has been read. No `cells` means that the row's quotes do not pair up. */
type TakeRow = (cells: string[] | undefined, share: number) => void;

/** One way to see a file as rows: a sheet of a workbook, or a text file cut at one delimiter. */
export interface Sheet {
  name?: string;
  top: string[][];
  read(take: TakeRow): Promise<void>;
}

/** The file's text with `\n` for every line ending, a chunk at a time. */
async function* textOf(path: string, onBytes: (count: number) => void = () => {}): AsyncGenerator<string> {
  const decoder = strictUtf8();
  let endedInReturn = false;
  try {
    for await (const bytes of createReadStream(path)) {
      onBytes(bytes.length);
      const text = decoder.decode(bytes, { stream: true });
      yield text.slice(endedInReturn && text.startsWith("\n") ? 1 : 0).replace(/\r\n?/g, "\n");
      endedInReturn = text.endsWith("\r");
    }
    decoder.decode();
  } catch (cause) {
    throw unreadableFile(path, cause, FOR_OWNERS);
  }
}

function readCsv(path: string, size: number, delimiter: string, take: TakeRow): Promise<void> {
  let bytesRead = 0;
  let bytesAtLastRow = 0;
  const text = Readable.from(
    textOf(path, (count) => {
      bytesRead += count;
    }),
    { highWaterMark: 1 },
  );
  return new Promise<void>((resolve, reject) => {
    Papa.parse<string[]>(text, {
      delimiter,
      newline: "\n",
      chunk({ data, errors }, parser) {
        const broken = new Set(errors.map(({ row }) => row));
        for (const [at, cells] of data.entries()) take(broken.has(at) ? undefined : cells, bytesRead / size);
        if (data.length > 0) bytesAtLastRow = bytesRead;
        if (bytesRead - bytesAtLastRow < LONGEST_ROW) return;
        take(undefined, 1);
        parser.abort();
      },
      complete: () => resolve(),
      error: reject,
    });
  }).finally(() => text.destroy());
}

async function csvSheets(path: string, size: number): Promise<Sheet[]> {
  const chunks = textOf(path);
  const { value: start = "" } = await chunks.next();
  await chunks.return(undefined);
  // UTF-16 with no byte-order mark can pass for UTF-8, but for its zero bytes.
  if (start.slice(0, 2).includes("\0")) throw fileError(path, FOR_OWNERS.notUtf8);
  return DELIMITERS.map((delimiter) => ({
    top: Papa.parse<string[]>(start as string, { delimiter, newline: "\n", preview: TOP_ROWS }).data,
    read: (take) => readCsv(path, size, delimiter, take),
  }));
}

async function workbookSheets(path: string, size: number): Promise<Sheet[]> {
  if (size > MOST_XLSX_MB * 2 ** 20)
    throw fileError(path, `tệp Excel lớn hơn ${MOST_XLSX_MB} MB; hãy lưu thành "CSV UTF-8"`);
  const sheets = await readWorkbook(path, size).catch((error) => {
    if (error instanceof OversizedFile)
      throw fileError(
        path,
        'tệp Excel này quá lớn khi mở ra, thường vì có ô nằm rất xa bảng; hãy xóa các dòng và cột thừa, hoặc lưu thành "CSV UTF-8"',
      );
    throw fileError(
      path,
      "không mở được tệp Excel này (tệp hỏng hoặc có mật khẩu); hãy mở bằng Excel rồi lưu lại dạng .xlsx",
    );
  });
  return [...sheets].map(([sheet, data]) => ({
    name: sheet,
    top: data.slice(0, TOP_ROWS),
    read: (take) => inSlices(data.entries(), ([at, cells]) => take(cells, at / data.length)),
  }));
}

export async function sheetsOf(path: string): Promise<Sheet[]> {
  const { size } = await stat(path).catch((cause) => {
    throw unreadableFile(path, cause, FOR_OWNERS);
  });
  if (/\.(xls|ods|numbers)$/i.test(path))
    throw fileError(path, 'bot không đọc dạng tệp này; hãy lưu thành .xlsx hoặc "CSV UTF-8"');
  return /\.xlsx$/i.test(path) ? workbookSheets(path, size) : csvSheets(path, size);
}
