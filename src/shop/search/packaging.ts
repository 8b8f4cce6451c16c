import { figuresIn } from "./figures.js";
import type { NamePart } from "./name-parts.js";
import type { IndexedProduct, WordIndex } from "./word-index.js";

const PACKED_BY = ["g", "ml"];

/** The parts that say how goods are packed, with the size of the pack: "gói", "bao lớn". */
export function packagingIn(parts: NamePart[], { language }: WordIndex): NamePart[] {
  const isPack = (part?: NamePart): boolean => language.is(part?.words ?? [], "pack", "packOrCase");
  return parts.filter((part, at) => isPack(part) || (isPack(parts[at - 1]) && language.is(part.words, "more", "less")));
}

/** Whether an entry is sold by the pack, so that a "túi" of it is not a bag to carry it in. */
export function isPacked({ product, values }: IndexedProduct, { language }: WordIndex): boolean {
  const isWeighed = [product.name, ...values].some((text) =>
    figuresIn(language.words(text), language).some(
      ({ amounts }) => PACKED_BY.includes(amounts[0]?.[0] ?? "") && amounts.length > 0,
    ),
  );
  // A description that begins with one, or a unit of sale, and not a box's contents that happen to list a case.
  const namesPack = (text: string): boolean =>
    language.cues(language.words(text), "pack", "packOrCase").some(({ from, exact }) => exact && from < 2);
  return isWeighed || [product.description, ...Object.values(product.attributes ?? {})].some(namesPack);
}
