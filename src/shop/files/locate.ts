import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileError } from "./problems.js";
import type { TableName, TableSettings } from "./settings.js";

/** Windows hides extensions, so a file renamed to "products.csv" is often "products.csv.csv". */
export function candidatePaths(shopDir: string, name: TableName, { file }: TableSettings): string[] {
  if (file) return [resolve(shopDir, file)];
  const pattern = new RegExp(`^${name}(\\.(csv|tsv|xlsx?|ods|numbers))+$`, "i");
  return readdirSync(shopDir)
    .filter((entry) => pattern.test(entry))
    .map((entry) => join(shopDir, entry));
}

export function locateTable(shopDir: string, name: TableName, settings: TableSettings): string | undefined {
  const [path, other] = candidatePaths(shopDir, name, settings);
  if (path && other) throw fileError(path, `có cả tệp ${other}, không rõ tệp nào đúng; hãy xóa tệp cũ`);
  return path;
}

export function missingFile(shopDir: string, name: TableName): Error {
  return fileError(
    shopDir,
    `không có ${name}.csv hay ${name}.xlsx; hãy chép tệp vào đây với tên đó, hoặc ghi tên tệp vào mục files.${name}.file của shop.yaml`,
  );
}
