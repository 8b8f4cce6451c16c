import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { shorten } from "../../language/format.js";
import { attributesOf, factsOn } from "../../shop/search/facts.js";
import { isOnSale } from "../../shop/search/options.js";
import { answered, declined } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import { askWhich, notSold } from "./lists.js";
import { areOneModel, hasCue, productsOf, subjectsAsked, thingsOf, viewOf } from "./question.js";
import { isSearch, search } from "./search-goods.js";
import { adviseSize } from "./size-advice.js";
import { factsText, tellFacts } from "./tell-attribute.js";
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

/** The shop's own words on a product, for a request to hear about it. */
export function blurbOf(job: Job, product: Product, length: number): string {
  const specs = factsOn(product, { text: "", topic: "specs" }, job.shop.catalog.language).filter(
    ({ header }) => header,
  );
  if (product.description && specs.length < 2) return shorten(product.description.replace(/\s+/g, " "), length);
  return factsText(job, (specs.length > 0 ? specs : attributesOf(product)).slice(0, 4), length);
}

export const tellAttribute: Skill = (job) => {
  const { voice, shop, request } = job;
  const { language } = shop.catalog;
  if (isSearch(job)) return search(job);
  const things = thingsOf(job);
  const asked = subjectsAsked(job);
  if (asked.length > 0) return tellFacts(job, things, asked);
  if (hasCue(job, "fit")) return adviseSize(job);
  if (hasCue(job, "color", "size")) return tellVariants(job);
  if (hasCue(job, "price")) return tellPrice(job);
  // What is neither the goods nor talk is what they ask about, and the product's own words may have it.
  const naming = new Set(things.flatMap(({ words }) => language.words(words.name)).map(({ key }) => key));
  const all = language.read(request.reading.text);
  const general = language.cues(all, "details", "idle", "filler", "anyGoods", "pointer");
  const rest = all.filter(
    (word, at) =>
      !naming.has(word.key) && !language.isIdle(word) && !general.some(({ from, to }) => from <= at && at < to),
  );
  const subject = { text: rest.map(({ text }) => text).join(" ") };
  if (
    things.some((thing) =>
      productsOf(thing)
        .slice(0, 1)
        .some((product) => factsOn(product, subject, language).length > 0),
    )
  )
    return tellFacts(job, things, [subject]);
  return withOneProduct(job, (product) => {
    const description = rest.length === 0 && blurbOf(job, product, LONGEST_DESCRIPTION);
    if (description)
      return { ...answered(voice.say("product.description", { name: product.name, description })), isPartial: true };
    return declined(
      job,
      voice.say(isOnSale(product) ? "attribute.unclear" : "product.notOnSale", { name: product.name }),
    );
  });
};

export const showPhotos: Skill = (job) =>
  withOneProduct(job, ({ name, url, pictures, variants }) => {
    const link = url || (pictures?.[0] ?? variants.flatMap((variant) => variant.pictures ?? [])[0]);
    return link
      ? answered(job.voice.say("product.photos", { name, url: link }))
      : declined(job, job.voice.say("product.noPhotos", { name }));
  });
