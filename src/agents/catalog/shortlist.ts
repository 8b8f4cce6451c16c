import { preferring } from "../../domain/lists.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import type { Answer } from "../../domain/request.js";
import { shorten } from "../../language/format.js";
import { fitsRangeIn } from "../../language/ranges.js";
import { entityOf, hasEntity, hasMark } from "../../language/spans.js";
import { matching, optionsFor } from "../../shop/search/options.js";
import { withAge } from "../age.js";
import { answered } from "../answers.js";
import type { Job } from "../skill.js";
import { inStock, listLine, lowestPrice, productCard } from "./product-words.js";

/** A product, and those of its variants that fit what was asked. */
export interface Offer {
  product: Product;
  variants: Variant[];
}

const MOST_LISTED = 5;
const SMALL_CATEGORY = 4;
const LONGEST_BLURB = 110;
/** Reading a product's options is the slow step, so a long list is cut to this many first. */
const MOST_COMPARED = 60;

/** A plain amount in a search is a budget, near which anything will do. */
export function budgetOf(reading: Reading): { min: number; max: number } | undefined {
  const money = entityOf(reading, "money");
  return money && money.min === money.max ? { min: 0, max: money.max * 1.1 } : money;
}

export const withinBudget = (variants: Variant[], { min, max }: { min: number; max: number }): Variant[] =>
  variants.filter(({ price }) => price >= min && price <= max);

/** The products that fit a message's budget, colour, size and measures. `missed` is a wish that none of them meets. */
export function narrow(
  products: Product[],
  reading: Reading,
  job: Job,
): { offers: Offer[]; missed?: "budget" | "option" } {
  const budget = budgetOf(reading);
  const all = products.map((product) => ({ product, variants: product.variants }));
  const price = ({ variants }: Offer): number => lowestPrice(variants);
  const capped = (min: number): Offer[] =>
    all
      .map(({ product, variants }) => ({
        product,
        variants: withinBudget(variants, { min, max: budget?.max ?? Infinity }),
      }))
      .filter(({ variants }) => variants.length > 0);
  // Something cheaper than "tầm 500k" disappoints nobody, so only an open-ended floor is kept to.
  const affordable = [capped(budget?.min ?? 0), budget?.max === Infinity ? [] : capped(0)].find(
    ({ length }) => length > 0,
  );
  let offers =
    affordable ??
    all.sort((a, b) => (budget?.max === Infinity ? price(b) - price(a) : price(a) - price(b))).slice(0, 3);
  if (hasMark(reading, "cheapest", "dearest")) {
    offers = preferring(offers, ({ variants }) => inStock(variants).length > 0)
      .sort((a, b) => (hasMark(reading, "cheapest") ? price(a) - price(b) : price(b) - price(a)))
      .slice(0, 1);
  }
  if (!hasEntity(reading, "color", "size", "measure")) return { offers, missed: affordable ? undefined : "budget" };
  offers = preferring(offers, ({ product }) => fitsRangeIn(product.description, reading));
  const chosen = offers.slice(0, MOST_COMPARED).flatMap(({ product, variants }) => {
    const options = optionsFor(product, reading, job.shop.catalog.lexicon);
    const fitting = matching({ ...product, variants }, options);
    return fitting.length > 0
      ? { product, variants: fitting, hasOption: Boolean(options.colors ?? options.sizes) }
      : [];
  });
  const missed = !affordable ? "budget" : chosen.length === 0 ? "option" : undefined;
  return { offers: chosen.length > 0 ? preferring(chosen, ({ hasOption }) => hasOption) : offers, missed };
}

/** The same offers, with the stock that can be sold now. */
export async function stocked(offers: Offer[], { shop, signal }: Job): Promise<Offer[]> {
  const products = await shop.withStock(
    offers.map(({ product }) => product),
    signal,
  );
  return products.map((product, at) => ({
    product,
    variants: product.variants.filter(({ sku }) => offers[at]?.variants.some((variant) => variant.sku === sku)),
  }));
}

/** A numbered list, what is in stock first, which "cái thứ 2" can then point into. */
export async function listOffers(
  job: Job,
  offers: Offer[],
  heading: string,
  { described = false } = {},
): Promise<Answer> {
  const isAvailable = ({ variants }: Offer): boolean => inStock(variants).length > 0;
  const shown = await stocked(
    [...offers.filter(isAvailable), ...offers.filter((offer) => !isAvailable(offer))].slice(
      0,
      described ? 3 : MOST_LISTED,
    ),
    job,
  );
  job.memory.listed = shown.map(({ product }) => product.name);
  job.memory.inView = shown.length === 1 && shown[0] ? { product: shown[0].product.name } : undefined;
  const lines = shown.map(({ product, variants }, at) => {
    const blurb = described && product.description ? `\n   ${shorten(product.description, LONGEST_BLURB)}` : "";
    return `${at + 1}. ${listLine(job, product, variants)}${blurb}`;
  });
  const list = withAge(
    job,
    lines.join("\n"),
    shown.flatMap(({ variants }) => variants),
  );
  const more = offers.length - shown.length;
  return {
    ...answered(heading, list, more > 0 && job.voice.say("product.more", { count: more })),
    cards: shown.map(({ product, variants }) => productCard(job, product, variants)),
  };
}

/** In-stock products of the same category that `keep` allows, nearest in price first. */
export function alternativesTo(product: Product, job: Job, keep: (variant: Variant) => boolean = () => true): Offer[] {
  const { catalog } = job.shop;
  const opening = ({ name }: Product, words: number): string => name.toLowerCase().split(" ").slice(0, words).join(" ");
  const beginsAlike = (words: number) => (offer: Offer) => opening(offer.product, words) === opening(product, words);
  const distance = ({ variants }: Offer): number => Math.abs(lowestPrice(variants) - lowestPrice(product.variants));
  const offers = (catalog.categories.get(product.category) ?? [])
    .filter(({ name }) => name !== product.name)
    .map((other) => ({ product: other, variants: inStock(other.variants).filter(keep) }))
    .filter(({ variants }) => variants.length > 0);
  // A large category, such as accessories, holds things that cannot stand in for each other.
  const alike = offers.length > SMALL_CATEGORY ? offers.filter(beginsAlike(1)) : preferring(offers, beginsAlike(1));
  return preferring(alike, beginsAlike(2))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 3);
}
