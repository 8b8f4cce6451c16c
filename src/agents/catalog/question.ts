import { shopsForGoods } from "../../dialogs/intents.js";
import type { GoodsInView, GoodsQuestion } from "../../domain/goods.js";
import { preferring, unique } from "../../domain/lists.js";
import { extended } from "../../domain/objects.js";
import type { Product } from "../../domain/product.js";
import { foldAccents } from "../../language/accents.js";
import { holds, indexesOf, outermost, typedText, within } from "../../language/spans.js";
import type { GoodsCalled, GoodsMeant } from "../../shop/search/choose.js";
import { GoodsClause } from "../../shop/search/clause.js";
import { headersFor } from "../../shop/search/facts.js";
import { asTyped, findPhrase } from "../../shop/search/goods-language.js";
import { NOTHING_IN_VIEW, productsMeant } from "../../shop/search/meant.js";
import { isTalk, keyOf, leadsName, partsOf } from "../../shop/search/name-parts.js";
import { NO_WORDS } from "../../shop/search/naming-context.js";
import { type AskedAttribute, headersSaid, subjectsIn, subjectsOf } from "../../shop/search/subjects.js";
import { thingsIn } from "../../shop/search/things.js";
import type { Job } from "../skill.js";

export type FoundProducts = Extract<GoodsMeant, { kind: "found" }>;
/** One thing that a question names, and what the catalog makes of it. */
export interface AskedGoods {
  words: GoodsCalled;
  meant: GoodsMeant;
}
type Question = Omit<GoodsQuestion, "things"> & { things: GoodsCalled[]; clause: GoodsClause };

const MOST_THINGS = 3;
const BOUND_PARTS = 2;

/** A skill's steps each ask what the question names, and need not hand the result to each other. */
function oncePerJob<Result>(work: (job: Job) => Result): (job: Job) => Result {
  const results = new WeakMap<Job, Result>();
  return (job) => {
    const result = results.get(job) ?? work(job);
    results.set(job, result);
    return result;
  };
}

/** Whether a name is both a kind of goods and an attribute of the product in view, and is not asked for as goods. */
function isOfView(name: string, job: Job): boolean {
  const { catalog } = job.shop;
  const product = catalog.named(job.request.goods.view.inView?.product ?? "");
  const entry = product && catalog.index.entryOf(product.name);
  if (!entry || partsOf(name, catalog.index).some((part) => leadsName(entry, part))) return false;
  const headers = Object.keys(entry.product.attributes ?? {});
  const isAsked = (subject: AskedAttribute): boolean => headersFor(subject, headers, catalog.language).length > 0;
  return !hasCue(job, "price", "stock", "trading", "which") && subjectsOf([name], "", catalog.language).some(isAsked);
}

/** A name may begin with the attribute that is asked about, or be nothing else: "màn hình S20", "pin". */
function attributeLeading(words: GoodsCalled, clause: GoodsClause, job: Job): [string, string] | undefined {
  const { request, shop, intent } = job;
  const { language, index } = shop.catalog;
  const said = language.words(words.name);
  const ask = outermost(language.asks(said)).find(({ from }) => from === 0);
  const isTraded = clause.is((clause.find(words.name)?.from ?? 0) - 1, "trading", "price");
  if (!ask || words.need || isTraded) return undefined;
  const [attribute, rest] = [
    asTyped(words.name, said.slice(0, ask.to)),
    words.name.slice(said[ask.to]?.start ?? Infinity),
  ];
  if (!rest && words.wanted.length === 0 && isOfView(attribute, job)) return [attribute, rest];
  if (productsMeant(words, NOTHING_IN_VIEW, shop.catalog).kind === "found") return undefined;
  // Asked for its price or stock, it is a spare part, unless other words ask about the same thing.
  const isEchoed = subjectsIn(request.reading.text, [words.name], index.headers, language).length > 0;
  const isAsked = !rest || isEchoed || ["tell_attribute", "advise"].includes(intent.skill);
  return isAsked ? [attribute, rest] : undefined;
}

/** The request's clause, without what is known to be an amount, a place or the customer's measures. */
function clauseOf({ request: { reading, goods }, shop }: Job): GoodsClause {
  const entities = reading.entities.filter(({ kind }) => ["money", "place", "phone", "orderCode"].includes(kind));
  const elsewhere = [...entities.map((entity) => typedText(reading, entity)), ...(goods.measures?.split(", ") ?? [])];
  return new GoodsClause(reading.text, shop.catalog.index, elsewhere);
}

