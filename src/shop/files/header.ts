import { highest, unique } from "../../domain/lists.js";
import { audienceOf } from "../attributes/names.js";
import { tidy } from "./cells.js";
import { holdsCodes, holdsStock, linkKindOf } from "./column-guesses.js";
import { fileError, NeedsOwnerAnswers, type OwnerQuestion, quotedCell } from "./problems.js";
import { GATHERED, type TableName, type TableSettings } from "./settings.js";
import type { Sheet } from "./sheets.js";
import { isListedTitle, nameKey, namePattern, vocabulary } from "./vocabulary.js";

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
  /** For each field, its columns. Stock by branch, numbered options and the gathered fields have several. */
  columns: Map<string, number[]>;
  /** The columns of no field, less those that shop.yaml has switched off and a platform's own. */
  spare: number[];
  problems: string[];
  doubts: OwnerQuestion[];
}

function matchHeader(
  [cells = [], ...below]: string[][],
  shape: TableShape,
  settings: TableSettings,
): Omit<Header, "sheet" | "row"> {
  const titles = cells.map(tidy);
  const keys = titles.map(nameKey);
  const filled = [...keys.keys()].filter((at) => keys[at]);
  const where = (test: (key: string) => boolean): number[] => filled.filter((at) => test(keys[at] ?? ""));
  const listed = where((key) => isListedTitle(key, shape.name));
  const named = (name: string): number[] => listed.filter((at) => namePattern(name).test(keys[at] ?? ""));
  const { headers, guesses, platforms } = vocabulary()[shape.name];
  const [platform, layout] =
    Object.entries(platforms).find(([, { has }]) => has.every((name) => named(name).length)) ?? [];
  const costs = vocabulary().costs.flatMap(named);
  const columns = new Map<string, number[]>();
  const problems: string[] = [];
  const doubts: OwnerQuestion[] = [];
  const unread = (layout?.unread ?? []).flatMap(named);

  for (const [field, wanted = []] of Object.entries(settings.columns ?? {})) {
    const found = wanted.filter(Boolean).flatMap((title) => {
      const matches = titles.includes(title)
        ? where(() => true).filter((at) => titles[at] === title)
        : where((key) => key === nameKey(title));
      if (matches.length === 0)
        problems.push(`không có cột ${quotedCell(title)} như shop.yaml ghi; hãy sửa tên cột ở một trong hai nơi`);
      if (matches.some((at) => costs.includes(at)))
        problems.push(`cột ${quotedCell(title)} là giá vốn, bot không bao giờ đọc; hãy chọn cột khác`);
      return matches;
    });
    if (field !== "stock" && !GATHERED.includes(field) && wanted.length > 1)
      problems.push(`shop.yaml ghi nhiều cột cho ${field}; hãy chọn một`);
    columns.set(field, found);
  }
  const hidden = ("hide" in settings && settings.hide?.map(nameKey)) || [];
  const mapped = [...[...columns.values()].flat(), ...where((key) => hidden.includes(key))];
  for (const [field, names] of Object.entries({ ...headers, ...layout?.headers })) {
    const fitting = names.map((name) => named(name).filter((at) => !mapped.includes(at)));
    const found = GATHERED.includes(field) ? unique(fitting.flat()) : fitting.find(({ length }) => length > 0);
    if (columns.get(field)?.length === 0) unread.push(...fitting.flat());
    if (found?.length && !columns.has(field)) columns.set(field, found);
  }
  const spare = (): number[] => {
    const taken = [...columns.values()].flat();
    return where(() => true).filter((at) => !taken.includes(at));
  };
  for (const [field, names] of Object.entries(guesses)) {
    // "tenLaptop" is a name, but neither "ten_tac_gia" nor "ten_ncc" is.
    const isFree = (at: number): boolean => spare().includes(at) && audienceOf(titles[at] ?? "").kind === "unknown";
    const found = columns.has(field) ? [] : unique(names.flatMap(named)).filter(isFree);
    if (found.length === 1) columns.set(field, found);
  }
  const hasStock = ["stock", "in_stock"].some((field) => columns.has(field));
  const byContent = spare()
    .filter((at) => !mapped.includes(at) && !unread.includes(at))
    .map((at) => {
      const [title, cells] = [titles[at] ?? "", below.map((row) => row[at] ?? "")];
      if (!hasStock && holdsStock(title, cells)) return { at, field: "stock" };
      return { at, field: holdsCodes(title, cells) ? "codes" : linkKindOf(title, cells) };
    });
  for (const { at, field } of byContent) {
    const isOnlyOne = byContent.filter((other) => other.field === field).length === 1;
    if (field && field in headers && isOnlyOne && !columns.has(field)) columns.set(field, [at]);
  }
  for (const [field, found] of columns) {
    if (GATHERED.includes(field)) continue;
    const twice = found.find((at) => found.some((other) => other < at && keys[other] === keys[at]));
    if (twice)
      problems.push(
        `có hai cột cùng tên ${quotedCell(titles[twice] ?? "")}, không rõ cột nào đúng; hãy đổi tên hoặc xóa một cột`,
      );
  }
  for (const fields of shape.required) {
    const [field = ""] = fields;
    if (fields.some((each) => columns.get(each)?.length) || settings.columns?.[field]?.some(Boolean)) continue;
    problems.push(
      `không thấy cột ${shape.labels[field]}; hãy đặt tên cột đó là "${field}", hoặc ghi tên hiện có của nó vào mục files.${shape.name}.columns.${field} của shop.yaml`,
    );
    const choices = Object.fromEntries(spare().map((at) => [titles[at], titles[at]]));
    doubts.push({ setting: ["columns", field], question: `Cột nào là ${shape.labels[field]}`, choices });
  }
  const told = Object.keys(("tell" in settings && settings.tell) || {}).map(nameKey);
  const isWanted = (at: number): boolean => !unread.includes(at) || told.includes(keys[at] ?? "");
  return { titles, platform, columns, spare: spare().filter(isWanted), problems, doubts };
}

