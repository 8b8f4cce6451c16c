import { join, resolve, sep } from "node:path";
import { z } from "zod";
import { loadDialogs } from "../dialogs/dialogs.js";
import { readYaml } from "../dialogs/yaml-file.js";
import { Reader } from "../language/reader.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { locateTable, missingFile } from "../shop/files/locate.js";
import { readOrders } from "../shop/files/orders.js";
import { readProducts } from "../shop/files/products.js";
import { type FileSettings, fileSettingsSchema } from "../shop/files/settings.js";
import { describeProgress, type OnProgress, type TableReport } from "../shop/files/table.js";
import { attempt, type CheckLine, checkLines, checkPage, countGoods } from "../shop/folder/check.js";
import { policyFiles, requireFolder } from "../shop/folder/folder.js";
import { loadProfile, profilePath } from "../shop/profile.js";
import { describeTold } from "./check-products.js";

const MARKS = { good: "✓", warning: "!", problem: "✗", detail: " " };

const count = (number: number): string => number.toLocaleString("vi-VN");
const showProgress: OnProgress = (progress) => console.error(`… ${describeProgress(progress)}`);

/** What shop.yaml says of the other files, even when the rest of it is wrong. */
function sourcesOf(shopDir: string): { files: FileSettings; mayBeOnline: boolean } {
  try {
    const { files, mcp, platform } = readYaml(profilePath(shopDir), z.record(z.string(), z.unknown()));
    return { files: fileSettingsSchema.parse(files || {}), mayBeOnline: Boolean(mcp || platform) };
  } catch {
    return { files: fileSettingsSchema.parse({}), mayBeOnline: false };
  }
}

function describeTable(
  { path, platform, columns, warnings }: TableReport,
  content: string,
  details: string[] = [],
): CheckLine[] {
  return [
    ...checkLines("good", `${path}${platform ? ` (tệp xuất từ ${platform})` : ""}: ${content}.`),
    ...checkLines("detail", `Các cột đã đọc: ${columns.map(([label, title]) => `${label} ← "${title}"`).join(", ")}.`),
    ...checkLines("detail", ...details),
    ...checkLines("warning", ...warnings),
  ];
}

async function checkProducts(shopDir: string): Promise<CheckLine[]> {
  const { files, mayBeOnline } = sourcesOf(shopDir);
  const path = locateTable(shopDir, "products", files.products);
  if (!path && mayBeOnline)
    return checkLines("warning", "Không có tệp sản phẩm; lệnh này không thử kết nối ghi trong shop.yaml.");
  if (!path) throw missingFile(shopDir, "products");
  const file = await readProducts(path, files.products, showProgress);
  const { products, variants, inStock } = countGoods(file.products);
  const content = `${count(products)} sản phẩm, ${count(variants)} phiên bản, ${count(inStock)} còn hàng`;
  return describeTable(file.report, content, describeTold(file));
}

async function checkOrders(shopDir: string): Promise<CheckLine[]> {
  const { files, mayBeOnline } = sourcesOf(shopDir);
  const path = locateTable(shopDir, "orders", files.orders);
  if (!path && mayBeOnline) return [];
  if (!path) return checkLines("warning", "Chưa có orders.csv hay orders.xlsx, nên bot chỉ tra được đơn đặt qua chat.");
  const { orders, report } = await readOrders(path, files.orders, showProgress);
  return describeTable(report, `${count(orders.size)} đơn hàng`);
}

/** Prints all that is right and wrong with a shop's folder, and tells whether the bot can serve it. */
export async function checkFolder(shopDir: string): Promise<boolean> {
  requireFolder(shopDir);
  const pages = policyFiles(shopDir);
  let { lexicon } = loadDialogs();
  const steps: (() => CheckLine[] | Promise<CheckLine[]>)[] = [
    () => {
      lexicon = loadDialogs(shopDir).lexicon;
      return [];
    },
    () => checkLines("good", `${profilePath(shopDir)}: ${loadProfile(shopDir, new Reader(lexicon)).name}.`),
    () => checkProducts(shopDir),
    () => checkOrders(shopDir),
    ...pages.map((path) => () => checkPage(path)),
    () =>
      pages.length > 0
        ? []
        : checkLines("warning", "Thư mục policies chưa có trang nào, nên bot chưa trả lời được về chính sách."),
  ];
  let problems = 0;
  for (const step of steps) {
    for (const { kind, text } of await attempt(step)) {
      if (kind === "problem") problems += 1;
      console.log(`${MARKS[kind]} ${text.replaceAll(join(shopDir, sep), "")}`);
    }
  }
  console.log(problems > 0 ? `\nCó ${problems} lỗi (✗) cần sửa thì bot mới dùng được thư mục này.` : "\nKhông có lỗi.");
  return problems === 0;
}

export async function check(folder?: string): Promise<void> {
  const shopDir = folder ? resolve(folder) : parseSettings(readVariables()).SHOP_DIR;
  console.log(`Kiểm tra ${shopDir}\n`);
  if (!(await checkFolder(shopDir))) process.exitCode = 1;
}
