import { append, highest, unique } from "../../domain/lists.js";
import { optionsOf, type Product, type ProductPick, type Variant } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import { measuresOf } from "./amounts.js";
import { comparable, figuresIn, isSameFigure } from "./figures.js";
import { asTyped, findPhrase, GoodsLanguage } from "./goods-language.js";
import { asksIn, type OptionRequest } from "./option-words.js";

/** Values by the name of their option. */
export type OptionValues = Record<string, string[]>;

export interface OptionChoice {
  /** Every value asked for, in the order said. */
  chosen: OptionValues;
  /** The values that are still possible after a loose word, such as "xanh", or a refusal. */
  narrowed: OptionValues;
  /** Colours, sizes and other values that were asked for and that it is not made in, as typed. */
  lacking: string[];
  /** Words that are neither a value nor like one, as typed. */
  unexplained: string[];
}

/** One that is only rumoured, or has no price, has a price of 0. */
export const isOnSale = ({ variants }: Product): boolean => variants.some(({ price }) => price > 0);
export const inStock = (variants: Variant[]): Variant[] =>
  variants.filter(({ stock, price }) => stock > 0 && price > 0);

export const optionNames = ({ variants }: Pick<Product, "variants">): string[] =>
  unique(variants.flatMap((variant) => Object.keys(optionsOf(variant))));

export const valuesOf = (variants: Variant[], option: string): string[] =>
  unique(variants.map((variant) => optionsOf(variant)[option])).filter((value) => value !== undefined);

/** The options that these variants have in common, where the product offers a choice. */
export function pickOf(product: Product, variants: Variant[]): ProductPick {
  const shared = optionNames(product).flatMap((name) => {
    const [only, other] = valuesOf(variants, name);
    return only && !other && valuesOf(product.variants, name).length > 1 ? [[name, only]] : [];
  });
  return { product: product.name, options: Object.fromEntries(shared) };
}

/** The variants that a choice leaves possible. */
export function variantsChosen(
  { variants }: Product,
  { chosen, narrowed }: Pick<OptionChoice, "chosen" | "narrowed">,
): Variant[] {
  return variants.filter((variant) =>
    Object.entries(optionsOf(variant)).every(
      ([name, value]) =>
        !(chosen[name] ?? narrowed[name]) || chosen[name]?.includes(value) || narrowed[name]?.includes(value),
    ),
  );
}

/** Those of the values that a text asks for. */
export const valuesAsked = (values: string[], text: string, language: GoodsLanguage): string[] =>
  asksIn(language.words(text), values, language).flatMap((ask) => ask.values);

/** The values that are a shade of a colour that the text names: "Đỏ đô" for "đỏ". */
export function shadesAsked(values: Iterable<string>, text: string, language: GoodsLanguage): string[] {
  const words = language.words(text);
  const colors = language.marks(words, "color").map(({ value }) => `${value} `);
  const isShade = (value: string): boolean =>
    language.marks(language.words(value), "color").some((own) => colors.some((color) => own.value.startsWith(color)));
  return colors.length > 0 ? [...values].filter(isShade) : [];
}

/** Whether words that fit no value ask for one all the same, by their shape or by the word before them. */
function isLacking({ words, before }: OptionRequest, product: Product, language: GoodsLanguage): boolean {
  const names = optionNames(product);
  const name = language.words(product.name);
  const follows = (cue: string): boolean => names.includes(cue) && language.is(before.slice(-1), cue);
  if (language.hasColor(words)) return names.includes("color");
  if (language.is(words, "sizeName")) return names.includes("size");
  const [figure] = figuresIn(words, language);
  if (!figure) {
    const isAfter = (option: Word[]): boolean => findPhrase(before.slice(-1), option.slice(-1)) === 0;
    return follows("color") || follows("size") || names.some((each) => isAfter(language.words(each)));
  }
  const values = names.flatMap((each) => valuesOf(product.variants, each)).map((value) => language.words(value));
  const isMeasure = figure.amounts.length > 0;
  const own = [...values, ...(isMeasure ? [name] : [])].flatMap((each) => figuresIn(each, language));
  return follows("size") || (figure.number > 9 || isMeasure ? own.some((each) => comparable(figure, each)) : false);
}

