import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { weightyPoints } from "../../shop/search/points.js";
import { answered } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import { blurbOf } from "./blurbs.js";
import { featureAsked } from "./feature.js";
import { askWhich, notSold } from "./lists.js";
import { areOneModel, hasCue, productsOf, subjectsAsked, thingsOf, viewOf } from "./question.js";
import { isSearch, search } from "./search-goods.js";
import { adviseSize } from "./size-advice.js";
import { asksOfModel } from "./size-limits.js";
import { aboutOne, findingOf, inquiryOf, tellFacts } from "./tell-attribute.js";
import { tellPrice, tellVariants } from "./tell-goods.js";

const LONGEST_DESCRIPTION = 240;

/** Runs `answer` on the one product that a request is about, or finds out which that is. */
function withOneProduct(job: Job, answer: (product: Product) => Answer): Answer | Promise<Answer> {
  const things = thingsOf(job);
  for (const { meant } of things) if (meant.kind === "not-sold") return notSold(job, meant);
  const products = things.flatMap(productsOf);
  const [product] = products;
  if (!product || !areOneModel(products, job)) return askWhich(job, products);
  return { ...answer(product), shown: viewOf(job, product) };
}

function describe(job: Job, product: Product): Answer {
  const feature = featureAsked(job, product);
  if (feature.length > 0) return aboutOne(job, product, feature);
  const { points, amounts, wantsYesOrNo } = inquiryOf(job, product, []);
  const asksNothing =
    amounts.length + weightyPoints(points).length === 0 &&
    (hasCue(job, "details") || !(wantsYesOrNo || hasCue(job, "howMany") || points.some(({ isFaint }) => !isFaint)));
  const description = asksNothing && blurbOf(job, product, LONGEST_DESCRIPTION);
  return description
    ? { ...answered(job.voice.say("product.description", { name: product.name, description })), isPartial: true }
    : aboutOne(job, product, []);
}

export const tellAttribute: Skill = (job) => {
  if (isSearch(job)) return search(job);
  if (asksOfModel(job)) return adviseSize(job);
  const things = thingsOf(job);
  const asked = subjectsAsked(job);
  const isStated = things.some((thing) =>
    productsOf(thing)
      .slice(0, 1)
      .some((product) => findingOf(job, product, asked).facts.length > 0),
  );
  if (hasCue(job, "fit") && !(isStated && asked.length > 0)) return adviseSize(job);
  if (asked.length > 0) return tellFacts(job, things, asked);
  // "kéo hết cỡ cao bao nhiêu" and "màu có giống hình không" ask for more than the options.
  const [product] = things.flatMap(productsOf);
  const asksMore =
    (isStated && hasCue(job, "or")) ||
    (product && !hasCue(job, "or") && weightyPoints(inquiryOf(job, product, []).points).length > 1);
  if (hasCue(job, "color", "size") && !asksMore) return tellVariants(job);
  if (hasCue(job, "price")) return tellPrice(job);
  return isStated ? tellFacts(job, things, []) : withOneProduct(job, (product) => describe(job, product));
};
