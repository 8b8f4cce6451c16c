import { partsOf, termsIn, wordsOf } from "../attributes/parts.js";
import { tidy } from "./cells.js";
import { meaningsOf, nameKey, vocabulary } from "./vocabulary.js";

const ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;
const PICTURE = /\.(?:jpe?g|png|webp|gif|avif)(?:$|[?#,;|])/i;
const SHORT_CODE = /^[a-z]{1,2}-?\d{1,3}$/i;

/** Every row near the top is tried as the header, so a column is given up at its first cell that does not fit. */
const allFilled = (column: string[], fits: (cell: string) => unknown): boolean =>
  column.every((cell) => !tidy(cell) || fits(tidy(cell)));

function readStockSigns(): { header: RegExp; signs: string[]; meaningOf: (cell: string) => string | undefined } {
  const { heads, others, signs } = vocabulary().stockColumn;
  const anyOf = (words: string[]): string => words.map(nameKey).join("|");
  const word = anyOf([...heads, ...others]);
  return {
    header: new RegExp(`^(${word})*(${anyOf(heads)})(${word})*$`),
    signs: signs.map(nameKey),
    meaningOf: meaningsOf("stock"),
  };
}

let stockSigns: ReturnType<typeof readStockSigns> | undefined;

/** What a column under an unknown header links to, by its cells: the products' pages, or their pictures. */
export function linkKindOf(title: string, column: string[]): "url" | "pictures" | undefined {
  if (!allFilled(column, (cell) => ADDRESS.test(cell))) return undefined;
  const { names, elsewhere } = vocabulary().links;
  const cells = column.map(tidy).filter(Boolean);
  // "Link NCC" is the shop's own business, and so is a link to where it buys.
  const isPrivate =
    partsOf(title).some(({ kind, written }) => kind === "internal" && !names.includes(written)) ||
    [title, ...cells].some((text) => elsewhere.some((sign) => text.toLowerCase().includes(sign)));
  if (isPrivate || cells.length === 0) return undefined;
  return cells.every((cell) => PICTURE.test(cell)) ? "pictures" : "url";
}

/**
 * Whether a column under an unknown header is the stock, by how its header is made up ("qty_on_hand", "Còn/hết") or by
 * its cells. Missing it would tell customers that everything is in stock.
 */
export function holdsStock(title: string, column: string[]): boolean {
  stockSigns ??= readStockSigns();
  const { header, signs, meaningOf } = stockSigns;
  if (header.test(nameKey(title))) return true;
  return allFilled(column, meaningOf) && column.some((cell) => signs.includes(nameKey(tidy(cell))));
}

/** Whether a column under an unknown header has the codes that customers call goods by. "Mã kệ" and "Mã màu" do not. */
export function holdsCodes(title: string, column: string[]): boolean {
  if (!allFilled(column, (cell) => SHORT_CODE.test(cell)) || !column.some(tidy)) return false;
  const signs = vocabulary().codeWords.map(nameKey);
  const words = wordsOf(title);
  const isNamedSo = [...words, title].some((word) => signs.includes(nameKey(word)));
  const isOfOther = termsIn(title).some(
    ({ kind, written }) => ["internal", "attribute", "thing"].includes(kind) && !signs.includes(nameKey(written)),
  );
  return isNamedSo && !isOfOther;
}
