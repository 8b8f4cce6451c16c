import type { Reading } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import { entitiesOf, indexesOf, isCapitalised, isMarked, markAt, markBefore } from "../spans.js";

export const LONGEST_NAME = 5;
const HOUSE_NUMBER = /^[a-z]{0,2}\d{1,4}[a-z]?\d{0,2}$/;
/** How far after a family name the given names reach, not counting the last: "Nguyễn Thị Minh Khai". */
const MIDDLE_NAMES = 2;

export function isHouseNumber(reading: Reading, index: number): boolean {
  return HOUSE_NUMBER.test(reading.words[index]?.key ?? "");
}

export function followsAddressCue(reading: Reading, index: number): boolean {
  return markBefore(reading, index, ["addressCue"], 2) !== undefined;
}

/** Whether a word reads as part of a sentence rather than of a street's or village's name. */
export function isChatter(reading: Reading, index: number, lexicon: Lexicon): boolean {
  const word = reading.words[index];
  if (!word || isCapitalised(reading, index) || isMarked(reading, index, "familyName")) return false;
  if (!lexicon.isCommon(word)) return false;
  // Without diacritics, the "thi" and "minh" of a person's name look like everyday words.
  const mayBeGivenName = word.text === word.key && markBefore(reading, index, ["familyName"], MIDDLE_NAMES - 1);
  return !mayBeGivenName;
}

/** Whether a street is laid out as in an address, so that its name may be any words: "31 hang bac, hoan kiem". */
export function isLaidOut(reading: Reading, street: number): boolean {
  if (reading.words[street]?.careful) return false;
  const followsPhone = entitiesOf(reading, "phone").some(({ to }) => to === street - 1);
  const isListed = (index: number): boolean =>
    reading.words[index]?.afterBreak === true && markAt(reading, index, "place", "addressPart") !== undefined;
  return followsPhone || indexesOf({ from: street + 2, to: street + LONGEST_NAME + 1 }).some(isListed);
}

/** Whether what follows a number makes it a house number, and not a count or a size. */
function leadsToStreet(reading: Reading, number: number): boolean {
  const next = number + 1;
  if (markBefore(reading, number, ["ordinalCue", "goods", "brands"]) && !reading.words[number]?.afterBreak) {
    return false;
  }
  if (markAt(reading, next, "goods", "brands") && !markAt(reading, next, "familyName")) return false;
  if (isCapitalised(reading, next) || markAt(reading, next, "street", "addressStart", "familyName")) return true;
  if (followsAddressCue(reading, number)) return !markAt(reading, next, "counter", "counted")?.exact;
  if (!/^\d/.test(reading.words[number]?.key ?? "")) return false;
  if (markAt(reading, next, "counter", "measured", "notStreet") || markAt(reading, next, "accentedGoods")?.exact) {
    return false;
  }
  return !markAt(reading, next, "counted", "placeCue") || isLaidOut(reading, next);
}

export function canBeginAddress(reading: Reading, from: number, lexicon: Lexicon): boolean {
  const word = reading.words[from];
  if (!word || from + 1 >= reading.words.length || isMarked(reading, from, "addressCue", "phoneCue")) return false;
  if (isHouseNumber(reading, from))
    return !markBefore(reading, from, ["sizeCue", "colorCue"]) && leadsToStreet(reading, from);
  const label = markAt(reading, from, "houseLabel");
  if (label && isHouseNumber(reading, label.to)) return leadsToStreet(reading, label.to);
  if (markAt(reading, from, "addressStart", "addressPart")) return true;
  return markBefore(reading, from, ["addressCue"]) !== undefined && !lexicon.isCommon(word);
}
