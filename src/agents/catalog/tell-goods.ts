import { unique } from "../../domain/lists.js";
import type { Answer } from "../../domain/request.js";
import { amountsAsked, givesAmount, TIME } from "../../shop/search/amounts.js";
import { isNamedAs } from "../../shop/search/choose.js";
import { factsOn } from "../../shop/search/facts.js";
import { filterFor } from "../../shop/search/filters.js";
import type { Offer } from "../../shop/search/offers.js";
import { chooseOptions, optionNames, variantsChosen } from "../../shop/search/options.js";
import { isFigureFor } from "../../shop/search/statements.js";
import type { AskedAttribute } from "../../shop/search/subjects.js";
import { answered, ask, declined, lines } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import { askWhich, listOffers, notSold } from "./lists.js";
import {
  type AskedGoods,
  areOneModel,
  type FoundProducts,
  hasCue,
  productsOf,
  questionOf,
  subjectsAsked,
  thingsOf,
} from "./question.js";
import { isSearch, search } from "./search-goods.js";
import { adviseSize } from "./size-advice.js";
import { givesMeasures } from "./size-search.js";
import { listedInStock } from "./stock-words.js";
import { findingOf, tellFacts } from "./tell-attribute.js";
import { type Aspect, tellOffer } from "./tell-offer.js";
import { lowestPrice, optionList } from "./wording.js";

const MOST_ANSWERED = 3;

type Told = Answer & { isSoldOut?: boolean };

/** Several products fit the words: it tells of each where that is short, and otherwise asks which. */
async function tellSeveral(
  job: Job,
  { products, wanted, isNamed }: FoundProducts,
  unwanted: string[],
  aspect: Aspect,
): Promise<Answer> {
  const { voice, shop } = job;
  const choices = products
    .slice(0, MOST_ANSWERED * 2)
    .map((product) => ({ product, ...chooseOptions(product, wanted, unwanted, shop.catalog.lexicon) }));
  const isFew =
    areOneModel(products, job) ||
    (products.length <= MOST_ANSWERED && !hasCue(job, "pointer") && (!isNamed || aspect !== "price"));
  const offers = choices.map(
    ({ product, ...choice }): Offer => ({ product, variants: variantsChosen(product, choice) }),
  );
  const isMet = choices.every(({ lacking }, at) => lacking.length === 0 && offers[at]?.variants.length);
  const [first] = products;
  // A wish that is no option of theirs, as in "ấm 2 lít", chooses among them or is missed.
  const isUnmet = (text: string): boolean =>
    !/\d/.test(text) && offers.every((offer) => filterFor(text, [], shop.catalog)?.(offer).length === 0);
  const wishes = choices.flatMap(({ unexplained }) => unexplained);
  const hasWish = areOneModel(products, job) ? wishes.some(isUnmet) : wishes.length > 0;
  if (isNamed && hasWish && !hasCue(job, "pointer")) return search(job);
  if (
    first &&
    isFew &&
    (!isMet || aspect === "variants") &&
    areOneModel(products, job) &&
    unique(offers.map(({ product }) => optionList(job, product.variants))).length === 1
  )
    return tellOffer(job, first, { wanted, unwanted, isNamed }, aspect);
  if (isFew && isMet) {
    const note = aspect === "variants" ? ({ variants }: Offer): string => optionList(job, variants) : undefined;
    const isAllThere = offers.every(({ variants }) => variants.some(({ stock }) => stock > 0));
    const inOrder = areOneModel(products, job)
      ? offers.toSorted((a, b) => lowestPrice(a.variants) - lowestPrice(b.variants))
      : offers;
    return listOffers(job, inOrder, { heading: voice.say(isAllThere ? listedInStock(offers) : "product.list"), note });
  }
  const isBrowsing = isNamed && !hasCue(job, "pointer") && (aspect === "stock" || aspect === "overview" || !isMet);
  // A search goes by the whole request, and so cannot tell of one of its things.
  if (!isBrowsing || thingsOf(job).length > 1) return askWhich(job, products);
  const list = await search(job);
  // Whoever asks whether "the dress" is still there has one in mind.
  const hasOneInMind = hasCue(job, "left") && !hasCue(job, "which") && (list.shown?.listed.length ?? 0) > 1;
  return hasOneInMind ? { ...list, question: list.question ?? ask(job, "product", "product.whichOf").question } : list;
}

