// Questions on what goods have that look like questions on their stock or price: "X có Y không", "X sâu bao nhiêu".
import type { Product } from "../../domain/product.js";
import type { Span, Word } from "../../domain/reading.js";
import type { Answer } from "../../domain/request.js";
import { within } from "../../language/spans.js";
import { amountsAsked } from "../../shop/search/amounts.js";
import { asTyped, findPhrase, type GoodsLanguage } from "../../shop/search/goods-language.js";
import { questionsIn } from "../../shop/search/inquiry.js";
import { attributesOf } from "../../shop/search/statements.js";
import { type AskedAttribute, subjectsOf } from "../../shop/search/subjects.js";
import type { Job } from "../skill.js";
import { areOneModel, hasCue, namesIn, productsOf, questionOf, subjectsAsked, thingsOf, viewOf } from "./question.js";
import { aboutOne } from "./tell-attribute.js";

/** In words. */
const LONGEST_FEATURE = 5;

/** What stands between a "có" that follows the goods and the "không" that closes it. */
function framedIn(words: Word[], names: Word[][], language: GoodsLanguage): Word[] {
  const followsGoods = (at: number): boolean =>
    language.cues(words, "pointer").some(({ to }) => to === at) ||
    names.some((name) => {
      const from = findPhrase(words, name);
      return from >= 0 && from < at && at <= from + name.length;
    });
  const having = language.cues(words, "has").find(({ from }) => followsGoods(from));
  const closing = having && language.cues(words, "whether").find(({ from }) => from >= having.to);
  if (!closing || words.slice(having.from, closing.from).some(({ afterBreak }) => afterBreak)) return [];
  return words.slice(having.to, closing.from);
}

/** Without its diacritics "có cồn không" reads as "có còn không". A product that says yes or no to it settles which. */
function isFlagged(product: Product, [word, other]: Word[], language: GoodsLanguage): boolean {
  if (!word || other || word.text !== word.key) return false;
  return attributesOf(product).some(
    ({ header, value }) =>
      language.words(header).at(-1)?.key === word.key && language.is(language.words(value), "yes", "no"),
  );
}

/** What a product is asked to have, unless that is one of its options or a matter of stock or price. */
export function featureAsked(job: Job, product: Product): AskedAttribute[] {
  const { language } = job.shop.catalog;
  const { text } = job.request.reading;
  const words = language.words(text);
  const options = questionOf(job).things.flatMap(({ wanted, unwanted }) => [...wanted, ...unwanted]);
  const names = [...namesIn(job), ...options].map((name) => language.words(name));
  const said = framedIn(words, names, language);
  if (said.length === 0 || said.length > LONGEST_FEATURE) return [];
  const isOfOffer =
    language.cues(said, "offered", "howMany", "which").some(({ from }) => from === 0) ||
    language.cues(said, "another", "which", "sizeName").some(({ exact }) => exact) ||
    options.some((option) => findPhrase(said, language.words(option)) >= 0) ||
    findPhrase(language.words(product.name), said) >= 0;
  if (isOfOffer && !isFlagged(product, said, language)) return [];
  return subjectsOf([asTyped(text, said)], text, language);
}

/** Whether the "bao nhiêu" is of a counted thing or of a topic, and so not of the price: "mấy cổng", "sâu bao nhiêu". */
function asksCountOrMeasure({ request: { reading }, shop }: Job): boolean {
  const { language } = shop.catalog;
  const words = language.words(reading.text);
  const isOfTopic = (cue: Span): boolean => language.asks(words).some((ask) => within(cue, ask));
  const [amount] = amountsAsked(reading.text, language);
  return Boolean(amount?.isCount) || language.cues(words, "howMany").some(isOfTopic);
}

/** The answer on one product's attribute, where a question that was taken for one on the offer has the form of that. */
export function attributeInstead(job: Job): Answer | undefined {
  const { request, shop } = job;
  if (!shop.catalog.isRead || request.isUpheld || request.followsOn || hasCue(job, "price")) return undefined;
  const [thing, other] = thingsOf(job);
  const products = thing ? productsOf(thing) : [];
  const [product] = areOneModel(products, job) ? products : [];
  if (!product || questionsIn(request.reading.text, shop.catalog.language).length > 1) return undefined;
  const isFigure = !other && asksCountOrMeasure(job) && !hasCue(job, "left", "color", "size");
  const subjects = isFigure ? subjectsAsked(job) : featureAsked(job, product);
  if (!isFigure && subjects.length === 0) return undefined;
  if (other && !subjects.some(({ text }) => text.includes(other.words.name))) return undefined;
  const answer = { ...aboutOne(job, product, subjects), shown: viewOf(job, product) };
  // What the goods are not said to have may be asked for as goods of its own: "tivi này có giá treo không".
  return other?.meant.kind === "found" && answer.outcome !== "answered" ? undefined : answer;
}

/** The product in view, where the only goods named are what it is asked to have: "giường này có kèm nệm không". */
export function featureOfView(job: Job): Answer | undefined {
  const { catalog } = job.shop;
  const { language } = catalog;
  const product = catalog.isRead ? catalog.named(job.request.goods.view.inView?.product ?? "") : undefined;
  if (!product || job.request.followsOn || job.request.isUpheld) return undefined;
  const [name, other] = namesIn(job).filter(Boolean);
  const isOwnName = findPhrase(language.words(product.name), language.words(name ?? "")) >= 0;
  if (!name || other || isOwnName) return undefined;
  const words = language.words(job.request.reading.text);
  const said = framedIn(words, [language.words(product.name).slice(0, 1)], language);
  const isTraded = language.cues(said, "offered").some(({ from }) => from === 0);
  if (isTraded || findPhrase(said, language.words(name)) < 0) return undefined;
  const answer = aboutOne(job, product, subjectsOf([name], job.request.reading.text, language));
  const asksContents = language.cues(said, "contents").length > 0;
  return answer.outcome === "answered" || asksContents ? { ...answer, shown: viewOf(job, product) } : undefined;
}
