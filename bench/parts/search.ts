import type { Product } from "../../src/domain/product.js";
import { foldAccents } from "../../src/language/accents.js";
import { dice, kindOf, pick, type Roll } from "../large-shop.js";
import { calledBy } from "../mix/details.js";
import { figure, inTurn, ms, percent, percentile, range, timed } from "../support/figures.js";
import { openApp } from "../support/in-process.js";
import { type Findings, table, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";

const EACH = 300;
const TARGET_MS = 10;

const QUERIES: Record<string, (product: Product, roll: Roll) => string> = {
  "a name": calledBy,
  "a name without diacritics": (product, roll) => foldAccents(calledBy(product, roll)),
  "a name with a letter missing": ({ name }) => name.replace(/\w( \w+)$/, "$1"),
  "a kind": kindOf,
  "a kind and a trait": ({ name }) => name.split(" ").slice(0, -2).join(" "),
  "a kind, colour and size": (product) =>
    `${kindOf(product)} màu ${product.variants[0]?.color} ${product.variants[0]?.size}`,
  "a SKU": ({ variants }, roll) => pick(variants, roll).sku,
};

export async function measure(scope: Scope): Promise<Findings> {
  const { variants } = scope.options;
  const { shop } = await openApp(scope, { SHOP_DIR: scope.shop({ variants, orders: 100 }) });
  const { catalog, reader } = shop;
  const roll = dice(1);
  const results = await inTurn(Object.entries(QUERIES), async ([name, queryFor]) => {
    let found = 0;
    const times = await inTurn(range(EACH), () => {
      const query = queryFor(pick(catalog.products, roll), roll);
      return timed(() => {
        if (catalog.search(reader.read(query)).kind === "found") found += 1;
      });
    });
    return { name, found, times };
  });
  const rows = results.map(({ name, found, times }) => ({
    "Search by": name,
    "Finds something": percent(found / EACH),
    "p50, ms": percentile(times, 0.5),
    "p95, ms": percentile(times, 0.95),
  }));
  const p95 = percentile(
    results.flatMap(({ times }) => times),
    0.95,
  );
  const measure = `Search over ${figure(variants)} variants, p95`;
  return {
    details: [table(rows)],
    targets: [{ measure, ours: ms(p95), target: `under ${ms(TARGET_MS)}`, result: verdict(p95 < TARGET_MS) }],
  };
}
