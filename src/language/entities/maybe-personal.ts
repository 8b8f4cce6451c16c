import type { Reading, Span } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import { gapBefore, isCapitalised, isFree, isMarked, lengthOf, markAt, marksOf } from "../spans.js";
import { isChatter } from "./address-start.js";

// These finders would rather take too much than too little, so they are only for hiding things and never for using them.

const MOST_NAME_WORDS = 5;
const USUAL_NAME_WORDS = 3;
const MOST_FLAT_WORDS = 16;
/** The number of a flat, a floor or a block, as against an area or a size: "12.05", "a1203", "s2", but not "20m2". */
const UNIT = /^(?:[a-z]{0,3}\d[\d.]*[a-f]?|[a-f])$/;

function nameAt(reading: Reading, from: number, lexicon: Lexicon): Span | undefined {
  const isPart = (at: number): boolean =>
    /^[a-z]+$/.test(reading.words[at]?.key ?? "") && !reading.words[at]?.afterBreak;
  const inCapitals = isCapitalised(reading, from) && isCapitalised(reading, from + 1);
  const isSure = markAt(reading, from, "sureFamilyName")?.exact;
  const hasMiddleName = isMarked(reading, from + 1, "middleName");
  const isLikely =
    isSure ||
    (hasMiddleName && (isMarked(reading, from, "sureFamilyName") || markAt(reading, from + 1, "middleName")?.exact));
  if (!inCapitals && !isLikely) return undefined;
  const most = inCapitals ? MOST_NAME_WORDS : USUAL_NAME_WORDS + Number(hasMiddleName);
  const belongs = (at: number): boolean =>
    inCapitals
      ? isCapitalised(reading, at)
      : !isMarked(reading, at, "particle") && (hasMiddleName || !isChatter(reading, at, lexicon));
  let to = from + 1;
  while (to - from < most && isPart(to) && belongs(to)) to++;
  const isOtherThing = reading.entities.some((each) => each.from <= from && each.to >= to);
  return isOtherThing || to - from < (inCapitals ? 2 : USUAL_NAME_WORDS) ? undefined : { from, to };
}

/** Full names that have neither a label nor a phone number beside them. */
export function likelyNames(reading: Reading, lexicon: Lexicon): Span[] {
  return marksOf(reading, "familyName").flatMap(({ from }) => nameAt(reading, from, lexicon) ?? []);
}

/** Flats and buildings, whose addresses have no street: "căn 12.05 tòa S2 Ocean Park". */
export function likelyFlats(reading: Reading, lexicon: Lexicon): Span[] {
  const keyAt = (at: number): string => reading.words[at]?.key ?? "";
  const isUnit = (at: number): boolean =>
    UNIT.test(keyAt(at)) &&
    !isMarked(reading, at + 1, "counter", "counted") &&
    !reading.entities.some(({ kind, from }) => from === at && (kind === "measure" || kind === "money"));
  const goesOn = (at: number): boolean =>
    at < reading.words.length &&
    !/[?!\n]|\. /.test(gapBefore(reading, at)) &&
    !reading.entities.some(({ kind, from }) => from === at && (kind === "phone" || kind === "orderCode")) &&
    (!isChatter(reading, at, lexicon) || isMarked(reading, at, "flatCue", "buildingCue", "addressPart", "place"));

  return marksOf(reading, "flatCue", "buildingCue").flatMap((cue) => {
    const isNamed =
      cue.kind === "buildingCue" && (isCapitalised(reading, cue.to) || !isChatter(reading, cue.to, lexicon));
    if (!isUnit(cue.to) && !isNamed) return [];
    const span = { from: cue.from, to: Math.min(cue.to + 1, reading.words.length) };
    while (isUnit(span.from - 1) && isFree(reading, span.from - 1)) span.from--;
    while (lengthOf(span) < MOST_FLAT_WORDS && goesOn(span.to)) span.to++;
    return span.to > cue.to ? span : [];
  });
}
