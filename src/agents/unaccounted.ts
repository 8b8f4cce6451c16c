// What a question speaks of that neither its reading nor an answer explains.
import type { Answer } from "../domain/request.js";
import { typedText } from "../language/spans.js";
import { amountsAsked } from "../shop/search/amounts.js";
import { touchesIn } from "../shop/search/mentions.js";
import { optionNames } from "../shop/search/options.js";
import { type Point, pointsIn, weighty } from "../shop/search/points.js";
import { questionOf, subjectsAsked } from "./catalog/question.js";
import type { Job } from "./skill.js";

/** The stretches of the request that are known to be an amount, a place or someone's details. */
export function detailsIn({ request: { reading, places } }: Job): string[] {
  const entities = reading.entities.filter(({ kind }) => kind !== "goods" && kind !== "measure");
  return [...entities.map((entity) => typedText(reading, entity)), ...places.flatMap(({ name }) => name ?? [])];
}

/** The stretches that the reading has made something of. */
function readIn(job: Job): string[] {
  const { intent, request, shop } = job;
  const { goods, reading } = request;
  const isOfGoods = intent.agent === "catalog" && intent.kin !== "policy";
  const things = isOfGoods ? questionOf(job).things : goods.things;
  return [
    ...detailsIn(job),
    ...things.flatMap(({ name, wanted, unwanted }) => [name, ...wanted, ...unwanted]),
    ...(goods.measures?.split(/[,;] /) ?? []),
    ...(isOfGoods ? subjectsAsked(job).flatMap(({ text, topic }) => (topic ? text : [])) : []),
    ...amountsAsked(reading.text, shop.catalog.language).map(({ text }) => text),
    ...intent.keywords,
    ...intent.topic,
    shop.profile.name,
  ];
}

/** What an answer says, less the customer's own words that it quotes back, with the names of the goods that it shows. */
function saidBy({ text = "", shown }: Answer, { shop: { catalog } }: Job): string {
  const names = shown?.inView ? [shown.inView.product] : (shown?.listed ?? []);
  const products = names.flatMap((name) => catalog.named(name) ?? []);
  const labels = products.flatMap((product) => [product.category, ...optionNames(product)]);
  return [text.replace(/“[^”]*”/g, ""), ...labels].join("\n");
}

export interface Account {
  /** The points that the answer speaks of. */
  met: Point[];
  /** Those that nothing explains. */
  rest: Point[];
}

export function accountOf(job: Job, answer: Answer): Account {
  const { language } = job.shop.catalog;
  const points = weighty(pointsIn(job.request.reading.text, readIn(job), language));
  const met = points.length > 0 ? touchesIn(saidBy(answer, job), points, language).map(({ point }) => point) : [];
  return { met, rest: points.filter((point) => !met.includes(point)) };
}
