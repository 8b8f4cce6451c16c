import type { Budget } from "../../domain/goods.js";
import { preferring, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { shorten } from "../../language/format.js";
import type { GoodsMeant } from "../../shop/search/choose.js";
import { factsOn, headersFor } from "../../shop/search/facts.js";
import { NOTHING_IN_VIEW, productsMeant } from "../../shop/search/meant.js";
import { isTalk, partsOf } from "../../shop/search/name-parts.js";
import { NO_WORDS } from "../../shop/search/naming-context.js";
import { asOffer, type Offer } from "../../shop/search/offers.js";
import { isOnSale } from "../../shop/search/options.js";
import { pointsIn, weightyPoints } from "../../shop/search/points.js";
import { type Shortlist, shortlist, type Wishes } from "../../shop/search/shortlist.js";
import { distinct } from "../../shop/search/statements.js";
import type { AskedAttribute } from "../../shop/search/subjects.js";
import { answered, ask, declined, lines } from "../answers.js";
import type { Job } from "../skill.js";
import { categoriesText, isAvailable, listOffers, MOST_SUGGESTED, notSold, sameKindAs } from "./lists.js";
import { fittingBeyond, matchNeeds, type NeedsMatch } from "./needs.js";
import {
  areOneModel,
  asksWhichOfKind,
  directionOf,
  hasCue,
  namesIn,
  questionOf,
  subjectsAsked,
  thingsOf,
} from "./question.js";
import { asksForMost, nearestBudget, type Ranking, rankingAsked } from "./ranking.js";
import { inTheirSize, isForBody, isForChild } from "./size-search.js";
import { listedInStock } from "./stock-words.js";
import { factsText } from "./tell-attribute.js";
import { tellOffer } from "./tell-offer.js";

/** A plain amount in a search is a budget, and a little over it will do. */
const LEEWAY = 1.1;
const LONGEST_NOTE = 60;

/** Whether a request that was taken for another asks to choose among goods: by a budget, by wishes, or for the most of something. */
export function isSearch(job: Job): boolean {
  const { things, attributes, view } = questionOf(job);
  const [thing, another] = things;
  if (!thing || hasCue(job, "pointer")) return false;
  if (another) return thing.budget !== undefined;
  const isRanking = hasCue(job, "superlative") && directionOf(job) !== undefined;
  const isForOthers = !thing.name && hasCue(job, "which") && hasCue(job, "another") && !hasCue(job, "color", "size");
  if (isRanking || thing.budget || (isForOthers && hasCue(job, "stock"))) return true;
  if (!hasCue(job, "which") || thing.wanted.length + thing.unwanted.length + attributes.length === 0) return false;
  const meant = productsMeant({ ...thing, wanted: [] }, view, job.shop.catalog);
  if (meant.kind === "found") return meant.isNamed && !areOneModel(meant.products, job);
  return meant.kind === "unnamed" && thing.wanted.some((text) => /\d/.test(text)) && attributes.length > 0;
}

interface Candidates {
  products: Product[];
  wanted: string[];
  /** Those of the wanted words that were part of a name. */
  inName: string[];
  isNamed: boolean;
  /** A need that none of them is said to meet. */
  unmet?: string;
}

/** The products to choose among: those of the kinds named, else of the kind being talked about, else all. */
function candidates(job: Job): Candidates | Extract<GoodsMeant, { kind: "not-sold" }> {
  const { catalog } = job.shop;
  const { things, view, clause } = questionOf(job);
  const meant = things.map(({ name, need }) =>
    productsMeant({ ...NO_WORDS, name, need, isAnyOfKind: true }, NOTHING_IN_VIEW, catalog),
  );
  const found = meant.filter((each) => each.kind === "found");
  const wanted = [...found, ...things].flatMap((each) => each.wanted);
  const any = unique(found.flatMap(({ products }) => products));
  // "khoan bê tông của Zentak" names one kind twice over.
  const narrows = found.length > 1 && !clause.says("and");
  if (found.length > 0)
    return {
      products: narrows ? preferring(any, (product) => found.every(({ products }) => products.includes(product))) : any,
      wanted,
      inName: found.flatMap((each) => each.wanted),
      isNamed: true,
      unmet: found.find(({ unmet }) => unmet)?.unmet,
    };
  const unsold = meant.find((each) => each.kind === "not-sold");
  if (unsold?.trait && unsold.near.length > 0)
    return { products: unsold.near, wanted: [unsold.trait, ...wanted], inName: [unsold.trait], isNamed: true };
  if (unsold) return unsold;
  const seen = (view.inView ? [view.inView.product] : view.listed).flatMap((name) => catalog.named(name) ?? []);
  const products =
    seen.length > 0 ? unique([...seen, ...seen.flatMap((product) => sameKindAs(product, catalog))]) : catalog.products;
  // A name that is only a colour or a figure is a wish.
  const names = things.flatMap(({ name }) => (partsOf(name, catalog.index).every(isTalk) ? [] : name));
  return { products, wanted: [...names, ...wanted], inName: [], isNamed: false };
}

function budgetOf(job: Job): Budget | undefined {
  const { things, standing } = questionOf(job);
  const { budget, price } = things.find((thing) => thing.budget ?? thing.price) ?? {};
  return budget ?? (price ? { max: price * LEEWAY } : standing.budget);
}

/** `unmet` is a need that nothing is said to meet. */
export function offerCategories(job: Job, unmet?: string): Answer {
  const { question } = ask(job, "product", "product.lookingFor");
  const text = categoriesText(job);
  if (unmet) {
    const sorry = job.voice.say("product.missed.all", { wanted: shorten(unmet, LONGEST_NOTE) });
    return { outcome: "asked", text: lines(sorry, text), question, isPartial: true };
  }
  return text ? { ...answered(text), question } : { outcome: "asked", question };
}

/** What the request asks of a list, with the refusals and the budget that still stand. */
function wishesOf(job: Job, { wanted }: Candidates): Wishes {
  const { things, standing, clause } = questionOf(job);
  const isNew = things.some(({ name }) => clause.is(clause.find(name)?.to ?? -1, "new")) || hasCue(job, "brandNew");
  const used = isNew && !hasCue(job, "usedInName") ? job.shop.catalog.language.lists.cues.used?.slice(0, 1) : [];
  const asked = [...wanted, ...things.map(({ name }) => name)];
  const unwanted = [
    ...things.flatMap((thing) => thing.unwanted),
    ...(used ?? []),
    ...standing.unwanted.filter((text) => !asked.includes(text)),
  ];
  return { wanted, unwanted, budget: budgetOf(job), subjects: subjectsAsked(job) };
}

/** The words of the request that have already chosen among the goods. The rest may describe a need. */
function settledBy(job: Job, among: Candidates, { missed }: Shortlist, subjects: AskedAttribute[]): string[] {
  // A topic with no header of its own, such as "chơi game", is a need as much as a question.
  // So is a value that was taken for an attribute, and is none of the shop's headers: "lồng ngang".
  const { language, index } = job.shop.catalog;
  const isNeed = (subject: AskedAttribute): boolean =>
    subject.topic
      ? language.lists.topics[subject.topic]?.headers.length === 0
      : headersFor(subject, [...index.headers], language).length === 0;
  const wishes = [...among.wanted, ...subjects.flatMap((subject) => (isNeed(subject) ? [] : subject.text))];
  return [
    // A name that was not found, beside one that was, says what the goods are for.
    ...thingsOf(job).flatMap(({ words, meant }) =>
      meant.kind === "not-sold" && among.inName.length === 0 ? [] : words.name,
    ),
    ...questionOf(job).things.flatMap(({ unwanted }) => unwanted),
    ...wishes.filter((text) => !missed.some((each) => each.includes(text)) || hasCue(job, "superlative")),
  ];
}

type Note = (offer: Offer) => string;

function noteOn(job: Job, subjects: AskedAttribute[], need: NeedsMatch, blurb?: (product: Product) => string): Note {
  return ({ product }) => {
    const facts = subjects.flatMap((subject) =>
      factsOn(product, subject, job.shop.catalog.language).slice(0, subject.topic === "performance" ? 2 : 1),
    );
    const told = facts.length > 0 ? distinct(facts) : [need.facts.get(product.name) ?? []].flat();
    return told.length > 0 ? factsText(job, told, LONGEST_NOTE) : (blurb?.(product) ?? "");
  };
}

/** A few of the goods, under a heading that says why they are not what was asked for. */
async function listInstead(job: Job, offers: Offer[], heading: string, note: Note): Promise<Answer> {
  const list = await listOffers(job, offers, { heading, most: MOST_SUGGESTED, note });
  return { ...list, outcome: "declined", offers: ["talk_to_human"], isPartial: true };
}

/** Says which wishes nothing meets, and shows what meets the others. */
function tellMissed(job: Job, among: Candidates, list: Shortlist, note: Note): Answer | Promise<Answer> {
  const { voice } = job;
  const hasMetAny = among.isNamed || (budgetOf(job) && !list.isOverBudget) || list.missed.length < among.wanted.length;
  // The name may be what is in the way, so it is told with the wish: "laptop Lenovo, 17 inch".
  const names = among.isNamed ? namesIn(job) : [];
  const unmet = [names.join(", "), list.missed.filter((text) => !among.inName.includes(text)).join(", ")];
  const values = { wanted: shorten(unmet.filter(Boolean).join(" "), LONGEST_NOTE) };
  return hasMetAny
    ? listInstead(job, list.offers, voice.say("product.missed.wish", values), note)
    : declined(job, voice.say("product.missed.all", values));
}

async function tellTop(job: Job, { cue, attribute, offers }: Ranking, note: Note): Promise<Answer> {
  const top = await listOffers(job, offers, { most: 1, note });
  const [line = "", ...age] = top.text?.split("\n") ?? [];
  return { ...top, ...answered(job.voice.say(`product.top.${cue}`, { line, attribute }), ...age) };
}

/** The one product that a search names, where nothing is asked that it could fail. */
function onlyOne(job: Job, { products: [only, other], isNamed, wanted }: Candidates): Product | undefined {
  if (!only || other || !isNamed || hasCue(job, "another") || subjectsAsked(job).length > 0) return undefined;
  if (asksWhichOfKind(job) && matchNeeds(job, [...namesIn(job), ...wanted], [asOffer(only)]).unmet) return undefined;
  return isOnSale(only) && questionOf(job).things.some(({ budget }) => budget) ? undefined : only;
}

/** Goods that are not called by the kind that was named, and say just what is needed. */
function listBeyondKind(job: Job, { products, wanted, isNamed }: Candidates): Promise<Answer> | undefined {
  if (!isNamed || wanted.length > 0 || budgetOf(job) || !hasCue(job, "which", "open")) return undefined;
  const need = fittingBeyond(job, namesIn(job), products.map(asOffer));
  const suited = [...(need?.facts.keys() ?? [])].flatMap((name) => job.shop.catalog.named(name) ?? []);
  const heading = job.voice.say("product.compare");
  return need && listOffers(job, suited.map(asOffer), { heading, note: noteOn(job, [], need) });
}

/** Lists the goods that meet the request's wishes and those that still stand, or says which wish nothing meets. */
export async function search(job: Job, blurb?: (product: Product) => string): Promise<Answer> {
  const { voice, shop } = job;
  const { things, view } = questionOf(job);
  const among = candidates(job);
  if ("kind" in among) return notSold(job, among);
  const refused = things.flatMap(({ unwanted }) => unwanted);
  const beyond = listBeyondKind(job, among);
  if (beyond) return beyond;
  const isSized = isForBody(job) || isForChild(job);
  const only = !isSized && onlyOne(job, among);
  if (only) {
    const { isSoldOut: _, ...answer } = await tellOffer(job, only, { ...among, unwanted: refused }, "overview");
    return answer;
  }
  const wishes = wishesOf(job, among);
  const { wanted, budget, subjects } = wishes;
  const seen = hasCue(job, "another") ? [view.inView?.product, ...view.listed] : [];
  const products = seen.length > 0 ? among.products.filter(({ name }) => !seen.includes(name)) : among.products;
  const found = shortlist(products, wishes, shop.catalog);
  const list = isSized ? { ...found, offers: inTheirSize(job, found.offers) } : found;
  if (list.offers.length === 0 && found.offers.length > 0) return declined(job, voice.say("product.missed.size"));
  const isRanked = asksForMost(job);
  const isWishless = !budget && wanted.length + refused.length + subjects.length === 0;
  const isOfAll = products === shop.catalog.products;
  const need = matchNeeds(job, settledBy(job, among, list, subjects), isOfAll && isWishless ? undefined : list.offers);
  const suited = preferring(list.offers, ({ product }) => need.facts.has(product.name));
  const offers = nearestBudget(preferring(suited, isAvailable), budget);
  if (offers.length === 0) return declined(job, voice.say("product.noOther"));
  const order = rankingAsked(job, offers, subjects);
  if (isOfAll && isWishless && !order && need.facts.size === 0) return offerCategories(job, need.unmet);

  const note = noteOn(job, order?.subject ? [order.subject] : subjects, need, blurb);
  const lackOf = (wish: string): string => voice.say("product.missed.wish", { wanted: shorten(wish, LONGEST_NOTE) });
  const isIdle = (text: string): boolean =>
    !wanted.includes(text) && !/\d/.test(text) && weightyPoints(pointsIn(text, [], shop.catalog.language)).length === 0;
  const missed = list.missed.filter((text) => !need.meets(text) && text !== order?.subject?.text && !isIdle(text));
  if (among.unmet && !need.meets(among.unmet))
    return listInstead(
      job,
      offers,
      voice.say("product.missed.purpose", { need: shorten(among.unmet, LONGEST_NOTE) }),
      note,
    );
  if (isRanked && !order) return listInstead(job, offers, voice.say("product.missed.rank"), note);
  if (missed.length > 0) return tellMissed(job, among, { ...list, offers, missed }, note);
  if (need.unmet && need.isDemanded) return listInstead(job, offers, lackOf(need.unmet), note);
  if (list.isOverBudget)
    return listOffers(job, offers, { heading: voice.say("product.missed.budget"), most: MOST_SUGGESTED, note });
  if (isRanked && order) return tellTop(job, order, note);
  const isChosen = !isWishless || order || isForBody(job) || (among.isNamed && things.some((thing) => thing.need));
  const isNeedAsked = blurb || hasCue(job, "which", "open") || job.request.unexplained || need.isTelling;
  // With no kind named, a figure alone may fit goods of any kind.
  const isByChance = need.isTelling && isOfAll && !budget;
  if (need.unmet && isNeedAsked && (!isChosen || isByChance)) return listInstead(job, offers, lackOf(need.unmet), note);
  const heading = voice.say(
    blurb ? "product.compare" : offers.some(isAvailable) ? listedInStock(offers) : "product.list",
  );
  const answer = await listOffers(job, order?.offers ?? offers, {
    heading,
    note,
    counts: true,
    most: blurb && MOST_SUGGESTED,
  });
  // With nothing to choose by, the first few are no advice.
  const isBlind = blurb && !isChosen && need.facts.size === 0 && offers.length > 2 * MOST_SUGGESTED;
  return isBlind ? { ...answer, question: ask(job, "product", "product.whatFor").question } : answer;
}
