import type { Entity, Reading } from "../../domain/reading.js";
import type { ShopVocabulary } from "../shop-vocabulary.js";
import { lengthOf, marksOf, outermost } from "../spans.js";

/** Names from the shop's catalog, and longer names of any trade's goods. */
export function findGoods(reading: Reading, shop?: ShopVocabulary): Entity<"goods">[] {
  const known = marksOf(reading, "goods", "brands").filter((mark) => mark.kind === "brands" || lengthOf(mark) > 1);
  const spans = outermost([...(shop?.goods.namesIn(reading.words) ?? []), ...known]);
  return spans.map(({ from, to }) => ({ kind: "goods", from, to }));
}
