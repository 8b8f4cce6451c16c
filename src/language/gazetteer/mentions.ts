import type { Span } from "../../domain/reading.js";
import { canBe, foldAccents, isSyllable, tidyWord } from "../accents.js";
import { keyOf, type PlaceDirectory } from "./directory.js";
import type { OfficialPlace } from "./official.js";
import type { AddressPiece, PlaceLabels } from "./pieces.js";

/** A place that some pieces of an address may name, with their label. */
export interface PlaceMention extends Span {
  place: OfficialPlace;
  weight: number;
}

interface Match extends Span {
  place: OfficialPlace;
  key: string;
  by: "name" | "initials" | "slip";
}

/** What a name tells by itself. Many wards share a name with each other, and with people. */
const WEIGHT = { province: 4, district: 2.5, ward: 1 };
const BONUS = { labelled: 1, wellKnown: 0.9, endsPart: 0.5, eachLetter: 0.02 };
/** The weight of a name that may well be something else. It can bear out another, and settles nothing. */
const HINT = 0.8;
const LONGEST_NAME = 8;
const SHORTEST_MISSPELT = 6;
const PHONE = /^\d{10,11}$/;

const accentsIn = (text: string): number => text.normalize("NFD").match(/\p{M}|đ/giu)?.length ?? 0;
const isNumber = (key = ""): boolean => /^\d+$/.test(key);

/** Whether the diacritics that were typed, if any, are the name's. An alias has none to compare. */
export function fitsAccents(typed: string, key: string, { name }: OfficialPlace): boolean {
  const word = { text: typed, key: foldAccents(typed), start: 0, end: 0, afterBreak: false, careful: false };
  return word.text === word.key || keyOf(name) !== key || canBe(word, tidyWord(name), true);
}

/** Finds and weighs everything in one address that may be a place's name. */
export class PlaceMentions {
  readonly #pieces: AddressPiece[];
  readonly #matches: Match[];

  constructor(
    address: string,
    private readonly directory: PlaceDirectory,
    private readonly labels: PlaceLabels,
  ) {
    this.#pieces = labels.split(address, (key) => directory.named(key).length > 0);
    this.#matches = this.#pieces.flatMap((_, from) => [...this.#matchesFrom(from)]);
  }

  all(): PlaceMention[] {
    return this.#matches.filter((match) => !this.#isInLongerName(match)).flatMap((match) => this.#weigh(match) ?? []);
  }

