// A question on one product often names other things: its parts, what comes with it, what it is used with.
import type { Span } from "../../domain/reading.js";
import { indexesOf } from "../../language/spans.js";
import { madeIn } from "./by-wanted.js";
import type { GoodsCalled } from "./choose.js";
import { productsMeant, productsNamed } from "./meant.js";
import { mentionsIn, shareOf } from "./mentions.js";
import { isForeign, isHead, isModel, isTalk, leadsName, partsOf, says } from "./name-parts.js";
import { type NamingContext, NO_WORDS } from "./naming-context.js";
import { pointsIn } from "./points.js";
import { factsOf } from "./statements.js";
import type { IndexedProduct } from "./word-index.js";

/** In parts: the most between "dùng" and what a product is used with. */
const LONGEST_USE = 3;

/** A name with no brand or model in it says only what kind of thing it is. */
const isGeneric = (span: Span, { clause }: NamingContext): boolean =>
  !clause
    .partsIn(span)
    .some(
      (part) =>
        part.isBrand ||
        (part.role !== "goods" && isForeign(part)) ||
        (isModel(part) && !/^\d{3}$/.test(part.words[0]?.key ?? "")),
    );

function isAfterUse({ from }: Span, { clause }: NamingContext): boolean {
  const before = indexesOf({ from: Math.max(from - LONGEST_USE, 0), to: from });
  return before.some(
    (at) => clause.is(at, "using") && indexesOf({ from: at + 1, to: from + 1 }).every((each) => clause.runsOn(each)),
  );
}

/** Whether only talk and the names of attributes come before it, as they do before what a question is about. */
function leadsClause({ from }: Span, { clause }: NamingContext): boolean {
  const start = indexesOf({ from: 0, to: from + 1 }).findLast((at) => !clause.runsOn(at)) ?? 0;
  return indexesOf({ from: start, to: from }).every((at) => !clause.isContent(at) || clause.asks(at));
}

/** Whether the product's own data has the name as a part of it, or as something that it comes with or without. */
function isPartOf(entry: IndexedProduct, thing: GoodsCalled, { catalog, asksAttribute }: NamingContext): boolean {
  const { language, index } = catalog;
  const points = pointsIn(thing.name, [], language);
  // A word in the middle of other goods' titles does not name them: the "kính" of "ống kính".
  const isSold =
    productsNamed(thing.name, catalog).kind === "found" &&
    partsOf(thing.name, index).some((part) => isHead(part, index));
  const isChosen = thing.wanted.some((text) => madeIn([entry], text, index).length > 0);
  return mentionsIn(factsOf(entry.product, language), points, language).some(
    ({ fact, touches }) =>
      shareOf(touches, points) === 1 &&
      (asksAttribute || !isSold || isChosen || language.cues(language.words(fact.value), "having", "no").length > 0),
  );
}

/** Whether a name, said while `entry` is being spoken of, asks about that product and not about another. */
function isCompanion(thing: GoodsCalled, span: Span, entry: IndexedProduct, scene: NamingContext): boolean {
  const { clause, catalog, isShopping, asksAttribute } = scene;
  const parts = clause.partsIn(span).filter((part) => !isTalk(part));
  if (parts.every((part) => says(entry.title, part)) || clause.is(span.from - 1, "trading")) return false;
  if (!isGeneric(span, scene)) return asksAttribute && isAfterUse(span, scene);
  if (clause.is(span.to, "pointer")) return asksAttribute || isOfKind(entry, span, scene);
  if (asksAttribute) {
    const isAnother = productsNamed(thing.name, catalog).kind === "found" && leadsClause(span, scene);
    return !isAnother || isAfterUse(span, scene) || clause.is(span.from - 1, "having") || isPartOf(entry, thing, scene);
  }
  // The colour "kem" is no "kèm".
  const comesWith = thing.wanted.length === 0 && clause.has({ from: span.to, to: clause.parts.length }, "contents");
  if (comesWith && !clause.says("price", "trading")) return true;
  const asksItsPrice = clause.says("price", "howMany") && !clause.is(span.from - 1, "having");
  return isShopping && !asksItsPrice && !clause.says("which") && isPartOf(entry, thing, scene);
}

const isOfKind = (entry: IndexedProduct, span: Span, { clause }: NamingContext): boolean =>
  clause.partsIn(span).some((part) => leadsName(entry, part) || says(entry.title, part));

/** The product that the clause is on: the one that it names first, or else the one in view. */
function subjectOf([first]: GoodsCalled[], scene: NamingContext): IndexedProduct | undefined {
  const { clause, catalog, view } = scene;
  const inView = catalog.index.entryOf(view.inView?.product ?? "");
  const span = first && clause.find(first.name);
  if (!first || !span || (inView && isCompanion(first, span, inView, scene))) return inView;
  const meant = productsMeant(first, view, catalog);
  return meant.kind === "found" && meant.products.length === 1
    ? catalog.index.entryOf(meant.products[0]?.name ?? "")
    : undefined;
}

/** Drops the names that only go with the product that is asked about. Their words stay in the question. */
export function withoutCompanions(things: GoodsCalled[], scene: NamingContext): GoodsCalled[] {
  const { clause } = scene;
  const entry = clause.says("comparative", "another", "both") ? undefined : subjectOf(things, scene);
  if (!entry) return things;
  const spans = things.map(({ name }) => clause.find(name));
  const companions = things.filter((thing, at) => {
    const [span, before] = [spans[at], spans[at - 1]];
    const isListed =
      span && before && span.from - before.to <= 1 && clause.has({ from: before.to, to: span.from }, "and");
    const isSubject = at === 0 && entry.product.name !== scene.view.inView?.product;
    return span && !isListed && !isSubject && isCompanion(thing, span, entry, scene);
  });
  const kept = things.filter((thing) => !companions.includes(thing));
  return kept.length > 0 ? kept : [{ ...NO_WORDS, ...things[0], name: "", need: undefined }];
}