async function tellThing(job: Job, { words, meant }: AskedGoods, aspect: Aspect): Promise<Told> {
  if (meant.kind === "not-sold") return notSold(job, meant);
  if (meant.kind === "unnamed") return askWhich(job);
  const [only, other] = meant.products;
  if (other && meant.unmet) return search(job);
  if (!only || other) return tellSeveral(job, meant, words.unwanted, aspect);
  return tellOffer(job, only, { ...meant, unwanted: words.unwanted }, aspect);
}

/** The attributes that a question on price or stock is really about: "pin bao nhiêu". One with a value picks a variant. */
function subjectsInstead(job: Job, things: AskedGoods[]): AskedAttribute[] {
  const { language } = job.shop.catalog;
  const isTagged = questionOf(job).attributes.length > 0;
  const products = things.flatMap(productsOf).slice(0, MOST_ANSWERED);
  const hasFigure = things.some(({ words }) => words.wanted.some((text) => /\d/.test(text)));
  const isOption = (subject: AskedAttribute): boolean =>
    products.some((product) =>
      factsOn(product, subject, language).some(({ header = "" }) => optionNames(product).includes(header)),
    );
  const isKnown = (subject: AskedAttribute): boolean =>
    products.some((product) => factsOn(product, subject, language).some(({ header }) => header));
  // Untagged words beside a clear question on the price are more likely talk: "ship nhẹ tay nhé".
  return subjectsAsked(job).filter(
    (subject) => !hasFigure && !isOption(subject) && (isTagged || isKnown(subject) || !hasCue(job, "price", "stock")),
  );
}

/** Whether a "bao nhiêu" is of a unit or a counted thing, and so not of the price: "bao nhiêu % đạm", "mấy miếng". */
function asksAmount(job: Job, things: AskedGoods[]): boolean {
  const { language } = job.shop.catalog;
  const [amount] = amountsAsked(job.request.reading.text, language);
  const [product] = things.flatMap(productsOf);
  if (!amount || !product) return false;
  const { facts } = findingOf(job, product, []);
  if (facts.some(({ header = "" }) => optionNames(product).includes(header))) return false;
  // "mấy ngày nữa em ghé" is talk.
  const isUnit = amount.measures.some((kind) => kind !== TIME) && !hasCue(job, "price", "stock");
  const counted = language.words(amount.text).slice(-1);
  return (
    isUnit || facts.some((fact) => givesAmount(fact.value, amount, language) || isFigureFor(fact, counted, language))
  );
}

/** "áo trắng với quần đen còn không": several kinds, and no product among them, tell of goods that were seen somewhere. */
function describesOutfit(job: Job, things: AskedGoods[]): boolean {
  const isNamed = (thing: AskedGoods): boolean =>
    thing.meant.kind === "found" &&
    (!thing.meant.isNamed || areOneModel(thing.meant.products, job)) &&
    (!thing.meant.isNamed ||
      productsOf(thing).some((each) => isNamedAs(thing.words.name, each, job.shop.catalog.index)));
  const isOpen = things.some((thing) => productsOf(thing).length > 1);
  return things.length > 1 && isOpen && !things.some(isNamed) && !hasCue(job, "which", "trading", "price", "howMany");
}