/** With no diacritics "do" is "đó" as well as "đỏ", and is taken for the colour only where no other is chosen. */
const isBarePointer = ({ words, before }: OptionRequest, language: GoodsLanguage): boolean =>
  language.is(words, "pointer") &&
  !language.is(before.slice(-1), "color") &&
  language.marks(words, "color").some(({ exact }) => !exact);

/** "túi bé" and "chai to" are the least and the most of an option whose values are figures in one unit. */
function extremeAsked(
  words: Word[],
  options: { name: string; values: string[] }[],
  language: GoodsLanguage,
): { name: string; value: string } | undefined {
  const asking = words.filter((word) => !language.is([word], "pack", "packOrCase", "superlative"));
  if (!language.is(asking, "bulk")) return undefined;
  const sign = language.is(asking, "less") ? -1 : 1;
  const amountOf = (value: string): [string, number] | undefined =>
    figuresIn(language.words(value), language)[0]?.amounts[0];
  const option = options.find(
    ({ values }) =>
      values.length > 1 &&
      values.every((value) => amountOf(value) && amountOf(value)?.[0] === amountOf(values[0] ?? "")?.[0]),
  );
  const [value] = highest(option?.values ?? [], (each) => sign * (amountOf(each)?.[1] ?? 0));
  return option && value ? { name: option.name, value } : undefined;
}

/** Which of a product's values the customer's words ask for, and refuse. */
export function chooseOptions(product: Product, wanted: string[], unwanted: string[], lexicon: Lexicon): OptionChoice {
  const language = GoodsLanguage.of(lexicon);
  const options = optionNames(product).map((name) => ({ name, values: valuesOf(product.variants, name) }));
  const all = unique(options.flatMap(({ values }) => values));
  const refused = unwanted.flatMap((text) => valuesAsked(all, text, language));
  const [chosen, narrowed] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const [lacking, unexplained, pointers]: [string[], string[], string[]] = [[], [], []];
  const ownWords = [product.name, ...options.map(({ name }) => name)].map((text) => language.words(text));
  const isOwn = (words: Word[]): boolean =>
    ownWords.some(
      (own) =>
        findPhrase(own, words) >= 0 ||
        figuresIn(words, language).some((figure) =>
          figuresIn(own, language).some((each) => isSameFigure(figure, each)),
        ),
    );
  // The "phan" of "60 phan".
  const isUnit = ({ words: [word, next], before }: OptionRequest): boolean =>
    !next && /^\d/.test(before.at(-1)?.key ?? "") && measuresOf(word?.key ?? "", language).length > 0;

  for (const text of wanted) {
    for (const ask of asksIn(language.words(text), all, language)) {
      const fitting = options
        .map(({ name, values }) => ({ name, values: values.filter((value) => ask.values.includes(value)) }))
        .filter(({ values }) => values.length > 0);
      // "8GB" may be a value of two options, and then the word before it says which.
      const [option] = highest(fitting, ({ name }) => Number(findPhrase(ask.before, language.words(name)) >= 0));
      const extreme = extremeAsked(ask.words, options, language);
      if (option) {
        const values = option.values.filter((value) => !refused.includes(value));
        for (const value of values) append(values.length === 1 ? chosen : narrowed, option.name, value);
      } else if (extreme) append(chosen, extreme.name, extreme.value);
      else if (isBarePointer(ask, language)) pointers.push(asTyped(text, ask.words));
      else if (!isOwn(ask.words) && !isUnit(ask))
        (isLacking(ask, product, language) ? lacking : unexplained).push(asTyped(text, ask.words));
    }
  }
  if (!chosen.has("color") && options.some(({ name }) => name === "color")) lacking.push(...pointers);
  for (const { name, values } of options) {
    const isOpen = !chosen.has(name) && !narrowed.has(name);
    if (isOpen && values.some((value) => refused.includes(value)))
      narrowed.set(
        name,
        values.filter((value) => !refused.includes(value)),
      );
  }
  const table = (lists: Map<string, string[]>): OptionValues =>
    Object.fromEntries([...lists].map(([name, values]) => [name, unique(values)]));
  return { chosen: table(chosen), narrowed: table(narrowed), lacking: unique(lacking), unexplained };
}
