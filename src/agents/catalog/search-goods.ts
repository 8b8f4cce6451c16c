import type { Budget } from "../../domain/goods.js";
import { preferring, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { shorten } from "../../language/format.js";
import { factsOn } from "../../shop/search/facts.js";
import { measureOf } from "../../shop/search/filters.js";
import { type Meant, NOTHING_IN_VIEW, productsMeant } from "../../shop/search/meant.js";
import type { Offer } from "../../shop/search/offers.js";
import { isOnSale } from "../../shop/search/options.js";
import { shortlist } from "../../shop/search/shortlist.js";
import type { Subject } from "../../shop/search/subjects.js";
import { answered, ask, declined } from "../answers.js";
import type { Job } from "../skill.js";
import { categoriesText, isAvailable, listOffers, MOST_SUGGESTED, notSold, sameKindAs } from "./lists.js";
import { areOneModel, directionOf, hasCue, questionOf, subjectsAsked } from "./question.js";
import { factsText } from "./tell-attribute.js";
import { tellOffer } from "./tell-offer.js";
import { labelOf, lowestPrice } from "./wording.js";

/** A plain amount in a search is a budget, and a little over it will do. */
const LEEWAY = 1.1;
const LONGEST_NOTE = 60;

/** Whether a request that was taken for another asks to choose among goods: by a budget, by wishes, or for the most of something. */
export function isSearch(job: Job): boolean {
  const { things, attributes, view } = questionOf(job);
  const [thing, another] = things;
  if (!thing || another || hasCue(job, "pointer")) return false;
  const isRanking = hasCue(job, "superlative") && directionOf(job) !== undefined;
  if (isRanking || thing.budget) return true;
  if (!hasCue(job, "which") || thing.wanted.length + thing.unwanted.length + attributes.length === 0) return false;
  const meant = productsMeant({ ...thing, wanted: [] }, view, job.shop.catalog);
  if (meant.kind === "found") return meant.isNamed && !areOneModel(meant.products, job);
  return meant.kind === "unnamed" && thing.wanted.some((text) => /\d/.test(text)) && attributes.length > 0;
}

/** The products to choose among: those of the kinds named, else of the kind being talked about, else all. */
function candidates(
  job: Job,
):
  | { products: Product[]; wanted: string[]; inName: string[]; isNamed: boolean }
  | Extract<Meant, { kind: "not-sold" }> {
  const { catalog } = job.shop;
  const { things, view } = questionOf(job);
  const meant = things.map(({ name }) => productsMeant({ name, wanted: [], unwanted: [] }, NOTHING_IN_VIEW, catalog));
  const found = meant.filter((each) => each.kind === "found");
  const wanted = [...found, ...things].flatMap((each) => each.wanted);
  if (found.length > 0)
    return {
      products: unique(found.flatMap(({ products }) => products)),
      wanted,
      inName: found.flatMap((each) => each.wanted),
      isNamed: true,
    };
  const unsold = meant.find((each) => each.kind === "not-sold");
  if (unsold?.trait && unsold.near.length > 0)
    return { products: unsold.near, wanted: [unsold.trait, ...wanted], inName: [unsold.trait], isNamed: true };
  if (unsold) return unsold;
  const seen = (view.inView ? [view.inView.product] : view.listed).flatMap((name) => catalog.named(name) ?? []);
  const products =
    seen.length > 0 ? unique([...seen, ...seen.flatMap((product) => sameKindAs(product, catalog))]) : catalog.products;
  // A name that is only a colour or a figure is a wish.
  return { products, wanted: [...things.flatMap(({ name }) => name || []), ...wanted], inName: [], isNamed: false };
}

function budgetOf(job: Job): Budget | undefined {
  const { things, standing } = questionOf(job);
  const { budget, price } = things.find((thing) => thing.budget ?? thing.price) ?? {};
  return budget ?? (price ? { max: price * LEEWAY } : standing.budget);
}

/** Best first by a score, leaving out those that have none. */
function ranked(offers: Offer[], score: (offer: Offer) => number | undefined): Offer[] {
  const scored = offers
    .map((offer) => ({ offer, score: score(offer) ?? Number.NaN }))
    .filter((each) => !Number.isNaN(each.score));
  return scored.sort((a, b) => b.score - a.score).map(({ offer }) => offer);
}

/** The order that the request asks for, if it asks for one that the data can give. */
function ranking(
  job: Job,
  offers: Offer[],
  [subject]: Subject[],
): { cue: string; attribute: string; offers: Offer[] } | undefined {
  const cue = directionOf(job);
  if (cue === "cheap" || cue === "dear")
    return {
      cue,
      attribute: "",
      offers: ranked(offers, ({ variants }) => lowestPrice(variants) * (cue === "cheap" ? -1 : 1)),
    };
  if (!subject || !cue) return undefined;
  const measure = measureOf(subject, job.shop.catalog);
  const { header, unit } = offers.map(measure).find(Boolean) ?? {};
  const score = (offer: Offer): number | undefined => {
    const figure = measure(offer);
    return figure && figure.unit === unit ? figure.amount * (cue === "less" ? -1 : 1) : undefined;
  };
  return header ? { cue, attribute: labelOf(header), offers: ranked(offers, score) } : undefined;
}

export function offerCategories(job: Job): Answer {
  const { question } = ask(job, "product", "product.lookingFor");
  const text = categoriesText(job);
  return text ? { ...answered(text), question } : { outcome: "asked", question };
}

/** Lists the goods that meet the request's wishes and those that still stand, or says which wish nothing meets. */
export async function search(job: Job, blurb?: (product: Product) => string): Promise<Answer> {
  const { voice, shop } = job;
  const { things, standing, view } = questionOf(job);
  const among = candidates(job);
  if ("kind" in among) return notSold(job, among);
  const { wanted, isNamed } = among;
  const own = things.flatMap((thing) => thing.unwanted);
  const unwanted = [
    ...own,
    ...standing.unwanted.filter((text) => ![...wanted, ...things.map(({ name }) => name)].includes(text)),
  ];
  const [only, other] = among.products;
  const wantsOthers = hasCue(job, "another");
  if (
    only &&
    !other &&
    isNamed &&
    !wantsOthers &&
    (!isOnSale(only) || !things.some((thing) => thing.budget)) &&
    subjectsAsked(job).length === 0
  ) {
    const { isSoldOut: _, ...answer } = await tellOffer(job, only, { wanted, unwanted: own, isNamed }, "overview");
    return answer;
  }
  const subjects = subjectsAsked(job);
  const budget = budgetOf(job);
  const seen = wantsOthers ? [view.inView?.product, ...view.listed] : [];
  const products = seen.length > 0 ? among.products.filter(({ name }) => !seen.includes(name)) : among.products;
  const list = shortlist(products, { wanted, unwanted, budget, subjects }, shop.catalog);
  const offers = preferring(list.offers, isAvailable);
  if (offers.length === 0) return declined(job, voice.say("product.noOther"));
  const order = ranking(job, offers, subjects);
  const isWishless = !isNamed && !budget && !order && wanted.length + own.length + subjects.length === 0;
  if (isWishless && products === shop.catalog.products) return offerCategories(job);

  const note = ({ product }: Offer): string => {
    const facts = subjects.flatMap((subject) =>
      factsOn(product, subject, shop.catalog.language).slice(0, subject.topic === "performance" ? 2 : 1),
    );
    return facts.length > 0 ? factsText(job, facts, LONGEST_NOTE) : (blurb?.(product) ?? "");
  };
  const price = ({ variants }: Offer): number => lowestPrice(variants);
  const aim = budget?.max !== undefined && Number.isFinite(budget.max) ? budget.max : budget?.min;
  const byBudget = (): Offer[] =>
    aim === undefined ? offers : ranked(offers, (offer) => -Math.abs(price(offer) - aim));
  if (list.missed.length > 0) {
    const hasMetAny = isNamed || (budget && !list.isOverBudget) || list.missed.length < wanted.length;
    // The name may be what is in the way, so it is told with the wish: "laptop Lenovo, 17 inch".
    const unmet = isNamed ? things.map(({ name }) => name) : [];
    unmet.push(...list.missed.filter((text) => !among.inName.includes(text)));
    const values = { wanted: shorten(unmet.join(", "), LONGEST_NOTE) };
    if (!hasMetAny) return declined(job, voice.say("product.missed.all", values));
    const heading = voice.say("product.missed.wish", values);
    return { ...(await listOffers(job, byBudget(), { heading, most: MOST_SUGGESTED, note })), isPartial: true };
  }
  if (list.isOverBudget)
    return listOffers(job, byBudget(), { heading: voice.say("product.missed.budget"), most: MOST_SUGGESTED, note });
  if (order && hasCue(job, "superlative")) {
    const top = await listOffers(job, order.offers, { most: 1, note });
    const [line = "", ...age] = top.text?.split("\n") ?? [];
    return { ...top, ...answered(voice.say(`product.top.${order.cue}`, { line, attribute: order.attribute }), ...age) };
  }
  const heading = voice.say(
    blurb ? "product.compare" : offers.some(isAvailable) ? "product.listInStock" : "product.list",
  );
  const answer = await listOffers(job, order?.offers ?? byBudget(), {
    heading,
    note,
    counts: true,
    most: blurb && MOST_SUGGESTED,
  });
  return hasCue(job, "superlative") ? { ...answer, isPartial: true } : answer;
}
