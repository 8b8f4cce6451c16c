import Papa from "papaparse";
import { FileAnswer } from "./endpoint.js";

export type Cell = string | number | boolean | undefined;

/** Papa's own pattern misses a formula that has a line break in it, or comes after a space. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** Without it Excel garbles Vietnamese. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet in which text stays text. The first row is the header. */
export function csvFile(name: string, rows: Cell[][]): FileAnswer {
  const csv = Papa.unparse(rows, { escapeFormulae: FORMULA });
  return new FileAnswer("text/csv; charset=utf-8", BYTE_ORDER_MARK + csv, name);
}
