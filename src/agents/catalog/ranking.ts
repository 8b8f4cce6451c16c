import type { Budget } from "../../domain/goods.js";
import { measureOf } from "../../shop/search/filters.js";
import type { Offer } from "../../shop/search/offers.js";
import { type AskedAttribute, subjectsIn } from "../../shop/search/subjects.js";
import type { Job } from "../skill.js";
import { directionOf, hasCue, questionOf } from "./question.js";
import { labelOf, lowestPrice } from "./wording.js";

export interface Ranking {
  cue: string;
  /** What they are ranked by, if not by price, and the shop's name for it. */
  subject?: AskedAttribute;
  attribute: string;
  offers: Offer[];
}

/** What "the biggest" goes by when it does not say, the likeliest first. */
const BULK: AskedAttribute[] = ["screen", "volume", "laundryLoad", "length"].map((topic) => ({ text: "", topic }));

/** Best first by a score, leaving out those that have none. */
function ranked(offers: Offer[], score: (offer: Offer) => number | undefined): Offer[] {
  const scored = offers
    .map((offer) => ({ offer, score: score(offer) ?? Number.NaN }))
    .filter((each) => !Number.isNaN(each.score));
  return scored.sort((a, b) => b.score - a.score).map(({ offer }) => offer);
}

export function nearestBudget(offers: Offer[], budget?: Budget): Offer[] {
  const aim = budget?.max !== undefined && Number.isFinite(budget.max) ? budget.max : budget?.min;
  return aim === undefined ? offers : ranked(offers, ({ variants }) => -Math.abs(lowestPrice(variants) - aim));
}

function byAttribute(job: Job, offers: Offer[], subject: AskedAttribute, cue: string): Ranking | undefined {
  const measure = measureOf(subject, job.shop.catalog);
  const { header, unit } = offers.map(measure).find(Boolean) ?? {};
  const score = (offer: Offer): number | undefined => {
    const figure = measure(offer);
    return figure && figure.unit === unit ? figure.amount * (cue === "less" ? -1 : 1) : undefined;
  };
  return header ? { cue, subject, attribute: labelOf(header), offers: ranked(offers, score) } : undefined;
}

/** The attribute that "nhất" or "hơn" is said of, which need not be one that was tagged: "ram 16gb mà nhẹ nhất". */
function subjectBeforeDegree(job: Job): AskedAttribute[] {
  const { language, index } = job.shop.catalog;
  const text = job.request.reading.text.normalize();
  const words = language.words(text);
  const degree = language.cues(words, "superlative", "comparative").at(-1);
  const names = questionOf(job).things.map(({ name }) => name);
  return degree ? subjectsIn(text.slice(0, words[degree.to - 1]?.end), names, index.headers, language).slice(-1) : [];
}

/** A superlative within a name is another word without its diacritics: "tieng nhat". */
export function asksForMost(job: Job): boolean {
  const { clause, things } = questionOf(job);
  const isInName = things.some(({ name }) => clause.has(clause.find(name) ?? { from: 0, to: 0 }, "superlative"));
  return hasCue(job, "superlative") && (!isInName || directionOf(job) !== undefined);
}

/** The order that the request asks for, if it asks for one that the data can give. */
export function rankingAsked(job: Job, offers: Offer[], subjects: AskedAttribute[]): Ranking | undefined {
  const cue = directionOf(job);
  if (!cue) return undefined;
  if (cue === "cheap" || cue === "dear") {
    const sign = cue === "cheap" ? -1 : 1;
    return { cue, attribute: "", offers: ranked(offers, ({ variants }) => sign * lowestPrice(variants)) };
  }
  const asked = [...subjectBeforeDegree(job), ...subjects];
  const tried = asked.length === 0 && hasCue(job, "bulk") && hasCue(job, "superlative") ? BULK : asked.slice(0, 1);
  return tried.map((subject) => byAttribute(job, offers, subject, cue)).find(Boolean);
}
