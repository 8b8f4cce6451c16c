import { sum } from "../../domain/lists.js";
import { isSyllable } from "../../language/accents.js";
import { findPhrase, type GoodsLanguage } from "../../shop/search/goods-language.js";
import type { Offer } from "../../shop/search/offers.js";
import { firstRun, type Point, pointsIn, textOfPoints, weightyPoints } from "../../shop/search/points.js";
import type { Fact } from "../../shop/search/statements.js";
import { distinguishingPoints, productsSuiting } from "../../shop/search/suiting.js";
import type { Job } from "../skill.js";
import { detailsIn } from "../unaccounted.js";

/** What came of choosing among goods by what the request says that they are needed for. */
export interface NeedsMatch {
  /** The names of those that say most of the need, each with what it says. Empty when none speaks of it. */
  facts: Map<string, Fact | undefined>;
  /** What none of them is said to meet, as typed. */
  unmet?: string;
  /** What is unmet is a figure or a phrase, and so no stray word. */
  isTelling: boolean;
  /** What is unmet is asked for outright: "máy nào có IBIS". */
  isDemanded: boolean;
  /** How many of the need's words the best of them says, and what share of the need that is. */
  said: { count: number; share: number };
  /** Whether they meet some words of the request. */
  meets(text: string): boolean;
}

/** "có" also begins "có bán", so what follows it counts only if it is a phrase, a figure or a foreign word. */
function isDemand({ words, quantity, neighbours: [before] }: Point, language: GoodsLanguage): boolean {
  const isTerm =
    quantity !== undefined || words.length > 1 || words.some(({ key }) => key.length > 2 && !isSyllable(key));
  return isTerm && before !== undefined && language.is([before], "having");
}

/** Chooses by the request's words beyond those that are `settled`: among the offers of one kind, or else among all goods. */
export function matchNeeds(job: Job, settled: string[], kind?: Offer[]): NeedsMatch {
  const { index, language } = job.shop.catalog;
  const { text } = job.request.reading;
  const said = pointsIn(text, [...settled, ...detailsIn(job)], language);
  const entries = said.length > 0 ? kind?.flatMap(({ product }) => index.entryOf(product.name) ?? []) : [];
  const points = distinguishingPoints(said, entries ?? index.entries, index);
  const suited = productsSuiting(points, index, entries);
  const met = suited.flatMap((each) => each.met);
  const wordsIn = (some: Point[]): number => sum(some.map(({ words }) => words.length));
  const best = suited[0]?.met ?? [];
  const [first] = suited.length > 0 ? [] : weightyPoints(points);
  const unmet = first ? firstRun(points.filter(({ from, isFaint }) => from >= first.from && !isFaint)) : [];
  return {
    facts: new Map(suited.map(({ entry, fact }) => [entry.product.name, fact])),
    unmet: textOfPoints(text, unmet) || undefined,
    isTelling: weightyPoints(unmet).some(({ words, quantity }) => quantity || words.length > 1),
    isDemanded: first !== undefined && isDemand(first, language),
    said: { count: wordsIn(best), share: wordsIn(weightyPoints(best)) / (wordsIn(weightyPoints(points)) || 1) },
    // A wish for a figure is not met by the words around it.
    meets: (wish) =>
      met.some(
        ({ isLight, words }) =>
          !isLight &&
          findPhrase(language.words(wish), words) >= 0 &&
          (!/\d/.test(wish) || words.some(({ key }) => /\d/.test(key))),
      ),
  };
}

/** So many of a need's words, and so much of it, do not turn up in one product by chance. */
const PLAINLY = { count: 3, share: 0.7 };

/**
 * Shops seldom call goods by every word that customers do, so a kind may leave out the very product that says what is
 * needed. These are the products outside the kind that say it plainly, where none of the kind comes near.
 */
export function fittingBeyond(job: Job, settled: string[], kind: Offer[]): NeedsMatch | undefined {
  const wide = matchNeeds(job, settled);
  if (wide.said.count < PLAINLY.count || wide.said.share < PLAINLY.share) return undefined;
  return matchNeeds(job, settled, kind).said.share <= wide.said.share / 2 ? wide : undefined;
}
