import { unique } from "../../domain/lists.js";
import { type NamedValues, optionsOf, type Product, variantsOf } from "../../domain/product.js";
import { rowSetsIn } from "./charts.js";
import { chartFor } from "./choose-chart.js";
import { figuresIn, leadOf, type SizeFigure } from "./figures.js";
import { dimensionsOf, isSameSize, rowOf, type SizeGuide, type SizeRow } from "./guide.js";
import { LENGTH, plain, type SizeWording } from "./wording.js";

export interface ProductSizes {
  /** The option that is its size. */
  option: string;
  /** The values of that option. None, where it comes in one size that has no name. */
  sizes: string[];
  /** Its own guides, and then the shop's. A row for a size that it is made in is named by the option's value. */
  guides: SizeRow[][];
}

/** "9-14kg" and "2 tuổi" say whom a size is for, but "5kg" and "20cm" may be the goods' own. */
const isOfWearer = ({ dimension, min, max }: SizeFigure): boolean =>
  dimension === "age" || (dimension !== LENGTH && min < max);

/** In a name, neither "RT22M40" nor the "5m" of a cable is an age in months. */
const MODEL_OR_LENGTH = /\b[a-z]+\d+[a-z]\w*|(?<![\d-] ?|- )\b\d+ ?m\b/gi;

const namesSizes = (name: string, wording: SizeWording): boolean =>
  wording.has("sizeLabel", plain(name)) || Boolean(leadOf(plain(name), wording).dimension);

function sizeOption({ variants }: Product, wording: SizeWording): string {
  const names = unique(variants.flatMap((variant) => Object.keys(optionsOf(variant))));
  return names.includes("size") ? "size" : (names.find((name) => namesSizes(name, wording)) ?? "size");
}

/** An attribute counts only if its name is of sizes: "12 tháng" may as well be a warranty. */
function figuresOf(attributes: NamedValues, wording: SizeWording): SizeFigure[] {
  return Object.entries(attributes)
    .filter(([name]) => name === "" || namesSizes(name, wording))
    .flatMap(([name, value]) => figuresIn(plain(value), wording, leadOf(plain(name), wording)))
    .filter(isOfWearer);
}

/** From the values themselves, such as "M (48-54kg)", and from what their variants say. */
function rowsInVariants(product: Product, option: string, sizes: string[], wording: SizeWording): SizeRow[] {
  const rows = sizes.map((size) => {
    const inValue = figuresIn(plain(size), wording).filter((figure) => isOfWearer(figure) || /^\w+ ?\(/.test(size));
    const attributes = variantsOf(product, { [option]: size })[0]?.attributes ?? {};
    // A range of weights that differs by size is the wearer's, whatever its column is called.
    const weights = Object.values(attributes)
      .flatMap((value) => figuresIn(plain(value), wording))
      .filter((figure) => figure.dimension === "weight" && isOfWearer(figure));
    return rowOf([size], [...inValue, ...weights, ...figuresOf(attributes, wording)]);
  });
  return rows.filter(({ fits }) => Object.keys(fits).length > 0);
}

/** What is said of no size in particular holds only for goods that have one size. */
function rowsInTexts(
  { name, description, attributes = {} }: Product,
  sizes: string[],
  wording: SizeWording,
): SizeRow[][] {
  const texts = [
    description,
    ...Object.entries(attributes)
      .filter(([header]) => namesSizes(header, wording))
      .map((entry) => entry.join(": ")),
    name,
  ];
  const sets = texts.flatMap((text) => rowSetsIn(text.split("\n"), wording));
  const named = sets.map((rows) => rows.filter(({ names }) => names.length > 0));
  if (sizes.length > 1) return named;
  const unnamed = [
    ...sets.flat().filter(({ names }) => names.length === 0),
    rowOf([], figuresOf({ ...attributes, "": name.replace(MODEL_OR_LENGTH, "") }, wording)),
  ];
  return [...named, ...unnamed.map(({ fits }) => [{ names: sizes, fits }])];
}

export function sizesOf(product: Product, charts: SizeGuide[], wording: SizeWording): ProductSizes {
  const option = sizeOption(product, wording);
  const sizes = unique(product.variants.flatMap((variant) => optionsOf(variant)[option] ?? []));
  const inOwnNames = (rows: SizeRow[]): SizeRow[] => {
    const own = rows.map(({ names }) => sizes.filter((size) => names.some((name) => isSameSize(name, size, wording))));
    if (sizes.length > 0 && own.every((names) => names.length === 0)) return [];
    // A size that is not made is called as its neighbours are: "32", where a chart has both "XXL" and "32".
    const column =
      rows
        .flatMap(({ names }) => names.findIndex((name) => sizes.some((size) => isSameSize(name, size, wording))))
        .find((at) => at >= 0) ?? 0;
    return rows.map(({ names, fits }, at) => ({
      names: own[at]?.length ? own[at] : names.slice(column, column + 1),
      fits,
    }));
  };
  const written = [...rowsInTexts(product, sizes, wording), chartFor(product, sizes, charts, wording)?.rows ?? []];
  const guides = [rowsInVariants(product, option, sizes, wording), ...written.map(inOwnNames)];
  return { option, sizes, guides: guides.filter((rows) => dimensionsOf(rows).length > 0) };
}
