import { formatMoney } from "../language/format.js";
import { quotedCell } from "../shop/files/problems.js";
import type { ProductsFile } from "../shop/files/products.js";
import { innerAttributes } from "../shop/folder/check.js";

const MOST_NAMED = 30;

function listed(names: string[]): string {
  const more = names.length > MOST_NAMED ? ` và ${names.length - MOST_NAMED} tên khác` : "";
  return names.slice(0, MOST_NAMED).map(quotedCell).join(", ") + more;
}

/** What customers will and will not hear of a product file, and how its owner can change that. */
export function describeTold(file: ProductsFile): string[] {
  const { products } = file;
  const { others, withheld } = file.report;
  const { told, internal, unknown } = others;
  const inside = innerAttributes(file);
  const example = products.find(({ variants }) => variants[0]?.price);
  const [untold] = [...unknown, ...withheld, ...internal];
  return [
    told.length > 0 &&
      `Các cột nói cho khách: ${told.map(({ label, title }) => `${label.name} ← "${title}"`).join(", ")}.`,
    inside.length > 0 && `Các thông số khác nói cho khách: ${listed(inside)}.`,
    internal.length > 0 && `Không nói cho khách, vì có vẻ là cột nội bộ: ${listed(internal)}.`,
    unknown.length > 0 && `Không nói cho khách, vì bot chưa biết cột này là gì: ${listed(unknown)}.`,
    withheld.length > 0 && `Không nói cho khách các mục này trong mô tả và thông số: ${listed(withheld)}.`,
    untold !== undefined &&
      'Muốn bot nói một cột, hãy ghi "tell: { tên cột: Tên cho khách đọc }" ở mục files.products của shop.yaml. Giá vốn thì không bao giờ được nói.',
    told.length + inside.length > 0 &&
      'Muốn giấu một cột hay thông số, hãy ghi "hide: [tên cột]" ở mục files.products của shop.yaml.',
    example && `Ví dụ: ${example.name}, giá ${formatMoney(example.variants[0]?.price ?? 0)}.`,
  ].filter((line) => typeof line === "string");
}
