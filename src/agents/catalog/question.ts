import type { GoodsQuestion, GoodsWords, View } from "../../domain/goods.js";
import { unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { foldAccents } from "../../language/accents.js";
import { outermost } from "../../language/spans.js";
import { typed } from "../../shop/search/goods-language.js";
import { type Meant, NOTHING_IN_VIEW, productsMeant } from "../../shop/search/meant.js";
import { type Subject, subjectsIn, subjectsOf } from "../../shop/search/subjects.js";
import type { Job } from "../skill.js";

export type Found = Extract<Meant, { kind: "found" }>;
/** One thing that a question names, and what the catalog makes of it. */
export interface Thing {
  words: GoodsWords;
  meant: Meant;
}

const MOST_THINGS = 3;
const NO_WORDS: GoodsWords = { name: "", wanted: [], unwanted: [] };

/** A name that fits nothing may begin with the attribute that is asked about, or be nothing else: "màn hình S20", "pin". */
function attributeLeading(
  words: GoodsWords,
  { request, shop: { catalog }, intent }: Job,
): [string, string] | undefined {
  const { language, index } = catalog;
  const said = language.words(words.name);
  const ask = outermost(language.asks(said)).find(({ from }) => from === 0);
  if (!ask || productsMeant(words, NOTHING_IN_VIEW, catalog).kind === "found") return undefined;
  const [attribute, rest] = [
    typed(words.name, said.slice(0, ask.to)),
    words.name.slice(said[ask.to]?.start ?? Infinity),
  ];
  // Asked for its price or stock, it is a spare part, unless other words ask about the same thing.
  const isEchoed = subjectsIn(request.reading.text, [words.name], index.headers, language).length > 0;
  const isAsked = !rest || isEchoed || ["tell_attribute", "advise"].includes(intent.skill);
  return isAsked ? [attribute, rest] : undefined;
}

/** The request's question on goods, with names and attributes told apart by the catalog. */
export function questionOf(job: Job): GoodsQuestion {
  const { index } = job.shop.catalog;
  const { things: named, attributes, ...question } = job.request.goods;
  const splits = named.map((words) => attributeLeading(words, job));
  const colors = [...(index.options.get("color") ?? [])];
  const isColor = (text: string): boolean => colors.some((color) => foldAccents(color) === foldAccents(text));
  const things = named.map((words, at) => ({
    ...words,
    name: splits[at]?.[1] ?? words.name,
    wanted: [...words.wanted, ...attributes.filter(isColor)],
  }));
  return {
    ...question,
    things: things.length > 0 ? things.slice(0, MOST_THINGS) : [NO_WORDS],
    attributes: [...attributes.filter((text) => !isColor(text)), ...splits.flatMap((split) => split?.[0] ?? [])],
  };
}

export const productsOf = ({ meant }: Thing): Product[] => (meant.kind === "found" ? meant.products : []);

/** Each thing that the request names. "nồi chiên, loại AF55" names one thing twice, and counts once. */
export function thingsOf(job: Job): Thing[] {
  const { things, view } = questionOf(job);
  const all = things.map((words) => ({ words, meant: productsMeant(words, view, job.shop.catalog) }));
  const narrows = (one: Thing, other: Thing): boolean => {
    const [few, many] = [productsOf(one), productsOf(other)];
    const isRepeat =
      few.length === many.length &&
      other.words.wanted.length === 0 &&
      (one.words.wanted.length > 0 || all.indexOf(one) < all.indexOf(other));
    return few.length > 0 && (few.length < many.length || isRepeat) && few.every((product) => many.includes(product));
  };
  return all.filter((thing) => !all.some((other) => other !== thing && narrows(other, thing)));
}

export function hasCue({ request, shop }: Job, ...cues: string[]): boolean {
  const { language } = shop.catalog;
  const words = language.read(request.reading.text);
  // One word without its diacritics may be another: "do" is seldom "đó".
  const isBare = words.every(({ text, key }) => text === key);
  return language
    .cues(words, ...cues)
    .some(({ exact, from, to, value }) => exact || to - from > 1 || (isBare && value !== "pointer"));
}

/** Whether the request wants goods `cheap` or `dear`, or with `more` or `less` of something. */
export function directionOf({ request, shop }: Job): string | undefined {
  const { language } = shop.catalog;
  const words = language.read(request.reading.text);
  const degrees = language.cues(words, "superlative", "comparative");
  const cues = outermost(language.cues(words, "cheap", "dear", "more", "less"));
  const graded = cues.find(({ from, to }) => degrees.some((degree) => from <= degree.from && degree.from <= to));
  return (graded ?? cues.find(({ exact }) => exact))?.value;
}

/** The attributes that the request asks about: those tagged, or else any that its words name. */
export function subjectsAsked(job: Job): Subject[] {
  const { language, index } = job.shop.catalog;
  const { attributes, things } = questionOf(job);
  const { text } = job.request.reading;
  const isOwnQuestion = (words: string): boolean =>
    !language.is(language.words(words), "price", "color", "size", "cheap", "dear");
  const tagged = subjectsOf(attributes.filter(isOwnQuestion), text, language);
  const subjects =
    tagged.length > 0
      ? tagged
      : subjectsIn(
          text,
          things.flatMap(({ name, unwanted }) => [name, ...unwanted]),
          index.headers,
          language,
        );
  const keys = subjects.map(({ topic, text: words }) => topic ?? words);
  return unique(keys).flatMap((key) => subjects[keys.indexOf(key)] ?? []);
}

/** Whether the products are one model that the shop lists once for each capacity or colour. */
export function areOneModel(products: Product[], { shop: { catalog } }: Job): boolean {
  const { index, language } = catalog;
  const isDetail = (term: string): boolean =>
    index.measures.has(term) || language.marks(language.words(term), "color").length > 0;
  const modelOf = ({ name }: Product): string =>
    index
      .entryOf(name)
      ?.name.filter((term) => !isDetail(term))
      .join(" ") ?? name;
  return products.length <= 6 && unique(products.map(modelOf)).length === 1;
}

/** The view with this product in it, keeping the options chosen if it was there already. */
export function viewOf(job: Job, { name }: Product): View {
  const { view } = questionOf(job);
  return view.inView?.product === name ? view : { ...view, inView: { product: name, options: {} } };
}
