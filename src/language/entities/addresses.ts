import type { Entity, Mark, Reading, Span } from "../../domain/reading.js";
import type { Lexicon } from "../lexicon.js";
import {
  gapBefore,
  hasEntity,
  holds,
  indexesOf,
  isCapitalised,
  isFree,
  isMarked,
  markAt,
  markBefore,
  marksOf,
  outermost,
  scan,
  typedText,
} from "../spans.js";
import {
  canBeginAddress,
  followsAddressCue,
  isChatter,
  isHouseNumber,
  isLaidOut,
  LONGEST_NAME,
} from "./address-start.js";
import { placeNames } from "./places.js";

const MOST_WORDS = 32;
/** How many words may lie between one known part of an address and the next: "phường Phan Đình Phùng, Thái Nguyên". */
const LONGEST_GAP = 7;

/** What is known of the words from a possible beginning. */
interface Outline {
  from: number;
  /** The first word after the house number. */
  street: number;
  limit: number;
  /** Words such as "đường" and "phường". */
  parts: Mark[];
  /** The place that settles the province. */
  place?: Mark;
}

/** Reads an address as a house number and a street, then a chain of landmarks: known places and words like "phường". */
class AddressFinder {
  readonly #places: Mark[];
  readonly #landmarks: Mark[];

  constructor(
    private readonly reading: Reading,
    private readonly lexicon: Lexicon,
  ) {
    this.#places = placeNames(reading);
    const parts = marksOf(reading, "addressPart").filter(({ from }) => !isMarked(reading, from, "notAddressPart"));
    this.#landmarks = outermost([...this.#places, ...parts]).sort((a, b) => a.from - b.from);
  }

  at(from: number): Entity<"address"> | undefined {
    const outline = this.#outline(from);
    if (!this.#isConvincing(outline)) return undefined;
    const leading = outline.place ? [] : this.#placesBefore(from);
    const span = { from: leading[0]?.from ?? from, to: this.#endOf(outline) };
    const text = typedText(this.reading, span).replace(/[\s,]*\n\s*/g, ", ");
    return { kind: "address", ...span, text, province: (outline.place ?? leading[0])?.value };
  }

  #outline(from: number): Outline {
    const { reading } = this;
    let street = markAt(reading, from, "houseLabel")?.to ?? from;
    while (street < from + LONGEST_NAME && isHouseNumber(reading, street)) street++;
    const outline: Outline = { from, street, limit: this.#limitOf(from), parts: [] };
    let reached = from;
    for (const mark of this.#landmarks.filter((mark) => mark.from >= from && mark.to <= outline.limit)) {
      const gap = { from: reached, to: mark.from };
      if (gap.to - gap.from > LONGEST_GAP || this.#chatterIn(gap) > (outline.place ? 0 : 1)) break;
      if (mark.kind === "addressPart") outline.parts.push(mark);
      else if (this.#settlesProvince(mark, outline)) outline.place = mark;
      reached = mark.to;
    }
    return outline;
  }

  /** Where an address must have ended: at another entity, a question, or the next detail's label. */
  #limitOf(from: number): number {
    const { reading } = this;
    const endsAt = (index: number): boolean => {
      if (!isFree(reading, index) || /[?!]/.test(gapBefore(reading, index))) return true;
      // "từ 9 Cau Xanh, Huế sang 20 Lê Lợi" is two addresses.
      const turn = markAt(reading, index, "newValue");
      if (turn && /^\d/.test(reading.words[turn.to]?.key ?? "") && this.#places.some(({ to }) => to === index))
        return true;
      const label = markAt(reading, index, "phoneCue", "nameCue", "addressCue", "notStreet");
      return label !== undefined && !this.#places.some((place) => holds(place, index));
    };
    let to = from + 1;
    while (to - from < MOST_WORDS && !endsAt(to)) to++;
    return to;
  }

  #chatterIn(span: Span): number {
    const isWithin = (index: number): boolean => isMarked(this.reading, index, "addressFiller", "houseLabel");
    return indexesOf(span).filter((index) => isChatter(this.reading, index, this.lexicon) && !isWithin(index)).length;
  }

  /** Streets and people are named after places too: "12 Điện Biên Phủ", "12 nguyen hue", "… Hà Nội, Vinh 09…". */
  #settlesProvince(mark: Mark, { street, place }: Outline): boolean {
    const { reading } = this;
    if (place && mark.kind === "placeAfterCue") return mark.value === place.value || place.kind === mark.kind;
    if (mark.from <= street) return false;
    if (reading.words[mark.from]?.afterBreak) return true;
    const isGivenName = mark.from === street + 1 && markAt(reading, street, "familyName");
    return !isGivenName && !markBefore(reading, mark.from, ["street"]);
  }

  #isConvincing(outline: Outline): boolean {
    const { reading } = this;
    const { from, street, limit, parts, place } = outline;
    if (street >= limit) return false;
    const isBackedUp = parts.length >= 2 || followsAddressCue(reading, from);
    if (isChatter(reading, street, this.lexicon) && !isBackedUp && !isLaidOut(reading, street)) return false;
    const isNumbered = street > from || isHouseNumber(reading, parts[0]?.to ?? -1);
    if (!place)
      return isNumbered ? this.#isStreetAddress(outline) : parts.length >= 2 && followsAddressCue(reading, from);
    if (isNumbered) return place.from - from >= 2;
    // A district and its province are a place to deliver to, and no address yet.
    const saysMore = indexesOf({ from, to: place.from }).some(
      (index) => !isMarked(reading, index, "place", "placeAfterCue", "addressPart", "addressFiller"),
    );
    const isRural = markAt(reading, from, "addressStart")?.exact === true;
    return place.from - from >= 2 && saysMore && (isBackedUp || isRural);
  }

  /** Whether words with a number but no province are an address all the same. */
  #isStreetAddress({ from, street, limit, parts }: Outline): boolean {
    const { reading } = this;
    const [part] = parts;
    const isCued = followsAddressCue(reading, from) || this.#placesBefore(from).length > 0;
    const isNamed = street > from && this.#isProperName(street, limit);
    if (!part) return isNamed && (isCued || hasEntity(reading, "phone"));
    if (part.from === from && !markAt(reading, from, "addressStart", "street")) return false;
    const namesPart = isCapitalised(reading, part.to) || isHouseNumber(reading, part.to);
    const followsName = isNamed && part.from >= street + 2 && (part.exact || reading.words[part.from]?.afterBreak);
    return isCued || followsName || parts.length >= 2 || (part.exact && namesPart);
  }

