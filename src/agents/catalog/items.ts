import type { Reading } from "../../domain/reading.js";
import { entitiesOf, isFree, isMarked, markBefore, partOf } from "../../language/spans.js";

/**
 * Cuts a message into the things that it lists: "2 áo đen với 1 quần jean", "AF35 hay AF55", "1 đen 1 trắng".
 * A second thing begins at its quantity, or at the comma or "và" before its name.
 */
export function itemsOf(reading: Reading): Reading[] {
  const { words } = reading;
  const goods = entitiesOf(reading, "goods");
  const counts = entitiesOf(reading, "quantity");
  const cuts = [0];
  for (const entity of reading.entities
    .filter(({ kind }) => kind === "goods" || kind === "quantity")
    .sort((a, b) => a.from - b.from)) {
    const start = cuts.at(-1) ?? 0;
    const isEarlier = ({ from }: { from: number }): boolean => from >= start && from < entity.from;
    const earlierGoods = goods.findLast(isEarlier);
    const leadsGoods = goods.some(({ from }) => from === entity.to);
    if (entity.kind === "quantity" && (counts.some(isEarlier) || (earlierGoods && leadsGoods))) cuts.push(entity.from);
    if (entity.kind !== "goods" || !earlierGoods) continue;
    const joint = words.findLastIndex(
      (word, at) =>
        at >= earlierGoods.to &&
        at <= entity.from &&
        (word.afterBreak || (isFree(reading, at) && isMarked(reading, at, "listJoiner"))),
    );
    if (joint > 0) cuts.push(joint);
  }
  // "trắng M và đen L" is two of one product.
  const colors = entitiesOf(reading, "color");
  for (const { from } of colors.slice(1)) {
    const joint = markBefore(reading, from, ["and"], 1);
    const isInOnePart =
      joint && colors.some((color) => color.to <= joint.from && !cuts.some((cut) => cut > color.from && cut <= from));
    if (joint && isInOnePart && !goods.some((each) => each.from >= joint.from)) cuts.push(joint.from);
  }
  cuts.sort((a, b) => a - b);
  return cuts.map((from, at) => partOf(reading, { from, to: cuts[at + 1] ?? words.length }));
}
