import { basename } from "node:path";
import { tidy } from "./cells.js";
import { findHeader, type Header, type TableShape } from "./header.js";
import { FileFindings, type OwnerQuestion } from "./problems.js";
import { Row } from "./row.js";
import type { TableSettings } from "./settings.js";
import { sheetsOf } from "./sheets.js";
import { nameKey, vocabulary } from "./vocabulary.js";

const PROGRESS_MS = 1000;

export interface ReadProgress {
  path: string;
  rows: number;
  /** From 0 to 1. */
  share: number;
}

/** Called about once a second, so never for a small file. */
export type OnProgress = (progress: ReadProgress) => void;

export function describeProgress({ path, rows, share }: ReadProgress): string {
  return `đang đọc ${basename(path)}: ${Math.floor(share * 100)}%, ${rows.toLocaleString("vi-VN")} dòng`;
}

/** How a file was understood, for its owner to check. */
export interface TableReport {
  path: string;
  platform?: string;
  /** What a column was taken to hold, and its title in the file. */
  columns: [label: string, title: string][];
  warnings: string[];
  /** Those of the warnings that tell of rows which were left out for a fault. */
  badRows: string[];
  doubts: OwnerQuestion[];
}

export interface TableJob {
  path: string;
  shape: TableShape;
  settings: TableSettings;
  findings: FileFindings;
  onProgress?: OnProgress;
}

export async function readHeader({ path, shape, settings }: TableJob): Promise<Header> {
  return findHeader(path, await sheetsOf(path), shape, settings);
}

/**
 * Hands `take` each row of data: not the titles above the header, empty rows, repeated headers, notes or sums. Gives how
 * many rows of data there were.
 */
export async function readRows<Field extends string>(
  { path, findings, onProgress }: TableJob,
  header: Header,
  take: (row: Row<Field>) => void,
): Promise<number> {
  const { titles } = header;
  const totals = new Set(vocabulary().totals.map(nameKey));
  const isSum = ([label = "", ...rest]: string[]): boolean =>
    rest.every((cell) => !/\p{L}{4}/u.test(cell)) && totals.has(nameKey(label));
  let number = 0;
  let rows = 0;
  let reportedAt = performance.now();

  await header.sheet.read((cells, share) => {
    number += 1;
    if (onProgress && number % 1000 === 0 && performance.now() - reportedAt > PROGRESS_MS) {
      reportedAt = performance.now();
      onProgress({ path, rows: number, share });
    }
    if (!cells)
      return findings.problems.add('có dấu ngoặc kép (") mở mà không đóng; hãy xóa nó hoặc xuất lại tệp', number);
    const filled = cells.filter((cell) => cell.trim());
    if (number <= header.row || filled.length === 0 || isSum(filled)) return;
    if (titles.every((title, at) => title === tidy(cells[at] ?? ""))) return;
    if (filled.length === 1) return findings.warnings.add("chỉ có một ô nên được coi là ghi chú và bỏ qua", number);
    rows += 1;
    if (cells.slice(titles.length).some(tidy)) {
      findings.fault("có nhiều ô hơn dòng tiêu đề; ô nào có dấu phẩy thì phải đặt trong ngoặc kép", number);
    }
    // The rows that belong with a shifted one must go with it, but what else is wrong with it is not worth saying.
    take(new Row(number, cells, header, findings.isBad(number) ? new FileFindings(path) : findings));
  });
  return rows;
}

export function reportOf({ path, shape, findings }: TableJob, { platform, columns, titles }: Header): TableReport {
  return {
    path,
    platform,
    columns: Object.entries(shape.labels).flatMap(([field, label]) =>
      (columns.get(field) ?? []).map((at): [string, string] => [label, titles[at] ?? ""]),
    ),
    warnings: findings.listWarnings(),
    badRows: findings.leftOut,
    doubts: findings.doubts,
  };
}
