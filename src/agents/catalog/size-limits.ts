import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { amountOf, amountsAsked, givesAmount, measuresOf, TIME, unitsIn } from "../../shop/search/amounts.js";
import { factsOn } from "../../shop/search/facts.js";
import { factsCovering } from "../../shop/search/findings.js";
import { pointsIn } from "../../shop/search/points.js";
import { distinct, type Fact, factsOf } from "../../shop/search/statements.js";
import { dimensionsOf, type SizeRow } from "../../shop/sizes/guide.js";
import { readMeasures } from "../../shop/sizes/measures.js";
import type { ProductSizes } from "../../shop/sizes/product-sizes.js";
import { plain, SizeWording } from "../../shop/sizes/wording.js";
import { answered, declined } from "../answers.js";
import type { Job } from "../skill.js";
import { hasCue, subjectsAsked } from "./question.js";
import { givesMeasures } from "./size-search.js";
import { aboutOne, factsText } from "./tell-attribute.js";

/** The topics that say whom or what goods will take. */
const LIMITS = ["load", "audience", "compatibility"];
/** The topics that are the goods' own measures and never a wearer's. */
const OWN_MEASURES = ["dimensions", "width", "depth", "thickness", "volume", "heel", "seatHeight", "wheels"];
const BODY_MEASURES = ["mass", "length", TIME];

/** The product's limits that are in a unit of the question's. */
function limitsOf({ request: { reading }, shop }: Job, product: Product): Fact[] {
  const { language } = shop.catalog;
  const given = unitsIn(reading.text, language).flatMap(({ unit }) => measuresOf(unit, language));
  const asked = amountsAsked(reading.text, language).flatMap(({ measures }) => measures);
  const amount = amountOf(reading.text, [...given, ...asked], language);
  const limits = LIMITS.flatMap((topic) => factsOn(product, { text: "", topic }, language));
  const figures = pointsIn(reading.text, [], language).filter(({ quantity }) => quantity);
  return distinct([
    ...limits.filter(({ value }) => givesAmount(value, amount, language)),
    ...factsCovering(product, figures, language),
  ]).slice(0, 1);
}

/** Whether the question is on the build or the size of whoever is in the photos. */
export function asksOfModel(job: Job): boolean {
  const { text } = job.request.reading;
  const wording = SizeWording.of(job.shop.catalog.lexicon);
  const isOnBuild = wording.dimensionsAsked(text).length > 0 || wording.has("sizeLabel", plain(text));
  return isOnBuild && wording.has("modelAsked", plain(text)) && !givesMeasures(job, text);
}

function aboutModel(job: Job, product: Product, wording: SizeWording): Answer {
  const { name } = product;
  const isOnModel = ({ header = "", value }: Fact): boolean =>
    wording.has("modelCue", plain(`${header} ${value}`)) && /\d/.test(value);
  const facts = factsText(job, factsOf(product, job.shop.catalog.language).filter(isOnModel));
  return facts
    ? answered(job.voice.say("attribute.tell", { name, facts }))
    : declined(job, job.voice.say("size.modelUnknown", { name }));
}

/** Whether the question gives or asks for measures, and the guides go by none of them. */
function isBeyondGuides(job: Job, guides: SizeRow[][], wording: SizeWording): boolean {
  const { text } = job.request.reading;
  const given = givesMeasures(job, text) ? Object.keys(readMeasures(text, wording).known) : [];
  const measures = [...given, ...wording.dimensionsAsked(text)];
  return measures.length > 0 && !measures.some((each) => dimensionsOf(guides.flat()).includes(each));
}

/**
 * The answer to a question that was taken for one on sizes, and that no size answers: it is on the goods' own measures,
 * on what they will bear, or on the model.
 */
export function insteadOfSize(
  job: Job,
  product: Product,
  { guides, sizes }: ProductSizes,
  wording: SizeWording,
): Answer | undefined {
  const { text } = job.request.reading;
  if (asksOfModel(job)) return aboutModel(job, product, wording);
  const [{ measures = [] } = {}] = amountsAsked(text, job.shop.catalog.language);
  if (measures.length > 0 && !measures.some((kind) => BODY_MEASURES.includes(kind))) return aboutOne(job, product, []);
  const hasGuide = guides.length > 0;
  const isUnguided = !hasGuide || isBeyondGuides(job, guides, wording);
  const facts = isUnguided && factsText(job, limitsOf(job, product));
  if (facts) return { ...answered(job.voice.say("attribute.tell", { name: product.name, facts })), isPartial: true };
  const subjects = subjectsAsked(job);
  const isOn = (...topics: string[]): boolean => subjects.some(({ topic = "" }) => topics.includes(topic));
  if (isUnguided && isOn("load")) return aboutOne(job, product, subjects);
  const isOfBody = givesMeasures(job, text) || hasCue(job, "fit", "sizeChart");
  if (hasGuide && (isOfBody || !isOn(...OWN_MEASURES))) return undefined;
  const own = aboutOne(job, product, subjects);
  const hasNoSizes = !hasGuide && sizes.length === 0 && !hasCue(job, "size", "sizeChart");
  return hasNoSizes || (own.outcome === "answered" && subjects.length > 0 && !isOfBody) ? own : undefined;
}
