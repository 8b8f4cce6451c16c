import type { Span } from "../../domain/reading.js";
import { holds, indexesOf, lengthOf, within } from "../../language/spans.js";
import { isPlainCode } from "./by-code.js";
import type { GoodsCalled } from "./choose.js";
import type { GoodsClause } from "./clause.js";
import { withoutCompanions } from "./companions.js";
import { productsMeant, productsNamed } from "./meant.js";
import { missedName } from "./missed-names.js";
import { widened, withoutAsked } from "./name-edges.js";
import { isForeign, isHead, isModel, isTalk, partsOf, textOf } from "./name-parts.js";
import { type NamingContext, NO_WORDS } from "./naming-context.js";
import { meetingNeed } from "./needs.js";
import { withOtherEdition } from "./other-editions.js";
import { withPurposes } from "./purposes.js";

/** In parts: the most between two items of a list, and between "đang" or "nuôi" and what the customer has. */
const LONGEST_LINK = 5;
const LONGEST_OWNING = 3;
const LONGEST_TRADING = 2;
const LONGEST_SORT = 3;

const isFound = ({ name }: GoodsCalled, { catalog }: NamingContext): boolean =>
  productsNamed(name, catalog).kind === "found";

/** The thing with this stretch for its name, less the wanted words that are now in the name. */
function renamed(thing: GoodsCalled, span: Span, clause: GoodsClause): GoodsCalled {
  const isOutside = (text: string): boolean => !within(clause.find(text) ?? { from: -1, to: 0 }, span);
  return { ...thing, name: clause.typed(span), wanted: thing.wanted.filter(isOutside) };
}

/** A mere kind with the few words that run on from it, which say what sort: "đồng hồ treo tường", "tai nghe cardo". */
function described(span: Span, taken: Span[], { clause, catalog, view, isShopping }: NamingContext): Span {
  const isSort = (at: number): boolean => {
    const part = clause.parts[at];
    const isFree = clause.runsOn(at) && !clause.asks(at) && !taken.some((other) => holds(other, at));
    return isFree && part?.role !== "color" && !part?.figure && clause.isTelling(at);
  };
  let { to } = span;
  while (isShopping && isSort(to)) to++;
  if (to === span.to || to - span.to > LONGEST_SORT || clause.partsIn(span).some(isModel)) return span;
  const meant = productsMeant({ ...NO_WORDS, name: clause.typed(span) }, view, catalog);
  const [only, other] = meant.kind === "found" ? meant.products : [];
  const isMereKind =
    only &&
    only.name !== view.inView?.product &&
    !clause.partsIn(span).some(isForeign) &&
    clause.typed(span).length < only.name.length / 2;
  return other || isMereKind ? { ...span, to } : span;
}

/** Each of the shop's short codes names a thing, whatever the tagger took it for. */
function withCodes(things: GoodsCalled[], { clause }: NamingContext): GoodsCalled[] {
  const names = things.flatMap(({ name }) => clause.find(name) ?? []);
  const codes = clause.parts.flatMap((part, at) => {
    const code = clause.typed({ from: at, to: at + 1 });
    // "size S 2 cái" has none.
    const isWhole = !code.includes(" ") || clause.is(at - 1, "code");
    return isWhole && isPlainCode(part, clause.index) && !names.some((name) => holds(name, at)) ? code : [];
  });
  if (codes.length === 0) return things;
  const [first, ...others] = things.map((thing) => ({
    ...thing,
    wanted: thing.wanted.filter((text) => !codes.includes(text)),
  }));
  const [opening = NO_WORDS, kept] = first?.name ? [NO_WORDS, [first, ...others]] : [first, others];
  const placeOf = ({ name }: GoodsCalled): number => clause.find(name)?.from ?? 0;
  return [...kept, ...codes.map((name, at) => ({ ...(at === 0 ? opening : NO_WORDS), name }))].sort(
    (a, b) => placeOf(a) - placeOf(b),
  );
}

/** Each name with the words beside it that are part of it. One that another has taken in is gone. */
function withWholeNames(things: GoodsCalled[], scene: NamingContext): GoodsCalled[] {
  const { clause } = scene;
  const [only, other] = things;
  const spans = things.map(({ name }) => clause.find(name));
  if (only && !other && !only.name && only.position === undefined && !scene.hasPhoto)
    spans[0] = missedName(only, scene);
  const refused = things.flatMap(({ unwanted }) => unwanted.flatMap((text) => clause.find(text) ?? []));
  const tagged = [...scene.attributes, ...things.flatMap(({ wanted }) => wanted)].flatMap(
    (text) => clause.find(text) ?? [],
  );
  const wide: Span[] = [];
  return things.flatMap((thing, at) => {
    const span = spans[at];
    if (!span) return thing;
    // "đầm xanh và đầm đỏ" says one name twice.
    const isSaidAgain = thing.wanted.length > 0 && things[at - 1]?.name === thing.name;
    if (wide.some((each) => within(span, each))) return isSaidAgain ? thing : [];
    const others = [...wide, ...spans.slice(at + 1).flatMap((each) => each ?? []), ...refused];
    const name = widened(clause, span, others);
    // Beside a budget, such words are a need, which a search weighs and does not insist on.
    const whole = thing.budget ? name : withoutAsked(clause, described(name, [...others, ...tagged], scene));
    wide.push(whole);
    return renamed(thing, whole, clause);
  });
}