/** "2 loại đó" after one product and then another means those two. */
function lastTwo(job: Job): GoodsCalled[] | undefined {
  const { things, view, recent = [] } = job.request.goods;
  const isOfTwo = hasCue(job, "both") && hasCue(job, "pointer", "above", "which", "comparative", "another", "price");
  const isNamed = things.some(({ name }) =>
    partsOf(name, job.shop.catalog.index).some((part) => !isTalk(part) && !part.figure),
  );
  if (!isOfTwo || isNamed || recent.length < 2 || recent.at(-1) !== view.inView?.product) return undefined;
  return hasCue(job, "color", "size") ? undefined : recent.slice(-2).map((name) => ({ ...NO_WORDS, name }));
}

/** The figures and models that follow an attribute's name and that nobody tagged: "máy nào [card] 4060". */
function valuesAfter(attributes: string[], { name, wanted, unwanted }: GoodsCalled, clause: GoodsClause): string[] {
  if (!clause.says("which")) return [];
  return attributes.flatMap((text) => {
    const from = clause.find(text)?.to ?? -1;
    const run = clause.runsOn(from) ? clause.runFrom(from) : { from, to: from };
    const last = clause.partsIn(run).findIndex((part) => /\d/.test(keyOf(part)));
    const value = last < 0 ? "" : clause.typed({ from, to: from + last + 1 });
    const isTagged = [name, ...wanted, ...unwanted].some(
      (each) => each && (each.includes(value) || value.includes(each)),
    );
    return value && !isTagged ? value : [];
  });
}

/** A figure with the "trở lên" after it, where only the figure was tagged. */
function withBound(text: string, clause: GoodsClause): string {
  const span = /\d$|\d\w+$/.test(text) ? clause.find(text) : undefined;
  const bounded = span && { from: span.from, to: span.to + BOUND_PARTS };
  const isBound = span && ["atLeast", "atMost"].some((cue) => clause.opens(span.to, cue) && !clause.is(span.to, cue));
  return bounded && isBound && !clause.parts[bounded.to]?.figure ? clause.typed(bounded) : text;
}

function readQuestion(job: Job): Question {
  const { catalog } = job.shop;
  const { things: tagged, attributes: asked, ...question } = job.request.goods;
  const clause = clauseOf(job);
  const isShopping = shopsForGoods(job.intent);
  const named =
    lastTwo(job) ??
    thingsIn(tagged, {
      clause,
      catalog,
      view: question.view,
      attributes: asked,
      isShopping,
      hasPhoto: Boolean(job.message.photos?.length),
      asksAttribute: job.intent.skill === "tell_attribute" || (job.intent.kin === "policy" && clause.says("gift")),
    });
  const inNames = named.flatMap(({ name, need = "" }) => [name, need]).flatMap((text) => clause.find(text) ?? []);
  const attributes = asked.flatMap((text) => {
    const span = clause.find(text);
    if (span && clause.opens(span.from, "chatter") && !indexesOf(span).some((at) => clause.asks(at))) return [];
    const name = span && inNames.find((each) => holds(each, span.from));
    return span && name ? clause.typed({ from: name.to, to: span.to }) || [] : text;
  });
  const splits = named.map((words) => attributeLeading(words, clause, job));
  const colors = [...(catalog.index.options.get("color") ?? [])];
  const isColor = (text: string): boolean => colors.some((color) => foldAccents(color) === foldAccents(text));
  const things = named.map((words, at) => ({
    ...words,
    name: splits[at]?.[1] ?? words.name,
    wanted: [
      ...words.wanted.map((text) => withBound(text, clause)),
      ...attributes.filter(isColor),
      ...(named.length === 1 ? valuesAfter(attributes, words, clause) : []),
    ],
  }));
  // A name that was only an attribute leaves no thing behind, where another is named.
  const left = preferring(things, (thing) => thing.name !== "" || !splits[things.indexOf(thing)]);
  return extended(question, {
    clause,
    things: left.slice(0, MOST_THINGS),
    attributes: [...attributes.filter((text) => !isColor(text)), ...splits.flatMap((split) => split?.[0] ?? [])],
  });
}

/** The request's question on goods, with names and attributes told apart by the catalog. */
export const questionOf = oncePerJob(readQuestion);

/** The words by which the request names goods. */
export const namesIn = (job: Job): string[] => questionOf(job).things.map(({ name }) => name);

/** "có truyện nào…" asks to choose within a kind, though the shop may have only one product that is called so. */
export function asksWhichOfKind(job: Job): boolean {
  const { things, clause } = questionOf(job);
  return things.some(({ name }) => clause.is(clause.find(name)?.to ?? -1, "which"));
}

export const productsOf = ({ meant }: AskedGoods): Product[] => (meant.kind === "found" ? meant.products : []);