/** The row that names the most known columns, which also settles the delimiter or the sheet. It may have problems. */
export function likeliestHeader(path: string, sheets: Sheet[], shape: TableShape, settings: TableSettings): Header {
  const allowed = sheets.filter(({ name }) => !name || !settings.sheet || nameKey(name) === nameKey(settings.sheet));
  if (settings.sheet && allowed.length === 0)
    throw fileError(path, `không có trang tính "${settings.sheet}" như shop.yaml ghi`);
  const known = ({ columns }: Header): number => [...columns.values()].filter(({ length }) => length > 0).length;
  const bestOfEach = allowed.flatMap((sheet) => {
    const rows = sheet.top.map((_, at) => ({
      ...matchHeader(sheet.top.slice(at), shape, settings),
      sheet,
      row: at + 1,
    }));
    return highest(rows, known).slice(0, 1);
  });
  const usable = bestOfEach.filter(({ problems }) => problems.length === 0);
  if (usable.length > 1 && usable[0]?.sheet.name) {
    const names = usable.map(({ sheet }) => `"${sheet.name}"`).join(", ");
    const problem = `${path}: các trang tính ${names} đều có dữ liệu; hãy gộp lại, hoặc chọn một ở mục files.${shape.name}.sheet của shop.yaml.`;
    const choices = Object.fromEntries(usable.map(({ sheet }) => [sheet.name, sheet.name]));
    throw new NeedsOwnerAnswers([problem], [{ setting: ["sheet"], question: "Bot nên đọc trang tính nào", choices }]);
  }
  const likeliest = highest(usable.length > 0 ? usable : bestOfEach, known);
  // Where no column is known, the delimiter is the one that cuts the row at all.
  const [header] = highest(likeliest, (each) => (known(each) > 0 ? 0 : each.titles.length));
  if (!header?.sheet.top.flat().some(tidy)) throw fileError(path, "tệp trống; hãy xuất lại");
  return header;
}

export function findHeader(path: string, sheets: Sheet[], shape: TableShape, settings: TableSettings): Header {
  const header = likeliestHeader(path, sheets, shape, settings);
  const { problems } = fileError(`${path}, dòng ${header.row}`, ...header.problems);
  if (problems.length > 0) throw new NeedsOwnerAnswers(problems, header.doubts);
  return header;
}
