import { highest, preferring, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { shorten } from "../../language/format.js";
import { factsOn, headersFor } from "../../shop/search/facts.js";
import { measureOf } from "../../shop/search/filters.js";
import { type FactsFound, factsCovering, findingFor, verdictOf } from "../../shop/search/findings.js";
import { type Inquiry, inquiryOn, questionsIn } from "../../shop/search/inquiry.js";
import { asOffer } from "../../shop/search/offers.js";
import { chooseOptions, isOnSale, variantsChosen } from "../../shop/search/options.js";
import type { Point } from "../../shop/search/points.js";
import { distinct, type Fact, sentencesOf } from "../../shop/search/statements.js";
import { type AskedAttribute, subjectsIn, subjectsOf } from "../../shop/search/subjects.js";
import { isOfPieceAsked, supports } from "../../shop/search/support.js";
import { answered, declined, lines } from "../answers.js";
import type { Job } from "../skill.js";
import { askWhich, notSold } from "./lists.js";
import { type AskedGoods, areOneModel, directionOf, namesIn, productsOf, thingsOf, viewOf } from "./question.js";
import { labelOf } from "./wording.js";

const LONGEST_FACTS = 300;
/** A longer description is not given in place of an answer. */
const LONGEST_STATED = 200;
const MOST_ITEMS = 6;
/** More products than this, and the bot asks which. */
const MOST_ANSWERED = 4;

export const inquiryOf = (job: Job, product: Product, subjects: AskedAttribute[]): Inquiry =>
  inquiryOn(product, job.request.reading.text, namesIn(job), subjects, job.shop.catalog.language);

export const findingOf = (job: Job, product: Product, subjects: AskedAttribute[]): FactsFound =>
  findingFor(product, inquiryOf(job, product, subjects), job.shop.catalog.language);

const factsFor = (product: Product, subjects: AskedAttribute[], job: Job): Fact[] =>
  findingOf(job, product, subjects).facts;

function yesOrNo({ header, value }: Fact, { shop: { catalog } }: Job): string | undefined {
  return header && ["yes", "no"].find((cue) => catalog.language.is(catalog.language.words(value), cue));
}

/** A long value's lines, those that share most with the question first. */
function pertinent(value: string, length: number, { shop, request }: Job): string {
  const { language } = shop.catalog;
  const asked = new Set(language.read(request.reading.text).flatMap((word) => (language.isIdle(word) ? [] : word.key)));
  const shared = (line: string): number =>
    unique(language.words(line).map(({ key }) => key)).filter((key) => asked.has(key)).length;
  const items = value.split(/, ?(?=\D)/);
  // Of a long list of features, only those that were asked about.
  const named = items.length > MOST_ITEMS ? highest(items, shared).filter((item) => shared(item) > 1) : [];
  if (named.length > 0) return shorten(named.join(", "), length);
  const rows = value
    .split("\n")
    .map((line) => line.trim().replace(/[.;:]$/, ""))
    .filter(Boolean);
  return shorten((value.length > length ? rows.toSorted((a, b) => shared(b) - shared(a)) : rows).join("; "), length);
}

/** "dung lượng pin 5000 mAh; không có NFC" */
export function factsText(job: Job, facts: Fact[], length = LONGEST_FACTS): string {
  const texts = facts.map((fact) => {
    const attribute = labelOf(fact.header);
    // A bare number takes its header's unit: "Trọng lượng (kg)".
    const [, unit] = (/^[\d.,]+$/.test(fact.value) && /\((.+)\)/.exec(fact.header ?? "")) || [];
    const value = pertinent(unit ? `${fact.value} ${unit}` : fact.value, Math.floor(length / facts.length), job);
    const answer = yesOrNo(fact, job);
    if (answer) return job.voice.say(`attribute.${answer}`, { attribute });
    if (!attribute) return value;
    return value.toLowerCase().startsWith(attribute.toLowerCase())
      ? attribute + value.slice(attribute.length)
      : job.voice.say("attribute.fact", { attribute, value });
  });
  return shorten(texts.join("; "), length);
}

function listed(texts: string[]): string {
  const whole = unique(texts).filter((text) => !texts.some((other) => other !== text && other.includes(text)));
  return shorten(whole.join(", "), 60);
}

/** A short description may answer in other words a question that is on no known topic. */
function briefDescription(product: Product, { subjects }: Inquiry): Fact[] {
  const isOpen = !subjects.some(({ topic }) => topic) && product.description.length <= LONGEST_STATED;
  return isOpen ? sentencesOf(product) : [];
}

/** Says that the shop does not state it, and then what it states near the question. */
function notStated(job: Job, product: Product, { unknown, near }: FactsFound, inquiry: Inquiry): Answer {
  const { voice } = job;
  const { name } = product;
  if (!isOnSale(job.shop.catalog.named(name) ?? product))
    return declined(job, voice.say("product.notOnSale", { name }));
  if (near.length > 0) return declined(job, voice.say("attribute.onlyStated", { name, facts: factsText(job, near) }));
  const key = unknown.length > 0 ? "attribute.unknown" : "attribute.unclear";
  const facts = factsText(job, briefDescription(product, inquiry), Infinity);
  return declined(
    job,
    lines(voice.say(key, { name, attribute: listed(unknown) }), facts && voice.say("attribute.described", { facts })),
  );
}

/** The facts in a sentence, which begins with a yes or a no where the data gives one. */
function sentenceOf(job: Job, { name }: Product, facts: Fact[], inquiry?: Inquiry): string {
  const [only, other] = facts;
  const flag = only && !other && yesOrNo(only, job);
  if (flag)
    return job.voice.say(flag === "yes" ? "attribute.has" : "attribute.hasNot", {
      name,
      attribute: labelOf(only.header),
    });
  const verdict = only && !other && inquiry && verdictOf(only, inquiry, job.shop.catalog.language);
  const key = verdict ? { yes: "affirmed", no: "denied" }[verdict] : "tell";
  return job.voice.say(`attribute.${key}`, { name, facts: factsText(job, facts) });
}

/** Where a request asks several things, each is also looked up by itself, so that none is passed over. */
function withOtherQuestions(job: Job, product: Product, whole: FactsFound, subjects: AskedAttribute[]): FactsFound {
  const { language, index } = job.shop.catalog;
  const questions = questionsIn(job.request.reading.text, language);
  if (questions.length < 2) return whole;
  const each = questions.flatMap((text) => {
    const tagged = subjects.filter((subject) => text.includes(subject.text));
    const own = tagged.length > 0 ? tagged : subjectsIn(text, namesIn(job), index.headers, language);
    return own.length > 0 ? findingFor(product, inquiryOn(product, text, namesIn(job), own, language), language) : [];
  });
  const facts = distinct([whole, ...each].flatMap((found) => found.facts));
  return facts.length > whole.facts.length
    ? { facts, unknown: unique(each.flatMap(({ unknown }) => unknown)), near: [] }
    : { ...whole, unknown: unique([whole, ...each].flatMap(({ unknown }) => unknown)) };
}

/** The product in only the variants that the request picks, since a weight or a volume may differ by size. */
function asChosen(job: Job, product: Product): Product {
  const wanted = thingsOf(job).flatMap(({ words, meant }) => (meant.kind === "found" ? meant.wanted : words.wanted));
  const variants = variantsChosen(product, chooseOptions(product, wanted, [], job.shop.catalog.lexicon));
  return variants.some(({ attributes }) => attributes) ? { ...product, variants } : product;
}

/** What one product's data says to the request. With no subjects, the request's own words are looked for. */
export function aboutOne(job: Job, whole: Product, subjects: AskedAttribute[]): Answer {
  const product = asChosen(job, whole);
  const inquiry = inquiryOf(job, product, subjects);
  const finding = withOtherQuestions(job, product, findingFor(product, inquiry, job.shop.catalog.language), subjects);
  const { facts, unknown } = finding;
  if (facts.length === 0) return notStated(job, product, finding, inquiry);
  const untold = unknown.length > 0 && job.voice.say("attribute.alsoUnknown", { attribute: listed(unknown) });
  return {
    ...answered(sentenceOf(job, product, facts, inquiry), untold),
    isPartial: facts.some(({ header }) => !header) || undefined,
  };
}

/** Which has more, or less, where the question asks that and the figures can be compared. */
function verdict(job: Job, products: Product[], [subject, other]: AskedAttribute[]): string | false {
  const direction = directionOf(job);
  if (!subject || other || (direction !== "more" && direction !== "less")) return false;
  const measure = measureOf(subject, job.shop.catalog);
  const measured = products.flatMap((product) => {
    const figure = measure(asOffer(product));
    return figure ? { name: product.name, ...figure } : [];
  });
  const [best, next] = measured.sort((a, b) => (direction === "more" ? b.amount - a.amount : a.amount - b.amount));
  const isClear =
    best &&
    measured.length === products.length &&
    best.amount !== next?.amount &&
    measured.every(({ unit }) => unit === best.unit);
  return (
    Boolean(isClear) &&
    job.voice.say(`attribute.${direction}`, { name: best?.name ?? "", attribute: labelOf(best?.header) })
  );
}

/** The products side by side, on what was asked. */
function aboutEach(job: Job, products: Product[], subjects: AskedAttribute[]): Answer {
  const { voice } = job;
  const facts = products.map((product) =>
    factsText(job, factsFor(product, subjects, job), LONGEST_FACTS / products.length),
  );
  const shown = { listed: products.map(({ name }) => name) };
  if (!facts.some(Boolean))
    return {
      ...declined(
        job,
        voice.say(subjects.length > 0 ? "attribute.unknown" : "attribute.unclear", {
          name: shorten(voice.list(shown.listed), 200),
          attribute: listed(subjects.map(({ text }) => text)),
        }),
      ),
      shown,
    };
  const rows = products.map(
    ({ name }, at) =>
      `${at + 1}. ${voice.say("attribute.line", { name, facts: facts[at] || voice.say("attribute.blank") })}`,
  );
  return { ...answered(verdict(job, products, subjects) || voice.say("attribute.each"), ...rows), shown };
}

/** What the data says of the things on these subjects, and never anything in its place. */
export async function tellFacts(job: Job, things: AskedGoods[], subjects: AskedAttribute[]): Promise<Answer> {
  for (const { meant } of things) {
    if (meant.kind === "not-sold") return notSold(job, meant);
    if (meant.kind === "unnamed") return askWhich(job);
  }
  const products = unique(
    things.flatMap((thing) => {
      const all = productsOf(thing);
      if (!areOneModel(all, job)) return all;
      // Capacities of one model that do not differ in this need be told of only once.
      const told = preferring(all, (product) => factsFor(product, subjects, job).length > 0);
      const texts = told.map((product) => factsText(job, factsFor(product, subjects, job)));
      return told.filter((_, at) => texts.indexOf(texts[at] ?? "") === at && (things.length === 1 || at === 0));
    }),
  );
  const [only, other] = products;
  if (only && !other) return { ...aboutOne(job, only, subjects), shown: viewOf(job, only) };
  const isKnownOfAll = (): boolean =>
    things.length > 1 || products.every((product) => factsFor(product, subjects, job).length > 0);
  return products.length <= MOST_ANSWERED && isKnownOfAll()
    ? aboutEach(job, products, subjects)
    : askWhich(job, products);
}

function oneProduct(job: Job): Product | undefined {
  const [thing, another] = thingsOf(job);
  const products = thing && !another ? productsOf(thing) : [];
  return areOneModel(products, job) ? products[0] : undefined;
}

/** What the one product that is meant says in so many words of these points of a question that was taken for another. */
export function statedOn(job: Job, points: Point[]): (Answer & { facts: string }) | undefined {
  const product = job.shop.catalog.isRead && points.length > 0 ? oneProduct(job) : undefined;
  if (!product) return undefined;
  const { language } = job.shop.catalog;
  const inquiry = { ...inquiryOf(job, product, []), points };
  const facts = factsCovering(product, points, language).filter((fact) => supports(fact, product, inquiry, language));
  if (facts.length === 0) return undefined;
  const text = sentenceOf(job, product, facts, inquiry);
  return { ...answered(text), facts: factsText(job, facts), shown: viewOf(job, product), isPartial: true };
}

/** What the goods that are meant say themselves on the intent's topic, such as their warranty. */
export function attributeOf(job: Job): Answer | undefined {
  const { language } = job.shop.catalog;
  const subjects = subjectsOf(job.intent.topic, "", language);
  const compared = thingsOf(job).flatMap((thing) => productsOf(thing).slice(0, 1));
  if (compared.length > 1 && compared.every((each) => factsFor(each, subjects, job).some(({ header }) => header)))
    return aboutEach(job, compared, subjects);
  const product = oneProduct(job);
  if (!product) return undefined;
  // A word of the topic somewhere in another attribute, such as a promotion, is too little to pass over the pages for.
  const facts = subjects
    .flatMap((subject) =>
      factsOn(product, subject, language).filter(
        ({ header }) => !header || headersFor(subject, [header], language).length > 0,
      ),
    )
    .filter((fact) => isOfPieceAsked(fact, product, inquiryOf(job, product, []), language));
  return facts.length > 0
    ? { ...answered(sentenceOf(job, product, distinct(facts))), shown: viewOf(job, product) }
    : undefined;
}
