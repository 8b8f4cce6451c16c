import type { StreetAddress } from "../domain/command.js";
import type { Gazetteer } from "../language/gazetteer/gazetteer.js";

const LONGEST_ADDRESS = 300;
/** With no number and no more words than this, it is a ward or a province and no address. */
const PLACE_WORDS = 4;
const HOUSE_NUMBER = /\d[\w/]*/;
const ONLY_HOUSE_NUMBER = /^(?:\p{L}+ ){0,2}(\d[\w/]*)$/u;

/** The address after the customer has said `given`: a new one, the next piece of one, or another house number. */
export function addressAfter(
  known: StreetAddress | undefined,
  given: StreetAddress,
  gazetteer: Gazetteer,
): StreetAddress {
  if (!known) return given;
  const number = given.province ? undefined : ONLY_HOUSE_NUMBER.exec(given.text)?.[1];
  if (number && known.province && HOUSE_NUMBER.test(known.text))
    return { ...known, text: known.text.replace(HOUSE_NUMBER, number) };
  const hasHouse = ({ text }: StreetAddress): boolean => /^\S*\d/.test(text);
  // Pieces come from the house outwards, or now and then the house comes last.
  const isNext = !known.province && !(hasHouse(known) && hasHouse(given));
  const isFirst = known.province && !given.province && hasHouse(given) && !/\d/.test(known.text);
  const isProvince =
    !/\d/.test(given.text) && given.province === known.province && given.text.split(" ").length <= PLACE_WORDS;
  const pieces = isFirst ? [given, known] : isNext || isProvince ? [known, given] : [given];
  const text = pieces.map((piece) => piece.text).join(", ");
  return text.length > LONGEST_ADDRESS ? given : { text, province: gazetteer.locate(text)?.province };
}
