import { highest, preferring, unique } from "../../domain/lists.js";
import type { OrderLine } from "../../domain/order.js";
import type { Reading } from "../../domain/reading.js";
import { entitiesOf, entityOf, hasMark, indexesOf, wordsBeyond } from "../../language/spans.js";
import type { Catalog } from "../../shop/search/catalog.js";
import { matching, optionsFor } from "../../shop/search/options.js";
import { itemsOf } from "../catalog/items.js";

/** The lines whose product a part of a message names best. */
function linesNamed(lines: OrderLine[], item: Reading, catalog: Catalog): OrderLine[] {
  const match = catalog.search(item);
  const found = match.kind === "found" ? match.products : [];
  const said = entitiesOf(item, "goods")
    .flatMap(indexesOf)
    .map((at) => item.words[at]?.key);
  const fitOf = ({ sku }: OrderLine): number => {
    const product = catalog.bySku(sku)?.product;
    const shared = catalog.lexicon.words(product?.name ?? "").filter(({ key }) => said.includes(key)).length;
    return shared + Number(product !== undefined && found.includes(product));
  };
  const named = preferring(highest(lines, fitOf), ({ sku }) => {
    const own = catalog.bySku(sku);
    return (
      own !== undefined && matching(own.product, optionsFor(own.product, item, catalog.lexicon)).includes(own.variant)
    );
  });
  // Two lines that fit alike are asked about, never guessed between.
  const [line] = named;
  if (!line || named.length > 1 || fitOf(line) === 0) return [];
  return [{ sku: line.sku, quantity: Math.min(entityOf(item, "quantity")?.count ?? line.quantity, line.quantity) }];
}

/** The lines of an order that a message points to: by name, by their number in the list, or all of them. */
export function linesMeant(lines: OrderLine[], reading: Reading, catalog: Catalog): OrderLine[] {
  if (hasMark(reading, "everything") && !hasMark(reading, "keeps")) return lines;
  const isOnlyNumbers =
    wordsBeyond(reading, "filler", "polite", "listJoiner").length === 0 && !entityOf(reading, "goods");
  const numbers = isOnlyNumbers
    ? reading.words.filter(({ key }) => /^\d$/.test(key)).map(({ key }) => Number(key) - 1)
    : [];
  const positions = unique([...entitiesOf(reading, "ordinal").map(({ index }) => index), ...numbers]);
  if (positions.length > 0) return positions.flatMap((index) => lines.at(index) ?? []);
  const items = itemsOf(reading);
  const linesIn = (parts: Reading[]): OrderLine[] => parts.flatMap((item) => linesNamed(lines, item, catalog));
  const kept = linesIn(items.filter((item) => hasMark(item, "keeps"))).map(({ sku }) => sku);
  const named = linesIn(items.filter((item) => !hasMark(item, "keeps")));
  if (named.length === 0 && (kept.length > 0 || hasMark(reading, "everything")))
    return lines.filter(({ sku }) => !kept.includes(sku));
  return named.filter((line, at) => named.findIndex(({ sku }) => sku === line.sku) === at);
}
