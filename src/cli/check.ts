import { join, resolve, sep } from "node:path";
import { z } from "zod";
import { loadDialogs } from "../dialogs/dialogs.js";
import { readYaml } from "../dialogs/yaml-file.js";
import { SetupError } from "../domain/setup-error.js";
import { Reader } from "../language/reader.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { locate, missingFile } from "../shop/files/locate.js";
import { readOrders } from "../shop/files/orders.js";
import { readProducts } from "../shop/files/products.js";
import { type FileSettings, fileSettingsSchema } from "../shop/files/settings.js";
import { describeProgress, type OnProgress, type TableReport } from "../shop/files/table.js";
import { isPage, policyFiles, readPage, requireFolder } from "../shop/folder.js";
import { loadProfile, profilePath } from "../shop/profile.js";
import { describeTold } from "./check-products.js";

const MARKS = { good: "✓", warning: "!", problem: "✗", detail: " " };

interface Line {
  kind: keyof typeof MARKS;
  text: string;
}

const lines = (kind: Line["kind"], ...texts: string[]): Line[] => texts.map((text) => ({ kind, text }));
const count = (number: number): string => number.toLocaleString("vi-VN");
const showProgress: OnProgress = (progress) => console.error(`… ${describeProgress(progress)}`);

/** One broken file must not hide the problems of the next. */
async function attempt(step: () => Line[] | Promise<Line[]>): Promise<Line[]> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof SetupError) return lines("problem", ...error.problems);
    throw error;
  }
}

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
): Line[] {
  return [
    ...lines("good", `${path}${platform ? ` (tệp xuất từ ${platform})` : ""}: ${content}.`),
    ...lines("detail", `Các cột đã đọc: ${columns.map(([label, title]) => `${label} ← "${title}"`).join(", ")}.`),
    ...lines("detail", ...details),
    ...lines("warning", ...warnings),
  ];
}

async function checkProducts(shopDir: string): Promise<Line[]> {
  const { files, mayBeOnline } = sourcesOf(shopDir);
  const path = locate(shopDir, "products", files.products);
  if (!path && mayBeOnline)
    return lines("warning", "Không có tệp sản phẩm; lệnh này không thử kết nối ghi trong shop.yaml.");
  if (!path) throw missingFile(shopDir, "products");
  const file = await readProducts(path, files.products, showProgress);
  const { products, report } = file;
  const variants = products.flatMap((product) => product.variants);
  const inStock = variants.filter(({ stock, isStockUnknown }) => stock > 0 && !isStockUnknown);
  const content = `${count(products.length)} sản phẩm, ${count(variants.length)} phiên bản, ${count(inStock.length)} còn hàng`;
  return describeTable(report, content, describeTold(file));
}

async function checkOrders(shopDir: string): Promise<Line[]> {
  const { files, mayBeOnline } = sourcesOf(shopDir);
  const path = locate(shopDir, "orders", files.orders);
  if (!path && mayBeOnline) return [];
  if (!path) return lines("warning", "Chưa có orders.csv hay orders.xlsx, nên bot chỉ tra được đơn đặt qua chat.");
  const { orders, report } = await readOrders(path, files.orders, showProgress);
  return describeTable(report, `${count(orders.size)} đơn hàng`);
}

async function checkPage(path: string): Promise<Line[]> {
  if (!isPage(path))
    return lines(
      "warning",
      `${path}: bot chỉ đọc tệp .md, .txt, .docx, .pdf và .html; hãy chép nội dung sang một tệp .md.`,
    );
  const passages = await readPage(path);
  if (passages.length === 0) return lines("warning", `${path}: trang này chưa có nội dung.`);
  if (passages.every(({ heading }) => !heading)) {
    return lines(
      "warning",
      `${path}: chưa chia mục nên bot khó tìm đúng đoạn; hãy đặt một dòng "## Tên mục" trước mỗi phần.`,
    );
  }
  return lines("good", `${path}: ${passages.length} mục.`);
}

/** Prints all that is right and wrong with a shop's folder, and tells whether the bot can serve it. */
export async function checkFolder(shopDir: string): Promise<boolean> {
  requireFolder(shopDir);
  const pages = policyFiles(shopDir);
  let { lexicon } = loadDialogs();
  const steps: (() => Line[] | Promise<Line[]>)[] = [
    () => {
      lexicon = loadDialogs(shopDir).lexicon;
      return [];
    },
    () => lines("good", `${profilePath(shopDir)}: ${loadProfile(shopDir, new Reader(lexicon)).name}.`),
    () => checkProducts(shopDir),
    () => checkOrders(shopDir),
    ...pages.map((path) => () => checkPage(path)),
    () =>
      pages.length > 0
        ? []
        : lines("warning", "Thư mục policies chưa có trang nào, nên bot chưa trả lời được về chính sách."),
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