/** "áo len còn không, 44kg vừa không", taken as one question, is also answered with a size. */
async function withFit(job: Job, answer: Told): Promise<Told> {
  if (answer.isSoldOut !== false || !hasCue(job, "fit") || !givesMeasures(job, job.request.reading.text)) return answer;
  const advice = await adviseSize(job);
  return { ...answer, ...advice, text: lines(answer.text, advice.text) };
}

/** The classifier may take one question on goods for another, so each comes here and is read again. */
async function tell(job: Job, aspect: Aspect): Promise<Told> {
  if (isSearch(job)) return search(job);
  // "còn size 55kg không"
  if (aspect !== "price" && hasCue(job, "size") && givesMeasures(job, job.request.reading.text)) return adviseSize(job);
  const things = thingsOf(job);
  const subjects = subjectsInstead(job, things);
  const facts = subjects.length > 0 || asksAmount(job, things) ? await tellFacts(job, things, subjects) : undefined;
  const asksColors = aspect === "variants" && hasCue(job, "color") && hasCue(job, "howMany");
  const isAlsoAsked =
    (asksColors || hasCue(job, aspect === "stock" ? "stock" : "price")) &&
    things.every((thing) => productsOf(thing).length === 1);
  // In "nắp chảo giá sao" the price of the pan is no answer.
  const isOnlyDeclined = facts?.outcome === "declined" && aspect === "price" && subjects.some(({ topic }) => !topic);
  if (facts && (!isAlsoAsked || isOnlyDeclined)) return facts;
  if (describesOutfit(job, things)) return askWhich(job);
  const answers = await Promise.all(things.map((thing) => tellThing(job, thing, aspect)));
  const [first, second] = answers;
  if (first && !second) return facts ? { ...first, ...answered(first.text, facts.text) } : withFit(job, first);
  const open = answers.find(({ outcome }) => outcome === "asked");
  const settled = answers.filter(({ outcome }) => outcome !== "asked");
  if (open && settled.length === 0) return open;
  const listed = unique(things.flatMap(productsOf).map(({ name }) => name));
  return {
    ...answered(...settled.map(({ text }) => text), open?.text, facts?.text),
    ...(open && { outcome: "asked", question: open.question }),
    cards: answers.flatMap(({ cards = [] }) => cards),
    shown: open?.shown ?? {
      inView: listed.length === 1 ? { product: listed[0] ?? "", options: {} } : undefined,
      listed: listed.slice(0, MOST_ANSWERED * 2),
    },
  };
}

const telling =
  (aspect: Aspect, then = (_: Job, answer: Answer, _isSoldOut: boolean): Answer => answer): Skill =>
  async (job) => {
    const { isSoldOut = false, ...answer } = await tell(job, aspect);
    return answer.outcome === "answered" ? then(job, answer, isSoldOut) : answer;
  };

/** Adds what only staff can say, and offers them. */
const leavingToStaff = (job: Job, answer: Answer, key: string): Answer => ({
  ...answer,
  ...declined(job, lines(answer.text, job.voice.say(key))),
  outcome: answer.text ? "answered" : "declined",
});

/** "khi nào về", right after hearing that it is sold out. */
const wasJustTold = ({ request: { goods }, memory }: Job): boolean =>
  memory.last.subject === "goods" &&
  memory.shopping.recent?.at(-1) === goods.view.inView?.product &&
  goods.things.every(({ name, wanted }) => !name && wanted.length === 0);

export const tellPrice = telling("price");
export const tellStock = telling("stock");
export const tellVariants = telling("variants");
export const tellOverview = telling("overview");
/** The catalog has no dates, and one figure for all of a shop's branches. */
export const tellRestock = telling("stock", (job, answer, isSoldOut) =>
  isSoldOut
    ? leavingToStaff(job, wasJustTold(job) ? { ...answer, text: undefined, cards: [] } : answer, "product.restock")
    : answer,
);
export const tellBranchStock = telling("stock", (job, answer, isSoldOut) =>
  isSoldOut || !answer.cards ? answer : leavingToStaff(job, answer, "product.branchStock"),
);