const gapBetween = (one: Span, other: Span): Span => ({
  from: Math.min(one.to, other.to),
  to: Math.max(one.from, other.from),
});

/** Whether two stretches stand close, with such a cue between them: "A với B", "A hay là B". */
function areLinked(one: Span, other: Span, clause: GoodsClause, ...cues: string[]): boolean {
  const gap = gapBetween(one, other);
  return lengthOf(gap) <= LONGEST_LINK && clause.has(gap, ...cues);
}

/** Whether a name is a piece of the story around another: "xe Vision" in "chị đi xe Vision, nên thay nhớt nào". */
function isStray(thing: GoodsCalled, good: GoodsCalled, scene: NamingContext): boolean {
  const { clause, catalog } = scene;
  const [span, goodSpan] = [clause.find(thing.name), clause.find(good.name)];
  if (!span || !goodSpan || areLinked(span, goodSpan, clause, "and", "comparative")) return false;
  if (clause.has({ from: span.from - LONGEST_OWNING, to: span.from }, "owning")) return true;
  const parts = clause.partsIn(span);
  if (parts.every(({ words }) => catalog.language.is(words, "edition"))) return true;
  const isGoods = parts.some((part) => part.role === "goods" || isForeign(part) || isModel(part));
  const { kind } = productsNamed(thing.name, catalog);
  if (kind === "unnamed") return !clause.has(span, "pointer") && !clause.is(span.to, "pointer");
  if (kind === "found")
    return !isGoods && parts.length === 1 && parts.every((part) => isTalk(part) || !isHead(part, catalog.index));
  const isStoryBetween = clause
    .partsIn(gapBetween(span, goodSpan))
    .some((part) => !isTalk(part) && part.role !== "color" && !part.figure);
  return !isGoods || (isStoryBetween && span.from < goodSpan.from);
}

/** Drops the names that belong to the story. One with a brand or a model in it says what the goods are for. */
function withoutStrays(things: GoodsCalled[], scene: NamingContext): GoodsCalled[] {
  const found = things.length > 1 ? things.filter((thing) => isFound(thing, scene)) : [];
  const good = found.findLast((thing) => !found.some((other) => other !== thing && isStray(thing, other, scene)));
  if (!good) return things;
  const strays = things.filter((thing) => thing !== good && isStray(thing, good, scene));
  const need = strays.find(({ name }) => partsOf(name, scene.catalog.index).some(isForeign))?.name;
  const isKind = ({ name }: GoodsCalled): boolean => !partsOf(name, scene.catalog.index).some(isModel);
  return things
    .filter((thing) => !strays.includes(thing))
    .map((thing) => (isKind(thing) ? { ...thing, need: thing.need ?? need } : thing));
}

/** In "máy nào có rtx 4060", what comes after "nào" is something that the goods have, if their details say so. */
function withComponent(things: GoodsCalled[], scene: NamingContext): GoodsCalled[] {
  const { clause, catalog } = scene;
  const [last, kind = NO_WORDS] = things.toReversed();
  const which = clause.parts.findIndex((_, at) => clause.is(at, "which"));
  if (!last || things.length > 2 || which < 0 || (clause.find(last.name)?.from ?? -1) <= which) return things;
  const [before] = clause.partsIn({ from: which - 1, to: which });
  // "máy" is a kind where the shop's categories begin with it.
  if (!kind.name && before?.role === "any" && isHead(before, catalog.index) && clause.is(which + 1, "having"))
    return [{ ...last, name: textOf(before), need: last.name }];
  const isComponent =
    (kind.name !== "" || before?.role === "any") &&
    (clause.find(kind.name)?.to ?? which) === which &&
    (kind.name !== "" ||
      (productsNamed(last.name, catalog).kind === "not-sold" &&
        meetingNeed(catalog.index.entries, last.name, catalog.index).length > 0));
  return isComponent
    ? [{ ...last, name: kind.name, wanted: [...kind.wanted, ...last.wanted], need: last.name }]
    : things;
}

/** "iphone nào rẻ, không lấy máy cũ": a later name after a refusal is not wanted. */
function withoutRefused(things: GoodsCalled[], { clause, catalog: { language } }: NamingContext): GoodsCalled[] {
  const isMarked = (at: number, kind: string): boolean =>
    language.marks(clause.parts[at]?.words ?? [], kind).length > 0;
  const [first, ...later] = things;
  const refused = later.filter(({ name }) => {
    const from = clause.find(name)?.from ?? 0;
    return isMarked(from - 1, "choosing") && isMarked(from - 2, "refusing") && clause.runsOn(from - 1);
  });
  if (!first || refused.length === 0) return things;
  const unwanted = [...first.unwanted, ...refused.map(({ name }) => name)];
  return [{ ...first, unwanted }, ...later.filter((thing) => !refused.includes(thing))];
}

