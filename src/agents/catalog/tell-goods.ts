import { unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { shorten } from "../../language/format.js";
import { attributesOf, factsOn, type Subject } from "../../shop/search/facts.js";
import type { Offer } from "../../shop/search/filters.js";
import { chooseOptions, isOnSale, optionNames, variantsChosen } from "../../shop/search/options.js";
import { answered, declined } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import { askWhich, listOffers, notSold } from "./lists.js";
import { areOneModel, type Found, hasCue, productsOf, questionOf, subjectsAsked, type Thing, thingsOf } from "./question.js";
import { isSearch, search } from "./search-goods.js";
import { factsText, tellFacts } from "./tell-attribute.js";
import { type Aspect, tellOffer } from "./tell-offer.js";
import { lowestPrice, optionList } from "./wording.js";

const MOST_ANSWERED = 3;
const LONGEST_DESCRIPTION = 240;

type Told = Answer & { isSoldOut?: boolean };

/** Several products fit the words: it tells of each where that is short, and otherwise asks which. */
async function tellSeveral(job: Job, { products, wanted, isNamed }: Found, unwanted: string[], aspect: Aspect): Promise<Answer> {
  const { voice, shop } = job;
  const choices = products.slice(0, MOST_ANSWERED * 2).map((product) => ({ product, ...chooseOptions(product, wanted, unwanted, shop.catalog.lexicon) }));
  const isFew = areOneModel(products, job) || (products.length <= MOST_ANSWERED && !hasCue(job, "pointer") && (!isNamed || aspect !== "price"));
  const offers = choices.map(({ product, ...choice }): Offer => ({ product, variants: variantsChosen(product, choice) }));
  const isMet = choices.every(({ lacking }, at) => lacking.length === 0 && offers[at]?.variants.length);
  const [first] = products;
  if (first && isFew && (!isMet || aspect === "variants") && areOneModel(products, job) && unique(offers.map(({ product }) => optionList(job, product.variants))).length === 1)
    return tellOffer(job, first, { wanted, unwanted, isNamed }, aspect);
  if (isFew && isMet) {
    const note = aspect === "variants" ? ({ variants }: Offer): string => optionList(job, variants) : undefined;
    const isAllThere = offers.every(({ variants }) => variants.some(({ stock }) => stock > 0));
    const inOrder = areOneModel(products, job) ? offers.toSorted((a, b) => lowestPrice(a.variants) - lowestPrice(b.variants)) : offers;
    return listOffers(job, inOrder, { heading: voice.say(isAllThere ? "product.listInStock" : "product.list"), note });
  }
  const isBrowsing = isNamed && !hasCue(job, "pointer") && (aspect === "stock" || aspect === "overview" || !isMet);
  return isBrowsing ? search(job) : askWhich(job, products);
}

async function tellThing(job: Job, { words, meant }: Thing, aspect: Aspect): Promise<Told> {
  if (meant.kind === "not-sold") return notSold(job, meant);
  if (meant.kind === "unnamed") return askWhich(job);
  const [only, other] = meant.products;
  if (!only || other) return tellSeveral(job, meant, words.unwanted, aspect);
  return tellOffer(job, only, { ...meant, unwanted: words.unwanted }, aspect);
}

/** The attributes that a question on price or stock is really about: "pin bao nhiêu". One with a value picks a variant. */
function subjectsInstead(job: Job, things: Thing[]): Subject[] {
  const { language } = job.shop.catalog;
  const isTagged = questionOf(job).attributes.length > 0;
  const products = things.flatMap(productsOf).slice(0, MOST_ANSWERED);
  const hasFigure = things.some(({ words }) => words.wanted.some((text) => /\d/.test(text)));
  const isOption = (subject: Subject): boolean =>
    products.some((product) => factsOn(product, subject, language).some(({ header = "" }) => optionNames(product).includes(header)));
  const isKnown = (subject: Subject): boolean => products.some((product) => factsOn(product, subject, language).some(({ header }) => header));
  // Untagged words beside a clear question on the price are more likely talk: "ship nhẹ tay nhé".
  return subjectsAsked(job).filter((subject) => !hasFigure && !isOption(subject) && (isTagged || isKnown(subject) || !hasCue(job, "price", "stock")));
}

/** The classifier may take one question on goods for another, so each comes here and is read again. */
async function tell(job: Job, aspect: Aspect): Promise<Told> {
  if (isSearch(job)) return search(job);
  const things = thingsOf(job);
  const subjects = subjectsInstead(job, things);
  const facts = subjects.length > 0 ? await tellFacts(job, things, subjects) : undefined;
  const isAlsoAsked = hasCue(job, aspect === "stock" ? "stock" : "price") && things.every((thing) => productsOf(thing).length === 1);
  if (facts && !isAlsoAsked) return facts;
  const answers = await Promise.all(things.map((thing) => tellThing(job, thing, aspect)));
  const [first, second] = answers;
  if (first && !second) return facts ? { ...first, ...answered(first.text, facts.text) } : first;
  const open = answers.find(({ outcome }) => outcome === "asked");
  const settled = answers.filter(({ outcome }) => outcome !== "asked");
  if (open && settled.length === 0) return open;
  const listed = unique(things.flatMap(productsOf).map(({ name }) => name));
  return {
    ...answered(...settled.map(({ text }) => text), open?.text, facts?.text),
    ...(open && { outcome: "asked", question: open.question }),
    cards: answers.flatMap(({ cards = [] }) => cards),
    shown: open?.shown ?? { inView: listed.length === 1 ? { product: listed[0] ?? "", options: {} } : undefined, listed: listed.slice(0, MOST_ANSWERED * 2) },
  };
}

const telling =
  (aspect: Aspect, then = (_: Job, answer: Answer, _isSoldOut: boolean): Answer => answer): Skill =>
  async (job) => {
    const { isSoldOut = false, ...answer } = await tell(job, aspect);
    return answer.outcome === "answered" ? then(job, answer, isSoldOut) : answer;
  };

/** Adds what only staff can say, and offers them. */
const leavingToStaff = (job: Job, answer: Answer, key: string): Answer => ({ ...answer, ...declined(job, `${answer.text}\n${job.voice.say(key)}`), outcome: "answered" });

export const tellPrice = telling("price");
export const tellStock = telling("stock");
export const tellVariants = telling("variants");
export const tellOverview = telling("overview");
/** The catalog has no dates, and one figure for all of a shop's branches. */
export const tellRestock = telling("stock", (job, answer, isSoldOut) => (isSoldOut ? leavingToStaff(job, answer, "product.restock") : answer));
export const tellBranchStock = telling("stock", (job, answer, isSoldOut) =>
  isSoldOut || !answer.cards ? answer : leavingToStaff(job, answer, "product.branchStock"),
);

/** Runs `answer` on the one product that a request is about, or finds out which that is. */
function withOneProduct(job: Job, answer: (product: Product) => Answer): Answer | Promise<Answer> {
  const things = thingsOf(job);
  for (const { meant } of things) if (meant.kind === "not-sold") return notSold(job, meant);
  const products = things.flatMap(productsOf);
  const [product] = products;
  if (!product || !areOneModel(products, job)) return askWhich(job, products);
  const { view } = questionOf(job);
  return { ...answer(product), shown: view.inView?.product === product.name ? view : { ...view, inView: { product: product.name, options: {} } } };
}

/** The shop's own words on a product, for a request to hear about it. */
export function blurbOf(job: Job, product: Product, length: number): string {
  const specs = factsOn(product, { text: "", topic: "specs" }, job.shop.catalog.language).filter(({ header }) => header);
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
  if (hasCue(job, "color", "size")) return tellVariants(job);
  if (hasCue(job, "price")) return tellPrice(job);
  // What is neither the goods nor talk is what they ask about, and the product's own words may have it.
  const naming = new Set(things.flatMap(({ words }) => language.words(words.name)).map(({ key }) => key));
  const all = language.read(request.reading.text);
  const general = language.cues(all, "details", "idle", "filler", "anyGoods", "pointer");
  const rest = all.filter((word, at) => !naming.has(word.key) && !language.isIdle(word) && !general.some(({ from, to }) => from <= at && at < to));
  const subject = { text: rest.map(({ text }) => text).join(" ") };
  if (things.some((thing) => productsOf(thing).slice(0, 1).some((product) => factsOn(product, subject, language).length > 0))) return tellFacts(job, things, [subject]);
  return withOneProduct(job, (product) => {
    const description = rest.length === 0 && blurbOf(job, product, LONGEST_DESCRIPTION);
    if (description) return { ...answered(voice.say("product.description", { name: product.name, description })), isPartial: true };
    return declined(job, voice.say(isOnSale(product) ? "attribute.unclear" : "product.notOnSale", { name: product.name }));
  });
};

export const showPhotos: Skill = (job) =>
  withOneProduct(job, ({ name, url, pictures, variants }) => {
    const link = url || (pictures?.[0] ?? variants.flatMap((variant) => variant.pictures ?? [])[0]);
    return link ? answered(job.voice.say("product.photos", { name, url: link })) : declined(job, job.voice.say("product.noPhotos", { name }));
  });
