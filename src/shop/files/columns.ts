import type { AttributeLabel, AttributeNames } from "../attributes/names.js";
import type { Header } from "./header.js";
import { quotedCell } from "./problems.js";
import type { FileSettings } from "./settings.js";
import type { TableJob } from "./table.js";
import { nameKey, namePattern, vocabulary } from "./vocabulary.js";

/** What is made of the columns that are no field's. */
export interface OtherColumns {
  told: { at: number; title: string; label: AttributeLabel }[];
  internal: string[];
  unknown: string[];
}

/** Shopify heads a custom field "Chất liệu (product.metafields.custom.chat_lieu)", and WooCommerce "Meta: chat_lieu". */
const PLATFORM_KEY = / \(\w+\.metafields\.[^)]*\)$|^Meta: /;

/** The name by which `tell` and `hide` know a column. */
export const ownNameOf = (title: string): string => title.replace(PLATFORM_KEY, "");

export function sortColumns({ titles, spare, columns }: Header, names: AttributeNames): OtherColumns {
  const sorted: OtherColumns = { told: [], internal: [], unknown: [] };
  const costs = vocabulary().costs.map(namePattern);
  // "Tình trạng" holds stock in one shop and "Like new" in another.
  const [availability] = columns.get("availability") ?? [];
  const isCondition = availability !== undefined && names.audienceOf(titles[availability] ?? "").kind === "known";
  for (const at of isCondition ? [...spare, availability] : spare) {
    const title = titles[at] ?? "";
    const audience = names.audienceOf(ownNameOf(title));
    if (costs.some((cost) => cost.test(nameKey(title)))) sorted.internal.push(title);
    else if (audience.kind === "known") sorted.told.push({ at, title, label: audience });
    else sorted[audience.kind].push(title);
  }
  return sorted;
}

/** A misspelt name under `hide` would leave the column told, so one that names no column is remarked on. */
export function checkOwnNames(
  job: TableJob & { settings: FileSettings["products"] },
  header: Header,
  names: AttributeNames,
): void {
  const { settings, findings } = job;
  const costs = vocabulary().costs.map(namePattern);
  for (const name of Object.keys(settings.tell ?? {})) {
    if (costs.some((cost) => cost.test(nameKey(name))))
      findings.problems.add(
        `${quotedCell(name)} là giá vốn, bot không bao giờ đọc; hãy xóa nó khỏi mục files.products.tell`,
      );
  }
  const titles = header.titles.map(nameKey);
  for (const name of names.unused().filter((each) => !titles.includes(nameKey(each))))
    findings.warnings.add(
      `không có cột hay thông số nào tên ${quotedCell(name)} như shop.yaml ghi; hãy xem lại chính tả`,
    );
}