/** "nhà toàn nồi đất, muốn mua bếp": what comes before the sentence that says what is to be bought is the story. */
function withoutPreamble(things: GoodsCalled[], { clause }: NamingContext): GoodsCalled[] {
  const spans = things.map(({ name }) => clause.find(name));
  const isBought = (span?: Span): boolean =>
    span !== undefined && clause.has({ from: span.from - LONGEST_TRADING, to: span.from }, "trading");
  const bought = spans.find(isBought);
  const start = indexesOf({ from: 0, to: bought?.from ?? 0 }).findLast((at) => !clause.runsOn(at)) ?? 0;
  const isOwned = clause.has({ from: 0, to: spans[0]?.from ?? 0 }, "owning");
  return isOwned ? things.filter((_, at) => (spans[at]?.to ?? Infinity) > start) : things;
}

/** "đen hết rồi hả" and "áo đen hôm qua còn ko" ask after the colour. Only a word of refusal before it turns one down. */
function withOnlyRefusals(things: GoodsCalled[], { clause, catalog: { language } }: NamingContext): GoodsCalled[] {
  const isRefused = (text: string): boolean => {
    const span = clause.find(text);
    const words = clause.partsIn({ from: 0, to: span?.to ?? 0 }).flatMap((part) => part.words);
    return !span || language.marks(words, "refusing", "negator", "excepting").length > 0;
  };
  const asksAfter = clause.says("gone") || (clause.says("left") && things.every(({ wanted }) => wanted.length === 0));
  if (!asksAfter || clause.says("another", "which")) return things;
  return things.map(({ wanted, unwanted, ...thing }) => ({
    ...thing,
    wanted: [...wanted, ...unwanted.filter((text) => !isRefused(text))],
    unwanted: unwanted.filter(isRefused),
  }));
}

/** A bare model by itself, or else after the words that the name before it begins with. */
function asListed(model: GoodsCalled, before: GoodsCalled, scene: NamingContext): GoodsCalled[] {
  const inFull = { ...model, name: before.name.replace(/\S+$/, () => model.name) };
  return [model, inFull].filter((each) => isFound(each, scene)).slice(0, 1);
}

/** In "Motul 7100 và 5100" the second model is a name too, where the tagger has missed it. */
function withListed(things: GoodsCalled[], scene: NamingContext): GoodsCalled[] {
  const { clause } = scene;
  const [only, other, third] = things;
  if (only && other && !third && /^\d+$/.test(other.name) && !isFound(other, scene))
    return [only, asListed(other, only, scene)[0] ?? other];
  const span = only && !other ? clause.find(only.name) : undefined;
  if (!only || !span || !clause.is(span.to, "and") || !clause.partsIn(span).some(isModel)) return things;
  const next = widened(clause, { from: span.to + 1, to: span.to + 2 });
  const second = { ...NO_WORDS, name: clause.typed(next) };
  const isFree = !only.wanted.some((text) => text.includes(second.name));
  return isFree && clause.partsIn(next).some(isModel) ? [only, ...asListed(second, only, scene)] : things;
}

/** "khác X chỗ nào" and "so với X thì sao" set one product beside the one in view. */
function isSetBesideView({ name }: GoodsCalled, { from }: Span, { clause, catalog, view }: NamingContext): boolean {
  const link = from - 1 - Number(clause.is(from - 1, "and") || clause.is(from - 1, "anyGoods"));
  const isCompared = clause.is(link, "another", "comparative") || (link < from - 1 && clause.is(link, "and"));
  if (!view.inView || !isCompared || clause.has({ from: 0, to: from }, "which", "offering")) return false;
  const meant = productsNamed(name, catalog);
  return meant.kind === "found" && meant.products.length === 1 && meant.products[0]?.name !== view.inView.product;
}

/** "con này với X" speaks of two things, of which only one is named. */
function withPointed(things: GoodsCalled[], scene: NamingContext): GoodsCalled[] {
  const { clause } = scene;
  const [only, other] = things;
  const span = only && !other ? clause.find(only.name) : undefined;
  if (only && span && isSetBesideView(only, span, scene)) return [NO_WORDS, only];
  const pointing = clause
    .pointings()
    .find((each) => span && areLinked(each, span, clause, "and", "comparative", "another"));
  if (!pointing || !span) return things;
  return pointing.from < span.from ? [NO_WORDS, ...things] : [...things, NO_WORDS];
}

/** The things that a clause asks about: those that the tagger found, with every word checked against the catalog. */
export function thingsIn(tagged: GoodsCalled[], scene: NamingContext): GoodsCalled[] {
  return [
    withOnlyRefusals,
    withoutRefused,
    withCodes,
    withWholeNames,
    withListed,
    withPurposes,
    withComponent,
    withoutCompanions,
    withoutStrays,
    withoutPreamble,
    withPointed,
    withOtherEdition,
  ].reduce((things, mend) => mend(things, scene), tagged.length > 0 ? tagged : [NO_WORDS]);
}
