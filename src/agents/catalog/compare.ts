import { highest, unique } from "../../domain/lists.js";
import type { Answer } from "../../domain/request.js";
import { indexesOf } from "../../language/spans.js";
import { asOffer, type Offer } from "../../shop/search/offers.js";
import { declined, lines } from "../answers.js";
import type { Job } from "../skill.js";
import { contrastOf } from "./blurbs.js";
import { askWhich, listOffers, MOST_SUGGESTED, notSold } from "./lists.js";
import { matchNeeds } from "./needs.js";
import { type AskedGoods, directionOf, namesIn, productsOf, questionOf, subjectsAsked } from "./question.js";
import { factsText, tellFacts } from "./tell-attribute.js";
import { lowestPrice } from "./wording.js";

const LONGEST_COMPARED = 110;

/** The words of "cái nào [sáng lâu] hơn", which what else tells the goods apart does not answer. */
function gradedIn(job: Job): number[] {
  const { clause } = questionOf(job);
  const which = clause.parts.findIndex((_, at) => clause.is(at, "which"));
  const than = clause.parts.findIndex((_, at) => at > which && clause.is(at, "comparative"));
  const isGraded = which >= 0 && than > which && ["more", "less"].includes(directionOf(job) ?? "");
  return isGraded ? indexesOf({ from: which + 1, to: than }) : [];
}

/** Sets the goods side by side, on what was asked or else on what tells them apart. */
export async function compare(job: Job, things: AskedGoods[]): Promise<Answer> {
  const subjects = subjectsAsked(job);
  if (subjects.length > 0) return tellFacts(job, things, subjects);
  for (const { meant } of things) {
    if (meant.kind === "not-sold") return notSold(job, meant);
    if (meant.kind === "unnamed") return askWhich(job);
  }
  const products = unique(
    things.flatMap((thing) => productsOf(thing).slice(0, things.length > 1 ? 1 : MOST_SUGGESTED)),
  );
  const [cheapest, asCheap] = highest(products, ({ variants }) => -lowestPrice(variants));
  if (directionOf(job) === "cheap" && cheapest && !asCheap)
    return listOffers(job, products.map(asOffer), {
      heading: job.voice.say("product.costsLess", { name: cheapest.name }),
    });
  const graded = gradedIn(job);
  if (graded.some((at) => questionOf(job).clause.isTelling(at))) return tellFacts(job, things, []);
  const note = ({ product }: Offer): string =>
    contrastOf(
      job,
      product,
      products.filter((other) => other !== product),
      (2 * LONGEST_COMPARED) / products.length,
    );
  const offers = products.map(asOffer);
  const heading = job.voice.say(graded.length > 0 ? "product.missed.rank" : "product.compare");
  const list = await listOffers(job, offers, { heading, note });
  if (graded.length > 0) return { ...list, ...declined(job, list.text ?? "") };
  // What they are to be compared on comes after the last name.
  const { text } = job.request.reading;
  const lastName = things.at(-1)?.words.name ?? "";
  const story = text.slice(0, Math.max(text.lastIndexOf(lastName), 0));
  const { facts, unmet } = matchNeeds(
    job,
    [story, ...namesIn(job), ...things.flatMap(({ words }) => words.wanted)],
    offers,
  );
  if (unmet) return { ...list, ...declined(job, lines(list.text, job.voice.say("pages.nothingOn", { words: unmet }))) };
  const telling = (offer: Offer): string => factsText(job, [facts.get(offer.product.name) ?? []].flat()) || note(offer);
  return facts.size > 0 ? listOffers(job, offers, { heading: job.voice.say("product.compare"), note: telling }) : list;
}
