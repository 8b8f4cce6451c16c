import { sum } from "../../domain/lists.js";
import { UNCOUNTED } from "../../domain/product.js";
import { isNothing } from "../attributes/values.js";
import { type CellReader, stockCount, UnreadableCell } from "./cells.js";
import type { FileFindings } from "./problems.js";
import type { ProductRow } from "./product-row.js";
import type { FileSettings } from "./settings.js";
import { doubtOn, meaningsOf, vocabulary } from "./vocabulary.js";

/** A figure with a word or a sign beside it: "còn 5", "12 cái", "10+", ">50". */
const FIGURE_AMONG_WORDS = /^(?:\p{L}+:? |> ?)?(\d[\d.,]*)(?:\+| ?\p{L}+(?: \p{L}+)?)?$/u;

/** WooCommerce's own words for goods that it sells past their stock. In any other file, "backorder" means none. */
export function backordered(row: ProductRow): { stock?: number; isBackordered?: boolean } | undefined {
  if (!row.has("parent") && !row.has("kind")) return undefined;
  if (row.text("in_stock") === "backorder") return { stock: UNCOUNTED, isBackordered: true };
  const isAllowed = ["1", "notify"].includes(row.text("backorders")) && row.text("in_stock") !== "0";
  return isAllowed ? { stock: UNCOUNTED } : undefined;
}

/** Reads stock from figures, from words, and from what a platform says of counting. */
export class StockReader {
  readonly #flag = meaningsOf<"yes" | "no">("flag");
  readonly #meaningOf: (word: string) => "available" | "sold_out" | undefined;

  constructor(
    private readonly settings: FileSettings["products"],
    private readonly findings: FileFindings,
  ) {
    this.#meaningOf = meaningsOf("stock", settings.stockWords);
  }

  /** Undefined where the row does not say. `statesStock` is false for a column that may also hold a condition. */
  read(row: ProductRow, statesStock: boolean): number | undefined {
    const said = [
      row.read("in_stock", this.#word),
      statesStock ? row.read("availability", this.#word) : this.#known(row.text("availability")),
    ];
    // A status such as "Hết hàng" shows the product, and says this too.
    if (said.includes(0) || this.#known(row.text("visible")) === 0) return 0;
    // A platform that is told not to count a variant still exports a 0 for it.
    const counter = row.text("counted");
    if (row.has("counted") && (counter === "" || this.#flag(counter) === "no"))
      return this.settings.uncounted === "sold_out" ? 0 : UNCOUNTED;
    const counts = row.text("stock") === "parent" ? [] : row.readAll("stock", this.#count);
    return counts.length > 0 ? sum(counts) : said.find(Boolean);
  }

  /** For a row that does not say. Undefined unless the owner has said what such a row means. */
  assumed(row: number): number | undefined {
    const { uncounted } = this.settings;
    if (uncounted) return uncounted === "available" ? UNCOUNTED : 0;
    const choices = vocabulary().readings.stock ?? {};
    const question = "Mặt hàng không ghi số tồn kho thì coi là";
    this.findings.doubt({ setting: ["uncounted"], question, choices });
    this.findings.warnings.add(
      'không có số tồn kho nên bot vẫn nhận đơn nhưng không nói là còn hay hết hàng; hãy điền vào, hoặc ở mục files.products của shop.yaml ghi "uncounted: available" (còn hàng) hay "uncounted: sold_out" (hết hàng)',
      row,
    );
    return undefined;
  }

  #known(text: string): number | undefined {
    const meaning = text && this.#meaningOf(text);
    if (!meaning) return undefined;
    return meaning === "available" ? UNCOUNTED : 0;
  }

  readonly #word: CellReader<number | undefined> = (text) => {
    const flag = this.#flag(text);
    const stock = this.#known(text) ?? (flag && (flag === "yes" ? UNCOUNTED : 0));
    if (stock !== undefined || isNothing(text)) return stock;
    const count = stockCount(FIGURE_AMONG_WORDS.exec(text)?.[1] ?? text);
    if (!(count instanceof UnreadableCell)) return count;
    return new UnreadableCell(
      "không phải số lượng; hãy ghi một số, hoặc ghi nó nghĩa là available hay sold_out ở mục files.products.stockWords của shop.yaml",
      doubtOn(text, "stock", "stockWords"),
    );
  };

  readonly #count: CellReader<number | undefined> = (text) => {
    const count = stockCount(text);
    return count instanceof UnreadableCell ? this.#word(text) : count;
  };
}
