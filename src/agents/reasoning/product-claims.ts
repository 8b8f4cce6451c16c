import { highest, unique } from "../../domain/lists.js";
import { optionsOf, type Product } from "../../domain/product.js";
import type { Reading, Word } from "../../domain/reading.js";
import { foldAccents, isSyllable } from "../../language/accents.js";
import { entitiesOf, hasMark, marksOf, partOf, typedText } from "../../language/spans.js";
import { factsOn } from "../../shop/search/facts.js";
import { figuresIn, isSameFigure } from "../../shop/search/figures.js";
import { findPhrase, type GoodsLanguage } from "../../shop/search/goods-language.js";
import { productsNamed } from "../../shop/search/meant.js";
import { chooseOptions, inStock, variantsChosen } from "../../shop/search/options.js";
import { attributesOf } from "../../shop/search/statements.js";
import type { Shop } from "../../shop/shop.js";

type Reference = Pick<Shop, "reader" | "catalog">;

/** A clause that names a whole kind is checked against this many of it. */
const MOST_SUBJECTS = 20;
/** Topics that advice speaks of, whatever the data holds. */
const MATTERS_OF_TASTE = ["design", "features", "use", "audience"];

export interface ClaimSources {
  /** The products that the text is about, where a clause names none. */
  about: Product[];
  /** It describes goods. Words such as "chương trình" mean something else in the shop's rules. */
  isOfGoods: boolean;
  /** The customer's message, whose figures are theirs and no product's. */
  asked: string;
  /** The shop's own words that the text relies on. */
  quote: string;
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

/** The colours, materials and features that a clause gives its subject, each with the topic that it belongs to. */
function traitsIn(words: Word[], language: GoodsLanguage): { phrase: Word[]; topic?: string }[] {
  const cues = language.marks(words, "colorCue");
  const colors = language.marks(words, "color").filter(({ from }) => cues.some(({ to }) => to === from));
  const materials = (language.lists.topics.material?.signs ?? []).map((sign) => language.words(sign));
  const isSaid = (phrase: Word[]): boolean =>
    !phrase.some((word) => language.isIdle(word)) && words[findPhrase(words, phrase)]?.text === phrase[0]?.text;
  // One syllable, such as "dáng", is as often part of everyday advice.
  const features = language
    .asks(words)
    .map(({ from, to, value }) => ({ phrase: words.slice(from, to), topic: value }))
    .filter(({ topic }) => !MATTERS_OF_TASTE.includes(topic))
    .filter(({ phrase }) => phrase.length > 1 || !isSyllable(phrase[0]?.key ?? ""))
    .filter(({ phrase }) => language.topicOf(phrase.map(({ text }) => text).join(" ")).rank < Infinity);
  return [
    ...colors.map(({ from, to }) => ({ phrase: words.slice(from, to) })),
    ...materials.filter(isSaid).map((phrase) => ({ phrase })),
    ...features,
  ];
}

/** One clause of a model's text, and the products that it speaks of. */
interface Claim {
  /** Up to any "không" or "chưa": what follows one says what is lacking or not known. A question asserts nothing. */
  asserted: Reading;
  clause: string;
  products: Product[];
  /** It names them itself. */
  isNamed: boolean;
}

function inventsMeasure(
  { clause, products }: Claim,
  { about, asked, quote }: ClaimSources,
  { catalog: { language } }: Reference,
): boolean {
  const measures = figuresIn(language.read(clause), language).filter(({ amounts }) => amounts.length > 0);
  // "5000mAh so với 4000mAh" has a figure of each.
  const sources = [...products, ...(measures.length > 1 ? about : [])].map(textOfProduct);
  const known = figuresIn(language.read([...sources, asked, quote].join("\n")), language);
  return measures.some((figure) => !known.some((each) => isSameFigure(figure, each)));
}

function inventsTrait(
  { asserted, products }: Claim,
  { quote }: ClaimSources,
  { catalog: { language } }: Reference,
): boolean {
  const own = language.read([...products.map(textOfProduct), quote].join("\n"));
  const hasFacts = (topic?: string): boolean =>
    topic !== undefined && products.some((product) => factsOn(product, { text: "", topic }, language).length > 0);
  return traitsIn(language.read(asserted.text), language).some(
    ({ phrase, topic }) => findPhrase(own, phrase) < 0 && !hasFacts(topic),
  );
}

/** An amount beside a product's name, or called its price, is one that its own data has. */
function misprices(
  { asserted, products, isNamed }: Claim,
  { isOfGoods }: ClaimSources,
  { reader }: Reference,
): boolean {
  const amounts = entitiesOf(asserted, "money").filter(({ min, max }) => min === max);
  const own = [
    ...products.flatMap(({ variants }) => variants.flatMap(({ price, oldPrice }) => [price, oldPrice])),
    ...entitiesOf(reader.read(products.map(textOfProduct).join("\n")), "money").flatMap(({ min, max }) => [min, max]),
  ];
  const isOfPrice = isNamed || (isOfGoods && hasMark(asserted, "saysPrice"));
  return isOfPrice && amounts.length > 0 && !amounts.some(({ min }) => own.includes(min));
}

/** Whether it calls in stock what is not, or sold out what is there. */
function misstocks({ asserted, clause, products, isNamed }: Claim, { catalog }: Reference): boolean {
  const variants = products.flatMap((product) =>
    variantsChosen(product, chooseOptions(product, [clause], [], catalog.lexicon)),
  );
  const there = inStock(variants);
  // A clause that names no product may go on from an option that an earlier one named.
  const isAnyThere = isNamed && products.length === 1 ? there.length > 0 : there.length === variants.length;
  if (hasMark(asserted, "saysSoldOut")) return isAnyThere;
  return hasMark(asserted, "saysInStock") && there.every(({ isStockUnknown }) => isStockUnknown);
}

function assertedIn(clause: string, { reader }: Reference): Reading {
  const reading = reader.read(clause);
  const to = clause.trimEnd().endsWith("?") ? 0 : (marksOf(reading, "negator")[0]?.from ?? reading.words.length);
  return partOf(reading, { from: 0, to });
}

/** Why a text says of a product what that product's own data does not, if it does. */
export function claimFault(text: string, grounds: ClaimSources, shop: Reference): string | undefined {
  let products = grounds.about;
  for (const clause of text.split(/(?<=[;\n?!]|[.,] )/)) {
    const named = namedIn(clause, grounds.about, shop).slice(0, MOST_SUBJECTS);
    if (named.length > 0) products = named;
    const claim = { clause, asserted: assertedIn(clause, shop), products, isNamed: named.length > 0 };
    if (misstocks(claim, shop)) return "stock";
    if (products.length === 0) continue;
    if (misprices(claim, grounds, shop)) return "price";
    if (inventsMeasure(claim, grounds, shop)) return "measure";
    if (grounds.isOfGoods && inventsTrait(claim, grounds, shop)) return "trait";
    // A new sentence may be about any of them.
    if (/[.!?\n]\s*$/.test(clause)) products = unique([...products, ...grounds.about]);
  }
  return undefined;
}
