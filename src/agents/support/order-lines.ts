import type { Item } from "../../domain/command.js";
import { preferring, unique } from "../../domain/lists.js";
import type { OrderLine } from "../../domain/order.js";
import { optionsOf } from "../../domain/product.js";
import type { Catalog } from "../../shop/search/catalog.js";
import { productsMeant } from "../../shop/search/meant.js";
import { chooseOptions } from "../../shop/search/options.js";

/** The one line that an item names. Two lines that fit alike are asked about, never guessed between. */
function lineNamed(lines: OrderLine[], item: Item, catalog: Catalog): OrderLine | undefined {
  if (item.position !== undefined) return lines.at(item.position);
  const listed = unique(lines.flatMap(({ sku }) => catalog.bySku(sku)?.product.name ?? []));
  const meant = productsMeant(item, { listed }, catalog);
  if (meant.kind !== "found") return undefined;
  const ofProduct = lines.filter(({ sku }) =>
    meant.products.some((product) => product === catalog.bySku(sku)?.product),
  );
  const [line, other] = preferring(ofProduct, ({ sku }) => {
    const own = catalog.bySku(sku);
    // In an exchange, the value that is turned down is the line's own.
    const said = own && chooseOptions(own.product, [...item.unwanted, ...meant.wanted], [], catalog.lexicon).chosen;
    const values = Object.entries(said ?? {});
    return (
      own !== undefined &&
      values.length > 0 &&
      values.every(([name, all]) => all.includes(optionsOf(own.variant)[name] ?? ""))
    );
  });
  const amount = item.count?.way === "amount" ? item.count.amount : Infinity;
  return line && !other ? { sku: line.sku, quantity: Math.min(amount, line.quantity) } : undefined;
}

/** The lines of an order that a customer's items point to: by name, by their number in the list, or all but those kept. */
export function linesMeant(lines: OrderLine[], items: Item[], catalog: Catalog): OrderLine[] {
  const isNamed = ({ name, position, wanted }: Item): boolean =>
    name !== "" || position !== undefined || wanted.length > 0;
  const named = items.filter(isNamed).flatMap((item) => lineNamed(lines, item, catalog) ?? []);
  if (named.length > 0) return named.filter((line, at) => named.findLastIndex(({ sku }) => sku === line.sku) === at);
  const kept = items
    .flatMap(({ unwanted }) => unwanted)
    .flatMap((name) => lineNamed(lines, { name, wanted: [], unwanted: [] }, catalog)?.sku ?? []);
  const isAll = items.some(({ count }) => count?.way === "all" || count?.way === "rest");
  return isAll ? lines.filter(({ sku }) => !kept.includes(sku)) : [];
}
