import type { Budget, GoodsWords } from "../../domain/goods.js";
import type { Product } from "../../domain/product.js";
import type { Catalog } from "./catalog.js";
import type { Subject } from "./facts.js";
import { asOffer, filtered, filterFor, hasSubject, not, type Offer, withinBudget } from "./filters.js";

/** What a customer asks of a list of goods. */
export interface Wishes extends Pick<GoodsWords, "wanted" | "unwanted" | "budget"> {
  /** The attributes that the wanted figures are of, in their order. One with no figure must merely be there. */
  subjects: Subject[];
}

export interface Shortlist {
  offers: Offer[];
  /** The wanted words that nothing meets. The offers meet the other wishes. */
  missed: string[];
  /** Nothing is within the budget, and the offers are outside it. */
  isOverBudget: boolean;
}

const ANY_PRICE: Budget = { min: 1 };

/** The products on sale that meet the wishes. A wish that would leave nothing is set aside, and reported. */
export function shortlist(products: Product[], { wanted, unwanted, budget, subjects }: Wishes, catalog: Catalog): Shortlist {
  let offers = products.map(asOffer);
  const missed: string[] = [];
  const unspent = [...subjects];
  for (const text of wanted) {
    const isFigure = /\d/.test(text);
    const fits = (subject: Subject): boolean => {
      const filter = filterFor(text, [subject], catalog);
      return filter !== undefined && offers.some((offer) => filter(offer).length > 0);
    };
    const named = isFigure ? (unspent.find(fits) ?? unspent[0]) : undefined;
    if (named) unspent.splice(unspent.indexOf(named), 1);
    const filter = filterFor(text, named ? [named] : [], catalog);
    const kept = filter ? filtered(offers, filter) : offers;
    if (kept.length > 0) offers = kept;
    else missed.push(named && !text.includes(named.text) ? `${named.text} ${text}` : text);
  }
  for (const subject of unspent) {
    const filter = hasSubject(subject, catalog) ?? filterFor(subject.text, [], catalog);
    const kept = filter ? filtered(offers, filter) : offers;
    if (kept.length > 0) offers = kept;
    else if (!wanted.some((text) => text.includes(subject.text))) missed.push(subject.text);
  }
  for (const text of unwanted) {
    const filter = filterFor(text, [], catalog);
    if (filter) offers = filtered(offers, not(filter));
  }
  const affordable = filtered(offers, withinBudget({ min: Math.max(1, budget?.min ?? 1), max: budget?.max }));
  if (affordable.length > 0) return { offers: affordable, missed, isOverBudget: false };
  return { offers: filtered(offers, withinBudget(ANY_PRICE)), missed, isOverBudget: budget !== undefined };
}
