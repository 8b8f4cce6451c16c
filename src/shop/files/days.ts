import { addDays, dayOf } from "../../domain/time.js";
import { type CellReader, UnreadableCell } from "./cells.js";

export type DayOrder = "day-first" | "month-first";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WITH_ZONE = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::[\d.]+)?) ?(Z|UTC|[+-]\d\d:?\d\d)$/;
const TIME = /T?\d{1,2}:\d\d(?::[\d.]+)?(?: ?(?:[ap]m|sa|ch)\b)?/i;
/** Excel counts days from here, and shows the count in a cell that has lost its format. */
const EXCEL_EPOCH = "1899-12-30";
const MOST_REMEMBERED = 20_000;

function calendarDay(year = "", month = "", day = ""): string | undefined {
  const iso = `${year.length === 2 ? `20${year}` : year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const at = /^20\d\d-\d\d-\d\d$/.test(iso) ? Date.parse(iso) : Number.NaN;
  return !Number.isNaN(at) && dayOf(at) === iso ? iso : undefined;
}

/** Reads one file's days, and notes what they show of whether the day or the month comes first in it. */
export class DayReader {
  /** The orders that some day could only be in. */
  readonly proven = new Set<DayOrder>();
  /** A day that could be in either. */
  doubtful?: string;
  readonly #known = new Map<string, string | UnreadableCell>();

  constructor(private readonly order: DayOrder = "day-first") {}

  readonly read: CellReader<string> = (text) => {
    const [, date, time, zone] = WITH_ZONE.exec(text) ?? [];
    const instant = zone ? Date.parse(`${date}T${time}${zone.replace("UTC", "Z")}`) : Number.NaN;
    if (!Number.isNaN(instant)) return dayOf(instant);
    const written = text.replace(TIME, " ").trim();
    const known = this.#known.get(written);
    if (known) return known;
    const day =
      this.#dayIn(written) ?? new UnreadableCell("không phải một ngày; hãy ghi ngày/tháng/năm, ví dụ 31/01/2027");
    if (this.#known.size < MOST_REMEMBERED) this.#known.set(written, day);
    return day;
  };

  #dayIn(written: string): string | UnreadableCell | undefined {
    if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(written)) return addDays(EXCEL_EPOCH, Number.parseInt(written, 10));
    const numbers = /^(20\d\d)(\d\d)(\d\d)$/.exec(written)?.slice(1) ?? written.match(/\d+/g) ?? [];
    const [first, second, third] = numbers;
    const month = MONTHS.findIndex((name) => written.toLowerCase().includes(name)) + 1;
    if (month > 0 && numbers.length === 2) {
      return first?.length === 4 ? calendarDay(first, `${month}`, second) : calendarDay(second, `${month}`, first);
    }
    if (numbers.length !== 3) return undefined;
    if (first?.length === 4) return calendarDay(first, second, third);

    const dayFirst = calendarDay(third, second, first);
    const monthFirst = calendarDay(third, first, second);
    if (!dayFirst && !monthFirst) return undefined;
    if (!dayFirst || !monthFirst) this.proven.add(dayFirst ? "day-first" : "month-first");
    else if (dayFirst !== monthFirst) this.doubtful ??= written;
    const expected = this.order === "day-first" ? "ngày/tháng/năm" : "tháng/ngày/năm";
    return (
      (this.order === "day-first" ? dayFirst : monthFirst) ??
      new UnreadableCell(`không theo thứ tự ${expected} của tệp; hãy ghi mọi ngày theo cùng một thứ tự`)
    );
  }
}