  /** The district Thuận Bắc is not meant in "Hàm Thuận Bắc". */
  #isInLongerName({ from, to }: Match): boolean {
    return this.#matches.some(
      (other) =>
        other.place.level !== "ward" &&
        other.from <= from &&
        other.to >= to &&
        other.to - other.from > to - from &&
        this.#isSpelt(other),
    );
  }

  *#matchesFrom(from: number): Generator<Match> {
    let key = "";
    for (const [at, piece] of this.#pieces.slice(from, from + LONGEST_NAME).entries()) {
      key += piece.key;
      const to = from + at + 1;
      const named = this.directory.named(key);
      // Only a province has a dash in its name.
      const isBroken = this.#pieces.slice(from + 1, to).some(({ afterBreak }) => afterBreak);
      for (const place of named) if (!isBroken || at > 2) yield { from, to, key, place, by: "name" };
      if (at === 0)
        for (const place of this.directory.withInitials(key)) yield { from, to, key, place, by: "initials" };
      if (named.length > 0 || isBroken || key.length < SHORTEST_MISSPELT) continue;
      for (const place of this.directory.misspelt(key)) yield { from, to, key, place, by: "slip" };
    }
  }

  #weigh(match: Match): PlaceMention | undefined {
    const { place, key, to } = match;
    const label = this.labels.before(this.#pieces, match.from);
    const isLabelled = label?.kinds.includes(place.level) ?? false;
    if (isNumber(key) && !isLabelled) return undefined;
    const from = label && isLabelled ? label.from : match.from;
    if (!isLabelled && this.#isNamesake(from)) return undefined;
    const endsPart = this.#pieces[to]?.afterBreak ?? true;
    const standsApart = endsPart && (isLabelled || Boolean(this.#pieces[from]?.afterBreak));
    // "vinh" is more often a person, and so is any other name of one syllable.
    const isShort = !place.name.includes(" ") && place.level !== "province" && key.length < SHORTEST_MISSPELT;
    const isPlain = this.#isSpelt(match) && (!isShort || isLabelled || standsApart);
    const isSlip = standsApart && match.by !== "initials" && place.level !== "ward";
    if ((!isPlain && !isSlip) || this.#leadsContact(match)) return { from, to, place, weight: HINT };
    const weight =
      WEIGHT[place.level] +
      (isLabelled ? BONUS.labelled : 0) +
      (this.directory.isWellKnown(key, place) && place.level !== "ward" ? BONUS.wellKnown : 0) +
      (endsPart ? BONUS.endsPart : 0) +
      key.length * BONUS.eachLetter;
    const isMislabelled = !isLabelled && this.#kindsBefore(from).some((kind) => kind in WEIGHT);
    const isDoubtful = !isPlain || isMislabelled || this.#lacksAccents(match);
    return { from, to, place, weight: isDoubtful ? weight / 2 : weight };
  }

  #typed({ from, to }: Span): string {
    return this.#pieces
      .slice(from, to)
      .map(({ text }) => text)
      .join("");
  }

  #isSpelt(match: Match): boolean {
    return match.by === "name" && fitsAccents(this.#typed(match), match.key, match.place);
  }

  /** Who types "Tam Dương" with its diacritics hardly means Tam Đường. */
  #lacksAccents(match: Match): boolean {
    const typed = accentsIn(this.#typed(match));
    return typed > 0 && keyOf(match.place.name) === match.key && typed < accentsIn(match.place.name);
  }

  /** Whether a name of several pieces ends just before this one. Its last piece is then no label and no house number. */
  #followsName(at: number, startingBefore = at - 1): boolean {
    return this.#matches.some((match) => match.to === at && match.from < startingBefore && this.#isSpelt(match));
  }

  /** What comes before a phone number and an address is a person's name: "Thanh Hoa 0912…". */
  #leadsContact({ from, to }: Match): boolean {
    return from <= 1 && PHONE.test(this.#pieces[to]?.key ?? "") && to + 1 < this.#pieces.length;
  }

  /** Whether a name that starts here is a street's, a person's or a firm's. */
  #isNamesake(from: number): boolean {
    const previous = this.#pieces[from - 1];
    if (!previous || this.#pieces[from]?.afterBreak) return false;
    // A street's name has two syllables at least, unless it is foreign.
    const isInStreet =
      !previous.afterBreak &&
      isSyllable(foldAccents(previous.text)) &&
      !this.#followsName(from) &&
      this.#startsStreet(from - 1);
    return isInStreet || this.#startsStreet(from) || this.#kindsBefore(from).includes("namesake");
  }

  #startsStreet(at: number): boolean {
    if (this.#kindsBefore(at).includes("street")) return true;
    if (!/^\d{1,4}$/.test(this.#pieces[at - 1]?.key ?? "") || this.#followsName(at)) return false;
    // The number is a house's, unless it is that of a ward, a hamlet or a road, or the end of a phone's.
    const kinds = this.labels.before(this.#pieces, at - 1)?.kinds ?? [];
    const isPhone = /^\d{3,}$/.test(this.#pieces[at - 2]?.key ?? "") && isNumber(this.#pieces[at - 3]?.key);
    return !isPhone && kinds.every((kind) => kind === "namesake");
  }

  /** What a label says of the name at a piece. The "duong" of "an duong hai phong" is no label. */
  #kindsBefore(at: number): string[] {
    const label = this.labels.before(this.#pieces, at);
    return label && !this.#followsName(at, label.from) ? label.kinds : [];
  }
}
