import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { amountOf, amountsAsked, givesAmount, measuresOf, TIME, unitsIn } from "../../shop/search/amounts.js";
import { factsOn } from "../../shop/search/facts.js";
import { factsCovering } from "../../shop/search/findings.js";
import { optionNames } from "../../shop/search/options.js";
import { pointsIn } from "../../shop/search/points.js";
import { distinct, type Fact } from "../../shop/search/statements.js";
import { answered } from "../answers.js";
import type { Job } from "../skill.js";
import { aboutOne, factsText } from "./tell-attribute.js";

/** The topics that say whom or what goods will take. */
const LIMITS = ["load", "audience", "compatibility"];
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

/** The answer to a question of fit that no size answers: it is in a unit that no body has, or the goods state a limit. */
export function insteadOfSize(job: Job, product: Product, hasGuide: boolean): Answer | undefined {
  const [{ measures = [] } = {}] = amountsAsked(job.request.reading.text, job.shop.catalog.language);
  if (measures.length > 0 && !measures.some((kind) => BODY_MEASURES.includes(kind))) return aboutOne(job, product, []);
  const facts = hasGuide ? "" : factsText(job, limitsOf(job, product));
  if (!facts)
    return !hasGuide && measures.length > 0 && optionNames(product).length === 0
      ? aboutOne(job, product, [])
      : undefined;
  return { ...answered(job.voice.say("attribute.tell", { name: product.name, facts })), isPartial: true };
}
