import { partsOf } from "../attributes/parts.js";
import { tidy } from "./cells.js";
import { meaningsOf, nameKey, vocabulary } from "./vocabulary.js";

const ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;
const PICTURE = /\.(?:jpe?g|png|webp|gif|avif)(?:$|[?#,;|])/i;

/** What a column under an unknown header links to, by its cells: the products' pages, or their pictures. */
export function linkKindOf(title: string, column: string[]): "url" | "pictures" | undefined {
  const { names, elsewhere } = vocabulary().links;
  const cells = column.map(tidy).filter(Boolean);
  // "Link NCC" is the shop's own business, and so is a link to where it buys.
  const isPrivate =
    partsOf(title).some(({ kind, written }) => kind === "internal" && !names.includes(written)) ||
    [title, ...cells].some((text) => elsewhere.some((sign) => text.toLowerCase().includes(sign)));
  if (isPrivate || cells.length === 0 || !cells.every((cell) => ADDRESS.test(cell))) return undefined;
  return cells.every((cell) => PICTURE.test(cell)) ? "pictures" : "url";
}

/**
 * Whether a column under an unknown header is the stock, by how its header is made up ("qty_on_hand", "Còn/hết") or by
 * its cells. Missing it would tell customers that everything is in stock.
 */
export function holdsStock(title: string, column: string[]): boolean {
  const { heads, others, signs } = vocabulary().stockColumn;
  const anyOf = (words: string[]): string => words.map(nameKey).join("|");
  const word = anyOf([...heads, ...others]);
  if (new RegExp(`^(${word})*(${anyOf(heads)})(${word})*$`).test(nameKey(title))) return true;
  const cells = column.map(tidy).filter(Boolean);
  const meaningOf = meaningsOf("stock");
  return cells.every((cell) => meaningOf(cell)) && cells.some((cell) => signs.map(nameKey).includes(nameKey(cell)));
}
