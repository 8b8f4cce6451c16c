import { tidy } from "./cells.js";
import { meaningsOf, nameKey, vocabulary } from "./vocabulary.js";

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
