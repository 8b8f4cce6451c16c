import type { Item } from "../domain/command.js";
import type { CartLine } from "../domain/frames.js";
import { preferring } from "../domain/lists.js";
import { type NamedValues, type Product, variantsOf } from "../domain/product.js";
import type { Lexicon } from "../language/lexicon.js";
import { chooseOptions, optionNames, valuesOf } from "../shop/search/options.js";

/** What an item's words choose of one product. */
export interface ItemOptions {
  /** One for each line that they ask for: "trắng và đen" is two. */
  combinations: NamedValues[];
  lacking: string[];
  /** How many sizes up or down. */
  steps: number;
  /** Whether they choose or rule out anything of this product. */
  fits: boolean;
}

const LETTER_SIZES = ["xxs", "xs", "s", "m", "l", "xl", "xxl", "2xl", "xxxl", "3xl", "4xl", "5xl"];

const rankOf = (size: string): number =>
  Number.parseFloat(size.replace(/^\dxl/i, "")) || LETTER_SIZES.indexOf(size.toLowerCase());

export const isComplete = ({ options }: CartLine, product: Product): boolean =>
  variantsOf(product, options).length <= 1;

/** "lên 1 size", "cả hai màu", "màu khác": words that choose with no value of their own. */
function relativeChoice(words: string, lexicon: Lexicon): { way?: string; count: number } {
  const marks = lexicon.mark(lexicon.words(words));
  const way = marks.find(({ kind }) => kind === "relativeOption")?.value;
  return { way, count: Number(/\b[1-3]\b/.exec(words)?.[0] ?? 1) };
}

/** Values said in equal numbers go in pairs: "đen, trắng size M, L". Otherwise each goes with each. */
function combine(values: Record<string, string[]>): NamedValues[] {
  const most = Math.max(1, ...Object.values(values).map(({ length }) => length));
  return Array.from({ length: most }, (_, at) =>
    Object.fromEntries(Object.entries(values).map(([name, all]) => [name, all[at] ?? (all.at(-1) as string)])),
  );
}

/** `current` is the line that the words are said of, if there is one. */
export function chooseItemOptions(
  product: Product,
  wanted: string[],
  item: Item,
  lexicon: Lexicon,
  current?: CartLine,
): ItemOptions {
  const { chosen, narrowed, lacking, unexplained } = chooseOptions(product, wanted, item.unwanted, lexicon);
  const values = { ...chosen };
  // "đổi xám sang xanh", where there is no xanh, does not take whichever colour is left.
  for (const [name, left] of Object.entries(narrowed)) if (left.length === 1 && !lacking[0]) values[name] ??= left;
  for (const [name, all] of item.isEither ? Object.entries(values) : []) {
    const isThere = (value: string): boolean => variantsOf(product, { [name]: value }).some(({ stock }) => stock > 0);
    values[name] = preferring(all, isThere).slice(0, 1);
  }
  const { way, count } = relativeChoice(wanted.join(", "), lexicon);
  const colors = narrowed.color ?? valuesOf(product.variants, "color");
  const inStock = colors.filter((color) => variantsOf(product, { color }).some(({ stock }) => stock > 0));
  const others = inStock.filter((color) => color !== current?.options.color);
  if (way === "every" && inStock.length > 0) values.color ??= inStock;
  if (way === "other" && others.length === 1) values.color ??= others;
  const steps = chosen.size ? 0 : way === "up" ? count : way === "down" ? -count : 0;
  const fits =
    Object.keys({ ...values, ...narrowed }).length > 0 || (steps !== 0 && optionNames(product).includes("size"));
  const is = (kind: string, text: string): boolean =>
    lexicon.mark(lexicon.words(text)).some((mark) => mark.kind === kind);
  // The words of a relative choice are no values, but a colour beside them is. Of goods with no red, "mau do" is "mẫu đó".
  const isValue = (text: string): boolean => (!way || is("color", text)) && !(item.name === "" && is("thisOne", text));
  // In "1 trắng 1 da" the second is a value, whatever the word.
  const isOnlyValue = !fits && !way && item.name === "" && item.count !== undefined && optionNames(product).length > 0;
  const unmet = item.isEither && fits ? [] : [...lacking, ...(isOnlyValue ? unexplained : [])].filter(isValue);
  return { combinations: combine(values), lacking: unmet, steps, fits };
}

/** The size so many steps from a line's own, if the product is made in it. */
export function sizeBeside({ options }: CartLine, product: Product, steps: number): string | undefined {
  const sizes = valuesOf(product.variants, "size").toSorted((a, b) => rankOf(a) - rankOf(b));
  const at = sizes.indexOf(options.size ?? "");
  return at < 0 ? undefined : sizes[at + steps];
}

/** "10 đôi" of a "lốc 5 đôi" is two of them. */
export function packsFor(amount: number, unit: string | undefined, { name }: Product, lexicon: Lexicon): number {
  const keys = lexicon.words(name).map(({ key }) => key);
  const perPack = (unit && Number(keys[keys.lastIndexOf(unit) - 1])) || 1;
  return amount % perPack === 0 ? amount / perPack : amount;
}
