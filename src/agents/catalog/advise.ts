import { highest } from "../../domain/lists.js";
import { type Product, type Variant, variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { productsMeant } from "../../shop/search/meant.js";
import { inStock } from "../../shop/search/options.js";
import { answered, asPartial } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import { blurbOf } from "./blurbs.js";
import { compare } from "./compare.js";
import { tellAttribute } from "./describe.js";
import { alternativesTo, askWhich, listOffers, MOST_SUGGESTED, offersOfKind } from "./lists.js";
import { matchNeeds } from "./needs.js";
import {
  type AskedGoods,
  areOneModel,
  asksWhichOfKind,
  hasCue,
  namesIn,
  productsOf,
  questionOf,
  subjectsAsked,
  thingsOf,
} from "./question.js";
import { isSearch, offerCategories, search } from "./search-goods.js";
import { isForBody } from "./size-search.js";
import { findingOf, tellFacts } from "./tell-attribute.js";
import { tellOverview } from "./tell-goods.js";
import { lowestPrice } from "./wording.js";

const LONGEST_BLURB = 80;

/** By its name alone: a kind with wishes that only one name happens to spell out is still a search. */
function isOneProduct(job: Job, { words }: AskedGoods): boolean {
  const meant = productsMeant({ ...words, wanted: [] }, questionOf(job).view, job.shop.catalog);
  return meant.kind === "found" && areOneModel(meant.products, job);
}

/** Whether the request says anything that goods can be chosen by. */
function hasWishes(job: Job): boolean {
  const { things } = questionOf(job);
  return (
    isSearch(job) ||
    hasCue(job, "another") ||
    things.some(({ wanted, unwanted, price }) => wanted.length + unwanted.length > 0 || price)
  );
}

/** Whether the words ask something that the product's own data speaks of. */
function asksOfIt(job: Job, things: AskedGoods[]): boolean {
  const [product] = things.flatMap(productsOf);
  if (!product || hasWishes(job) || hasCue(job, "price", "stock")) return false;
  const { facts, near } = findingOf(job, product, []);
  return facts.length + near.length > 0;
}

export const searchGoods: Skill = (job) => {
  const things = thingsOf(job);
  const subjects = subjectsAsked(job);
  const isUnnamed = things.every(({ meant }) => meant.kind === "unnamed" || (meant.kind === "found" && !meant.isNamed));
  const areParticular = things.every((thing) => isOneProduct(job, thing));
  const leansOnView = isUnnamed && things.every(({ meant }) => meant.kind === "found") && !hasCue(job, "which");
  const looksFurther = isSearch(job) || hasCue(job, "another") || isForBody(job) || asksWhichOfKind(job);
  if (!looksFurther && (leansOnView || (!isUnnamed && areParticular))) {
    if (subjects.length > 0 && !hasWishes(job)) return tellFacts(job, things, subjects);
    if (areParticular) return leansOnView && asksOfIt(job, things) ? tellAttribute(job) : tellOverview(job);
  }
  return search(job);
};

export const browse: Skill = (job) => {
  if (hasCue(job, "pointer") && questionOf(job).view.inView && !hasWishes(job)) return tellOverview(job);
  const isNamed = thingsOf(job).some(
    ({ meant }) => meant.kind === "not-sold" || (meant.kind === "found" && meant.isNamed),
  );
  return isNamed || hasWishes(job) || matchNeeds(job, []).facts.size > 0 ? search(job) : offerCategories(job);
};

async function adviceFor(job: Job): Promise<Answer> {
  const things = thingsOf(job);
  const [thing, another] = things;
  if (!thing || (another && !isSearch(job))) return compare(job, things);
  const blurb = (product: Product): string => blurbOf(job, product, LONGEST_BLURB);
  const products = productsOf(thing);
  const isNamed = thing.meant.kind === "found" && thing.meant.isNamed;
  // The one product of its kind that meets a need is the advice, and no question on that product.
  if (thing.words.need) return search(job, blurb);
  if (isOneProduct(job, thing) && !isSearch(job) && (isNamed || !hasCue(job, "which", "another")))
    return tellAttribute(job);
  if (products.length === 0 && hasCue(job, "pointer")) return askWhich(job);
  if (!isNamed && products.length > 1 && !hasWishes(job)) return compare(job, things);
  return search(job, blurb);
}

/** With no model, advice is the candidates side by side in the shop's own words, which a model may then word better. */
export const advise: Skill = (job) => adviceFor(job).then(asPartial);

export const showCheaper: Skill = (job) => {
  const { voice, shop } = job;
  const { view } = questionOf(job);
  const things = thingsOf(job);
  const [thing, another] = things;
  const products = thing ? productsOf(thing) : [];
  if (another || (products.length === 2 && hasCue(job, "both"))) return compare(job, things);
  if (thing?.meant.kind === "unnamed" && !isSearch(job)) return askWhich(job);
  const isKind =
    products.length > 1 && !areOneModel(products, job) && !products.every(({ name }) => view.listed.includes(name));
  const [product] = highest(products, ({ variants }) => -lowestPrice(variants));
  if (!product || isKind || isSearch(job)) return search(job);
  const price = lowestPrice(variantsOf(product, view.inView?.product === product.name ? view.inView.options : {}));
  const isCheaper = (variant: Variant): boolean => variant.price < price;
  const own = inStock(product.variants).filter(isCheaper);
  const ofKind = offersOfKind(product, shop.catalog, isCheaper);
  const { facts } = matchNeeds(job, namesIn(job), ofKind);
  const suited = ofKind.filter((offer) => facts.has(offer.product.name));
  const cheaper = [
    ...(own.length > 0 ? [{ product, variants: own }] : []),
    ...(suited.length > 0 ? suited : alternativesTo(product, shop.catalog, isCheaper)),
  ];
  if (cheaper.length === 0) return answered(voice.say("product.cheapest", { name: product.name }));
  return listOffers(job, cheaper, { heading: voice.say("product.cheaper"), most: MOST_SUGGESTED });
};
