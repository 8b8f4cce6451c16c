import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { shorten } from "../../language/format.js";
import { factsOn } from "../../shop/search/facts.js";
import { findPhrase, keysOf } from "../../shop/search/goods-language.js";
import { weighty } from "../../shop/search/points.js";
import { attributesOf, distinct, type Fact, sentencesOf } from "../../shop/search/statements.js";
import { answered } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import { askWhich, notSold } from "./lists.js";
import { areOneModel, hasCue, productsOf, subjectsAsked, thingsOf, viewOf } from "./question.js";
import { isSearch, search } from "./search-goods.js";
import { adviseSize } from "./size-advice.js";
import { aboutOne, factsText, findingOf, inquiryOf, tellFacts } from "./tell-attribute.js";
import { tellPrice, tellVariants } from "./tell-goods.js";

const LONGEST_DESCRIPTION = 240;
const MOST_IN_BLURB = 4;

/** Runs `answer` on the one product that a request is about, or finds out which that is. */
function withOneProduct(job: Job, answer: (product: Product) => Answer): Answer | Promise<Answer> {
  const things = thingsOf(job);
  for (const { meant } of things) if (meant.kind === "not-sold") return notSold(job, meant);
  const products = things.flatMap(productsOf);
  const [product] = products;
  if (!product || !areOneModel(products, job)) return askWhich(job, products);
  return { ...answer(product), shown: viewOf(job, product) };
}

const specsOf = ({ shop }: Job, product: Product): Fact[] =>
  factsOn(product, { text: "", topic: "specs" }, shop.catalog.language).filter(({ header }) => header);

/** The shop's own words on a product, for a request to hear about it. */
export function blurbOf(job: Job, product: Product, length: number): string {
  const specs = specsOf(job, product);
  if (product.description && specs.length < 2) return shorten(product.description.replace(/\s+/g, " "), length);
  return factsText(job, (specs.length > 0 ? specs : attributesOf(product)).slice(0, MOST_IN_BLURB), length);
}

/** What a product's data says that that of the others does not, for setting them side by side. */
export function contrastOf(job: Job, product: Product, others: Product[], length: number): string {
  const { language } = job.shop.catalog;
  const plain = ({ value }: Fact): string => keysOf(language.words(value));
  const isShared = (fact: Fact): boolean =>
    others.every((other) =>
      [...attributesOf(other), ...sentencesOf(other)].some(
        (its) => its.header === fact.header && plain(its) === plain(fact),
      ),
    );
  const isInName = ({ value }: Fact): boolean => findPhrase(language.words(product.name), language.words(value)) >= 0;
  const isComparable = ({ header }: Fact): boolean =>
    others.every((other) => attributesOf(other).some((its) => its.header === header));
  const facts = distinct([
    ...specsOf(job, product),
    ...attributesOf(product).filter(isComparable),
    ...sentencesOf(product),
  ]);
  const own = facts.filter(
    (fact) => !isShared(fact) && !isInName(fact) && (!fact.header || fact.value.length <= length / 2),
  );
  const told = own.slice(0, MOST_IN_BLURB);
  return told.length > 0 ? shorten(factsText(job, told, Infinity), length) : blurbOf(job, product, length);
}

function describe(job: Job, product: Product): Answer {
  const { points, amounts, wantsYesOrNo } = inquiryOf(job, product, []);
  const asksNothing =
    amounts.length + weighty(points).length === 0 &&
    (hasCue(job, "details") || !(wantsYesOrNo || hasCue(job, "howMany") || points.some(({ isFaint }) => !isFaint)));
  const description = asksNothing && blurbOf(job, product, LONGEST_DESCRIPTION);
  return description
    ? { ...answered(job.voice.say("product.description", { name: product.name, description })), isPartial: true }
    : aboutOne(job, product, []);
}

export const tellAttribute: Skill = (job) => {
  if (isSearch(job)) return search(job);
  const things = thingsOf(job);
  const asked = subjectsAsked(job);
  const isStated = things.some((thing) =>
    productsOf(thing)
      .slice(0, 1)
      .some((product) => findingOf(job, product, asked).facts.length > 0),
  );
  if (hasCue(job, "fit") && !(isStated && asked.length > 0)) return adviseSize(job);
  if (asked.length > 0) return tellFacts(job, things, asked);
  if (hasCue(job, "color", "size")) return tellVariants(job);
  if (hasCue(job, "price")) return tellPrice(job);
  return isStated ? tellFacts(job, things, []) : withOneProduct(job, (product) => describe(job, product));
};
