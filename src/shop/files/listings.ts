import { sum } from "../../domain/lists.js";
import { dayOf } from "../../domain/time.js";
import { type CellReader, identifier, money, stockCount, Unreadable, words } from "./cells.js";
import { Days } from "./days.js";
import type { Row } from "./row.js";
import type { FileSettings, PRODUCT_COLUMNS } from "./settings.js";
import { meaningsOf, oneOf } from "./vocabulary.js";

type PlatformField =
  | "id"
  | "group"
  | "parent"
  | "kind"
  | "listed"
  | "hidden"
  | "counted"
  | "in_stock"
  | "sale_from"
  | "sale_until"
  | "attributes"
  | "unit"
  | "option_name"
  | "option_value";
export type ProductRow = Row<keyof typeof PRODUCT_COLUMNS | PlatformField>;

/** Stands for "in stock, and nobody counts": more than anyone orders in a chat. */
export const UNCOUNTED = 1_000_000;
const LEAST_PRICE = 1000;

/** One row of a product file. What it leaves out may be on its parent's. */
export interface Listing {
  row: number;
  sku: string;
  /** The platform's own number for the variant. */
  id: string;
  /** Rows that share this are one product, which the first of them describes. */
  group: string;
  /** WooCommerce's way: `id:12` or the SKU of the row that describes the product. */
  parent: string;
  /** The row only describes a product, and its variants are other rows. */
  isHeading: boolean;
  name: string;
  category: string;
  description: string;
  url: string;
  color: string;
  size: string;
  /** Names may be empty here and given by the parent. */
  options: [name: string, value: string][];
  price?: number;
  stock?: number;
  /** Undefined where the file has a column for it and this row leaves it empty. */
  isShown?: boolean;
}

function optionsIn(row: ProductRow): Listing["options"] {
  const names = row.texts("option_name");
  const options = row.texts("option_value").map((value, at): [string, string] => [names[at] ?? "", value]);
  // KiotViet writes them all in one cell: "MÀU:Đen|SIZE:M".
  for (const pair of row.text("attributes").split("|").filter(Boolean)) {
    const colon = pair.indexOf(":");
    options.push([pair.slice(0, Math.max(colon, 0)).trim(), pair.slice(colon + 1).trim()]);
  }
  if (row.has("unit")) options.push(["unit", row.text("unit")]);
  return options;
}

export class ListingReader {
  readonly #flag = meaningsOf<"yes" | "no">("flag");
  readonly #visibility: CellReader<"shown" | "hidden">;
  readonly #days: Days;

  constructor(private readonly settings: FileSettings["products"]) {
    this.#visibility = oneOf("visible", "files.products.visibility", settings.visibility);
    this.#days = new Days(settings.dates);
  }

  read(row: ProductRow): Listing {
    const isShown = this.#isShown(row);
    const url = row.text("url");
    return {
      row: row.number,
      sku: row.read("sku", identifier) ?? "",
      id: row.text("id").replace(/^0$/, ""),
      group: row.text("group"),
      parent: row.text("parent"),
      isHeading: /^(variable|grouped)\b/.test(row.text("kind")),
      name: row.read("name", words) ?? "",
      category: (row.read("category", words) ?? "").replace(/ ?>+ ?/g, " > "),
      description: row.read("description", words) ?? "",
      // Platforms export only the last part of an address, which is no use to a customer.
      url: /^(https?:\/\/|[\w.-]+\.[a-z]{2,}\/)/i.test(url) ? url.replace(/^(?!https?:)/i, "https://") : "",
      color: row.read("color", words) ?? "",
      size: row.read("size", words) ?? "",
      options: optionsIn(row),
      price: isShown === false ? undefined : this.#priceIn(row),
      stock: isShown === false ? undefined : this.#stockIn(row),
      isShown,
    };
  }

  #isShown(row: ProductRow): boolean | undefined {
    if (row.read("hidden", this.#yesOrNo) || row.read("listed", this.#visibility) === "hidden") return false;
    if (!row.has("visible")) return true;
    const visibility = row.read("visible", this.#visibility) ?? this.settings.visibility?.[""];
    return visibility && visibility === "shown";
  }

  #priceIn(row: ProductRow): number | undefined {
    const today = dayOf(Date.now());
    const from = row.read("sale_from", this.#days.read) ?? today;
    const until = row.read("sale_until", this.#days.read) ?? today;
    const sale = from <= today && today <= until ? row.read("sale_price", this.#price) : undefined;
    return sale || row.read("price", this.#price);
  }

  #stockIn(row: ProductRow): number | undefined {
    const isInStock = row.read("in_stock", this.#yesOrNo);
    if (isInStock === false) return 0;
    // A platform that is told not to count a variant still exports a 0 for it.
    const counter = row.text("counted");
    const isCounted = !row.has("counted") || (counter !== "" && this.#flag(counter) !== "no");
    const counts = isCounted && row.text("stock") !== "parent" ? row.readAll("stock", this.#stock) : [];
    if (counts.length > 0) return sum(counts);
    return isInStock ? UNCOUNTED : undefined;
  }

  readonly #price: CellReader<number> = (text) => {
    if (!/\d/.test(text) && words(text) === text) return 0;
    const price = money(text);
    if (price instanceof Unreadable || price === 0 || price >= LEAST_PRICE || this.settings.smallPrices) return price;
    return new Unreadable(
      'nhỏ hơn 1.000đ, có thể đã mất ba số 0; hãy ghi đủ số, hoặc nếu giá đúng là vậy thì ghi "smallPrices: real" ở mục files.products của shop.yaml',
    );
  };

  readonly #stock: CellReader<number> = (text) => {
    const count = stockCount(text);
    const flag = count instanceof Unreadable ? this.#flag(text) : undefined;
    if (!flag) return count;
    return flag === "yes" ? UNCOUNTED : 0;
  };

  readonly #yesOrNo: CellReader<boolean> = (text) => {
    const flag = this.#flag(text);
    return flag ? flag === "yes" : new Unreadable('không rõ là có hay không; hãy ghi "có" hoặc "không"');
  };
}
