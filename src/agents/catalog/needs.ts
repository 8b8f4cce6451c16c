import { findPhrase } from "../../shop/search/goods-language.js";
import type { Offer } from "../../shop/search/offers.js";
import { firstRun, pointsIn, textOfPoints, weighty } from "../../shop/search/points.js";
import type { Fact } from "../../shop/search/statements.js";
import { choosing, suiting } from "../../shop/search/suiting.js";
import type { Job } from "../skill.js";
import { detailsIn } from "../unaccounted.js";

/** What came of choosing among goods by what the request says that they are needed for. */
export interface Fitting {
  /** The names of those that say most of the need, each with what it says. Empty when none speaks of it. */
  facts: Map<string, Fact | undefined>;
  /** What none of them is said to meet, as typed. */
  unmet?: string;
  /** Whether they meet some words of the request. */
  meets(text: string): boolean;
}

/** Chooses by the request's words beyond those that are `settled`: among the offers of one kind, or else among all goods. */
export function fitting(job: Job, settled: string[], kind?: Offer[]): Fitting {
  const { index, language } = job.shop.catalog;
  const { text } = job.request.reading;
  const said = pointsIn(text, [...settled, ...detailsIn(job)], language);
  const entries = said.length > 0 ? kind?.flatMap(({ product }) => index.entryOf(product.name) ?? []) : [];
  const points = choosing(said, entries ?? index.entries, index);
  const suited = suiting(points, index, entries);
  const met = suited.flatMap((each) => each.met);
  const [first] = suited.length > 0 ? [] : weighty(points);
  const unmet = first ? firstRun(points.filter(({ from, isFaint }) => from >= first.from && !isFaint)) : [];
  return {
    facts: new Map(suited.map(({ entry, fact }) => [entry.product.name, fact])),
    unmet: textOfPoints(text, unmet) || undefined,
    meets: (said) => met.some((point) => !point.isLight && findPhrase(language.words(said), point.words) >= 0),
  };
}
