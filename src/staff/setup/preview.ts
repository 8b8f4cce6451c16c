import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { unique } from "../../domain/lists.js";
import { optionsOf, type Product } from "../../domain/product.js";
import { SetupError } from "../../domain/setup-error.js";
import type { OtherColumns } from "../../shop/files/columns.js";
import { type Header, likeliestHeader } from "../../shop/files/header.js";
import { ORDERS_SHAPE, readOrders } from "../../shop/files/orders.js";
import { NeedsOwnerAnswers, type OwnerQuestion } from "../../shop/files/problems.js";
import { PRODUCTS_SHAPE, type ProductsFile, readProducts } from "../../shop/files/products.js";
import type { FileSettings } from "../../shop/files/settings.js";
import { sheetsOf } from "../../shop/files/sheets.js";
import { vocabulary } from "../../shop/files/vocabulary.js";
import { attempt, type CheckLine, checkLines, countGoods, innerAttributes } from "../../shop/folder/check.js";
import { EMPTY_PRODUCTS } from "../../shop/folder/folder.js";
import { writtenAtOf } from "../../shop/folder/watch.js";
import { columnsOf, isCost } from "./columns.js";
import type { Column, Comparison, ExampleProduct, Table, TablePreview } from "./wire.js";

const SHAPES = { products: PRODUCTS_SHAPE, orders: ORDERS_SHAPE };
const MOST = { examples: 2, facts: 6, inside: 100 };
/** The settings that are answers to questions, each with the kind of word that it explains. */
const ANSWERED = {
  sheet: "",
  dates: "",
  smallPrices: "",
  uncounted: "stock",
  stockWords: "stock",
  visibility: "visible",
  statuses: "status",
  paymentStatuses: "payment_status",
};
const DAY_ORDER: OwnerQuestion = {
  setting: ["dates"],
  question: "Trong tệp, ngày 03/04 là",
  choices: { "day-first": "ngày 3 tháng 4", "month-first": "ngày 4 tháng 3" },
};
const SMALL_PRICES = { thousands: "159 là 159.000đ", real: "159 là 159đ" };

export type TableReading = Omit<TablePreview, "findings"> & { lines: CheckLine[] };

const isBlank = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.size === Buffer.byteLength(EMPTY_PRODUCTS) &&
  readFileSync(path, "utf8") === EMPTY_PRODUCTS;

/** Nothing where the file has no header to speak of. Reading the file then says why. */
export async function headerOf(table: Table, path: string, files: FileSettings): Promise<Header | undefined> {
  try {
    return likeliestHeader(path, await sheetsOf(path), SHAPES[table], files[table]);
  } catch (error) {
    if (error instanceof SetupError) return undefined;
    throw error;
  }
}

function exampleOf({ name, variants, attributes }: Product): ExampleProduct {
  const [first] = variants;
  const valuesOf = (option: string): string => unique(variants.map((each) => optionsOf(each)[option])).join(", ");
  const options = Object.keys(first ? optionsOf(first) : {}).map((option): [string, string] => [
    option,
    valuesOf(option),
  ]);
  return {
    name,
    price: first?.price ?? 0,
    isInStock: variants.every((each) => each.isStockUnknown) ? undefined : variants.some(({ stock }) => stock > 0),
    facts: [...options, ...Object.entries(attributes ?? {})].slice(0, MOST.facts),
  };
}

function compare(served: readonly Product[], products: Product[]): Comparison {
  const pricesOf = ({ variants }: Product): string => String(unique(variants.map(({ price }) => price)).sort());
  const before = new Map(served.map((product) => [product.name, pricesOf(product)]));
  const kept = products.filter(({ name }) => before.has(name));
  return {
    added: products.length - kept.length,
    removed: served.length - kept.length,
    repriced: kept.filter((product) => before.get(product.name) !== pricesOf(product)).length,
  };
}

function insideOf(file: ProductsFile): Column[] {
  const entry = (use: string) => (title: string) => ({ title, samples: [], use: isCost(title) ? "cost" : use });
  return [...innerAttributes(file).map(entry("told")), ...file.report.withheld.map(entry("hidden"))].slice(
    0,
    MOST.inside,
  );
}

function answersIn(settings: Record<string, unknown>): TableReading["answers"] {
  const said: Record<string, string> = { ...DAY_ORDER.choices, ...SMALL_PRICES };
  return Object.entries(ANSWERED).flatMap(([key, kind]) => {
    const given = settings[key] ?? {};
    const entries = typeof given === "string" ? [[undefined, given]] : Object.entries(given);
    return entries.map(([word, value]) => ({
      setting: word === undefined ? [key] : [key, word],
      value: (vocabulary().readings[kind] ?? said)[value] ?? value,
    }));
  });
}

/** How a table is read, by the bot's own readers. With `served`, its products are compared with those. */
export async function readTable(
  table: Table,
  path: string | undefined,
  files: FileSettings,
  served?: readonly Product[],
): Promise<TableReading> {
  const fields = SHAPES[table].labels;
  const reading: TableReading = {
    fields,
    columns: [],
    inside: [],
    questions: [],
    answers: [],
    examples: [],
    lines: [],
  };
  if (!path || isBlank(path)) return reading;

  let others: OtherColumns | undefined;

  async function readGoods(path: string): Promise<{ warnings: string[]; doubts: OwnerQuestion[]; isEmpty: boolean }> {
    const file = await readProducts(path, files.products);
    reading.counts = countGoods(file.products);
    reading.comparison = served && compare(served, file.products);
    reading.examples = file.products.slice(0, MOST.examples).map(exampleOf);
    reading.inside = insideOf(file);
    others = file.report.others;
    return { ...file.report, isEmpty: file.products.length === 0 };
  }

  async function readSales(path: string): ReturnType<typeof readGoods> {
    const { orders, report } = await readOrders(path, files.orders);
    reading.counts = { orders: orders.size };
    const isDayDoubtful = report.warnings.some((warning) => warning.includes("month-first"));
    return { ...report, doubts: [...report.doubts, ...(isDayDoubtful ? [DAY_ORDER] : [])], isEmpty: orders.size === 0 };
  }

  reading.lines = await attempt(async () => {
    try {
      const { warnings, doubts, isEmpty } = await (table === "products" ? readGoods(path) : readSales(path));
      reading.questions = doubts;
      const empty = isEmpty ? [`${path}: tệp không có dòng nào dùng được; hãy xuất lại.`] : [];
      return [...checkLines("problem", ...empty), ...checkLines("warning", ...warnings)];
    } catch (error) {
      if (error instanceof NeedsOwnerAnswers) reading.questions = error.doubts;
      throw error;
    }
  });
  const header = await headerOf(table, path, files);
  const names = table === "products" ? files.products : undefined;
  return {
    ...reading,
    file: statSync(path, { throwIfNoEntry: false }) && { name: basename(path), writtenAt: writtenAtOf(path) },
    platform: header?.platform,
    columns: header ? columnsOf(header, Object.keys(fields), names, others) : [],
    questions: reading.questions.filter(({ choices }) => Object.keys(choices).length > 0),
    answers: answersIn(files[table]),
  };
}
