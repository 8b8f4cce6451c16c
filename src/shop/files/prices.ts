import { dayOf } from "../../domain/time.js";
import { type CellReader, money, UnreadableCell, words } from "./cells.js";
import { DayReader } from "./days.js";
import type { ProductRow } from "./product-row.js";
import type { FileSettings } from "./settings.js";

const LEAST_PRICE = 1000;
/** What a price is for, as in "25.000đ/kg". */
const PER_UNIT = / ?\/ ?(\d* ?\p{L}[\p{L}\d ]*)$/u;

const TOO_SMALL = new UnreadableCell(
  'nhỏ hơn 1.000đ, có thể đã mất ba số 0; hãy ghi đủ số, hoặc ở mục files.products của shop.yaml ghi "smallPrices: thousands" (tính bằng nghìn) hay "smallPrices: real" (giá đúng là vậy)',
  {
    setting: ["smallPrices"],
    question: "Tệp có giá nhỏ hơn 1.000. Giá ghi 159 nghĩa là",
    choices: { thousands: "159.000đ", real: "159đ" },
  },
);

export interface Prices {
  /** 0 or undefined where the row gives none. */
  price?: number;
  oldPrice?: number;
  per?: string;
}

export class PriceReader {
  readonly #days: DayReader;
  readonly #today = dayOf(Date.now());

  constructor(private readonly settings: FileSettings["products"]) {
    this.#days = new DayReader(settings.dates);
  }

  read(row: ProductRow): Prices {
    const from = row.read("sale_from", this.#days.read) ?? this.#today;
    const until = row.read("sale_until", this.#days.read) ?? this.#today;
    const sale = from <= this.#today && this.#today <= until ? row.read("sale_price", this.#price) : undefined;
    const price = sale || row.read("price", this.#price);
    // A row can be sold without its old price, so one that cannot be read is no fault.
    const oldPrice = [row.text("old_price"), sale ? row.text("price") : ""]
      .map((text) => text && this.#price(text))
      .find((old): old is number => typeof old === "number" && old > (price || Infinity));
    return { price, oldPrice, per: PER_UNIT.exec(row.text(sale ? "sale_price" : "price"))?.[1] };
  }

  readonly #price: CellReader<number> = (text) => {
    if (!/\d/.test(text) && words(text) === text) return 0;
    const price = money(text.replace(PER_UNIT, ""));
    if (price instanceof UnreadableCell || price === 0 || price >= LEAST_PRICE) return price;
    if (!this.settings.smallPrices) return TOO_SMALL;
    // `money` rounds to the đồng, which would make 160.000đ of 159,5.
    const thousands = Number(text.replace(",", ".")) || price;
    return this.settings.smallPrices === "real" ? price : Math.round(thousands * 1000);
  };
}
