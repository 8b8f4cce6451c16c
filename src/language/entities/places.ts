import type { Entity, Mark, Reading } from "../../domain/reading.js";
import {
  isCapitalised,
  lengthOf,
  markAt,
  markBefore,
  marksOf,
  outermost,
  overlap,
  saysOnly,
  typedText,
} from "../spans.js";
import { isCounted } from "./numbers.js";

/** Of two names that share a word, the better: "di an giang" goes to An Giang, and not to Dĩ An. */
function merit(reading: Reading, mark: Mark): number {
  const beginsWithCue = markAt(reading, mark.from, "placeCue") !== undefined;
  return (mark.exact ? 4 : 0) + (mark.kind === "place" ? 2 : 0) + (beginsWithCue ? 0 : 1);
}

/** Everything that may be the name of a place, with no two overlapping. */
export function placeNames(reading: Reading): Mark[] {
  const names: Mark[] = [];
  for (const mark of outermost(marksOf(reading, "place", "placeAfterCue"))) {
    const last = names.at(-1);
    if (!last || !overlap(last, mark)) names.push(mark);
    else if (merit(reading, mark) > merit(reading, last)) names[names.length - 1] = mark;
  }
  return names;
}

/** Whether the words are more likely an everyday phrase: "la gi", or the "quan 3" of "quan 3 cai". */
function isEveryday(reading: Reading, mark: Mark): boolean {
  if (isCapitalised(reading, mark.to - 1) || markBefore(reading, mark.from, ["destinationCue"])) return false;
  const endsOnCount = /^\d/.test(reading.words[mark.to - 1]?.key ?? "") && isCounted(reading, mark.to);
  return (endsOnCount && !mark.exact) || markAt(reading, mark.from, "notPlace")?.to === mark.to;
}

function isMeant(reading: Reading, mark: Mark): boolean {
  if (isEveryday(reading, mark)) return false;
  const isSafe = mark.kind === "place" && (lengthOf(mark) > 1 || mark.exact);
  if (isSafe || markBefore(reading, mark.from, ["placeCue"])) return true;
  // Said by itself, as an answer, it can be nothing else.
  return saysOnly(reading, "filler", "polite", "place", "placeAfterCue");
}

/** Places that a cue makes certain. They are looked for before goods, which may share a word: "di binh phuoc". */
export function findCuedPlaces(reading: Reading): Entity<"place">[] {
  return findPlaces(reading).filter(
    (place) => markAt(reading, place.from, "place")?.to === place.to && markBefore(reading, place.from, ["placeCue"]),
  );
}

export function findPlaces(reading: Reading): Entity<"place">[] {
  return placeNames(reading)
    .filter((mark) => isMeant(reading, mark))
    .map((mark) => ({
      kind: "place",
      from: mark.from,
      to: mark.to,
      province: mark.value,
      name: typedText(reading, mark),
    }));
}
