import type { Span } from "../../domain/reading.js";
import { indexesOf, overlap } from "../../language/spans.js";
import type { GoodsCalled } from "./choose.js";
import type { GoodsClause } from "./clause.js";
import { productsMeant } from "./meant.js";
import { says } from "./name-parts.js";
import { type NamingContext, NO_WORDS } from "./naming-context.js";
import { meetingNeed } from "./needs.js";
import { siblingsAmong } from "./siblings.js";
import type { IndexedProduct } from "./word-index.js";

const LONGEST_TRAIT = 3;

/** What follows "bản" or "loại có", unless it is a colour or a measure, which choose among a product's own variants. */
function traitIn(clause: GoodsClause): { label: number; trait: Span } | undefined {
  const isLabel = (at: number): boolean =>
    clause.index.language.marks(clause.parts[at]?.words ?? [], "edition").length > 0;
  const label = clause.parts.findIndex((_, at) => isLabel(at) && !clause.is(at + 1, "pointer", "which"));
  if (label < 0) return undefined;
  const from = label + 1 + Number(clause.is(label + 1, "has"));
  // Without its diacritics a word of the trait may look like talk: "tu dung".
  const after = indexesOf({ from, to: Math.min(from + LONGEST_TRAIT, clause.parts.length) });
  const end = after.find(
    (at) => !clause.runsOn(at) || clause.is(at, "of", "price", "left", "whether", "howMany", "has"),
  );
  const trait = { from, to: end ?? from + after.length };
  const [first] = clause.partsIn(trait);
  const isOption = first?.role === "color" || (first?.figure && !clause.is(from, "edition"));
  return first && !isOption ? { label, trait } : undefined;
}

function siblingWith(trait: Span, entry: IndexedProduct, clause: GoodsClause): IndexedProduct | undefined {
  const { index } = clause;
  const line = siblingsAmong(
    index.entries.filter((each) => each !== entry),
    entry,
    index,
  );
  const parts = clause.partsIn(trait).filter((part) => !says(entry.name, part));
  const named = line.filter(({ name }) => parts.length > 0 && parts.every((part) => says(name, part)));
  const words = clause.typed(clause.runFrom(trait.from));
  const having = named.length > 0 || !words ? named : meetingNeed([entry, ...line], words, index);
  return having.length === 1 && having[0] !== entry ? having[0] : undefined;
}

/**
 * "loại có remote" and "bản 5G" ask for the sibling that has it, of the product that is named before them or in view,
 * whatever else in the shop is called so.
 */
export function withOtherEdition(things: GoodsCalled[], { clause, view, catalog }: NamingContext): GoodsCalled[] {
  const found = traitIn(clause);
  if (!found) return things;
  const { label, trait } = found;
  const isTrait = (text: string): boolean => overlap(clause.find(text) ?? { from: 0, to: 0 }, trait);
  const named = things.find(({ name }) => clause.find(name)?.to === label) ?? NO_WORDS;
  const meant = productsMeant({ ...named, wanted: [] }, view, catalog);
  const [product, other] = meant.kind === "found" ? meant.products : [];
  const entry = product && !other ? clause.index.entryOf(product.name) : undefined;
  const sibling = entry && siblingWith(trait, entry, clause);
  if (!sibling) return things;
  const wanted = things.flatMap((thing) => thing.wanted).filter((text) => !isTrait(text));
  const edition = {
    ...NO_WORDS,
    name: sibling.product.name,
    wanted,
    need: clause.typed(clause.runFrom(trait.from)) || undefined,
  };
  return clause.is(label - 1, "and")
    ? [things[0]?.name && !isTrait(things[0].name) ? things[0] : NO_WORDS, edition]
    : [edition];
}