  #isProperName(from: number, limit: number): boolean {
    const { reading } = this;
    if (from + 2 > limit || reading.words[from]?.afterBreak || reading.words[from + 1]?.afterBreak) return false;
    return isMarked(reading, from, "familyName") || (isCapitalised(reading, from) && isCapitalised(reading, from + 1));
  }

  /** An address ends on its place, or else on the name that follows its last known part. */
  #endOf({ street, limit, parts, place }: Outline): number {
    const { reading } = this;
    const name = parts.at(-1)?.to ?? street;
    if (place && place.to >= name) return place.to;
    const goesOn = (index: number): boolean =>
      !reading.words[index]?.afterBreak &&
      !isChatter(reading, index, this.lexicon) &&
      (isCapitalised(reading, index) || !isMarked(reading, index, "particle", "reasonCue"));
    let to = Math.min(name + 1, limit);
    while (to < Math.min(limit, name + LONGEST_NAME) && goesOn(to)) to++;
    return to;
  }

  /** Some write an address from the province down: "Hà Nội, Cầu Giấy, số 12 Xuân Thủy". */
  #placesBefore(index: number): Mark[] {
    const place = this.#places.find(({ kind, to }) => to === index && kind === "place");
    return place && isFree(this.reading, place.from) ? [...this.#placesBefore(place.from), place] : [];
  }
}

export function findAddresses(reading: Reading, lexicon: Lexicon): Entity<"address">[] {
  let finder: AddressFinder | undefined;
  return scan(reading, (from) => {
    if (!canBeginAddress(reading, from, lexicon)) return undefined;
    finder ??= new AddressFinder(reading, lexicon);
    return finder.at(from);
  });
}
