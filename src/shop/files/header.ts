import { highest } from "../../domain/lists.js";
import { tidy } from "./cells.js";
import { quoted, refusal } from "./problems.js";
import type { TableName, TableSettings } from "./settings.js";
import type { Sheet } from "./sheets.js";
import { nameKey, namePattern, vocabulary } from "./vocabulary.js";

export interface TableShape {
  name: TableName;
  /** What the owner is told that a column holds. */
  labels: Record<string, string>;
  /** Of each group, the file must have one. */
  required: string[][];
}

export interface Header {
  sheet: Sheet;
  /** Counted from 1, as a spreadsheet shows it. */
  row: number;
  titles: string[];
  platform?: string;
  /** For each field, its columns. Only stock by branch and numbered options have several. */
  columns: Map<string, number[]>;
  problems: string[];
}

function matchHeader(cells: string[], shape: TableShape, settings: TableSettings): Omit<Header, "sheet" | "row"> {
  const titles = cells.map(tidy);
  const keys = titles.map(nameKey);
  const where = (test: (key: string) => boolean): number[] => keys.flatMap((key, at) => (key && test(key) ? at : []));
  const named = (name: string): number[] => {
    const pattern = namePattern(name);
    return where((key) => pattern.test(key));
  };
  const { headers, platforms } = vocabulary()[shape.name];
  const [platform, layout] =
    Object.entries(platforms).find(([, { has }]) => has.every((name) => named(name).length)) ?? [];
  const costs = vocabulary().costs.flatMap(named);
  const columns = new Map<string, number[]>();
  const problems: string[] = [];

  for (const [field, wanted = []] of Object.entries(settings.columns ?? {})) {
    const found = wanted.filter(Boolean).flatMap((title) => {
      const matches = titles.includes(title)
        ? where(() => true).filter((at) => titles[at] === title)
        : where((key) => key === nameKey(title));
      if (matches.length === 0)
        problems.push(`không có cột ${quoted(title)} như shop.yaml ghi; hãy sửa tên cột ở một trong hai nơi`);
      if (matches.some((at) => costs.includes(at)))
        problems.push(`cột ${quoted(title)} là giá vốn, bot không bao giờ đọc; hãy chọn cột khác`);
      return matches;
    });
    if (field !== "stock" && wanted.length > 1) problems.push(`shop.yaml ghi nhiều cột cho ${field}; hãy chọn một`);
    columns.set(field, found);
  }
  const mapped = [...columns.values()].flat();
  for (const [field, names] of Object.entries({ ...headers, ...layout?.headers })) {
    if (columns.has(field)) continue;
    const found = names
      .map((name) => named(name).filter((at) => !mapped.includes(at)))
      .find(({ length }) => length > 0);
    if (found) columns.set(field, found);
  }
  for (const found of columns.values()) {
    const twice = found.find((at) => found.some((other) => other < at && keys[other] === keys[at]));
    if (twice)
      problems.push(
        `có hai cột cùng tên ${quoted(titles[twice] ?? "")}, không rõ cột nào đúng; hãy đổi tên hoặc xóa một cột`,
      );
  }
  for (const fields of shape.required) {
    const [field = ""] = fields;
    if (fields.some((each) => columns.get(each)?.length) || settings.columns?.[field]?.some(Boolean)) continue;
    problems.push(
      `không thấy cột ${shape.labels[field]}; hãy đặt tên cột đó là "${field}", hoặc ghi tên hiện có của nó vào mục files.${shape.name}.columns.${field} của shop.yaml`,
    );
  }
  return { titles, platform, columns, problems };
}

/** The row that names the most known columns, which also settles the delimiter or the sheet. */
export function findHeader(path: string, sheets: Sheet[], shape: TableShape, settings: TableSettings): Header {
  const allowed = sheets.filter(({ name }) => !name || !settings.sheet || nameKey(name) === nameKey(settings.sheet));
  if (settings.sheet && allowed.length === 0)
    throw refusal(path, `không có trang tính "${settings.sheet}" như shop.yaml ghi`);
  const known = ({ columns }: Header): number => [...columns.values()].filter(({ length }) => length > 0).length;
  const bestOfEach = allowed.flatMap((sheet) => {
    const rows = sheet.top.map((cells, at) => ({ ...matchHeader(cells, shape, settings), sheet, row: at + 1 }));
    return highest(rows, known).slice(0, 1);
  });
  const usable = bestOfEach.filter(({ problems }) => problems.length === 0);
  if (usable.length > 1 && usable[0]?.sheet.name) {
    const names = usable.map(({ sheet }) => `"${sheet.name}"`).join(", ");
    throw refusal(
      path,
      `các trang tính ${names} đều có dữ liệu; hãy gộp lại, hoặc chọn một ở mục files.${shape.name}.sheet của shop.yaml`,
    );
  }
  const [header] = highest(usable.length > 0 ? usable : bestOfEach, known);
  if (!header?.sheet.top.flat().some(tidy)) throw refusal(path, "tệp trống; hãy xuất lại");
  if (header.problems.length > 0) throw refusal(`${path}, dòng ${header.row}`, ...header.problems);
  return header;
}
