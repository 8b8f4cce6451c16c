// What a question speaks of that neither its reading nor an answer explains.
import type { Product } from "../domain/product.js";
import type { Answer } from "../domain/request.js";
import { typedText } from "../language/spans.js";
import { amountsAsked } from "../shop/search/amounts.js";
import { factsOn } from "../shop/search/facts.js";
import { touchesIn } from "../shop/search/mentions.js";
import { optionNames } from "../shop/search/options.js";
import { type Point, pointsIn, weighty } from "../shop/search/points.js";
import type { Subject } from "../shop/search/subjects.js";
import { questionOf, subjectsAsked } from "./catalog/question.js";
import type { Job } from "./skill.js";

/** The stretches of the request that are known to be an amount, a place or someone's details. */
export function detailsIn({ request: { reading, places } }: Job): string[] {
  const entities = reading.entities.filter(({ kind }) => kind !== "goods" && kind !== "measure");
  return [...entities.map((entity) => typedText(reading, entity)), ...places.flatMap(({ name }) => name ?? [])];
}

/** The stretches that the reading has made something of. */
function readIn(job: Job, shown: Product[]): string[] {
  const { intent, request, shop } = job;
  const { goods, reading } = request;
  const isOfGoods = intent.agent === "catalog" && intent.kin !== "policy";
  const isTold = (subject: Subject): boolean =>
    shown.some((product) => factsOn(product, subject, shop.catalog.language).length > 0);
  const things = isOfGoods ? questionOf(job).things : goods.things;
  return [
    ...detailsIn(job),
    ...things.flatMap(({ name, wanted, unwanted }) => [name, ...wanted, ...unwanted]),
    ...(goods.measures?.split(/[,;] /) ?? []),
    ...(isOfGoods ? subjectsAsked(job).flatMap((subject) => (isTold(subject) ? subject.text : [])) : []),
    ...amountsAsked(reading.text, shop.catalog.language).map(({ text }) => text),
    ...intent.keywords,
    ...intent.topic,
    shop.profile.name,
  ];
}

/** What an answer says, less the customer's own words that it quotes back, with the names of the goods that it shows. */
function saidBy({ text = "" }: Answer, products: Product[]): string {
  const labels = products.flatMap((product) => [product.category, ...optionNames(product)]);
  return [text.replace(/“[^”]*”/g, ""), ...labels].join("\n");
}

export interface Account {
  /** The points that the answer speaks of. */
  met: Point[];
  /** Those that nothing explains. */
  rest: Point[];
  /** Those that an answer need not explain. */
  light: Point[];
}

export function accountOf(job: Job, answer: Answer): Account {
  const { language } = job.shop.catalog;
  const { inView, listed = [] } = answer.shown ?? {};
  const shown = (inView ? [inView.product] : listed).flatMap((name) => job.shop.catalog.named(name) ?? []);
  const all = pointsIn(job.request.reading.text, readIn(job, shown), language);
  const points = weighty(all);
  const met = points.length > 0 ? touchesIn(saidBy(answer, shown), points, language).map(({ point }) => point) : [];
  return { met, rest: points.filter((point) => !met.includes(point)), light: all.filter(({ isLight }) => isLight) };
}
