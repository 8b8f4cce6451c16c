// The checks that `tongdai check` prints and the console shows.
import type { Product } from "../../domain/product.js";
import { SetupError } from "../../domain/setup-error.js";
import type { ProductsFile } from "../files/products.js";
import type { Page } from "../pages/reading/page.js";
import { isPage, loadPage } from "./folder.js";

export interface CheckLine {
  kind: "good" | "warning" | "problem" | "detail";
  text: string;
}

export const checkLines = (kind: CheckLine["kind"], ...texts: string[]): CheckLine[] =>
  texts.map((text) => ({ kind, text }));

/** One broken file must not hide the problems of the next. */
export async function attempt(step: () => CheckLine[] | Promise<CheckLine[]>): Promise<CheckLine[]> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof SetupError) return checkLines("problem", ...error.problems);
    throw error;
  }
}

export function countGoods(products: Product[]): { products: number; variants: number; inStock: number } {
  const variants = products.flatMap((product) => product.variants);
  const inStock = variants.filter(({ stock, isStockUnknown }) => stock > 0 && !isStockUnknown);
  return { products: products.length, variants: variants.length, inStock: inStock.length };
}

/** The attributes that came from descriptions and specifications, which no column names. */
export function innerAttributes({ products, report }: ProductsFile): string[] {
  const names = new Set<string>();
  for (const product of products)
    for (const { attributes = {} } of [product, ...product.variants]) for (const name in attributes) names.add(name);
  for (const { label } of report.others.told) names.delete(label.name);
  return [...names];
}

/** `read` is the page, if the caller has read it already. */
export function checkPage(path: string, read?: Page): Promise<CheckLine[]> {
  const warning = (text: string): CheckLine[] => checkLines("warning", `${path}: ${text}.`);
  return attempt(async () => {
    if (!isPage(path))
      return warning("bot chỉ đọc tệp .md, .txt, .docx, .pdf và .html; hãy chép nội dung sang một tệp .md");
    const { passages } = read ?? (await loadPage(path));
    if (passages.length === 0) return warning("trang này chưa có nội dung");
    if (passages.every(({ heading }) => !heading))
      return warning('chưa chia mục nên bot khó tìm đúng đoạn; hãy đặt một dòng "## Tên mục" trước mỗi phần');
    return checkLines("good", `${path}: ${passages.length} mục.`);
  });
}
