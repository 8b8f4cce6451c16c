import { highest, unique } from "../../domain/lists.js";
import { optionsOf, type Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { foldAccents, isSyllable } from "../../language/accents.js";
import { entitiesOf, hasMark, overlap, typedText } from "../../language/spans.js";
import { factsOn } from "../../shop/search/facts.js";
import { figuresIn, isSameFigure } from "../../shop/search/figures.js";
import { findPhrase, type GoodsLanguage } from "../../shop/search/goods-language.js";
import { productsNamed } from "../../shop/search/meant.js";
import { attributesOf } from "../../shop/search/statements.js";
import type { Shop } from "../../shop/shop.js";

type Reference = Pick<Shop, "reader" | "catalog">;

/** A clause that names a whole kind is checked against this many of it. */
const MOST_SUBJECTS = 20;

export interface ClaimGrounds {
  /** The products that the text is about, where a clause names none. */
  about: Product[];
  /** The customer's message and the passage relied on, whose figures are theirs and no product's. */
  beside: string;
}

/** All that the shop's data says of a product. */
export function textOfProduct(product: Product): string {
  const { name, category, description, tags = [], variants } = product;
  const attributes = attributesOf(product).map(({ header, value }) => `${header}: ${value}`);
  const options = new Set(variants.flatMap((variant) => Object.values(optionsOf(variant))));
  return [name, category, description, ...tags, ...attributes, ...options].join("\n");
}

/** The products that a clause names: those at hand by their whole name, or else any by what the catalog makes of its words. */
function namedIn(clause: string, about: Product[], { reader, catalog }: Reference): Product[] {
  const whole = about.filter(({ name }) => foldAccents(clause).includes(foldAccents(name)));
  if (whole.length > 0) return whole;
  const reading = reader.read(clause);
  const found = entitiesOf(reading, "goods").flatMap((goods) => {
    const match = productsNamed(typedText(reading, goods), catalog);
    return match.kind === "found" ? match.products : [];
  });
  return highest(found, ({ name }) => Number(about.some((each) => each.name === name)));
}

/** The colours, materials and features in a clause, each with the topic that it belongs to. */
function traitsIn(words: Word[], language: GoodsLanguage): { phrase: Word[]; topic?: string }[] {
  const topics = language.asks(words);
  const colors = language
    .marks(words, "color")
    .filter((mark) => mark.exact && !topics.some((ask) => overlap(ask, mark)));
  const materials = (language.lists.topics.material?.signs ?? []).map((sign) => language.words(sign));
  const isSaid = (phrase: Word[]): boolean =>
    !phrase.some((word) => language.isIdle(word)) && words[findPhrase(words, phrase)]?.text === phrase[0]?.text;
  // One syllable, such as "dáng", is as often part of everyday advice.
  const features = topics
    .map(({ from, to, value }) => ({ phrase: words.slice(from, to), topic: value }))
    .filter(({ phrase }) => phrase.length > 1 || !isSyllable(phrase[0]?.key ?? ""))
    .filter(({ phrase }) => language.topicOf(phrase.map(({ text }) => text).join(" ")).rank < Infinity);
  return [
    ...colors.map(({ from, to }) => ({ phrase: words.slice(from, to) })),
    ...materials.filter(isSaid).map((phrase) => ({ phrase })),
    ...features,
  ];
}

function faultIn(
  clause: string,
  products: Product[],
  beside: string,
  { reader, catalog }: Reference,
): string | undefined {
  const { language } = catalog;
  const reading = reader.read(clause);
  const words = language.read(clause);
  const own = language.read(products.map(textOfProduct).join("\n"));
  const besideWords = language.read(beside);

  const figures = figuresIn([...own, ...besideWords], language);
  const measures = figuresIn(words, language).filter(({ amounts }) => amounts.length > 0);
  if (measures.some((figure) => !figures.some((known) => isSameFigure(figure, known)))) return "measure";
  // To say that it lacks something, or that the data is silent, claims nothing.
  if (hasMark(reading, "negator") || clause.trimEnd().endsWith("?")) return undefined;
  const isBacked = ({ phrase, topic }: { phrase: Word[]; topic?: string }): boolean =>
    findPhrase(own, phrase) >= 0 ||
    (topic !== undefined && products.some((product) => factsOn(product, { text: "", topic }, language).length > 0));
  return traitsIn(words, language).every(isBacked) ? undefined : "trait";
}

/** Whether a clause puts beside the goods that it names an amount that is not their price, as when two prices are swapped. */
function misprices(clause: string, named: Product[], { reader }: Reference): boolean {
  const amounts = entitiesOf(reader.read(clause), "money").filter(({ min, max }) => min === max);
  const prices = named.flatMap(({ variants }) => variants.flatMap(({ price, oldPrice }) => [price, oldPrice]));
  const promised = entitiesOf(reader.read(named.map(textOfProduct).join("\n")), "money").flatMap(({ min, max }) => [
    min,
    max,
  ]);
  return named.length > 0 && amounts.length > 0 && !amounts.some(({ min }) => [...prices, ...promised].includes(min));
}

/** Why a text says of a product what that product's own data does not, if it does. */
export function claimFault(text: string, { about, beside }: ClaimGrounds, shop: Reference): string | undefined {
  const { language } = shop.catalog;
  let subjects = about;
  for (const clause of text.split(/(?<=[;\n?!]|[.,] )/)) {
    const named = namedIn(clause, about, shop).slice(0, MOST_SUBJECTS);
    if (misprices(clause, named, shop)) return "price";
    if (named.length > 0) subjects = named;
    // "5000mAh so với 4000mAh" has a figure of each.
    const isOfAll = figuresIn(language.read(clause), language).filter(({ amounts }) => amounts.length > 0).length > 1;
    const fault = subjects.length > 0 && faultIn(clause, isOfAll ? [...subjects, ...about] : subjects, beside, shop);
    if (fault) return fault;
    if (/[.!?\n]\s*$/.test(clause) && about.length > 0) subjects = unique([...subjects, ...about]);
  }
  return undefined;
}
