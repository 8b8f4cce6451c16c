import type { GoodsWords } from "../../domain/goods.js";
import type { Product } from "../../domain/product.js";
import type { Catalog } from "./catalog.js";
import { filterFor, hasSubject } from "./filters.js";
import { filtered, not, type Offer, offersWithin } from "./offers.js";
import type { AskedAttribute } from "./subjects.js";

/** What a customer asks of a list of goods. */
export interface Wishes extends Pick<GoodsWords, "wanted" | "unwanted" | "budget"> {
  /** The attributes that the wanted figures are of, in their order. One with no figure must merely be there. */
  subjects: AskedAttribute[];
}

export interface Shortlist {
  offers: Offer[];
  /** The wanted words that nothing meets. The offers meet the other wishes. */
  missed: string[];
  /** Nothing is within the budget, and the offers are outside it. */
  isOverBudget: boolean;
}

/** A wish that would leave nothing is set aside, and reported. */
function meeting(
  all: Offer[],
  { wanted, unwanted, subjects }: Wishes,
  catalog: Catalog,
): Omit<Shortlist, "isOverBudget"> {
  let offers = all;
  const missed: string[] = [];
  const unspent = [...subjects];
  for (const text of wanted) {
    const isFigure = /\d/.test(text);
    const fits = (subject: AskedAttribute): boolean => {
      const filter = filterFor(text, [subject], catalog);
      return filter !== undefined && offers.some((offer) => filter(offer).length > 0);
    };
    const named = isFigure ? (unspent.length > 1 && unspent.find(fits)) || unspent[0] : undefined;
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
  return { offers, missed };
}

/** The products on sale that meet the wishes, or else what comes nearest. */
export function shortlist(products: Product[], wishes: Wishes, catalog: Catalog): Shortlist {
  const affordable = meeting(offersWithin(products, wishes.budget), wishes, catalog);
  if (!wishes.budget || (affordable.offers.length > 0 && affordable.missed.length === 0))
    return { ...affordable, isOverBudget: false };
  const any = meeting(offersWithin(products), wishes, catalog);
  const isOverBudget = affordable.offers.length === 0 || any.missed.length < affordable.missed.length;
  return { ...(isOverBudget ? any : affordable), isOverBudget };
}
