import type { Entity, Mark, Reading } from "../../domain/reading.js";
import { lengthOf, markBefore, marksOf, outermost, typedText, wordsBeyond } from "../spans.js";

function isMeant(reading: Reading, mark: Mark): boolean {
  const isSafe = mark.kind === "place" && (lengthOf(mark) > 1 || mark.exact);
  if (isSafe || markBefore(reading, mark.from, ["placeCue"])) return true;
  // Said by itself, as an answer, it can be nothing else.
  return wordsBeyond(reading, "filler", "polite", mark.kind).length === 0;
}

export function findPlaces(reading: Reading): Entity<"place">[] {
  const meant = outermost(marksOf(reading, "place", "placeAfterCue")).filter((mark) => isMeant(reading, mark));
  return meant.map((mark) => ({
    kind: "place",
    from: mark.from,
    to: mark.to,
    province: mark.value,
    name: typedText(reading, mark),
  }));
}
