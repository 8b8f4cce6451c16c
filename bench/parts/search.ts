import { DialogFolders } from "../../src/dialogs/folders.js";
import { loadWords } from "../../src/dialogs/words.js";
import type { Product } from "../../src/domain/product.js";
import { foldAccents } from "../../src/language/accents.js";
import { Lexicon } from "../../src/language/lexicon.js";
import { Catalog } from "../../src/shop/search/catalog.js";
import { productsNamed } from "../../src/shop/search/meant.js";
import { shortlist, type Wishes } from "../../src/shop/search/shortlist.js";
import { dice, kindOf, largeCatalog, pick, type Roll } from "../large-shop.js";
import { calledBy } from "../mix/details.js";
import { figure, inTurn, ms, percent, percentile, range, sum, timed } from "../support/figures.js";
import { type Findings, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";

const EACH = 300;
const TARGET_MS = 10;
const MATERIALS = ["Nhựa", "Inox 304", "Gỗ sồi", "Cotton", "Nhôm"];
const ORIGINS = ["Việt Nam", "Thái Lan", "Nhật Bản", "Trung Quốc"];

type Query = { name: string } & Partial<Wishes>;

const NAMES: Record<string, (product: Product, roll: Roll) => string> = {
  "a name": calledBy,
  "a name without diacritics": (product, roll) => foldAccents(calledBy(product, roll)),
  "a name with a letter missing": ({ name }) => name.replace(/\w( \w+)$/, "$1"),
  "a kind": kindOf,
  "a kind and a trait": ({ name }) => name.split(" ").slice(0, -2).join(" "),
  "a kind, colour and size": (product) =>
    `${kindOf(product)} màu ${product.variants[0]?.color} ${product.variants[0]?.size}`,
  "a SKU": ({ variants }, roll) => pick(variants, roll).sku,
};

const FILTERS: Record<string, (product: Product, roll: Roll) => Query> = {
  "a kind, a colour and a budget": (product) => ({
    name: kindOf(product),
    wanted: [product.variants[0]?.color ?? ""],
    budget: { max: 2_000_000 },
  }),
  "a kind, a range and a refusal": (product, roll) => ({
    name: kindOf(product),
    wanted: [`từ ${100 + roll(900)} đến 1500w`],
    unwanted: [pick(ORIGINS, roll)],
  }),
  "an attribute and a budget, of any kind": (_, roll) => ({
    name: "",
    wanted: [`dưới ${1 + roll(3)}kg`],
    subjects: [{ text: "nặng", topic: "weight" }],
    budget: { max: 1_000_000 },
  }),
};

function described(product: Product, roll: Roll): Product {
  const attributes = {
    "Chất liệu": pick(MATERIALS, roll),
    "Xuất xứ": pick(ORIGINS, roll),
    "Công suất": `${100 + 50 * roll(40)} W`,
    "Trọng lượng": `${100 + 10 * roll(500)} g`,
  };
  return { ...product, attributes };
}

function finds({ name, ...wishes }: Query, catalog: Catalog): boolean {
  const meant = productsNamed(name, catalog);
  if (meant.kind === "not-sold" || Object.keys(wishes).length === 0) return meant.kind === "found";
  const products = meant.kind === "found" ? meant.products : catalog.products;
  const { offers, missed } = shortlist(products, { wanted: [], unwanted: [], subjects: [], ...wishes }, catalog);
  return offers.length > 0 && missed.length === 0;
}

export async function measure(scope: Scope): Promise<Findings> {
  const { variants } = scope.options;
  const roll = dice(1);
  const products = [...largeCatalog(variants)].map((product) => described(product, roll));
  const catalog = await Catalog.build(products, new Lexicon(loadWords(new DialogFolders())));
  const time = ([name, queryFor]: [string, (product: Product, roll: Roll) => Query | string]) => {
    let found = 0;
    return inTurn(range(EACH), () => {
      const query = queryFor(pick(products, roll), roll);
      return timed(() => {
        if (finds(typeof query === "string" ? { name: query } : query, catalog)) found += 1;
      });
    }).then((times) => ({ name, found, times }));
  };
  const groups = {
    Search: await inTurn(Object.entries(NAMES), time),
    "Filtered search": await inTurn(Object.entries(FILTERS), time),
  };
  const all = Object.values(groups).flat();
  const [slowest] = all
    .map(({ name, times }) => ({ name, p95: percentile(times, 0.95) }))
    .sort((a, b) => b.p95 - a.p95);
  const found = sum(all.map((each) => each.found)) / (EACH * all.length);
  const method = `${EACH} random products are looked for in each of ${all.length} ways, inside the process: by name, misspelt, by SKU, and by
kind with colours, budgets and attributes. ${percent(found)} of the searches find something. The slowest way, by
${slowest?.name}, takes ${ms(slowest?.p95 ?? 0)} at p95.`;
  const targets = Object.entries(groups).map(([group, results]) => {
    const p95 = percentile(
      results.flatMap(({ times }) => times),
      0.95,
    );
    const measure = `${group} over ${figure(variants)} variants, p95`;
    return { measure, ours: ms(p95), target: `under ${ms(TARGET_MS)}`, result: verdict(p95 < TARGET_MS) };
  });
  return { details: [method], targets };
}
