// What a question speaks of that neither its reading nor an answer explains.
import type { Product } from "../domain/product.js";
import type { Answer } from "../domain/request.js";
import { isCall } from "../language/questions.js";
import { marksOf, typedText } from "../language/spans.js";
import { amountsAsked } from "../shop/search/amounts.js";
import { factsOn } from "../shop/search/facts.js";
import { touchesIn } from "../shop/search/mentions.js";
import { optionNames } from "../shop/search/options.js";
import { type Point, pointsIn, weightyPoints } from "../shop/search/points.js";
import type { AskedAttribute } from "../shop/search/subjects.js";
import { hasCue, questionOf, subjectsAsked } from "./catalog/question.js";
import type { Job } from "./skill.js";

/** The stretches of the request that are known to be an amount, a place, someone's details or a call. */
export function detailsIn({ request: { reading, places } }: Job): string[] {
  const entities = reading.entities.filter(({ kind }) => kind !== "goods" && kind !== "measure");
  const labels = places.length > 0 ? marksOf(reading, "addressPart", "placeLabel") : [];
  const calls = marksOf(reading, "telephone").filter((mark) => isCall(reading, mark));
  return [
    ...[...entities, ...labels, ...calls].map((span) => typedText(reading, span)),
    ...places.flatMap(({ name }) => name ?? []),
  ];
}

/** The stretches that the reading has made something of. */
function readIn(job: Job, shown: Product[]): string[] {
  const { intent, request, shop } = job;
  const { goods, reading } = request;
  const isOfGoods = intent.agent === "catalog" && intent.kin !== "policy";
  const isTold = (subject: AskedAttribute): boolean =>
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

export interface QuestionCoverage {
  /** The points that the answer speaks of. */
  met: Point[];
  /** Those that nothing explains. */
  rest: Point[];
  /** Those that an answer need not explain. */
  light: Point[];
}

export function accountOf(job: Job, answer: Answer): QuestionCoverage {
  const { language } = job.shop.catalog;
  const { inView, listed = [] } = answer.shown ?? {};
  const shown = (inView ? [inView.product] : listed).flatMap((name) => job.shop.catalog.named(name) ?? []);
  const all = pointsIn(job.request.reading.text, readIn(job, shown), language);
  const points = weightyPoints(all);
  const met = points.length > 0 ? touchesIn(saidBy(answer, shown), points, language).map(({ point }) => point) : [];
  return { met, rest: points.filter((point) => !met.includes(point)), light: all.filter(({ isLight }) => isLight) };
}

/**
 * The unexplained points that the question's own grammar puts as its subject, where no word asks for a price or the
 * stock: "[độ nảy] bao nhiêu", "[độ nảy] của X là bao nhiêu", "có [tẩm bơ] không".
 */
export function pointsAsked(job: Job, { rest, light }: QuestionCoverage): Point[] {
  if (hasCue(job, "price", "stock", "cheap", "dear")) return [];
  const { language } = job.shop.catalog;
  const words = language.words(job.request.reading.text);
  const runTo = (end: number): Point[] => {
    const last = words[end]?.afterBreak ? undefined : [...rest, ...light].find(({ to }) => to === end);
    const isFrame = last && language.is(last.words, "having");
    return last && !isFrame ? [...runTo(last.from), last] : [];
  };
  // A figure picks the goods whose price is asked for: "loại 60 phân bao nhiêu".
  const isTelling = (run: Point[]): boolean =>
    run.some((point) => rest.includes(point)) && !run.some(({ words }) => words.some(({ key }) => /^\d/.test(key)));
  const followsHaving = ([first]: Point[]): boolean => language.is([first?.neighbours[0] ?? []].flat(), "having");
  const amounts = language.cues(words, "howMany").map(({ from }) => runTo(from));
  const features = language.cues(words, "whether").map(({ from }) => runTo(from));
  const owned = amounts.length > 0 ? language.cues(words, "of").map(({ from }) => runTo(from)) : [];
  return [...amounts, ...owned, ...features.filter(followsHaving)].find(isTelling) ?? [];
}
