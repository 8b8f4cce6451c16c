import { unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { foldAccents } from "../../language/accents.js";
import { hasMark } from "../../language/spans.js";
import { CUES } from "../../shop/pages/cues.js";
import { productsMeant } from "../../shop/search/meant.js";
import { weightyPoints } from "../../shop/search/points.js";
import type { Shop } from "../../shop/shop.js";
import { answered, lines } from "../answers.js";
import { answerFromPages, fromPages, isGeneral, pointsBeyondTopic, quotePassage } from "../pages.js";
import type { Job, Skill } from "../skill.js";

const OFFERS = ["exchange_request", "return_request"];

const kindsOf = ({ category }: Product): string[] => unique([...category.split(/\s*[,>/]\s*/), category]);

/** What `noReturns` may call a product by. */
export const namesOf = (product: Product): string[] => [product.name, ...kindsOf(product)];

/** Whether `noReturns` has any of these names. */
export const isNeverReturned = (names: string[], { profile }: Shop): boolean =>
  profile.noReturns.some((excluded) => names.map(foldAccents).includes(foldAccents(excluded)));

/** The goods that the question names, or else those in view. */
function goodsAsked({ request: { goods }, shop: { catalog } }: Job): { name: string; products: Product[] } {
  const [thing] = goods.things;
  const meant = thing && catalog.isRead ? productsMeant(thing, goods.view, catalog) : undefined;
  return { name: thing?.name ?? "", products: meant?.kind === "found" ? meant.products : [] };
}

/** Says so if the shop never takes these goods back. */
function exclusionOf(job: Job): string | undefined {
  const { name, products } = goodsAsked(job);
  const isExcluded = (product: Product): boolean =>
    isNeverReturned(namesOf(product), job.shop) ||
    product.variants.every(({ sku }) => isNeverReturned([sku], job.shop));
  const [only, other] = products;
  const items = only && !other ? only.name : name;
  const areExcluded = isNeverReturned([name], job.shop) || (only && products.every(isExcluded));
  return areExcluded && items ? job.voice.say("request_return.excluded", { items }) : undefined;
}

/** What the pages lay down for the named goods in particular. */
function ownRuleOf(job: Job): string | undefined {
  const { name: said, products } = goodsAsked(job);
  const [first] = products;
  // A Vietnamese name begins with its kind.
  const name = said || (products.length === 1 ? first?.name.split(" ").slice(0, 2).join(" ") : undefined);
  if (!name) return undefined;
  const kinds = first ? kindsOf(first).filter((kind) => products.every((each) => kindsOf(each).includes(kind))) : [];
  const asked = { reading: job.request.reading, topic: job.intent.topic, goods: name };
  const quote = job.shop.pages.singlingOut([name, ...kinds], asked);
  return quote && quotePassage(job, quote);
}

/** "đổi được không" is answered by what is allowed. A list of exceptions by itself would read as a no. */
function generalRule(job: Job): Answer | undefined {
  const { shop, request, intent } = job;
  const found = fromPages(job);
  const text = found?.text ?? "";
  if (found && (!CUES.layout.refusal.test(text) || hasMark(request.reading, "givingBack"))) return found;
  const rule = shop.pages.granting(shop.profile.returnDays, { reading: request.reading, topic: intent.topic });
  return rule ? answered(quotePassage(job, rule)) : found;
}

/**
 * The return window is the rule that the bot enforces, so it answers a general question where the pages do not. It is
 * never told of goods that are excluded or have a rule of their own.
 */
export const returnPolicy: Skill = async (job) => {
  const isPlain = isGeneral(job) && !hasMark(job.request.reading, "cost");
  const [exclusion, ownRule] = [exclusionOf(job), ownRuleOf(job)];
  const isNamed = job.request.goods.things.some(({ name }) => name) || hasMark(job.request.reading, "thisOne");
  if (isPlain && isNamed && exclusion) return { ...answered(exclusion), offers: ["talk_to_human"] };
  if (isPlain && ownRule) return { ...answered(ownRule), offers: OFFERS };
  const answer = isPlain ? generalRule(job) : await answerFromPages(job);
  if (answer && answer.outcome !== "answered") return { ...answer, text: lines(exclusion, answer.text) };
  const days = job.shop.profile.returnDays;
  const saysWindow = new RegExp(`\\b0?${days}\\b`).test(answer?.text ?? "");
  const refuses = CUES.layout.refusal.test(answer?.text ?? "") && weightyPoints(pointsBeyondTopic(job)).length > 0;
  const window = isPlain && !saysWindow && !refuses && job.voice.say("shop.returnWindow", { days });
  return { ...answered(exclusion, window, answer?.text), offers: OFFERS };
};
