import type { Option } from "../attributes/options.js";
import { type CellReader, identifier, UnreadableCell, words } from "./cells.js";
import type { OtherColumns } from "./columns.js";
import { specificationsIn } from "./notes.js";
import { PriceReader, type Prices } from "./prices.js";
import type { ProductRow } from "./product-row.js";
import type { FileSettings } from "./settings.js";
import { backordered, type StockReader } from "./stock.js";
import { meaningsOf, oneOf } from "./vocabulary.js";

/** One row of a product file. What it leaves out may be on its parent's. */
export interface Listing extends Prices {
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
  url: string;
  color: string;
  size: string;
  /** Names may be empty here and given by the parent. */
  options: Option[];
  /** The names of options that the shop's site does not show. */
  unshown: string[];
  stock?: number;
  /** Its stock is its parent's, which other rows share. */
  sharesStock?: boolean;
  isBackordered?: boolean;
  /** Undefined where the file has a column for it and this row leaves it empty. */
  isShown?: boolean;
  /** These are cells as they were written. They are read once for a product, not for each of its rows. */
  description: string;
  summary: string[];
  specs: string[];
  pictures: string[];
  tags: string[];
  codes: string[];
  /** A cell for each of the told columns. */
  told: string[];
  /** The row that describes the product, if this is one of its variants. */
  family?: Listing;
  /** The cells of later rows that only add a picture. */
  gallery?: string[];
}

const LONGEST_NOTHING = 20;

/** KiotViet writes options in one cell: "MÀU:Đen|SIZE:M". Other files keep specifications under the same header. */
const isSpecs = (cell: string): boolean => /^\s*[[{<]|\n.*:|:[^|]*:/.test(cell);

function optionsIn(row: ProductRow): Option[] {
  const names = row.texts("option_name");
  const options = row.texts("option_value").map((value, at): Option => [names[at] ?? "", value]);
  const pairs = row.written("attributes").some(isSpecs) ? "" : row.text("attributes");
  for (const pair of pairs.split("|").filter(Boolean)) {
    const colon = pair.indexOf(":");
    options.push([pair.slice(0, Math.max(colon, 0)).trim(), pair.slice(colon + 1).trim()]);
  }
  if (row.has("unit")) options.push(["unit", row.text("unit")]);
  return options;
}

export class ListingReader {
  readonly #flag = meaningsOf<"yes" | "no">("flag");
  readonly #stockWord: (text: string) => string | undefined;
  readonly #visibility: CellReader<"shown" | "hidden">;
  readonly #prices: PriceReader;
  readonly #told: number[];

  constructor(
    private readonly settings: FileSettings["products"],
    private readonly stock: StockReader,
    { told }: OtherColumns,
    /** The column that is read for stock and told as well, if there is one. */
    private readonly condition?: number,
  ) {
    const visibility = oneOf("visible", "files.products.visibility", settings.visibility);
    this.#stockWord = meaningsOf("stock", settings.stockWords);
    this.#visibility = (text) => {
      const meaning = visibility(text);
      return meaning instanceof UnreadableCell && this.#stockWord(text) ? "shown" : meaning;
    };
    this.#prices = new PriceReader(settings);
    this.#told = told.map(({ at }) => at);
  }

  read(row: ProductRow): Listing {
    const isShown = this.#isShown(row);
    const url = row.text("url");
    const category = row.read("category", words) ?? "";
    const { price, oldPrice, per } = isShown === false ? ({} as Prices) : this.#prices.read(row);
    const conditionAt = this.#told.indexOf(this.condition ?? -1);
    const told = row.writtenAt(this.#told);
    if (conditionAt >= 0 && this.#stockWord(row.text("availability"))) told[conditionAt] = "";
    const shown = row.written("option_shown");
    const [description = ""] = row.written("description");
    // Tidying a long text on every row is slow, and only a short one can be empty or a formula's error.
    const isProse = description.trim().length > LONGEST_NOTHING || row.read("description", words);
    const specs = row.written("attributes").filter(isSpecs);
    return {
      row: row.number,
      sku: row.read("sku", identifier) ?? "",
      id: row.text("id").replace(/^0$/, ""),
      group: row.text("group").toLowerCase(),
      parent: row.text("parent"),
      isHeading: /^(variable|grouped)\b/.test(row.text("kind")),
      name: row.read("name", words) ?? "",
      category,
      // Platforms export only the last part of an address, which is no use to a customer.
      url: /^(https?:\/\/|[\w.-]+\.[a-z]{2,}\/)/i.test(url) ? url.replace(/^(?!https?:)/i, "https://") : "",
      color: row.read("color", words) ?? "",
      size: row.read("size", words) ?? "",
      options: optionsIn(row),
      unshown: shown.length > 0 ? row.texts("option_name").filter((_, at) => shown[at]?.trim() === "0") : shown,
      price,
      oldPrice,
      per,
      ...(isShown !== false && (backordered(row) ?? { stock: this.stock.read(row, conditionAt < 0) })),
      sharesStock: row.text("stock") === "parent",
      isShown,
      description: isProse ? description : "",
      summary: [...row.written("summary"), ...row.written("noted").map(specificationsIn)],
      specs: specs.length > 0 ? [...row.written("specs"), ...specs] : row.written("specs"),
      pictures: row.written("pictures"),
      tags: row.written("tags"),
      codes: row.written("codes"),
      told,
    };
  }

  #isShown(row: ProductRow): boolean | undefined {
    if (row.read("hidden", this.#yesOrNo) || row.read("listed", this.#visibility) === "hidden") return false;
    if (!row.has("visible")) return true;
    const visibility = row.read("visible", this.#visibility) ?? this.settings.visibility?.[""];
    return visibility && visibility === "shown";
  }

  readonly #yesOrNo: CellReader<boolean> = (text) => {
    const flag = this.#flag(text);
    return flag ? flag === "yes" : new UnreadableCell('không rõ là có hay không; hãy ghi "có" hoặc "không"');
  };
}
