import { stripVTControlCharacters } from "node:util";
import type { OwnerQuestion } from "./problems.js";

/** Why a cell cannot be read, worded to follow the cell's text. */
export class UnreadableCell {
  constructor(
    readonly reason: string,
    readonly doubt?: OwnerQuestion,
  ) {}
}

export type CellReader<Value> = (text: string) => Value | UnreadableCell;

const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\u00ad]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const NOTHING = /^(?:[-–—]+|n\/a|null|nan|\\N)$/i;
/** Two ways to stop a spreadsheet from taking text for a number or a formula: `="0901"` and `'0901`. */
const KEPT_AS_TEXT = /^="(.*)"$|^'(?=[-+=@\d])(.*)$/s;
/** As in a table that was pasted from a chat with an assistant. */
const MARKDOWN_BOLD = /^\*\*([^*]+)\*\*$/;
const NEEDS_TIDYING = /[^ -~\u00c0-\u01b0\u1ea0-\u1ef9]|^[ ='*-]| $| {2}|^(?:n\/a|null|nan|\\N)$/i;

/** A cell's text, without what is not seen or not meant. */
export function tidy(cell: string): string {
  if (!NEEDS_TIDYING.test(cell)) return cell;
  const text = stripVTControlCharacters(cell)
    .replace(INVISIBLE, "")
    .replace(FULL_WIDTH, (letter) => letter.normalize("NFKC"))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(MARKDOWN_BOLD, "$1")
    .replace(KEPT_AS_TEXT, "$1$2");
  return NOTHING.test(text) ? "" : text.normalize();
}

/** Digits in threes under one separator, then maybe a fraction under another. */
const GROUPED = /^(-?[1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^[-+]?\d+(?:[.,]\d*)?$/;
/** The fraction stands before the unit or after it: "3,2tr", "3tr2", "1tr050k". */
const MILLIONS = /^(\d{1,3})(?:(?:[.,](\d{1,2}))? ?(?:tr|triệu)| ?(?:tr|triệu) ?(\d{1,3})(?:(?<=\d{3})k)?)$/i;
const SCIENTIFIC = /^\d(?:[.,](\d+))?E\+(\d+)$/i;

/** Nothing here comes in thousandths, so three digits after a dot or a comma are thousands. */
function numberIn(text: string): number | undefined {
  const [, whole, , fraction = "0"] = GROUPED.exec(text) ?? [];
  if (whole) return Number(`${whole.replace(/[^\d-]/g, "")}.${fraction}`);
  const [, decimals = "", exponent] = SCIENTIFIC.exec(text) ?? [];
  // "1.29E+06" is what a narrow column shows of 1285000, so only a number with all its digits is taken.
  const isExact = UNGROUPED.test(text) || decimals.length >= Number(exponent);
  return isExact ? Number(text.replace(",", ".")) : undefined;
}

/** `1.290.000 ₫`, `1,290,000.0`, `1290k`, `1,29 triệu`, `1tr290`. */
export const money: CellReader<number> = (text) => {
  const bare = text.replace(/^(?:₫|đ|vn[dđ]) ?| ?(?:₫|đ|d|vn[dđ]|đồng)$/gi, "");
  const inThousands = /^(.*\d) ?(?:k|nghìn|ngàn)$/i.exec(bare)?.[1];
  const [, millions, before, after] = MILLIONS.exec(bare) ?? [];
  const fraction = before ?? after ?? "0";
  const amount = millions ? Number(`${millions}.${fraction}`) * 1e6 : numberIn(inThousands ?? bare);
  if (amount === undefined || amount < 0 || amount > Number.MAX_SAFE_INTEGER)
    return new UnreadableCell("không phải số tiền; hãy ghi một số tính bằng đồng, ví dụ 259000");
  return Math.round(inThousands && !millions ? amount * 1000 : amount);
};

/** A shop that oversold has less than nothing in its books, and that is nothing to sell. */
export const stockCount: CellReader<number> = (text) => {
  const count = numberIn(text.replace("−", "-"));
  if (count === undefined) return new UnreadableCell("không phải số lượng; hãy ghi một số, ví dụ 12");
  return Math.max(Math.floor(count), 0);
};

export const quantity: CellReader<number> = (text) => {
  if (/^\d{1,3}[.,]\d{3}$/.test(text))
    return new UnreadableCell("có thể là số lẻ hoặc số hàng nghìn; hãy ghi số không có dấu chấm hay dấu phẩy");
  const count = numberIn(text);
  return count !== undefined && count > 0 ? count : new UnreadableCell("không phải số lượng; hãy ghi một số lớn hơn 0");
};

export const words: CellReader<string> = (text) =>
  /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|#+)$/.test(text)
    ? new UnreadableCell("là lỗi công thức của bảng tính; hãy sửa công thức hoặc gõ lại ô này")
    : text;

/** A code or a phone number, whose digits a spreadsheet may have treated as a number's. */
export const identifier: CellReader<string> = (text) =>
  /^\d(?:[.,]\d+)?E\+\d+$/i.test(text)
    ? new UnreadableCell('đã bị Excel làm tròn, mất chữ số; hãy định dạng cột là "Text" rồi xuất lại')
    : words(text.replace(/^(\d{5,})\.0+$/, "$1"));