/** Each thing that the request names. "nồi chiên, loại AF55" names one thing twice, and counts once. */
export const thingsOf = oncePerJob((job): AskedGoods[] => {
  const { things, view, clause } = questionOf(job);
  const all = things.map((words) => ({ words, meant: productsMeant(words, view, job.shop.catalog) }));
  const narrows = (one: AskedGoods, other: AskedGoods): boolean => {
    const [few, many] = [productsOf(one), productsOf(other)];
    const isRepeat =
      few.length === many.length &&
      other.words.wanted.length === 0 &&
      (one.words.wanted.length > 0 || all.indexOf(one) < all.indexOf(other));
    return few.length > 0 && (few.length < many.length || isRepeat) && few.every((product) => many.includes(product));
  };
  return all.flatMap((thing) => {
    const narrower = all.find((other) => other !== thing && narrows(other, thing));
    if (!narrower) return thing;
    // In "bộ nồi với bộ 5 cái" the first is the other one.
    const products = productsOf(thing).filter((product) => !productsOf(narrower).includes(product));
    const isListed = clause.has(
      { from: clause.find(thing.words.name)?.to ?? 0, to: clause.find(narrower.words.name)?.from ?? 0 },
      "and",
    );
    return isListed && products.length === 1 && thing.meant.kind === "found"
      ? { ...thing, meant: { ...thing.meant, products } }
      : [];
  });
});

export function hasCue({ request, shop }: Job, ...cues: string[]): boolean {
  const { language } = shop.catalog;
  const words = language.words(request.reading.text);
  // One word without its diacritics may be another: "do" is seldom "đó", and "co" seldom "cỡ".
  const isBare = foldAccents(request.reading.text) === request.reading.text.toLowerCase();
  return language
    .cues(words, ...cues)
    .some(({ exact, from, to, value }) => exact || to - from > 1 || (isBare && !["pointer", "size"].includes(value)));
}

/** Whether the request wants goods `cheap` or `dear`, or with `more` or `less` of something. */
export function directionOf({ request, shop }: Job): string | undefined {
  const { language } = shop.catalog;
  const words = language.words(request.reading.text);
  const degrees = language.cues(words, "superlative", "comparative");
  const cues = outermost(language.cues(words, "cheap", "dear", "more", "less"));
  const graded = cues.find(({ from, to }) => degrees.some((degree) => from <= degree.from && degree.from <= to));
  return (graded ?? cues.find(({ exact }) => exact))?.value;
}

/** The attributes that the request asks about: those tagged, or else any that its words name. */
export function subjectsAsked(job: Job): AskedAttribute[] {
  const { language, index } = job.shop.catalog;
  const { attributes, things } = questionOf(job);
  const { text } = job.request.reading;
  const isOwnQuestion = (piece: string): boolean =>
    !language.is(language.words(piece), "price", "color", "size", "cheap", "dear");
  // Without its diacritics the colour "đỏ tươi" reads as the age "độ tuổi".
  const isValue = (piece: string): boolean =>
    [...(index.options.get("color") ?? [])].some((color) => foldAccents(color) === foldAccents(piece));
  const words = language.words(text);
  const own = headersSaid(words, index.headers, language);
  // The tagger may have taken only a piece of the shop's own header: "[khe] thẻ".
  const inFull = (piece: string): AskedAttribute[] => {
    const from = findPhrase(words, language.words(piece));
    const around = own.find((said) => within({ from, to: from + language.words(piece).length }, said));
    return around ? [{ text: around.header }] : subjectsOf([piece], text, language);
  };
  const tagged = attributes.filter(isOwnQuestion).flatMap(inFull);
  const subjects =
    tagged.length > 0
      ? tagged
      : subjectsIn(
          text,
          things.flatMap(({ name, need = "", wanted, unwanted }) => [
            name,
            need,
            ...wanted.filter(isValue),
            ...unwanted,
          ]),
          index.headers,
          language,
        );
  const keys = subjects.map(({ topic, text: words }) => topic ?? words);
  return unique(keys).flatMap((key) => subjects[keys.indexOf(key)] ?? []);
}

/** Whether the products are one model that the shop lists once for each capacity or colour. */
export function areOneModel(products: Product[], { shop: { catalog } }: Job): boolean {
  const { index, language } = catalog;
  const isDetail = (term: string): boolean => index.measures.has(term) || language.hasColor(language.words(term));
  const modelOf = ({ name }: Product): string =>
    index
      .entryOf(name)
      ?.name.filter((term) => !isDetail(term))
      .join(" ") ?? name;
  return products.length <= 6 && unique(products.map(modelOf)).length === 1;
}

/** The view with this product in it, keeping the options chosen if it was there already. */
export function viewOf(job: Job, { name }: Product): GoodsInView {
  const { view } = questionOf(job);
  return view.inView?.product === name ? view : { ...view, inView: { product: name, options: {} } };
}
