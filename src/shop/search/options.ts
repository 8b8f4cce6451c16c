import { highest, unique } from "../../domain/lists.js";
import type { ProductPick } from "../../domain/memory.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import { entitiesOf, holds, isFree, marksOf, outermost, typedText } from "../../language/spans.js";

/** The product's own colours and sizes that a message asks for. An empty list: it asks for one that is not made. */
export interface Options {
  colors?: string[];
  sizes?: string[];
  /** That colour or size, as typed. */
  lacking?: string;
}

const SAME_COLOR = 10;

export const valuesOf = (variants: Variant[], option: "color" | "size"): string[] =>
  unique(variants.map((variant) => variant[option])).filter(Boolean);

export function variantsOf({ variants }: Product, { color, size }: Omit<ProductPick, "product">): Variant[] {
  return variants.filter(
    (variant) => variant.color === (color ?? variant.color) && variant.size === (size ?? variant.size),
  );
}

/** The colour and size that these variants have in common, where the product offers a choice. */
export function pickOf(product: Product, variants: Variant[]): ProductPick {
  const shared = (option: "color" | "size"): string | undefined => {
    const [only, other] = valuesOf(variants, option);
    return other === undefined && valuesOf(product.variants, option).length > 1 ? only : undefined;
  };
  return { product: product.name, color: shared("color"), size: shared("size") };
}

/** A word, with the other ways to say it: "1m8x2m" has "1m8", "20cm" has "20", and "1000ml" is "1l". */
function formsOf(key: string): string[] {
  return key.split(/(?<=\d[a-z]*\d*)x(?=\d)/).flatMap((part) => {
    const [, number, unit] = /^([\d.]+)([a-z]+)$/.exec(part) ?? [];
    if (!number || /^x+[sl]$/.test(unit ?? "")) return [part, part.replace(/^x{2,}(?=l$)/, (xs) => `${xs.length}x`)];
    const larger = unit === "ml" ? "l" : unit === "g" ? "kg" : undefined;
    return [
      part,
      number,
      ...(larger ? [`${Number(number) / 1000}${larger}`] : []),
      ...(unit === "gb" ? [`${number}g`] : []),
    ];
  });
}

function isInRange(value: string, key: string): boolean {
  const [, low, high] = /^(\d+) ?[-–] ?(\d+)$/.exec(value) ?? [];
  return Number(low) <= Number(key) && Number(key) <= Number(high);
}

/** The words that can be choosing an option: not those of the product's name, a count, or everyday talk. */
function choosingWords(product: Product, reading: Reading, lexicon: Lexicon): string[] {
  const name = lexicon.words(product.name).map(({ key }) => key);
  return reading.words.flatMap((word, at) => {
    const kind = reading.entities.find((entity) => holds(entity, at))?.kind;
    if (kind === "goods") return name.includes(word.key) ? [] : word.key;
    const isOption = reading.words.length === 1 || kind === "color" || kind === "size" || kind === "measure";
    return isOption || (isFree(reading, at) && !lexicon.isCommon(word) && !/^[sml]$/.test(word.key)) ? word.key : [];
  });
}

export function optionsFor(product: Product, reading: Reading, lexicon: Lexicon): Options {
  const said = choosingWords(product, reading, lexicon);
  const phrase = ` ${reading.words.map(({ key }) => key).join(" ")} `;
  const colorsSaid = entitiesOf(reading, "color");
  const best = (option: "color" | "size"): string[] | undefined => {
    const values = valuesOf(product.variants, option);
    const score = (value: string): number => {
      const words = lexicon.words(value);
      const forms = words.flatMap(({ key }) => formsOf(key));
      const own = option === "color" ? outermost(marksOf({ ...reading, marks: lexicon.mark(words) }, "color")) : [];
      const isSame = colorsSaid.some(({ color }) => own.some((mark) => mark.value === color));
      // "xanh" may be any xanh, but "xanh lá" is not "xanh dương".
      const isOther =
        own.length > 0 &&
        colorsSaid.length > 0 &&
        !colorsSaid.some(({ color }) => own.some((mark) => mark.value.includes(color)));
      const isWhole = words.length > 1 && phrase.includes(` ${words.map(({ key }) => key).join(" ")} `);
      const hits = unique(said).filter((key) => forms.includes(key) || isInRange(value, key)).length;
      return isOther ? 0 : hits + Number(isWhole) * 2 + Number(isSame) * SAME_COLOR;
    };
    const top = highest(values, score);
    return top[0] !== undefined && score(top[0]) > 0 ? top : undefined;
  };

  const [colors, sizes] = [best("color"), best("size")];
  const ownSizes = valuesOf(product.variants, "size").flatMap((size) => lexicon.words(size));
  const name = lexicon
    .words(product.name)
    .map(({ text }) => text)
    .join(" ");
  const otherColor =
    !colors &&
    valuesOf(product.variants, "color").length > 0 &&
    colorsSaid.find(({ sure, color }) => sure && !name.includes(color));
  const otherSize =
    !sizes &&
    ownSizes.length > 0 &&
    (entitiesOf(reading, "size").find(({ sure }) => sure) ??
      entitiesOf(reading, "measure").find(({ unit }) =>
        ownSizes.some(({ key }) => key.replace(/^[\d.]+/, "") === unit),
      ));
  const lacking = otherColor || otherSize;
  return {
    colors: otherColor ? [] : colors,
    sizes: otherSize ? [] : sizes,
    lacking: lacking ? typedText(reading, lacking) : undefined,
  };
}

export function matching({ variants }: Product, { colors, sizes }: Options): Variant[] {
  return variants.filter(({ color, size }) => (colors?.includes(color) ?? true) && (sizes?.includes(size) ?? true));
}
